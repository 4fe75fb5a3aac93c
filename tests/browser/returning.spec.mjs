// Studying, carrying progress, and sending a turn.

import { Game, PHONE, downloadBy, expect, test } from "./fixtures.mjs";

const QUICK = { rules: "rabe", speed: "instant" };

test("the best line comes from the worker, and is played out beside the match", async ({ app }) => {
  const game = await app(QUICK);
  await game.playAndHearBack();
  const record = await game.get("record");
  await game.press("Menu", "Review and analyse", "What is known");
  const line = game.element.getByRole("button", { name: /Best line( ?[a-f][1-3](\+\d+)?){4}/ });
  await line.click();
  await game.shows(/([a-f][1-3] ){6}·/);
  await game.press("Back to review");
  expect(await game.get("record")).toBe(record);
});

test("a file carries games and progress to another device", async ({ app, browser, site }) => {
  const game = await app({ ...QUICK, puzzle: "1" });
  await game.hole("b1").click();
  await game.press("Back to the game");
  await game.playAndHearBack();
  await game.press("Menu", "Home", "Your progress");
  const file = await downloadBy(game.button("Save games and progress"));

  const page = await browser.newPage();
  await page.goto(site.url);
  const other = await new Game(page).ready();
  await other.press("Menu", "Home", "Your progress");
  await other.element.getByLabel("Choose a file").setInputFiles(file);
  await other.shows("Games added or brought up to date: 1.");
  await page.reload();
  expect(await (await other.ready()).get("record")).toBe(await game.get("record"));
  await other.press("Menu", "Home", "Your progress");
  await other.shows("Solved: 1 of");
  await page.close();
});

test("a reload returns to the puzzle that was open", async ({ app, page }) => {
  const game = await app({ puzzle: "1" });
  await game.press("Puzzles");
  await game.element.getByRole("group", { name: "Difficulty 4" }).getByRole("button").first().click();
  await page.reload();
  await game.shows("Puzzle · Difficulty 4");
});

test("a turn goes to the share sheet with its sender's name, or to the dialog if that is refused", async ({
  app,
  browser,
  page,
}) => {
  const name = "<i>Almaz</i> K";
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      if (window.sent) throw new DOMException("Refused", "NotAllowedError");
      window.sent = url;
    };
  });
  const game = await app(QUICK);
  await game.press("Friend by link");
  await game.element.getByLabel("Your name").pressSequentially(name);
  await game.press("Start");
  await game.hole("a1").click();
  await game.press("Send your move");
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => window.sent));
  await new Game(friend).shows(name);
  await friend.close();

  await game.press("Send your move");
  await expect(game.button("Copy the link")).toBeVisible();
});

test("the rules have upright diagrams on a phone, and print whole", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const game = await app();
  await game.press("Menu", "Rules");
  const { width, height } = await game.element.locator(".diagram canvas").first().boundingBox();
  expect(height / width).toBeGreaterThan(1.2);
  const headings = await game.element.locator(".sheet h3").allTextContents();

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("gabata-paper h3").locator("visible=true")).toHaveText(headings);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(1);
});

test("a board is set up by keyboard in the app", async ({ app, page }) => {
  const game = await app({ rules: "rabe" });
  await game.press("Menu", "New game", "Set up a board");
  await game.hole("a1").focus();
  for (const key of ["-", "ArrowRight", "+"]) await page.keyboard.press(key);
  await expect(game.hole("a1")).toHaveAccessibleName(/3 counters/);
  await expect(game.hole("b1")).toHaveAccessibleName(/5 counters/);
});
