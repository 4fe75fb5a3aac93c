// The host's styles, scripts, address and scrolling, which must not leak in or out.

import { readFileSync } from "node:fs";

import { build } from "esbuild";

import { Game, LONG_RELAY, PHONE, RABE_START, expect, sample, test } from "./fixtures.mjs";

const QUICK = `<gabata-game rules="rabe" speed="instant"></gabata-game>`;
const LONG_PAGE = `<p style="height: 400vh"></p>`;
const library = (site, path) => site.host(path.split("/").pop(), readFileSync(`node_modules/${path}`, "utf8"));

async function wheel({ mouse }) {
  await mouse.move(180, 300);
  await mouse.wheel(0, 200);
}

async function swipe(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 180, y: 330 });
  for (let y = 310; y > 100; y -= 20) await touch("touchMove", { x: 180, y });
  await touch("touchEnd");
}

test.describe("a long page scrolls", () => {
  test.use(PHONE);
  const guests = {
    "the app in a frame": (site) => `<iframe src="${site.url}" width="100%" height="620"></iframe>`,
    "an inline kiosk": () => `<gabata-game kiosk></gabata-game>`,
    "an open menu": () => QUICK,
  };
  for (const [name, markup] of Object.entries(guests)) {
    test(`by wheel and by swipe over ${name}`, async ({ embed, page, site }) => {
      await embed(`<meta name="viewport" content="width=device-width">${markup(site)}${LONG_PAGE}`);
      const game = await new Game(name.includes("frame") ? page.frameLocator("iframe") : page).ready();
      if (name.includes("menu")) await game.press("Menu");
      for (const scroll of [wheel, swipe]) {
        await page.evaluate(() => scrollTo(0, 0));
        // A menu that is long scrolls first.
        await expect(async () => {
          await scroll(page);
          expect(await page.evaluate(() => scrollY), scroll.name).toBeGreaterThan(50);
        }).toPass({ timeout: 30_000 });
      }
    });
  }
});

const RENDERERS = {
  React: `import { createElement } from "react"; import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => flushSync(() => root.render(createElement("gabata-game", props)));`,
  ...Object.fromEntries(
    ["Preact", "Vue"].map((name) => [
      name,
      `import { h, render } from "${name.toLowerCase()}";
      window.show = (props) => render(h("gabata-game", props), document.querySelector("main"));`,
    ]),
  ),
};

for (const [name, contents] of Object.entries(RENDERERS)) {
  test(`${name} can pass null, and drop a prop while it changes the rules`, async ({ embed, page, site }) => {
    const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, bundle: true, write: false });
    const game = await embed(`<main></main><script src="${site.host("app.js", outputFiles[0].text)}"></script>`);
    await page.evaluate(() => addEventListener("gabata-error", ({ detail }) => (window.heard = detail.message)));
    for (const [props, position] of [
      [{ rules: "rabe", record: null, position: undefined, lang: null }, RABE_START],
      [{ rules: "rabe", position: LONG_RELAY }, LONG_RELAY],
      [{ rules: "selus" }, /^selus /],
      [{ rules: "selus", record: sample("record-1.txt") }, /^(?!selus )/],
      [{ record: null, rules: "rabe" }, RABE_START],
    ]) {
      await page.evaluate((props) => window.show(props), props);
      expect(await (await game.ready()).get("position")).toMatch(position);
    }
    expect(await page.evaluate(() => window.heard)).toBeUndefined();
  });
}

test("in reveal.js, a focused hole keeps its keys, and the slides keep theirs", async ({ embed, page, site }) => {
  const game = await embed(`<link rel="stylesheet" href="${library(site, "reveal.js/dist/reveal.css")}">
    <div class="reveal"><div class="slides"><section>${QUICK}</section><section>Thank you</section></div></div>
    <script src="${library(site, "reveal.js/dist/reveal.js")}"></script><script>Reveal.initialize()</script>`);
  const deck = () => page.evaluate(() => [window.Reveal.getIndices().h, window.Reveal.isPaused()]);
  await page.locator(".reveal.ready").waitFor({ state: "attached" });
  await game.hole("a1").focus();
  for (const key of ["ArrowRight", "Space", "b"]) await page.keyboard.press(key);
  expect(await game.get("record")).toContain("round 1\nb1");
  expect(await deck()).toEqual([0, false]);
  await page.keyboard.press("PageDown");
  expect(await deck()).toEqual([1, false]);
});

