import { PNG } from "pngjs";

import { CLAIMS, LAST_MOVE, LONG_RELAY, PHONE, RABE_START, RULESETS, expect, sweep, test } from "./fixtures.mjs";

/** A clipped edge is smoothed a little differently, so only a larger difference than this counts. */
const SMOOTHING = 60;

const raceOrder = async (game) => (await game.get("record")).match(/^race (\w+)/m)?.[1];

test("one click starts a race, which a person taps against the computer", async ({ app }) => {
  const game = await app({ speed: "fast" });
  await game.press("Full match");
  await game.shows("not always, the faster");
  expect(await game.get("legalMoves")).toEqual([]);
  await game.shows("Go!");
  while (!(await raceOrder(game))) await game.hole("a1").click();
  expect(await raceOrder(game)).toContain("s");
  await game.playable().first().waitFor();
});

test("a newcomer's first game is coached to one ending that leaves the board in view", async ({ app, page }) => {
  for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 640, height: 320 }]) {
    await page.setViewportSize(viewport);
    const game = await app({ speed: "instant", seed: viewport.width, kiosk: "", "take-home": "https://example.org/" });
    await game.press("Play");
    await game.shows("Be the first to win 14 counters.");
    await expect(game.element.locator(".finger")).toBeVisible();
    await game.playRound();
    for (const part of await game.element.locator(".ending :is(h2, button:visible, .score, .qr), .hole").all())
      await expect(part).toBeInViewport({ ratio: 0.98 });
    const [board, ending] = await Promise.all([".wood", ".result"].map((it) => game.element.locator(it).boundingBox()));
    expect(ending.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
  }
});

test("each material has its own look, and a host's colours still come first", async ({ embed }) => {
  const game = await (await embed("<gabata-game></gabata-game>")).ready();
  const looks = new Set();
  for (const material of ["wood", "stone", "earth"]) {
    await game.set("material", material);
    looks.add(String(await game.wood()));
  }
  await game.set("style", "--gabata-near: #00f; --gabata-far: #00f; --gabata-wood: #00f");
  await expect.poll(async () => looks.has(String(await game.wood()))).toBe(false);
  expect(looks.size).toBe(3);
});

test("two people race with two keys", async ({ app, page }) => {
  const game = await app({ opponent: "human" });
  await game.press("Full match");
  await game.shows("Each touch your own side");
  for (const key of "al") await page.keyboard.press(key);
  await game.shows("Go!");
  for (let tap = 0; !(await raceOrder(game)); tap++) await page.keyboard.press(tap % 3 ? "l" : "a");
  expect(await raceOrder(game)).toMatch(/^(snn)+(sn?)?$/);
});

test("a race by lots is shown, and the same seed draws the same one", async ({ app }) => {
  const orders = [];
  for (const speed of ["fast", "instant"]) {
    const game = await app({ opponent: "human", race: "lots", seed: "4", speed, kiosk: "" });
    await game.press("Full match");
    if (speed === "fast") await game.shows("drawn by lots");
    await game.playable().first().waitFor();
    await game.shows("won the race");
    orders.push(await raceOrder(game));
  }
  expect(orders[0]).toMatch(/^[sn]{8,}$/);
  expect(orders[1]).toBe(orders[0]);
});

for (const rules of RULESETS) {
  test(`a round of ${rules} is played by clicks to its result${sweep(rules !== "gabata")}`, async ({ app }) => {
    const game = await app({ rules, race: "lots", speed: "instant", seed: "1" });
    await game.press("Full match");
    await game.playRound();
    const [, south, north] = (await game.get("position")).match(/^\S+ 0[0,/]+ (\d+)-(\d+)/);
    expect(Number(south) + Number(north)).toBe(rules === "rabe" ? 72 : 54);
    await expect(game.element.locator(".score b")).toHaveText([south, north]);
  });
}

