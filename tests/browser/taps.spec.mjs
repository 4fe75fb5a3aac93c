// Presses at fixed coordinates, as a finger makes them. Finding a button by its name would hide these faults.

import { Game, LAST_MOVE, PHONE, RABE_START, expect, test } from "./fixtures.mjs";

const FRIENDS = { rules: "rabe", opponent: "human", speed: "instant" };

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const raced = async (game) => (await game.get("record")).includes("race");
const dialog = (game) => game.element.getByRole("dialog");

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`with a ${device}`, () => {
    test.use(options);

    // The page's clock stands still, so that presses are quick ones however slow the machine is.
    test.beforeEach(async ({ page }) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(Date.UTC(2026, 11, 25));
    });

    const tap = (page, [x, y]) => (device === "finger" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));

    async function tapTimes(page, locator, times) {
      await page.clock.runFor(1000);
      const at = await centre(locator);
      for (let done = 0; done < times; done++) {
        await tap(page, at);
        await page.clock.runFor(120);
      }
    }

    test("Undo four times in one place undoes four moves", async ({ app, page }) => {
      const game = await app(FRIENDS);
      for (let move = 0; move < 4; move++) await game.element.evaluate((game) => game.play(game.legalMoves[0]));
      await tapTimes(page, game.button("Undo"), 4);
      expect(await game.get("position")).toBe(RABE_START);
    });

    test("a double tap does what one tap does", async ({ app, page }) => {
      let game = await app({ position: LAST_MOVE, speed: "instant" });
      await tapTimes(page, game.hole("b1"), 2);
      await game.shows("You win round 1!");
      for (const name of ["Finish, and play again", "Finish the match"]) await tapTimes(page, game.button(name), 2);
      expect(await game.get("position")).toBe(LAST_MOVE);
      await tapTimes(page, game.button("Menu"), 2);
      await expect(dialog(game)).toHaveAccessibleName("Menu");

      game = await app({ seed: "1" });
      await tapTimes(page, game.button("More games"), 2);
      await expect(dialog(game)).toHaveAccessibleName("Choose a game");
      await tapTimes(page, game.button("Close"), 2);
      await tapTimes(page, game.button("Learn to play"), 3);
      await game.shows("1 of 7");

      game = await app({ puzzle: "2", speed: "instant" });
      for (const [hole, button] of [
        ["d2", "Try again"],
        ["b1", "Next puzzle"],
      ]) {
        await tapTimes(page, game.hole(hole), 1);
        await tapTimes(page, game.button(button), 2);
        await page.clock.runFor(5000);
        await game.shows(/^(Take \d+ counters|Defend)/);
        await game.playable().first().waitFor();
      }
    });

    test("a double tap on a bin deletes one game, which Undo brings back", async ({ app, page }) => {
      const game = await app(FRIENDS);
      for (const hole of ["a1", "b1", "c1"])
        await game.element.evaluate((game, hole) => game.play(hole).then(() => game.newGame()), hole);
      const stored = () => page.evaluate(() => ({ ...localStorage }));
      const before = await stored();
      await tapTimes(page, game.button("Menu"), 1);
      await tapTimes(page, game.button("Saved games"), 1);
      await expect(game.element.locator(".saved:has(.miniature)")).toHaveText(Array(3).fill(/Dec 25, 2026.*1 move/));
      await tapTimes(page, game.button("Delete this game").first(), 2);
      expect(Object.keys(await stored())).toHaveLength(Object.keys(before).length - 1);
      await tapTimes(page, dialog(game).getByRole("button", { name: "Undo" }), 2);
      expect(await stored()).toEqual(before);
      await expect(dialog(game)).toBeVisible();
    });

    test("taps left over from the race play no hole", async ({ app, page }) => {
      const game = await app({ opponent: "human", speed: "instant" });
      await tapTimes(page, game.button("Full match"), 1);
      await game.getReady();
      await page.clock.runFor(5000);
      const holes = await Promise.all(["a1", "b1", "c1", "d1"].map((name) => centre(game.hole(name))));
      for (let taps = 0; taps < 40; taps++) {
        await tap(page, holes[taps % 4]);
        await page.clock.runFor(200);
      }
      expect(await game.get("record")).toMatch(/race s+\nresult/);
      await tapTimes(page, game.playable().first(), 1);
      expect(await game.get("record")).toMatch(/race s+\n[a-f][12]\n/);
    });

    test("a racing finger that strays does not draw lots, and the menu only holds the race", async ({ app, page }) => {
      const game = await app({ opponent: "human" });
      await tapTimes(page, game.button("Full match"), 1);
      await game.getReady();
      await page.clock.runFor(5000);
      const [pad, lots] = [game.element.locator("[data-race=north]"), game.button("Draw lots instead")];
      const [padBox, lotsBox] = [await pad.boundingBox(), await lots.boundingBox()];
      expect(lotsBox.x - padBox.x - padBox.width).toBeGreaterThan(30);
      await tapTimes(page, pad, 5);
      await tap(page, await centre(lots));
      await game.shows("Go!");
      await tapTimes(page, game.button("Menu"), 1);
      await tapTimes(page, game.button("Close"), 1);
      await page.clock.runFor(5000);
      await tapTimes(page, pad, 24);
      expect(await raced(game)).toBe(true);
    });

    test("the touch that answers a kiosk plays no hole", async ({ app, page }) => {
      const game = await app({ ...FRIENDS, kiosk: "60" });
      await tapTimes(page, game.button("Full match"), 1);
      const at = await centre(game.hole("a1"));
      await page.clock.runFor(45_000);
      await game.shows("Are you still there?");
      await tap(page, at);
      await expect(game.element.getByText("Are you still there?")).toHaveCount(0);
      expect(await game.get("position")).toBe(RABE_START);
    });

    test("the controls of a move keep their places when pressed", async ({ app, page }) => {
      const game = await app({ ...FRIENDS, speed: "slow" });
      await tapTimes(page, game.hole("a1"), 1);
      const places = () => Promise.all([/^(Pause|Resume)$/, "Skip"].map((name) => centre(game.button(name))));
      const before = await places();
      for (const name of ["Pause", "Speed: Slow", "Speed: Normal"]) {
        await tapTimes(page, game.button(name), 1);
        expect(await places()).toEqual(before);
      }
    });
  });
}