test("a link keeps the host's route as it now is, and finds its game in a shadow root", async ({ embed, page }) => {
  await embed(`${QUICK}<div></div><script>
    document.querySelector("div").attachShadow({ mode: "open" }).innerHTML = '${QUICK}${QUICK}'</script>`);
  const games = [0, 1, 2].map((nth) => new Game(page, nth));
  const records = () => Promise.all(games.map(async (game) => (await game.ready()).get("record")));
  await games[2].playAndHearBack();
  const played = await records();
  await page.evaluate(() => history.pushState(null, "", "?room=4#/objects/7"));
  await games[2].press("Menu", "Share");
  const link = await games[2].element.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/host\.html\?room=4&gabata\d.*#\/objects\/7$/);
  await page.goto("about:blank");
  await page.goto(link);
  expect(await records()).toEqual(played);
});

test("under a transform, the board has a pixel for each of the screen's", async ({ embed }) => {
  const box = `<div style="width: 500px; height: 350px; transform: scale(2); transform-origin: 0 0">${QUICK}</div>`;
  const game = await (await embed(box)).ready();
  const sharpness = (wood) => wood.width / wood.getBoundingClientRect().width;
  await expect.poll(() => game.element.locator(".wood").evaluate(sharpness)).toBeCloseTo(1, 1);
  await game.playAndHearBack();
});

test("the host's font size changes nothing", async ({ embed }) => {
  const boxes = [];
  for (const size of [16, 50, 10]) {
    const game = await (await embed(`<style>html { font-size: ${size}px }</style>${QUICK}`)).ready();
    boxes.push(await Promise.all([".headline", ".board"].map((part) => game.element.locator(part).boundingBox())));
  }
  expect(boxes.slice(1)).toEqual([boxes[0], boxes[0]]);
});

test("Dark Reader leaves the board as it is", async ({ embed, page, site }) => {
  const game = await (
    await embed(`<script src="${library(site, "darkreader/darkreader.js")}"></script>${QUICK}`)
  ).ready();
  const wood = () => game.element.locator(".wood").evaluate((canvas) => canvas.toDataURL());
  await game.painted();
  const before = await wood();
  await page.evaluate(() => window.DarkReader.enable());
  await expect(page.locator("html")).toHaveAttribute("data-darkreader-scheme");
  await game.set("material", "stone");
  await game.set("material", "wood");
  await expect.poll(async () => (await wood()) === before).toBe(true);
});

test("the audio context sleeps when the game is silent, and wakes for the next move", async ({ embed, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      kept = (window.audio = this);
    };
  });
  const game = await (await embed(`<gabata-game rules="rabe" opponent="human" sound="on"></gabata-game>`)).ready();
  const becomes = (state) => page.waitForFunction((state) => window.audio?.state === state, state);
  await game.hole("a1").click();
  await becomes("running");
  await game.press("Skip");
  await becomes("suspended");
  await game.playable().first().click();
  await becomes("running");
  await game.element.evaluate((game) => game.remove());
  await becomes("suspended");
});

test("moved into a frame, it goes on, and still opens a file", async ({ embed, page }) => {
  const outside = await (await embed(`${QUICK}<iframe width="900" height="700"></iframe>`)).ready();
  await outside.playAndHearBack();
  const record = await outside.get("record");
  await outside.element.evaluate((game) => document.querySelector("iframe").contentDocument.body.append(game));
  const game = await new Game(page.frameLocator("iframe")).ready();
  expect(await game.get("record")).toBe(record);
  await game.press("Menu", "Saved games", "Open a game");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.element.getByText("Choose a file").click(),
  ]);
  await chooser.setFiles("tests/samples/record-1.txt");
  await expect.poll(() => game.get("record")).toContain("finish");
});

test("in a frame whose storage is blocked, the first move brings the warning that nothing is saved", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  const frame = `<iframe src="${site.url}#rules=rabe&speed=instant" width="900" height="700"></iframe>`;
  await page.goto(site.host("host.html", frame));
  const game = await new Game(page.frameLocator("iframe")).ready();
  await expect(game.element.getByText("not being saved")).toHaveCount(0);
  await game.playAndHearBack();
  await game.shows("not being saved");
});