test("the next round is laid out and explained, and the match is finished", async ({ app }) => {
  const game = await app({ position: LAST_MOVE, opponent: "human", speed: "fast" });
  await game.hole("b1").click();
  await game.shows("South wins round 1.");
  await game.press("Go on to round 2");
  await game.shows("Laying out round 2");
  await game.shows("North lays out 22 counters");
  await game.set("speed", "instant");
  await game.playRound();
  const ended = game.element.evaluate(
    (game) => new Promise((resolve) => game.addEventListener("gabata-game-end", ({ detail }) => resolve(detail))),
  );
  expect(await game.get("record")).toContain("round 2");
  await game.press("Finish, and play again", "Finish the match");
  expect((await ended).winner).toMatch(/south|north/);
  expect(await game.get("position")).toBe(LAST_MOVE);
});

test("holding every counter wins the match at once, and Play again goes back to the start", async ({ app }) => {
  const position = LAST_MOVE.replace("28-22", "50-0");
  const game = await app({ position, speed: "instant" });
  await game.hole("b1").click();
  await game.shows("You win the match!");
  await game.press("Play again");
  expect(await game.get("position")).toBe(position);
});

test("a new game is chosen in the dialog, and North's holes come nearest", async ({ app }) => {
  const game = await app({ race: "lots", speed: "instant", seed: "1" });
  await game.press("More games");
  await game.element.getByRole("button", { name: /^Abalala’e/ }).click();
  await game.press("House rules");
  for (const name of ["3 · Player", "North"]) await game.element.getByRole("radio", { name }).check();
  await game.press("Start");
  await game.playAndHearBack();
  expect(await game.get("position")).toMatch(/^abalalae:first-to-22 .* n \d+$/);
  expect((await game.hole("a3").boundingBox()).y).toBeGreaterThan((await game.hole("a1").boundingBox()).y);
});

test("house rules are switched on in the dialog, and a goal ends the match", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("gabata-game-end", ({ detail }) => (window.ended = detail)));
  const game = await app({ speed: "instant", seed: "1" });
  await game.press("More games");
  await game.element.getByRole("button", { name: /^Gabata of Aksum/ }).click();
  await game.press("House rules");
  await game.element.getByRole("radio", { name: "First to 9" }).check();
  await game.element.getByRole("checkbox", { name: "Move again after claiming a hole" }).check();
  await game.press("Start");
  await game.playRound();
  expect(await game.get("position")).toMatch(/^gabata-aksum:claim-again:first-to-9 .*\d[sn]/);
  const { south, north } = await page.evaluate(() => window.ended.stores);
  expect(Math.max(south, north)).toBeGreaterThanOrEqual(9);
  await expect(game.element.locator(".score b")).toHaveText([`${south}`, `${north}`]);
});

test("a hole previews its move, or says why it is refused", async ({ app }) => {
  const game = await app({ position: LAST_MOVE });
  await game.hole("b1").hover();
  await game.shows("This hole takes 2 counters.");
  await game.hole("c3").click();
  await game.shows("That hole is your opponent’s.");
  expect(await game.get("position")).toBe(LAST_MOVE);
});

test("Rab’e cries out on making four", async ({ app }) => {
  const game = await app({ position: "rabe 1,1,1,1,1,1/0,0,0,0,0,0/1,3,0,0,1,0 31-30 s 0", opponent: "human" });
  await game.hole("a1").click();
  await game.shows("lahemay walidateliy");
  await game.shows("My cow has given birth");
});

test("after a resize and a skip mid-move the board is right, and nothing is drawn at rest", async ({ app, page }) => {
  const picture = async (game) => {
    await game.painted();
    // A screenshot waits for the frame that the offscreen canvas has sent.
    await page.mouse.move(0, 0);
    return PNG.sync.read(await game.element.locator(".pieces").screenshot()).data;
  };
  const game = await app({ position: LONG_RELAY, opponent: "human" });
  await game.hole("e2").click();
  await game.shows("Relay");
  await page.setViewportSize({ width: 500, height: 800 });
  await game.press("Pause", "One lap", "Skip");
  const [skipped, position] = [await picture(game), await game.get("position")];

  const calls = await page.evaluate(async () => {
    const frame = requestAnimationFrame;
    await new Promise((done) => frame(() => frame(done)));
    let calls = 0;
    window.requestAnimationFrame = (callback) => (calls++, frame(callback));
    const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.drawImage = function (...values) {
      calls++;
      drawImage.apply(this, values);
    };
    for (let frames = 0; frames < 20; frames++) await new Promise(frame);
    return calls;
  });
  expect(calls).toBe(0);

  const direct = await app({ position: LONG_RELAY, opponent: "human", speed: "instant", seed: "1" });
  await direct.element.evaluate((game) => game.play("e2"));
  expect(await direct.get("position")).toBe(position);
  const expected = await picture(direct);
  expect(skipped.length).toBe(expected.length);
  expect(skipped.filter((value, at) => Math.abs(value - expected[at]) > SMOOTHING).length).toBe(0);
});

