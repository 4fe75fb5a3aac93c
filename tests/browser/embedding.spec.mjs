import { Game, RABE_START, STRICT, expect, test } from "./fixtures.mjs";

const QUICK = `<gabata-game rules="rabe" speed="instant"></gabata-game>`;

test("two lines work from another origin, and store nothing", async ({ embed, page }) => {
  const game = await (await embed("<gabata-game></gabata-game>")).ready();
  await game.set("speed", "instant");
  await game.set("seed", "1");
  await game.press("Play");
  await game.playAndHearBack();
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, ""]);
  await game.press("Menu", "Settings");
  await expect(game.element.getByRole("checkbox", { name: "Sound" })).not.toBeChecked();
});

test("it works in an iframe that may only run scripts", async ({ page, site }) => {
  const inner = site.host("inner.html", `<script src="${site.url}gabata.js"></script>${QUICK}`);
  for (const source of [inner, `${site.url}?rules=rabe&speed=instant`]) {
    await page.goto(
      site.host("outer.html", `<iframe sandbox="allow-scripts" width=800 height=600 src="${source}"></iframe>`),
    );
    await (await new Game(page.frameLocator("iframe")).ready()).playAndHearBack();
  }
});

test("under the strict policy it is styled, has its font, and breaks no rule but for trying a worker", async ({
  embed,
  page,
}) => {
  await page.addInitScript(() => {
    window.broken = [];
    addEventListener("securitypolicyviolation", (event) => window.broken.push(event.effectiveDirective));
  });
  const game = await (await embed(QUICK, { headers: STRICT, sameOrigin: true })).ready();
  await game.playAndHearBack();
  await game.playAndHearBack();
  expect((await game.hole("a1").boundingBox()).width).toBeGreaterThan(80);
  expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(["loaded", "loaded"]);
  expect(await page.evaluate(() => window.broken)).toEqual(["worker-src"]);
});

test("loaded twice, two games side by side keep to themselves and leave the host's focus and keys", async ({
  embed,
  page,
  site,
}) => {
  const style =
    "<style>button, p, div { color: red; font-size: 60px; text-transform: uppercase } body { display: flex }</style>";
  const first = await embed(`${style}<script src="${site.url}gabata.js"></script>${QUICK}${QUICK}<input>`);
  const second = await new Game(page, 1).ready();
  await first.playAndHearBack();
  expect(await second.get("position")).toBe(RABE_START);
  await page.locator("input").focus();
  await second.element.evaluate((game) => game.play("a1"));
  await page.keyboard.type("balm");
  await expect(page.locator("input")).toHaveValue("balm");
  await expect(first.element.locator(".headline")).toHaveCSS("text-transform", "none");
});

test("it fills a container that has a size, and is ready while hidden", async ({ embed, page }) => {
  const game = await (await embed(`<div hidden style="width: 500px; height: 420px">${QUICK}</div>`)).ready();
  await page.locator("body > div").evaluate((box) => (box.hidden = false));
  expect(await game.element.boundingBox()).toMatchObject({ width: 500, height: 420 });
  await game.playAndHearBack();
  expect((await game.wood())[3]).toBe(255);
});

