// Times the judge through the page, over seeded games, and checks what it says. See docs/benchmarks.md.
// Usage: judge.mjs [GAMES]

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";
import { choose } from "./baseline/baseline.mjs";
import { HOLES, format, moves, parse, play, random, roundOver } from "./baseline/rules.mjs";

/**
 * @typedef {import("./baseline/rules.mjs").Position} Position
 * @typedef {import("@playwright/test").Page} Page
 */

const GAMES = Number(process.argv[2] ?? 12);
const PATIENCE = { timeout: 600_000 };
/** How far each defender looks, in moves. The first plays by chance. */
const DEFENCES = [0, 2, 6];

const solved = readFileSync("docs/results.tsv", "utf8").split("\n").slice(1, 8);
const starts = solved.map((row) => parse(row.split("\t")[0]));
const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
let mostBytes = 0;

/** Runs in the page. The worker's script is made to keep hold of its memory, where the benchmark can see it. */
function exposeMemory() {
  const keep = `WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...all) { super(...all); self.memory = this.exports.memory; } };`;
  window.Blob = class extends Blob {
    constructor(/** @type {BlobPart[]} */ parts = [], /** @type {BlobPropertyBag} */ options = {}) {
      super(options.type === "text/javascript" ? [keep, ...parts] : parts, options);
    }
  };
}

/**
 * A new visit, so that nothing is known but the book.
 * @template T
 * @param {Record<string, string>} parameters
 * @param {(page: Page) => Promise<T>} use
 */
async function visit(parameters, use) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript(exposeMemory);
  await page.goto(`${site.url}#${new URLSearchParams({ ...parameters, speed: "instant" })}`);
  await page.locator(".game").waitFor();
  const outcome = await use(page);
  for (const worker of page.workers())
    mostBytes = Math.max(mostBytes, await worker.evaluate("memory.buffer.byteLength"));
  await page.close();
  return outcome;
}

/**
 * Presses a control, and gives the seconds until the game has the `wanted` element and not the `unwanted` one.
 * @param {Page} page
 * @param {string | null} control
 */
function time(page, control, wanted = "*", unwanted = ":not(*)") {
  return page.locator(".game").evaluate(
    async (game, [control, wanted, unwanted]) => {
      const start = performance.now();
      if (control) /** @type {HTMLElement} */ (game.querySelector(control)).click();
      do await new Promise(requestAnimationFrame);
      while (!game.querySelector(wanted ?? "") || game.querySelector(unwanted ?? ""));
      return (performance.now() - start) / 1000;
    },
    [control, wanted, unwanted],
    PATIENCE,
  );
}

const holeAt = (/** @type {number} */ hole) => `[data-hole=${HOLES[hole]}]`;
const advised = async (/** @type {Page} */ page) =>
  HOLES.indexOf((await page.locator("[data-advised]").getAttribute("data-hole")) ?? "");

/**
 * @param {Position} position
 * @param {number} depth
 * @param {(below: number) => number} pick
 * @returns {number}
 */
function defend(position, depth, pick) {
  const legal = moves(position);
  return depth === 0 || pick(5) === 0 ? legal[pick(legal.length)] : choose(position, Infinity, depth).hole;
}

/** @type {Record<"every" | "hint" | "review" | "level", number[]>} */
const seconds = { every: [], hint: [], review: [], level: [] };
const faults = { unproved: 0, hint: 0, review: 0, lost: 0 };

