import { readFileSync } from "node:fs";

import { CLAIMS, LAST_MOVE, LONG_RELAY, PHONE, expect, sample, sweep, test, violations } from "./fixtures.mjs";

const UNFINISHED = sample("record-1.txt").replace(/finish\n.*/, "result unfinished");

/** Each screen: the parameters that lead to it, and then the buttons, by their messages, or holes. */
const WITHOUT_DIALOG = {
  welcome: [{}],
  error: [{ rules: "chess" }],
  race: [{ opponent: "human" }, "welcome.full"],
  coaching: [{ speed: "instant" }, "welcome.play"],
  sowing: [{ position: LONG_RELAY }, "e2", "tool.pause"],
  analysis: [{ position: LAST_MOVE }, "tool.menu", "menu.study"],
  variation: [{ position: LONG_RELAY, speed: "instant" }, "tool.menu", "menu.study", "a1"],
  "round's result": [{ record: UNFINISHED }],
  "match's result": [{ record: sample("record-1.txt") }],
  review: [{ record: UNFINISHED }, "tool.review"],
  lesson: [{}, "welcome.learn"],
  puzzle: [{ puzzle: "40" }],
  "setting up": [{ position: CLAIMS }, "tool.menu", "menu.new", "menu.setup"],
  win: [{ position: LAST_MOVE.replace("28-22", "50-0"), speed: "instant" }, "b1"],
};
const SCREENS = {
  ...WITHOUT_DIALOG,
  "review's summary": [{ record: UNFINISHED }, "tool.review", "review.summary"],
  "making a puzzle": [{ position: LAST_MOVE }, "tool.menu", "menu.new", "menu.setup", "setup.done", "setup.puzzle"],
  "face to face": [{ kiosk: "", opponent: "human", rules: "rabe" }, "welcome.play"],
  menu: [{ position: LONG_RELAY }, "tool.menu"],
  "new game": [{}, "welcome.choose", "house.title"],
  together: [{}, "who.together"],
  "far away": [{}, "who.far-away"],
  "claims' rules": [{ position: CLAIMS }, "tool.menu", "menu.rules"],
  ...Object.fromEntries(
    [
      ...["puzzles", "rules", "history", "settings", "share", "saved", "take-away"].map((item) => [item]),
      ["rules", "known"],
      ["saved", "open"],
      ["saved", "progress"],
      ["new", "resign"],
      ["take-away", "print"],
    ].map((path) => [path.at(-1), [{ position: LONG_RELAY }, "tool.menu", ...path.map((item) => `menu.${item}`)]]),
  ),
};

async function* screens(app, lang = "en", chosen = SCREENS) {
  const messages = JSON.parse(readFileSync(`www/texts/${lang}.json`, "utf8"));
  let seed = 0;
  for (const [name, [parameters, ...steps]] of Object.entries(chosen)) {
    const game = await app({ ...parameters, lang, seed: seed++ });
    for (const step of steps) await (messages[step] ? game.button(messages[step]) : game.hole(step)).click();
    yield [name, game];
  }
}

/** The controls and texts that stick out at the side, or are cut off. */
async function overflowing(game) {
  // A win's seeds fly past the edges for a moment, where they are clipped.
  await game.element.evaluate(({ shadowRoot }) =>
    shadowRoot
      .querySelector(".winner")
      ?.getAnimations({ subtree: true })
      .forEach((animation) => animation.finish()),
  );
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

for (const [lang, size] of [
  ["en", 200],
  ["am", 100],
  ["ti", 100],
]) {
  test(`nothing overflows 320 px in ${lang}, with text at ${size}%${sweep(lang !== "en")}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await setTextSize(page, size);
    for await (const [name, game] of screens(app, lang)) expect.soft(await overflowing(game), name).toEqual([]);
  });
}

for (const [width, height, apart] of [
  [390, 664, 76],
  [360, 560, 62],
  [360, 640, 62],
  [844, 340, 84],
  [667, 375, 62],
  [1280, 720, 130],
]) {
  const name = `at ${width} x ${height} holes are ${apart} px apart, and no screen moves or covers them`;
  test(`${name}${sweep(height !== 560)}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    let first;
    for await (const [name, game] of screens(app, "en", WITHOUT_DIALOG)) {
      const [a1, b1, a2, f1] = await Promise.all(["a1", "b1", "a2", "f1"].map((it) => game.hole(it).boundingBox()));
      const nearest = Math.min(...[b1, a2].map(({ x, y }) => Math.hypot(x - a1.x, y - a1.y)));
      expect.soft(nearest, name).toBeGreaterThanOrEqual(apart);
      expect.soft(a1, name).toEqual((first ??= a1));
      // A long error message lies over the board until it is closed.
      if (name === "error") continue;
      const foot = await game.element.locator(".foot > *").first().boundingBox();
      expect.soft(foot.y, name).toBeGreaterThan(f1.y + f1.height / 2);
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
  await choose("Review the round", "Earlier move", "Close the review", "Go on to round 2");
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