test("it has a size in a container that shrinks to fit", async ({ embed }) => {
  const game = await (await embed(`<div style="float: left">${QUICK}</div>`)).ready();
  expect((await game.hole("a1").boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test("it survives being moved, frees its worker when removed, and goes on when put back", async ({ embed, page }) => {
  const game = await (await embed(`${QUICK}<aside></aside>`)).ready();
  await game.playAndHearBack();
  await game.element.evaluate((game) => document.querySelector("aside").append(game));
  await game.playAndHearBack();
  const record = await game.get("record");
  expect(page.workers()).toHaveLength(1);

  await game.element.evaluate((game) => (window.kept = game).remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => document.body.append(window.kept));
  expect(await (await game.ready()).get("record")).toBe(record);
  await game.playAndHearBack();
});

test("custom properties colour the controls and the wood, also when they change", async ({ embed }) => {
  const game = await (await embed(QUICK)).ready();
  const [red, , blue] = await game.wood();
  expect(red).toBeGreaterThan(blue);
  await game.element.evaluate(({ style }) => {
    for (const name of ["wood", "near", "far", "accent"]) style.setProperty(`--gabata-${name}`, "rgb(0, 0, 200)");
  });
  await expect(game.button("Play")).toHaveCSS("background-color", "rgb(0, 0, 200)");
  await expect.poll(async () => (await game.wood())[2]).toBeGreaterThan(100);
});

test("a host's texts, and a bad attribute, stay text", async ({ embed }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const game = await (await embed(QUICK)).ready();
  await game.element.evaluate((game, markup) => (game.texts = { en: { tagline: markup } }), markup);
  await game.set("side", markup);
  await expect(game.element.locator(".headline")).toHaveText(markup);
  await expect(game.element.getByRole("alert")).toContainText("<img src=x");
  await expect(game.element.locator("img")).toHaveCount(0);
});

test("texts of the wrong shape are refused with the cause", async ({ embed }) => {
  const game = await (await embed(QUICK)).ready();
  const message = await game.element.evaluate((game) => {
    const heard = new Promise((resolve) =>
      game.addEventListener("gabata-error", (event) => resolve(event.detail.message)),
    );
    game.texts = { en: { title: 7 } };
    return heard;
  });
  expect(message).toBe('texts.en: "title" must be a string.');
});

test("it speaks the language of the part of the page that it is in", async ({ embed }) => {
  const game = await (await embed(`<section lang="ti-ER">${QUICK}</section>`)).ready();
  await expect(game.element.locator(".game")).toHaveAttribute("lang", "ti");
});

for (const feature of ["WebAssembly", "OffscreenCanvas"]) {
  test(`a browser without ${feature} gets a sentence`, async ({ page, site }) => {
    await page.addInitScript((feature) => delete window[feature], feature);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("This browser cannot run Gabata.");
  });
}

test("a kiosk turns North's words, refuses menus and zoom, warns, resets and demonstrates", async ({ embed, page }) => {
  await page.clock.install();
  const game = await (
    await embed(`<gabata-game kiosk="60" rules="rabe" opponent="human" speed="instant"></gabata-game>`)
  ).ready();
  await game.hole("a1").click();
  await expect(game.element.locator(".dock.far")).toHaveCSS("rotate", "180deg");
  const allowed = await game.element
    .locator(".headline")
    .first()
    .evaluate((words) => {
      const options = { bubbles: true, cancelable: true, ctrlKey: true };
      return [new MouseEvent("contextmenu", options), new WheelEvent("wheel", options)].map((event) =>
        words.dispatchEvent(event),
      );
    });
  expect(allowed).toEqual([false, false]);

  await page.clock.fastForward(41_000);
  await game.press("I am still here");
  await page.clock.fastForward(30_000);
  expect(await game.get("position")).not.toBe(RABE_START);
  await page.clock.fastForward(31_000);
  await game.shows("Touch to play");
  await game.hole("a1").click();
  await game.shows("First to 32");
  expect(await game.get("position")).toBe(RABE_START.replace("rabe", "rabe:first-to-32"));
});

test("two frames of the app each keep their own game, and leave the site's alone", async ({ app, page, site }) => {
  const main = await app({ race: "lots", speed: "instant" });
  await main.press("Play");
  await main.playAndHearBack();
  const frames = ["controls=simple", "rules=rabe&controls=simple"].map(
    (parameters) => `<iframe src="${site.url}#${parameters}" width="500" height="640"></iframe>`,
  );
  await page.goto(site.host("frames.html", frames.join(""), { sameOrigin: true }));
  const games = [0, 1].map((nth) => new Game(page.frameLocator("iframe").nth(nth)));
  const records = () => Promise.all(games.map(async (game) => (await game.ready()).get("record")));
  await games[1].hole("a1").click();
  await page.reload();
  const [first, second] = await records();
  expect(first).toBe("gabata-record 3\nrules gabata\nround 1\nresult unfinished\n");
  expect(second).toContain("rules rabe\nround 1\na1");
});
