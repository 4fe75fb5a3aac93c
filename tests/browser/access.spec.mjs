import { LAST_MOVE, LONG_RELAY, PHONE, expect, sweep, test, violations } from "./fixtures.mjs";
import { WITHOUT_DIALOG, screens } from "./screens.mjs";

/** The controls and texts that stick out at the side, or are cut off. */
async function overflowing(game) {
  return game.element.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("button:not(.hole), p, h2, h3, label, legend, .body, .table")]
      .filter((part) => !part.closest(".unseen, .scroller"))
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        return left < -1 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 1;
      })
      .map((part) => `${part.localName}.${part.className}: ${part.textContent.slice(0, 30)}`),
  );
}

/** The browser's own setting, which is the one that the game follows. */
async function setTextSize(page, percent) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen, ${colorScheme}${sweep(colorScheme === "dark")}`, async ({
    app,
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    for await (const [name] of screens(app)) expect.soft(await violations(page), name).toEqual([]);
    await page.goto(`${site.url}embed.html`);
    await page.locator(".game").waitFor();
    expect.soft(await violations(page), "embed").toEqual([]);
    await page.clock.install();
    const game = await app({ kiosk: "60", rules: "rabe" });
    await game.press("Play");
    await page.clock.fastForward(41_000);
    await game.shows("Are you still there?");
    expect(await violations(page), "idle").toEqual([]);
    await page.clock.fastForward(60_000);
    await game.shows("Touch to play");
    expect(await violations(page), "invitation").toEqual([]);
  });
}

test("nothing overflows 320 px with text at 200%", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setTextSize(page, 200);
  for await (const [name, game] of screens(app)) expect.soft(await overflowing(game), name).toEqual([]);
});

for (const [width, height, apart] of [
  [390, 664, 76],
  [360, 560, 62],
  [360, 640, 62],
  [844, 340, 84],
  [667, 375, 62],
  [1280, 720, 130],
]) {
  const name = `at ${width} x ${height} holes are ${apart} px apart, and no screen moves them`;
  test(`${name}${sweep(height !== 560)}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    let first;
    for await (const [name, game] of screens(app, "en", WITHOUT_DIALOG)) {
      // In a friend's game, North is the nearer side.
      const corner = name === "friend's offer" ? ["f3", "e3", "f2"] : ["a1", "b1", "a2"];
      const [a1, b1, a2] = await Promise.all(corner.map((it) => game.hole(it).boundingBox()));
      const nearest = Math.min(...[b1, a2].map(({ x, y }) => Math.hypot(x - a1.x, y - a1.y)));
      expect.soft(nearest, name).toBeGreaterThanOrEqual(apart);
      expect.soft(a1, name).toEqual((first ??= a1));
    }
  });
}

test("Play and Skip stay in view with text at 200%", async ({ app, page }) => {
  await setTextSize(page, 200);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [640, 360],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expect((await app()).button("Play")).toBeInViewport({ ratio: 0.98 });
    const game = await app({ position: LONG_RELAY, seed: width });
    await game.hole("e2").dispatchEvent("click");
    await game.shows(/Relay/);
    await expect(game.button("Skip")).toBeInViewport({ ratio: 0.98 });
  }
});

test("a match is played by keyboard alone, and focus is never lost", async ({ app, page }) => {
  const game = await app({ race: "lots", speed: "instant", seed: "2", rules: "abalalae" });
  const focused = game.element.locator(":focus-visible");
  const tabTo = async (target) => {
    for (let presses = 0; presses < 30 && !(await target.and(focused).count()); presses++)
      await page.keyboard.press("Tab");
    await expect(target.and(focused)).toHaveCount(1);
  };
  const choose = async (...names) => {
    for (const name of names) {
      await tabTo(game.button(name));
      await page.keyboard.press("Enter");
      await expect(focused).toHaveCount(1);
    }
  };

  await choose("Learn to play");
  await expect(focused).toHaveAccessibleName("Your hole 1, a1: 3 counters. Suggested.");
  await page.keyboard.press("Space");
  await expect(game.button("Next lesson")).toBeFocused();
  await choose("Leave the lessons", "Menu", "Rules");
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await choose("Full match");

  await game.playRound(async () => {
    const [target, at] = [(await game.get("legalMoves"))[0], await focused.getAttribute("data-hole")];
    const arrows = (steps, more, less) => Array(Math.abs(steps)).fill(steps > 0 ? more : less);
    const across = arrows(target.charCodeAt(0) - at.charCodeAt(0), "ArrowRight", "ArrowLeft");
    for (const key of [...across, ...arrows(target[1] - at[1], "ArrowUp", "ArrowDown"), "Space"])
      await page.keyboard.press(key);
    expect(await game.get("record")).toContain(target);
  });
  await choose("Review", "Earlier move", "Close the review", "Go on to round 2");
  await expect(game.element.getByRole("log")).toContainText(/lays? out/);
});

test("Tab lands on a playable hole, and keys read the board and the last move", async ({ app, page }) => {
  const game = await app({ position: LONG_RELAY.replace("3,0,1,7", "0,3,1,7"), opponent: "human", speed: "instant" });
  await game.button("Menu").focus();
  await page.keyboard.press("Tab");
  await expect(game.hole("b1")).toBeFocused();
  await page.keyboard.press("Enter");
  const said = game.element.getByRole("log").locator("p");
  await expect(said).toHaveText([/^South played b1\. The move ended at .* North’s turn\.$/]);
  await page.keyboard.press("b");
  await page.keyboard.press("m");
  await expect(said).toHaveText([/played b1/, /^South’s holes: a1: \d/, /played b1/]);
});

test("in forced colours a playable hole has a border of the system's", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const game = await app({ position: LAST_MOVE });
  await expect(game.hole("b1")).toHaveCSS("border-top-width", "3px");
  await expect(game.hole("a1")).toHaveCSS("border-top-width", "0px");
});

test("the language is switched in the game, labelled, remembered, and drawn in the game's own font", async ({
  app,
  page,
}) => {
  let game = await app();
  await game.press("Language");
  await expect(game.element.getByText("Model-translated")).toHaveCount(2);
  await game.element.getByRole("radio", { name: /አማርኛ/ }).check();
  game = await app();
  await expect(game.hole("a1")).toHaveAccessibleName(/ጉድጓድ/);
  const width = await page.evaluate(() => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = "100px 'Gabata Ethiopic'";
    return (
      [...document.fonts].some((font) => font.family.includes("Gabata") && font.status === "loaded") &&
      pen.measureText("ገበጣ").width
    );
  });
  expect(width).toBeGreaterThan(150);
});

test.describe("on a 360 px phone", () => {
  test.use(PHONE);

  test("the board stays still through a lesson, and holes stay large under the browser's bars", async ({
    app,
    page,
  }) => {
    const game = await app({ speed: "instant" });
    await game.press("Learn to play");
    const before = await game.hole("f1").boundingBox();
    await game.hole("a1").tap();
    await game.shows("Next lesson");
    expect(await game.hole("f1").boundingBox()).toEqual(before);
    await page.setViewportSize({ width: 360, height: 560 });
    expect((await (await app({ position: LONG_RELAY })).hole("a1").boundingBox()).width).toBeGreaterThanOrEqual(44);
  });

  test("a hole's target is at least 44 px", async ({ app }) => {
    for (const parameters of [{}, { position: LONG_RELAY }, { puzzle: "40" }, { lang: "ti" }]) {
      const { width, height } = await (await app(parameters)).hole("a1").boundingBox();
      expect(Math.min(width, height), JSON.stringify(parameters)).toBeGreaterThanOrEqual(44);
    }
  });
});