async function expectNoStrays(game, page, everyMs) {
  const pieces = game.element.locator(".pieces");
  const pixels = async () => PNG.sync.read(await pieces.screenshot()).data;
  for (let sample = 0; sample < 4; sample++) {
    await page.clock.runFor(everyMs);
    await game.element.locator("[data-tool=pause]").dispatchEvent("click");
    const patched = await pixels();
    await pieces.dispatchEvent("contextrestored");
    expect((await pixels()).filter((value, at) => Math.abs(value - patched[at]) > SMOOTHING).length).toBe(0);
    await game.element.locator("[data-tool=resume]").dispatchEvent("click");
  }
}

test("redrawing only what moved leaves the picture that redrawing everything does", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  for (const [position, hole, everyMs] of [
    [LONG_RELAY, "e2", 530],
    [CLAIMS, "d2", 310],
    [CLAIMS, "b1", 290],
  ]) {
    const game = await app({ position, opponent: "human", seed: everyMs });
    await game.hole(hole).click();
    await expectNoStrays(game, page, everyMs);
  }
});

test("a move ends and the computer answers in a tab that draws no frames", async ({ app, page }) => {
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  const game = await app({ rules: "rabe", speed: "fast" });
  await game.element.evaluate((game) => game.play("a1"));
  await expect.poll(() => game.get("position")).toMatch(/ s \d+$/);
});

test("sound is silent until the first touch, and a mute is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0).map(Math.abs)));
      start.call(this);
    };
  });
  const parameters = { rules: "rabe", opponent: "human", speed: "fast" };
  const peaks = () => page.evaluate(() => window.peaks);
  let game = await app(parameters);
  await game.element.evaluate((game) => game.play("a1"));
  expect(await peaks()).toEqual([]);
  await game.playable().first().click();
  await expect.poll(async () => (await peaks()).length).toBeGreaterThan(2);
  expect((await peaks()).every((peak) => peak > 0.02 && peak < 1)).toBe(true);

  await game.press("Menu", "Settings");
  await game.element.getByRole("checkbox", { name: "Sound" }).uncheck();
  game = await app(parameters);
  await game.playable().first().click();
  await game.playable().first().waitFor();
  expect(await peaks()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const centre = async (hole, id = 0) => {
    const { x, y, width, height } = await hole.boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };

  test("two fingers race at once", async ({ app, page }) => {
    const game = await app({ opponent: "human" });
    const screen = await page.context().newCDPSession(page);
    await game.button("Full match").tap();
    await game.shows("Each touch your own side");
    const touchPoints = [await centre(game.hole("c1")), await centre(game.hole("d3"), 1)];
    while (!(await raceOrder(game))) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    expect(await raceOrder(game)).toMatch(/^(sn|ns)+[sn]?$/);
  });

  test("holding a hole previews it without playing it, and a tap plays it", async ({ app, page }) => {
    const game = await app({ rules: "rabe", opponent: "human" });
    const screen = await page.context().newCDPSession(page);
    await game.button("Full match").tap();
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(game.hole("a1"))] });
    await game.shows("This hole takes nothing.");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await game.shows("South’s turn.");
    expect(await game.get("position")).toBe(RABE_START);
    await game.hole("a1").tap();
    await expect.poll(() => game.get("position")).not.toBe(RABE_START);
  });
});
