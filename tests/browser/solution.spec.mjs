// The judge, its book and the solved endings, as the page and its worker load them.

import { readFileSync } from "node:fs";

import { Game, STRICT, expect, test } from "./fixtures.mjs";

const SOLVED = "gabata:first-to-14 5,5,1,0,5,1/5,1,4,4,1,5/1,5,0,1,5,5 0-0 s 0";

test("the site fetches the book only when it is needed, and then level 5 plays from it", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".bin") && fetched.push(request.url()));
  await (await app({ position: SOLVED, opponent: "4", speed: "instant" })).playAndHearBack();
  expect(fetched).toEqual([]);

  const game = await app({ position: SOLVED, opponent: "5", side: "north", speed: "instant" });
  await expect.poll(() => game.get("record")).toMatch(/\b(a1|b1|e2|f2)\b/);
  await game.press("Hint");
  await game.shows("Lost against best play");
  expect(fetched).toHaveLength(2);
});

for (const [where, options] of Object.entries({
  "in a worker": {},
  "with no worker": { headers: STRICT, sameOrigin: true },
})) {
  test(`an embedded game carries the book, and uses it ${where}`, async ({ embed, page }) => {
    await embed(`<gabata-game position="${SOLVED}"></gabata-game>`, options);
    const game = await new Game(page).ready();
    await game.press("Hint");
    await game.shows("A proved win");
  });
}

test("the computer plays on when the book cannot be fetched", async ({ app, page }) => {
  await page.route(/\.bin$/, (route) => route.abort());
  await (await app({ position: SOLVED, opponent: "5", speed: "instant" })).playAndHearBack();
});

test("what is known keeps its line in the address, through a dialog and a reload", async ({ app, page }) => {
  const game = await app({ speed: "instant" });
  const before = page.url();
  await game.press("Menu", "What is known");
  await expect(game.element.locator(".value[data-text=Win]")).toHaveCount(4);
  await expect(page).toHaveURL(/known=/);
  const first = page.url();
  await game.element.locator("[data-hole=a1]").click();
  await expect(page).not.toHaveURL(first);
  await game.press("About");
  await page.goBack();
  await page.reload();
  await game.shows(/a1 · /);
  await game.press("Earlier move");
  await expect(page).toHaveURL(first);
  await game.press("Back to the game");
  await expect(page).toHaveURL(before);

  await game.press("Menu", "What is known");
  await expect(page).toHaveURL(first);
  await page.goBack();
  await expect(game.button("Play")).toBeVisible();
  await expect(page).toHaveURL(before);
});

test("a proof is written, checked and downloaded in the page, and its board can be tried", async ({ app, page }) => {
  const game = await app({ known: "gabata:first-to-14 4,4,0,5,5,1/4,0,4,4,1,5/1,5,0,1,5,5 0-0 s 0" });
  await game.press("About", "Check the proof");
  const download = page.waitForEvent("download");
  await game.press("Download the proof");
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^gabata-proof 1\n.*\nSouth wins\n/);
  await game.element.getByRole("button", { name: "Try to win it" }).first().click();
  await game.shows("The race is yours: can you win it?");
  expect(await game.get("position")).toBe(SOLVED);
});

test("an ending of Rab'e with no capture to force is played out at once", async ({ app }) => {
  const game = await app({ position: "rabe 0,0,0,1,0,1/1,0,0,0,1,1/1,0,0,0,1,1 36-28 s 0" });
  await game.press("Play out the rest");
  await game.shows("Round 1 is a draw.");
});
