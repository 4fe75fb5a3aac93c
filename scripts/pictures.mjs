// Remakes the committed pictures from the built game: the README's animation, the link card and the icons.
// It needs ImageMagick. Run scripts/build, then `node scripts/pictures.mjs`.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "./lib/browsers.mjs";
import { serveSite } from "./lib/server.mjs";

const PUBLIC = "www/site/public";
/** South's a1 relays from c1, and ends in e1 to take e3. */
const RELAY_AND_CAPTURE = "gabata:first-to-14 3,1,4,2,5,1/2,1,3,0,2,4/2,3,1,2,0,3 8-7 s 0";
const FRAME_MS = 70;

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

/**
 * Opens the game with its clock stopped.
 * @param {{ width: number, height: number }} viewport
 * @param {Record<string, string>} parameters
 */
async function open(viewport, parameters) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.clock.install({ time: 0 });
  await page.goto(`${site.url}#${new URLSearchParams(parameters)}`);
  await page.locator(".board:not([data-sketched])").waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.clock.pauseAt(60_000);
  return page;
}

const game = await open({ width: 840, height: 540 }, { position: RELAY_AND_CAPTURE, guides: "off" });
const frames = [await game.screenshot()];
await game.locator("[data-hole=a1]").dispatchEvent("click");
do {
  await game.clock.runFor(FRAME_MS);
  frames.push(await game.screenshot());
} while (await game.locator("[data-showing]").count());
const files = frames.map((frame, nth) => {
  writeFileSync(`target/frame-${nth}.png`, frame);
  const isStill = nth === 0 || nth === frames.length - 1;
  return ["-delay", String(isStill ? 150 : FRAME_MS / 10), `target/frame-${nth}.png`];
});
execFileSync("convert", [...files.flat(), "+dither", "+remap", "-layers", "optimize", "docs/relay.gif"]);

const card = await open({ width: 1200, height: 630 }, { guides: "off" });
await card.screenshot({ path: `${PUBLIC}/card.jpg`, quality: 88 });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Square, because a launcher cuts its own corners.
  await page.setContent(`<body style="margin: 0">${readFileSync(`${PUBLIC}/icon.svg`, "utf8").replace('rx="20"', "")}`);
  await page.screenshot({ path: `${PUBLIC}/icon-${size}.png` });
}
await browser.close();
site.close();
