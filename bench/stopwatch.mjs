// The newcomer of bench/newcomer.rs in a real browser, by the real clock, but ignoring the finger.
// Usage: stopwatch.mjs [GAMES]

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../scripts/lib/browsers.mjs";
import { serveSite } from "../scripts/lib/server.mjs";
import { HOLES, holding, moves, parse, play, random } from "./baseline/rules.mjs";

const THINKING_MS = 2500;
/** More pages than this at once would slow each other down. */
const AT_ONCE = 5;
const games = Number(process.argv[2] ?? 10);

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} text a position
 * @param {(below: number) => number} pick
 */
function choose(text, pick) {
  const position = parse(text);
  const won = (/** @type {number} */ hole) => holding(play(position, hole), position.mover);
  const most = Math.max(...moves(position).map(won));
  const choices = pick(2) ? moves(position).filter((hole) => won(hole) === most) : moves(position);
  const hole = choices[pick(choices.length)];
  return { hole: HOLES[hole], gains: won(hole) > 0 };
}

/**
 * @param {string} rules
 * @param {number} seed
 */
async function visit(rules, seed) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(`${site.url}#rules=${rules}&seed=${seed}`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const [began, pick, result] = [performance.now(), random(seed), page.locator(".result")];
  const seconds = () => (performance.now() - began) / 1000;
  const times = { choice: NaN, capture: NaN, result: NaN, moves: 0, won: 0 };
  for (;;) {
    await page.locator("[data-playable]").or(result).first().waitFor({ timeout: 120_000 });
    if (await result.isVisible()) break;
    if (times.moves++ === 0) times.choice = seconds();
    const [position] = await Promise.all([
      page.evaluate(() => document.querySelector("gabata-game")?.position ?? ""),
      page.waitForTimeout(THINKING_MS),
    ]);
    const { hole, gains } = choose(position, pick);
    await page.locator(`[data-hole=${hole}]`).click();
    if (gains && Number.isNaN(times.capture)) {
      await page
        .locator(".detail", { hasText: /^(Capture|Four)!|took/ })
        .or(result)
        .first()
        .waitFor();
      times.capture = seconds();
    }
  }
  Object.assign(times, { result: seconds(), won: Number((await result.innerText()).includes("You win")) });
  await page.close();
  return times;
}

console.log(
  "| rules | first choice | first capture | result | longest | own moves | won |\n" + "| --- ".repeat(7) + "|",
);
for (const rules of ["gabata", "rabe"]) {
  const seeds = Array.from({ length: games }, (_, nth) => nth + 1);
  /** @type {Awaited<ReturnType<typeof visit>>[]} */
  const visits = [];
  const work = async () => {
    for (let seed; (seed = seeds.shift());) visits.push(await visit(rules, seed));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  const sorted = (/** @type {keyof (typeof visits)[0]} */ name) => visits.map((one) => one[name]).sort((a, b) => a - b);
  const middle = Math.floor(games / 2);
  const times = [
    sorted("choice")[middle],
    sorted("capture")[middle],
    sorted("result")[middle],
    sorted("result")[games - 1],
  ];
  const won = `${visits.filter((one) => one.won).length} of ${games}`;
  console.log(
    `| ${[rules, ...times.map((time) => `${time.toFixed(0)} s`), sorted("moves")[middle], won].join(" | ")} |`,
  );
}
await browser.close();
site.close();
