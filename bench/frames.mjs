// Measures how many of the screen's refreshes get a frame during a long relay. See docs/benchmarks.md.
// Usage: frames.mjs [DIST...]. The builds take turns, so that the machine's other work weighs on all alike.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";
import { SLOW_PHONE, median, slowDown } from "./devices.mjs";

const [SLOWDOWNS, RUNS, REFRESH_MS] = [[4, 6], 7, 1000 / 60];
/** South's e2 runs for 91 laps. */
const LONG_RELAY = "abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7";

/**
 * Runs in the page, and gives the time of each frame of the move.
 * @param {import("../www/gabata.d.ts").GabataGameElement} game
 */
async function timeFrames(game) {
  /** @type {number[]} */
  const times = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      times.push(time);
      callback(time);
    });
  await game.play("e2");
  return [...new Set(times)];
}

const site = await serveSite();
const builds = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} build
 * @param {number} slowdown
 */
async function percentOfRefreshes(build, slowdown) {
  site.folderOf = () => build;
  const page = await browser.newPage({ ...SLOW_PHONE, serviceWorkers: "block" });
  await page.goto(`${site.url}#${new URLSearchParams({ position: LONG_RELAY, opponent: "human" })}`);
  await page.locator(".board:not([data-sketched])").waitFor();
  await slowDown(page, slowdown);
  const times = await page.locator("gabata-game").evaluate(timeFrames);
  await page.close();
  return (100 * (times.length - 1) * REFRESH_MS) / (times[times.length - 1] - times[0]);
}

console.log(`Chromium ${browser.version()}\n\n| CPU slowed | build | refreshes with a frame | each run |`);
console.log("| --- ".repeat(4) + "|");
for (const slowdown of SLOWDOWNS) {
  /** @type {number[][]} */
  const runs = builds.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [nth, build] of builds.entries()) runs[nth].push(await percentOfRefreshes(build, slowdown));
  runs.forEach((own, nth) => {
    const each = own.map((percent) => percent.toFixed(1)).join(", ");
    console.log(`| ${slowdown} times | ${builds[nth]} | ${median(own).toFixed(1)}% | ${each} |`);
  });
}
await browser.close();
site.close();