test("a double click on Play selects none of the words that take its place", async ({ app, page }) => {
  const game = await app({ rules: "rabe" });
  await page.mouse.dblclick(...(await centre(game.button("Play"))));
  await game.playable().first().waitFor();
  await page.mouse.dblclick(...(await centre(game.element.locator(".detail"))));
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

test("keys left over from the race neither play a hole nor pause the computer", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  for (const opponent of ["human", "5"]) {
    const game = await app({ opponent, seed: "1" });
    await game.button("Full match").press("Enter");
    if (opponent === "human") await game.getReady();
    for (let after = 0; after < 12; after += await raced(game)) {
      await page.keyboard.press(after % 2 ? "Space" : "Enter");
      await page.clock.runFor(400);
    }
    await expect(game.button("Resume")).toHaveCount(0);
    await expect(game.element.getByRole("log")).not.toContainText(/(You|South) played/);
  }
});

test("Back closes a dialog of the app, and otherwise leaves as usual", async ({ page, site }) => {
  const before = site.host("before.html", "<title>Before</title>");
  await page.goto(before);
  await page.goto(site.url);
  const game = await new Game(page).ready();
  const hasOwnEntry = () => page.evaluate(() => history.state !== null);
  await game.press("Menu", "Settings");
  await page.goBack();
  await expect(dialog(game)).toHaveCount(0);
  expect(page.url()).toBe(site.url);

  await game.press("More games", "Close");
  await expect.poll(hasOwnEntry).toBe(false);
  await page.goBack();
  await expect(page).toHaveURL(before);
});

test("an embedded game leaves its host's history alone", async ({ embed, page, site }) => {
  await embed(`<gabata-game></gabata-game><iframe src="${site.url}" width="600" height="600"></iframe>`);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (const scope of [page, page.frameLocator("iframe")]) {
    const game = await new Game(scope).ready();
    await game.press("Menu");
    await expect(dialog(game)).toBeVisible();
    expect(await entries()).toBe(before);
  }
});