/** A quick game with any play: explored, then with a hint at every move, and then reviewed. */
async function study(/** @type {number} */ seed) {
  const [start, pick] = [starts[4 + (seed % 3)], random(seed)];
  /** @type {{hole: number, tags: Record<string, string>}[]} */
  const line = [];
  await visit({ known: format(start) }, async (page) => {
    for (let position = start, control = null; !roundOver(position);) {
      seconds.every.push(await time(page, control, ".value", "[data-working]"));
      const pairs = await page
        .locator(".value")
        .evaluateAll((tags) => tags.map((tag) => [tag.parentElement?.dataset.hole, tag.dataset.text]));
      faults.unproved += Number(pairs.some(([, tag]) => tag?.endsWith("?")));
      const hole = defend(position, DEFENCES[Math.floor(seed / 3) % 3], pick);
      line.push({ hole, tags: Object.fromEntries(pairs) });
      [position, control] = [play(position, hole), holeAt(hole)];
    }
  });
  const worth = (/** @type {string} */ tag) => ["Loss", "Draw", "Win"].indexOf(tag);
  const givesUp = (/** @type {number} */ hole, /** @type {Record<string, string>} */ tags) =>
    worth(tags[HOLES[hole]]) < Math.max(...Object.values(tags).map(worth));

  const record = await visit({ position: format(start), opponent: "human" }, async (page) => {
    for (const { hole, tags } of line) {
      seconds.hint.push(await time(page, "[data-tool=hint]", "[data-advised]:has(.finger)"));
      faults.hint += Number(givesUp(await advised(page), tags));
      await time(page, holeAt(hole));
    }
    return page.locator("gabata-game").evaluate((game) => /** @type {any} */ (game).record);
  });

  await visit({ record }, async (page) => {
    const opened = await time(page, "[data-tool=review]", ".study");
    seconds.review.push(opened + (await time(page, ".study > :last-child", ".review", ".review progress")));
    const named = (await page.locator(".moves button").allTextContents()).map((name) => name.endsWith("?"));
    faults.review += Number(line.some(({ hole, tags }, nth) => named[nth] !== givesUp(hole, tags)));
  });
}

/** A proved win, which level 5 or the hints must keep until it is more than half the counters. */
async function keep(/** @type {Position} */ start, /** @type {number} */ seed) {
  const [pick, byHints] = [random(seed), seed % 4 === 3];
  const half = start.holes.reduce((sum, count) => sum + count) / 2;
  await visit({ position: format(start), opponent: byHints ? "human" : "5", side: "north" }, async (page) => {
    const game = page.locator("gabata-game");
    const now = async () => parse(await game.evaluate((game) => /** @type {any} */ (game).position));
    let position = start;
    while (!roundOver(position) && Math.max(...position.stores) <= half) {
      if (position.mover === 1) {
        const hole = defend(position, DEFENCES[seed % 3], pick);
        await time(page, holeAt(hole));
        position = play(position, hole);
      } else if (byHints) {
        seconds.level.push(await time(page, "[data-tool=hint]", "[data-advised]"));
        await time(page, holeAt(await advised(page)));
        position = await now();
      } else {
        // It is timed by the turn, which may be several moves.
        seconds.level.push(await time(page, null, "[data-playable], [data-tool=review]"));
        position = await now();
      }
    }
    faults.lost += Number(position.stores[0] <= position.stores[1]);
  });
}

for (let seed = 0; seed < GAMES; seed++) await study(seed);
for (let seed = 0; seed < GAMES / 3; seed++) for (const start of starts.slice(0, 4)) await keep(start, seed);

console.log(`Chromium ${browser.version()}\n\n| | count | median, s | 95%, s | 99%, s | longest, s | faults |`);
console.log("| --- ".repeat(7) + "|");
for (const [name, times, wrong] of /** @type {const} */ ([
  ["Every hole proved", seconds.every, faults.unproved],
  ["A hint", seconds.hint, faults.hint],
  ["A review", seconds.review, faults.review],
  ["A turn that keeps a win", seconds.level, faults.lost],
])) {
  const sorted = times.toSorted((a, b) => a - b);
  const shares = [0.5, 0.95, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
  console.log(`| ${name} | ${times.length} | ${shares.join(" | ")} | ${wrong} |`);
}
console.log(`\nThe worker's memory reached ${Math.round(mostBytes / 2 ** 20)} MB.`);
process.exitCode = Number(Object.values(faults).some(Boolean));
await browser.close();
site.close();
