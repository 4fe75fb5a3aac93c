// Remakes the committed pictures from the built game: the README's, the link card's and the icons.
// Run scripts/build, then `node scripts/pictures.mjs`.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "./lib/browsers.mjs";
import { serveSite } from "./lib/server.mjs";

const PUBLIC = "www/site/public";
const MID_GAME = "gabata 5,2,7,1,4,0/1,0,0,3,1,2/0,1,0,1,5,1 7-13 s 0";

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} path
 * @param {{ width: number, height: number }} viewport
 * @param {Record<string, string>} parameters
 * @param {string} [pointAt] a hole to preview
 */
async function photograph(path, viewport, parameters, pointAt) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.goto(`${site.url}#${new URLSearchParams(parameters)}`);
  await page.locator(pointAt ? `[data-hole=${pointAt}]` : ".title").hover();
  await page.screenshot({ path, quality: 88 });
}

await photograph("docs/board.jpg", { width: 1280, height: 780 }, { position: MID_GAME }, "b1");
await photograph(`${PUBLIC}/card.jpg`, { width: 1200, height: 630 }, {});
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Square, because a launcher cuts its own corners.
  await page.setContent(`<body style="margin: 0">${readFileSync(`${PUBLIC}/icon.svg`, "utf8").replace('rx="20"', "")}`);
  await page.screenshot({ path: `${PUBLIC}/icon-${size}.png` });
}
await browser.close();
site.close();
