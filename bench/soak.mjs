// A long spell in a kiosk, hurried: fails if memory, nodes, listeners or workers keep growing. See docs/benchmarks.md.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";

/**
 * @typedef {import("../www/gabata.d.ts").GabataGameElement} GabataGameElement
 * @typedef {Record<string, number>} Reading
 */

const [VISITORS, MOVES_EACH, ELEMENTS, READINGS] = [Number(process.argv[2] ?? 500), 200, 200, 5];
const IDLE_SECONDS = 600;
/** How much each may grow from the second reading to the last. The first is taken before things have warmed up. */
const ALLOWANCE = { "wasm KB": 128, instances: 0, "heap KB": 512, nodes: 20, listeners: 0, workers: 0 };

/** Runs in the page, first: lets the soak move the clock on, and see each wasm instance's memory. */
function instrument() {
  const [now, instantiate] = [performance.now.bind(performance), WebAssembly.instantiate];
  const probe = { skipped: 0, memories: /** @type {WeakRef<WebAssembly.Memory>[]} */ ([]) };
  performance.now = () => now() + probe.skipped;
  Reflect.set(
    WebAssembly,
    "instantiate",
    async (/** @type {[WebAssembly.Module, WebAssembly.Imports]} */ ...values) => {
      const instance = await instantiate(...values);
      probe.memories.push(new WeakRef(/** @type {WebAssembly.Memory} */ (instance.exports.memory)));
      return instance;
    },
  );
  Reflect.set(window, "probe", probe);
}

/**
 * Runs in the page: one visitor plays the computer, opens the menu and walks away. Gives the moves made.
 * @param {GabataGameElement} game
 * @param {number[]} limits
 */
async function visit(game, [wanted, idleSeconds]) {
  const all = (/** @type {string} */ selector) => [...(game.shadowRoot?.querySelectorAll(selector) ?? [])];
  const click = (/** @type {Element} */ control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const counting = new AbortController();
  let moves = 0;
  game.addEventListener("gabata-move", () => moves++, counting);
  while (moves < wanted) {
    const choices = all("[data-playable], .dock .primary");
    if (choices.length) click(choices[Math.floor(Math.random() * choices.length)]);
    else await new Promise((resolve) => game.addEventListener("gabata-move", resolve, { once: true }));
  }
  counting.abort();
  click(all("[data-tool=menu]")[0]);
  Reflect.get(window, "probe").skipped += idleSeconds * 1000;
  dispatchEvent(new Event("resize"));
  if (!all(".invitation").length) throw new Error("The kiosk did not reset.");
  return moves;
}

/** Runs in the page: adds a game, plays until its worker has answered, and removes it. */
async function addAndRemove() {
  const game = document.createElement("gabata-game");
  for (const [name, value] of Object.entries({ rules: "rabe", side: "north", speed: "instant" }))
    game.setAttribute(name, value);
  document.body.append(game);
  game.newGame();
  await new Promise((resolve) => game.addEventListener("gabata-move", resolve));
  game.remove();
}

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
const devtools = await page.context().newCDPSession(page);
page.on("console", (message) => message.type() === "error" && fail(message.text()));
page.on("pageerror", (error) => fail(error.message));
await page.addInitScript(instrument);

/** @param {string} problem */
function fail(problem) {
  console.error(`FAILED: ${problem}`);
  process.exitCode = 1;
}

/** @returns {Promise<Reading>} */
async function read() {
  // What one collection finalises, the next frees.
  for (let pass = 0; pass < 3; pass++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await devtools.send("HeapProfiler.collectGarbage");
  }
  /** @type {number[]} */
  const memories = await page.evaluate(
    "probe.memories.map((memory) => memory.deref()?.buffer.byteLength).filter(Boolean)",
  );
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return {
    "wasm KB": memories.reduce((sum, bytes) => sum + bytes, 0) / 1024,
    instances: memories.length,
    "heap KB": Math.round(usedSize / 1024),
    nodes,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

/**
 * @param {string} markup
 * @param {string} what is counted
 * @param {number} times
 * @param {() => Promise<unknown>} step
 */
async function soak(markup, what, times, step) {
  const head = `<!doctype html><link rel="icon" href="data:,"><script src="${site.url}gabata.js"></script><body>`;
  await page.goto(site.host("soak.html", head + markup));
  /** @type {Reading[]} */
  const readings = [];
  for (let done = 1; done <= times; done++) {
    await step();
    if (done % (times / READINGS) !== 0) continue;
    readings.push(await read());
    console.log(`${done} of ${times} ${what}: ${JSON.stringify(readings.at(-1))}`);
  }
  const [warm, last] = [readings[1], readings[READINGS - 1]];
  for (const [name, allowance] of Object.entries(ALLOWANCE)) {
    if (last[name] > warm[name] + allowance) fail(`${name} grew from ${warm[name]} to ${last[name]}`);
  }
}

let moves = 0;
const kiosk = `<gabata-game kiosk="${IDLE_SECONDS}" opponent="2" race="lots" speed="instant"></gabata-game>`;
await soak(kiosk, "resets", VISITORS, async () => {
  await page.locator(".game").waitFor();
  moves += await page.locator("gabata-game").evaluate(visit, [MOVES_EACH, IDLE_SECONDS]);
});
console.log(`${moves} moves`);
await soak("", "elements", ELEMENTS, () => page.evaluate(addAndRemove));
await browser.close();
site.close();
