// Times the first board that answers a tap against a page with one filled canvas, on a slow phone. See docs/benchmarks.md.
// Usage: startup.mjs [DIST...]. The pages take turns, so that the machine's other work weighs on all alike.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";
import { SLOW_PHONE, median, slowDown } from "./devices.mjs";

const [SLOWDOWN, LOADS, SAVES] = [4, 15, 1000];
const CANVAS = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
  <canvas width="780" height="1328" style="display: block; width: 100%"></canvas>
  <script>document.querySelector("canvas").getContext("2d").fillRect(0, 0, 780, 1328)</script>`;

/**
 * @typedef {object} Times from the start of navigation
 * @property {number} frame the first one after the page is ready
 * @property {number} answers the later of that frame and the end of the last long task
 * @property {number} finished the first frame with the finished board
 */

/** Runs in the page, and logs its `Times`. */
function timeLoad() {
  const [LONG_TASK_MS, WATCH_MS] = [100, 1000];
  let blockedUntil = 0;
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      if (duration > LONG_TASK_MS) blockedUntil = startTime + duration;
  }).observe({ type: "longtask" });
  /** @returns {Promise<number>} */
  const afterFrame = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // The single file's game can be ready before the parser has finished.
  Promise.race([parsed, customElements.whenDefined("gabata-game")]).then(async () => {
    const game = document.querySelector("gabata-game");
    if (game) await customElements.whenDefined("gabata-game").then(() => game.ready);
    const frame = await afterFrame();
    let finished = frame;
    while (game?.shadowRoot?.querySelector("[data-sketched]")) finished = await afterFrame();
    await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
    console.info(JSON.stringify({ frame, answers: Math.max(frame, blockedUntil), finished }));
  });
}

const site = await serveSite();
const builds = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
site.folderOf = () => builds[0];
const browser = await chromium.launch(chromiumOptions());
const canvas = site.host("canvas.html", CANVAS, { sameOrigin: true });

/** Plays 40 moves, and gives copies of that save under other identities. */
async function manySaves() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#rules=rabe&opponent=human&speed=instant`);
  await page.locator(".game").waitFor();
  const save = await page.evaluate(async () => {
    const game = document.querySelector("gabata-game");
    for (let move = 0; game && move < 40; move++) await game.play(game.legalMoves[move % game.legalMoves.length]);
    return String(Object.values(localStorage).find((text) => text.startsWith("gabata-save")));
  });
  await page.close();
  return Array.from({ length: SAVES }, (_, nth) => {
    const id = `save${nth.toString(32).padStart(6, "0")}`;
    const text = save.replace(/"game": "\w+"/, `"game": "${id}"`).replace(/"stamp": \d+/, `"stamp": ${nth}`);
    return [`gabata:match:${id}`, text];
  });
}

/**
 * @param {{ build: string, address: string, entries?: string[][] }} visit the entries are for the page's storage
 * @returns {Promise<Times>}
 */
async function load({ build, address, entries = [] }) {
  site.folderOf = () => build;
  const context = await browser.newContext({ ...SLOW_PHONE, serviceWorkers: "block" });
  const earlier = await context.newPage();
  await earlier.goto(canvas);
  await earlier.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
  await earlier.close();
  const page = await context.newPage();
  await slowDown(page, SLOWDOWN);
  await page.addInitScript(timeLoad);
  const logged = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(address);
  const times = JSON.parse((await logged).text());
  await context.close();
  return times;
}

const saves = await manySaves();
const visits = [
  { name: "one filled canvas", build: builds[0], address: canvas },
  ...builds.flatMap((build) => [
    { name: "the site", build, address: site.url },
    { name: `the site, with ${SAVES} saves`, build, address: site.url, entries: saves },
    { name: "gabata.html", build, address: `${site.url}gabata.html` },
  ]),
];
/** @type {Times[][]} */
const loads = visits.map(() => []);
for (let turn = 0; turn < LOADS; turn++)
  for (const [nth, visit] of visits.entries()) loads[nth].push(await load(visit));

console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times, medians\n`);
console.log("| page | build | first frame | answers a tap | against the canvas | finished board |");
console.log("| --- ".repeat(6) + "|");
const bare = median(loads[0].map(({ answers }) => answers));
for (const [nth, { name, build }] of visits.entries()) {
  const middle = (/** @type {keyof Times} */ time) => median(loads[nth].map((times) => times[time]));
  const cell = (/** @type {keyof Times} */ time) => `${middle(time).toFixed(0)} ms`;
  const ratio = (middle("answers") / bare).toFixed(2);
  console.log(`| ${name} | ${build} | ${cell("frame")} | ${cell("answers")} | ${ratio} | ${cell("finished")} |`);
}
await browser.close();
site.close();
