// Measures frame times and the time to a playable board, with the CPU slowed four times. See docs/figures.md.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";

/** @typedef {import("../www/gabata.d.ts").GabataGameElement} GabataGameElement */

const SLOWDOWN = 4;
const FRAME_MS = 16;
const TARGET_PERCENT = 95;
const LOADS = 5;
/** South's e2 runs for 91 laps. */
const LONG_RELAY = "abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7";
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
};

/**
 * Runs in the page. A frame lasts from its first callback until the browser has styled and painted it.
 * @param {GabataGameElement} game
 */
async function timeFrames(game) {
  /** @type {number[]} */
  const frames = [];
  /** @type {number[]} */
  const scripts = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const [start, painted] = [performance.now(), new MessageChannel()];
      painted.port1.onmessage = () => frames.push(performance.now() - start);
      callback(time);
      scripts.push(performance.now() - start);
      painted.port2.postMessage(null);
    });
  const start = performance.now();
  await game.play("e2");
  return { frames, scripts, seconds: (performance.now() - start) / 1000 };
}

/**
 * Runs in the page: the time from the start of navigation until the first frame of a board that can be played.
 * @param {GabataGameElement} game
 */
async function timeLoad(game) {
  await game.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now();
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times`);

for (const [name, screen] of Object.entries(SCREENS)) {
  const loads = [];
  for (let load = 1; load <= LOADS; load++) {
    const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(`${site.url}#${new URLSearchParams({ position: LONG_RELAY, opponent: "human" })}`);
    loads.push(await page.locator("gabata-game").evaluate(timeLoad));
    if (load === LOADS) {
      const { frames, scripts, seconds } = await page.locator("gabata-game").evaluate(timeFrames);
      const inTime = (100 * frames.filter((frame) => frame <= FRAME_MS).length) / frames.length;
      const [median, slow] = [50, 95].map((percent) => percentile(frames, percent).toFixed(1));
      console.log(
        `${name}: ${inTime.toFixed(1)}% of ${frames.length} frames within ${FRAME_MS} ms`,
        `(target ${TARGET_PERCENT}%: ${inTime >= TARGET_PERCENT ? "met" : "MISSED"}),`,
        `median ${median} ms, 95th percentile ${slow} ms, ${(frames.length / seconds).toFixed(0)} a second;`,
        `script alone ${percentile(scripts, 95).toFixed(1)} ms at the 95th percentile;`,
        `playable after ${percentile(loads, 50).toFixed(0)} ms (median of ${LOADS})`,
      );
    }
    await page.close();
  }
}
await browser.close();
site.close();
