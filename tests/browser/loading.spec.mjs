// How the site comes up, and what an address or a reload opens.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { Game, PHONE, STRICT, expect, test } from "./fixtures.mjs";

const QUICK = "#rules=rabe&speed=instant";

test.describe("before any script runs", () => {
  test.use({ ...PHONE, javaScriptEnabled: false });
  test("the page shows the title and the board's shape", async ({ page, site }) => {
    await page.goto(site.url);
    expect((await page.getByRole("heading", { name: "Gabata" }).boundingBox()).height).toBeGreaterThan(20);
    await expect(page.locator(".outline:visible rect")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("with no offline copy", () => {
  test("an English board waits for no translation, and an Amharic one is never English", async ({ app, page }) => {
    const release = {};
    const held = new Promise((resolve) => (release.resolve = resolve));
    const scripts = [];
    page.on("request", (request) => scripts.push(request.url().split("/").pop()));
    await page.route(/translations/, (route) => held.then(() => route.continue()));
    const game = await app();
    await game.shows("Learn to play");
    expect(scripts.filter((name) => /^gabata.*\.(wasm|js)$/.test(name))).toEqual([expect.stringMatching(/wasm$/)]);
    await game.press("Language");
    await game.element.getByText("አማርኛ").click();
    release.resolve();
    await game.shows("ቋንቋ");

    await page.addInitScript(() =>
      customElements.whenDefined("gabata-game").then(async () => {
        const game = document.querySelector("gabata-game");
        await game.ready;
        window.firstWords = game.shadowRoot.querySelector(".headline").textContent;
      }),
    );
    await page.reload();
    await expect.poll(() => page.evaluate(() => window.firstWords)).toMatch(/^\p{Script=Ethiopic}/u);
  });

  test("the site plays from a disk, in a sandbox, under a strict policy, and with the wasm's type wrong", async ({
    page,
    site,
  }) => {
    const play = async (scope) => (await new Game(scope).ready()).playAndHearBack();
    await page.goto(pathToFileURL(resolve("dist/index.html")) + QUICK);
    await play(page);
    const frame = `<iframe sandbox="allow-scripts" src="${site.url}${QUICK}" width="900" height="700"></iframe>`;
    await page.goto(site.host("host.html", frame));
    await play(page.frameLocator("iframe"));
    for (const [files, headers] of [
      [site.url, STRICT],
      [/\.wasm$/, { "content-type": "application/octet-stream" }],
    ]) {
      await page.route(files, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, headers: { ...response.headers(), ...headers } });
      });
      await page.goto("about:blank");
      await page.goto(site.url + QUICK);
      await play(page);
    }
  });
});

test("a puzzle's link opens it again in the same tab, and a reload does not", async ({ app, page }) => {
  const game = await app({ puzzle: "7" });
  const link = page.url();
  for (const open of [() => page.evaluate((link) => location.assign(link), link), () => app({ puzzle: "7" })]) {
    await game.press("Back to the game");
    await page.reload();
    await game.shows("Learn to play");
    await open();
    await game.shows("Puzzle 7");
  }
});

test("after a reload with the menu open, Back leaves the page", async ({ app, page }) => {
  const game = await app();
  await game.press("Menu");
  await page.reload();
  await game.ready();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
