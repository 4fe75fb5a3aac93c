import { Game, LONG_RELAY, expect, test } from "./fixtures.mjs";

const QUICK = { rules: "rabe", speed: "instant" };

/** Makes the engine's next draw fail, as a trap inside it would. */
function breakNextDraw(page, times = 1) {
  return page.evaluate((times) => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { clip } = prototype;
    prototype.clip = () => {
      if (--times === 0) prototype.clip = clip;
      throw new Error("a made-up fault");
    };
  }, times);
}

test("the computer still answers when its worker throws, or dies without a word", async ({ app, page, troubles }) => {
  const game = await app(QUICK);
  await game.playAndHearBack();
  await page.workers()[0].evaluate(() => setTimeout(() => self.reportError(new Error("a made-up fault"))));
  await expect.poll(() => page.workers().length).toBe(0);
  await game.playAndHearBack();
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await game.playAndHearBack();
  expect(troubles.splice(0).filter((trouble) => !trouble.includes("made-up"))).toEqual([]);
});

test("a canvas that lost its context is painted again", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { getContext } = OffscreenCanvas.prototype;
    window.pens = [];
    OffscreenCanvas.prototype.getContext = function (...values) {
      window.pens.push(getContext.apply(this, values));
      return window.pens.at(-1);
    };
  });
  const game = await app(QUICK);
  const picture = () => game.element.locator(".board").screenshot();
  await game.painted();
  const before = await picture();
  await game.element.locator(".wood").evaluate((wood) => {
    for (const pen of [wood.getContext("2d"), ...window.pens]) pen.reset();
  });
  expect((await picture()).equals(before)).toBe(false);
  await page.evaluate(() => window.pens.forEach(({ canvas }) => canvas.dispatchEvent(new Event("contextrestored"))));
  await expect.poll(async () => (await picture()).equals(before)).toBe(true);
});

test("play goes on, with a warning, when storage is blocked or fills", async ({ app, page }) => {
  let game = await app(QUICK);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.playAndHearBack();
  await game.shows("This game is not being saved");

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  game = await app(QUICK);
  await game.playAndHearBack();
  await game.shows("This game is not being saved");
});

test("a damaged save is set aside", async ({ app, page }) => {
  await (await app(QUICK)).playAndHearBack();
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = "gabata-save 1\nst")));
  const game = await app(QUICK);
  await game.shows("set aside");
  await game.playAndHearBack();
  expect(await page.evaluate(() => localStorage["gabata:aside:1"])).toBe("gabata-save 1\nst");
});

test("after a reload mid-race the race can be run again", async ({ app, page }) => {
  const game = await app({ speed: "instant", opponent: "human" });
  await game.press("Full match");
  await game.getReady();
  await game.shows("Go!");
  await page.keyboard.type("alal");
  await page.reload();
  await game.press("Draw lots instead");
  await game.playable().first().waitFor();
});

test("a clock that jumps neither stalls a move nor resets a kiosk", async ({ app, page }) => {
  await page.clock.install();
  const game = await app({ position: LONG_RELAY, kiosk: "600", speed: "fast", opponent: "human" });
  await game.hole("e2").click();
  const position = await game.get("position");
  for (const year of [2090, 1971]) {
    await page.clock.setSystemTime(new Date(year, 1));
    await game.press("Menu", "Close");
  }
  await game.playable().first().waitFor();
  expect(await game.get("position")).toBe(position);
});

test("after a fault the game goes on from the move just made, and its neighbour never notices", async ({
  embed,
  page,
}) => {
  const markup = `<gabata-game rules="rabe" opponent="human" speed="instant"></gabata-game>`;
  const game = await (await embed(markup + markup)).ready();
  const neighbour = await (await new Game(page, 1).ready()).element.locator(".game").elementHandle();
  await game.hole("a1").focus();
  await page.evaluate(() => addEventListener("gabata-error", (event) => (window.heard = event.detail.message)));
  await breakNextDraw(page);
  await game.element.evaluate((game) => game.play("a1"));
  await game.shows("starting again from the last move");
  expect(await game.get("record")).toContain("round 1\na1\n");
  expect(await page.evaluate(() => window.heard)).toContain("starting again from the last move");
  expect(await neighbour.evaluate((part) => part.isConnected)).toBe(true);
  await expect(game.element.locator(".hole:focus")).toHaveCount(1);
  await game.playable().first().click();
  await game.shows("South’s turn.");
});

test("a kiosk recovers by itself from wrecked wasm memory, and from a run of faults", async ({
  app,
  page,
  troubles,
}) => {
  await page.addInitScript(() => {
    addEventListener("gabata-error", (event) => (window.heard = event.detail.message));
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => (window.instance = await instantiate(...values));
  });
  const game = await app({ ...QUICK, kiosk: "600" });
  await game.playAndHearBack();
  const record = await game.get("record");
  await page.evaluate(() => new Uint8Array(window.instance.exports.memory.buffer).fill(0xff).length);
  await game.element.evaluate((game) => game.redo());
  expect(await page.evaluate(() => window.heard)).toContain("starting again");
  expect(await (await game.ready()).get("record")).toBe(record);
  await game.playAndHearBack();
  troubles.splice(0);

  await breakNextDraw(page, 3);
  await game.element.evaluate((game) => game.undo());
  await game.shows("Learn to play");
  await game.playAndHearBack();
});
