// Times the first playable board against a page with one filled canvas, on a slow phone. See docs/benchmarks.md.
// Usage: startup.mjs [DIST]. The pages take turns, so that the machine's other work weighs on all alike.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";
import { SLOW_PHONE, median, slowDown } from "./devices.mjs";

const [SLOWDOWN, LOADS, SAVES] = [4, 21, 1000];
const CANVAS = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
  <canvas width="780" height="1328" style="display: block; width: 100%"></canvas>
  <script>document.querySelector("canvas").getContext("2d").fillRect(0, 0, 780, 1328)</script>`;

/** Runs in the page, and logs the time from the start of navigation until the frame after it is ready. */
function timeLoad() {
  addEventListener("DOMContentLoaded", async () => {
    const game = document.querySelector("gabata-game");
    if (game) await customElements.whenDefined("gabata-game").then(() => game.ready);
    requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
  });
}

const site = await serveSite();
site.folderOf = () => process.argv[2] ?? "dist";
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
 * @param {string} address
 * @param {string[][]} entries for the page's storage
 */
async function load(address, entries) {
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
  const time = Number((await logged).text());
  await context.close();
  return time;
}

const saves = await manySaves();
const pages = {
  "one filled canvas": () => load(canvas, []),
  "the site": () => load(site.url, []),
  [`the site, with ${SAVES} saves`]: () => load(site.url, saves),
  "gabata.html": () => load(`${site.url}gabata.html`, []),
};
/** @type {number[][]} */
const times = Object.keys(pages).map(() => []);
for (let turn = 0; turn < LOADS; turn++)
  for (const [nth, visit] of Object.values(pages).entries()) times[nth].push(await visit());

console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times\n`);
console.log("| page | median | against the canvas | against the site |\n| --- | --- | --- | --- |");
const medians = times.map(median);
Object.keys(pages).forEach((name, nth) => {
  const ratios = medians.slice(0, 2).map((other) => (medians[nth] / other).toFixed(2));
  console.log(`| ${name} | ${medians[nth].toFixed(0)} ms | ${ratios.join(" | ")} |`);
});
await browser.close();
site.close();
