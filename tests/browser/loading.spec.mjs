// How the site comes up, and what an address or a reload opens.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { Game, PHONE, STRICT, expect, sample, test } from "./fixtures.mjs";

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

for (const material of ["wood", "stone", "earth"]) {
  test(`the sketch can be played, and becomes the same ${material} as a repaint gives`, async ({ page, site }) => {
    await page.addInitScript(() => {
      const [request, held] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (callback) => held.push(callback);
      window.releaseFrames = () => {
        window.requestAnimationFrame = request;
        for (const callback of held) request(callback);
      };
    });
    await page.goto(`${site.url}${QUICK}&opponent=human&material=${material}`);
    const game = new Game(page);
    const picture = () => game.element.locator(".wood").evaluate((canvas) => canvas.toDataURL());
    await game.element.locator("[data-sketched]").waitFor();
    const unplayed = await picture();
    await game.hole("a1").click();
    await game.shows("North’s turn.");
    const sketch = await picture();

    await page.evaluate(() => window.releaseFrames());
    await game.painted();
    const finished = await picture();
    await game.element.locator(".wood").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    expect([sketch === unplayed, finished === sketch, finished === (await picture())]).toEqual([false, false, true]);
  });
}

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

test.describe("on a bad connection", () => {
  for (const [fault, files] of [
    ["stalls", /\.(wasm|js)$/],
    ["stalls", /\.wasm$/],
    ["breaks", /^gabata.*\.(wasm|js)$/],
  ]) {
    test(`a first visit that ${fault} at ${files} blames the connection, and can try again`, async ({ page, site }) => {
      if (fault === "stalls") site.stalls = (file) => files.test(file);
      else site.folderOf = (file) => (files.test(file) ? "nowhere" : "dist");
      await page.goto(`${site.url}#puzzle=7`, { waitUntil: "commit" });
      await expect(page.getByText("The connection may be slow or broken")).toBeVisible();
      await expect(page.getByText("2023")).toBeHidden();
      Object.assign(site, { stalls: () => false, folderOf: () => "dist" });
      await page.getByRole("link", { name: "Try again" }).click();
      await new Game(page).shows("Puzzle 7");
      await expect(page.getByText("Try again")).toBeHidden();
    });
  }

  test("a game whose translations stall starts in English, and changes when they come", async ({ app, site }) => {
    site.stalls = (file) => file.startsWith("translations");
    const game = await app({ lang: "am" });
    await game.press("Language");
    await game.shows("Not loaded yet");
    site.stalls = () => false;
    await game.shows("ቋንቋ");
  });

  test("the builder says so if the game's file stalls", async ({ page, site }) => {
    site.stalls = (file) => file === "gabata.html";
    await page.goto(`${site.url}embed.html`);
    await page.getByRole("button", { name: "Save the file" }).click();
    await expect(page.getByText("Check the connection")).toBeVisible();
  });
});

test("two copies on one origin keep their own games, and each has those from before", async ({ page, site }) => {
  const open = async (folder) => {
    await page.goto(site.url + folder + "index.html" + QUICK);
    return new Game(page).ready();
  };
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((save) => localStorage.setItem("gabata:match:k3v9a0c2m7-north", save), sample("save-2.txt"));
  const records = [];
  for (const folder of ["", "school/"]) {
    const game = await open(folder);
    expect(await game.get("record")).toContain("round 1\nresult");
    await game.shows("Your move: Friend");
    await game.playAndHearBack();
    records.push(await game.get("record"));
  }
  for (const [nth, folder] of ["", "school/"].entries()) {
    const game = await open(folder);
    expect(await game.get("record")).toBe(records[nth]);
    await game.press("Menu", "Saved games");
    await expect(game.element.locator(".saved")).toHaveCount(1);
  }
});

test("a frame tells only its own site what is played, unless its address names another", async ({ page, site }) => {
  const heard = async (parameter, options) => {
    const listener = `<script>heard = []; onmessage = ({ data }) => heard.push(data.type ?? data)</script>`;
    const frame = `<iframe src="${site.url}${QUICK}${parameter}" width="900" height="700"></iframe>`;
    await page.goto("about:blank");
    await page.goto(site.host("host.html", listener + frame, options));
    const game = await new Game(page.frameLocator("iframe")).ready();
    await game.playAndHearBack();
    await game.element.evaluate(() => parent.postMessage("done", "*"));
    await page.waitForFunction(() => window.heard.includes("done"));
    return page.evaluate(() => window.heard.includes("gabata-move"));
  };
  const { origin } = new URL(site.host("host.html", ""));
  expect([await heard(""), await heard("&events-to=https://example.org")]).toEqual([false, false]);
  expect([await heard(`&events-to=${origin}/page`), await heard("", { sameOrigin: true })]).toEqual([true, true]);
  expect(await heard("&events-to=yes")).toBe(false);
  await expect(page.frameLocator("iframe").getByText("“events-to” needs the address")).toBeVisible();
});
