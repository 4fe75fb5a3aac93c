import { RABE_START, STRICT, expect, sample, test } from "./fixtures.mjs";

test("a seed gives the same game in a worker and, where a policy refuses one, in the page", async ({ embed, page }) => {
  const records = [];
  for (const headers of [undefined, STRICT]) {
    const markup = `<gabata-game rules="rabe" opponent="4" seed="9" speed="instant"></gabata-game>`;
    const game = await (await embed(markup, { headers, sameOrigin: true })).ready();
    for (let turn = 0; turn < 4; turn++) await game.playAndHearBack();
    await expect.poll(() => page.workers().length).toBe(headers ? 0 : 1);
    records.push(await game.get("record"));
  }
  expect(records[1]).toBe(records[0]);
});

test("level 5 shows that it is thinking, and undo cancels it", async ({ app }) => {
  const game = await app({ rules: "rabe", opponent: "5", speed: "instant" });
  await game.element.evaluate(async (game) => {
    await game.play("a1");
    window.caption = game.shadowRoot.querySelector(".headline").textContent;
    game.undo();
  });
  expect(await game.element.evaluate(() => window.caption)).toBe("The computer is thinking");
  expect(await game.get("position")).toBe(RABE_START);
  await game.hole("c1").click();
  await game.playable().first().waitFor();
  expect(await game.get("record")).toMatch(/round 1\nc1 \w\d\nresult/);
});

test("a hint says what it gains, and analysis deepens on every legal hole", async ({ app }) => {
  const game = await app({ position: "gabata 0,0,3,3,9,5/2,0,9,3,1,2/6,1,0,3,7,0 0-0 s 9" });
  await game.press("Hint");
  await game.shows("takes 12 counters");
  await game.set("position", "rabe 4,4,4,4,4,4/4,4,4,4,4,4/3,5,4,4,4,4 0-0 s 0");
  await game.press("Menu", "Review and analyse");
  await expect(game.element.locator(".value")).toHaveCount(9);
  await game.shows(/looking ([7-9]|\d\d) moves ahead/);
  await game.press("Back to the game");
  await expect(game.element.locator(".value")).toHaveCount(0);
});

test("a review graphs the round, shows a turning point's better move, and plays on from it", async ({ app }) => {
  const game = await app({ record: sample("record-1.txt"), opponent: "human" });
  await game.press("Review", "Summary");
  await expect(game.element.locator("progress")).toBeHidden({ timeout: 90_000 });
  await expect(game.element.locator(".graph .area")).toHaveAttribute("d", /(L[^L]+){31}/);
  await game.element.locator(".point").first().click();
  await game.shows("at the pointer");
  await game.press("Summary", "Play on from here");
  expect(await game.get("record")).toMatch(/result unfinished/);
  await game.playable().first().waitFor();
});
