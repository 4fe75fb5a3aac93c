// Times the start of a page with twenty figures against one with a single game, in one run. See docs/benchmarks.md.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";

const LOADS = 9;
const PAGES = {
  game: "<gabata-game></gabata-game>",
  figures:
    '<gabata-figure position="rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0" moves="a1"></gabata-figure>'.repeat(20),
};
/** Logs the time from the start of navigation until every element is ready, and those in view have been painted. */
const TIMER = `<script>
  Promise.all([...document.querySelectorAll("gabata-game, gabata-figure")].map((element) => element.ready)).then(() =>
    requestAnimationFrame(() => setTimeout(() => console.info(performance.now()))));
</script>`;

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
/** @type {Record<string, number[]>} */
const times = { game: [], figures: [] };
for (let load = 0; load < LOADS; load++) {
  for (const [name, markup] of Object.entries(PAGES)) {
    const page = await browser.newPage();
    const logged = page.waitForEvent("console", (message) => message.type() === "info");
    await page.goto(site.host("page.html", `<script src="${site.url}gabata.js"></script>${markup}${TIMER}`));
    times[name].push(Number((await logged).text()));
    await page.close();
  }
}
const [game, figures] = Object.values(times).map((all) => all.toSorted((a, b) => a - b)[(LOADS - 1) / 2]);
console.log(`One game ${game.toFixed(0)} ms, twenty figures ${figures.toFixed(0)} ms: ${(figures / game).toFixed(2)}`);
await browser.close();
site.close();
