import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { Game, downloadBy, expect, test } from "./fixtures.mjs";

test.use({ serviceWorkers: "allow" });

const QUICK = { rules: "rabe", speed: "instant" };

/** Builds the site again with one message changed. */
function buildNextRelease(project) {
  const staging = join(project, "dist");
  cpSync("www", join(project, "www"), { recursive: true });
  for (const name of ["package.json", "LICENSE-MIT", "node_modules", "scripts"])
    symlinkSync(resolve(name), join(project, name));
  for (const folder of ["www/site/public", "target/engine"]) cpSync(folder, staging, { recursive: true });
  for (const file of ["index.html", "www/gabata.d.ts"]) cpSync(file, join(staging, basename(file)));
  const texts = join(project, "www/texts/en.json");
  writeFileSync(texts, readFileSync(texts, "utf8").replace('"Hint"', '"Newer hint"'));
  execFileSync("node", [resolve("scripts/lib/site.mjs")], {
    cwd: project,
    env: { ...process.env, TRUNK_STAGING_DIR: staging },
  });
  return staging;
}

/** Looks for a release, and gives what became of its service worker. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();
    const worker = registration.installing ?? (await found);
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

test("after one visit the app works with the server gone, with any parameters", async ({ app, page, site }) => {
  await (await app()).shows("Ready to play offline.");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  site.close();
  // The largest is asked for only when the app is installed.
  for (const { src } of JSON.parse(data).icons.filter(({ sizes }) => sizes !== "512x512"))
    expect(await page.evaluate(async (src) => (await fetch(src)).ok, src)).toBe(true);
  for (const address of [
    "?rules=rabe&speed=instant&utm_source=mail",
    "index.html#rules=rabe&speed=instant&lang=am&opponent=2",
  ]) {
    await page.goto(site.url + address);
    await (await new Game(page).ready()).playAndHearBack();
  }
  await page.goto(`${site.url}embed.html?lang=en`);
  await new Game(page).ready();
});

test("a new release arrives whole or not at all, and the game goes on", async ({ app, page, site }, info) => {
  const next = buildNextRelease(info.outputPath("next"));
  const game = await app(QUICK);
  await game.shows("Ready to play offline.");
  await game.playAndHearBack();

  site.folderOf = (file) => (file === "embed.html" ? "dist" : next);
  expect(await update(page)).toBe("redundant");
  site.folderOf = () => next;
  const oldScript = await page.locator("script").last().getAttribute("src");
  expect(await update(page)).toBe("activated");
  await game.playAndHearBack();
  await expect(game.button("Hint")).toBeVisible();
  const record = await game.get("record");

  site.close();
  expect(await page.evaluate(async (script) => (await fetch(script)).ok, oldScript)).toBe(true);
  await page.reload();
  await expect(game.button("Newer hint")).toBeVisible();
  expect(await game.get("record")).toBe(record);
  await game.playAndHearBack();
});

test("a first visit stores plain responses, and the translations work offline", async ({ app, page, site }) => {
  await (await app()).shows("Ready to play offline.");
  const stored = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const size = async (request) => [request.url.split("/").pop(), (await (await cache.match(request)).blob()).size];
    return Promise.all((await cache.keys()).map(size));
  });
  expect(stored.length).toBeGreaterThan(10);
  expect(stored).toEqual(stored.map(([name]) => [name, readFileSync(`dist/${name}`).length]));
  site.close();
  await (await app({ lang: "am" })).shows("ጨዋታ");
});

for (const fate of ["taken down", "edited by hand"]) {
  test(`a copy that is ${fate} retires, and saved games stay`, async ({ app, page, site }, info) => {
    const game = await app(QUICK);
    await game.shows("Ready to play offline.");
    await game.playAndHearBack();
    const saves = await page.evaluate(() => Object.keys(localStorage).sort());
    const changed = info.outputPath("changed");
    mkdirSync(changed, { recursive: true });
    if (fate === "edited by hand") {
      cpSync("dist", changed, { recursive: true });
      writeFileSync(join(changed, "index.html"), "<p>The exhibition has closed.");
    }
    site.folderOf = () => changed;
    await page.reload();
    const kept = async () => [...(await caches.keys()), ...(await navigator.serviceWorker.getRegistrations())].length;
    await expect.poll(() => page.evaluate(kept)).toBe(0);
    expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual(saves);

    await page.goto("about:blank");
    const [response] = await Promise.all([page.waitForResponse(/./), page.goto(site.url).catch(() => {})]);
    expect([response.fromServiceWorker(), response.ok()]).toEqual([false, fate === "edited by hand"]);
  });
}

test("persistent storage is asked for at the first move, and Saved games says what came of it", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 2;
  });
  const game = await app({ ...QUICK, opponent: "human" });
  const askedAfter = (moves) =>
    game.element.evaluate(async (game, moves) => {
      while (moves--) await game.play(game.legalMoves[0]);
      return window.asked;
    }, moves);
  expect([await askedAfter(0), await askedAfter(1), await askedAfter(3)]).toEqual([0, 1, 1]);
  for (const words of ["The browser may delete your games", "Games stay on this device"]) {
    await game.press("Menu", "Saved games");
    await game.shows(words);
    await game.press("Close");
  }
});

test("a host that serves only common extensions still gives an offline copy", async ({ app, page, site }) => {
  site.folderOf = (file) => (/\.(html|js|css|json|png|svg|txt|bin)$/.test(file) ? "dist" : "nowhere");
  await (await app()).shows("Ready to play offline.");
  await page.reload();
  await (await app()).shows("Ready to play offline.");
  site.close();
  await (await app(QUICK)).playAndHearBack();
});

test("on a stalled network, the single file comes from the offline copy", async ({ app, page, site }) => {
  const game = await app();
  await game.shows("Ready to play offline.");
  site.stalls = () => true;
  await game.press("Menu", "Take it with you");
  expect(readFileSync(await downloadBy(page.getByText("Download as one file"))).length).toBeGreaterThan(500_000);
});

test("the single file, downloaded offline, plays from a disk and asks for nothing", async ({ app, page, site }) => {
  const game = await app();
  await game.shows("Ready to play offline.");
  site.close();
  await game.press("Menu", "Take it with you");
  const file = await downloadBy(page.getByText("Download as one file"));
  expect(readFileSync(file).equals(readFileSync("dist/gabata.html"))).toBe(true);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(`${pathToFileURL(file)}#${new URLSearchParams(QUICK)}`);
  await (await game.ready()).playAndHearBack();
  expect(requests).toHaveLength(1);
  const record = await game.get("record");
  await page.reload();
  expect(await (await game.ready()).get("record")).toBe(record);
});

test("a reload in the middle of a move goes on from that move", async ({ app, page }) => {
  const game = await app({ rules: "rabe", opponent: "human", speed: "slow" });
  await game.hole("a1").click();
  await game.shows("South is sowing");
  await page.reload();
  await game.shows("North’s turn.");
  expect(await game.get("record")).toContain("round 1\na1\n");
});

test("two tabs that go on with one game keep both", async ({ app, context, page }) => {
  const first = await app({ ...QUICK, opponent: "human" });
  await first.hole("a1").click();
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  const second = await new Game(otherTab).ready();
  await first.playable().first().click();
  const record = await first.get("record");
  await otherTab.waitForFunction(
    (cursor) => Object.values(localStorage).some((save) => save.includes(cursor)),
    '"cursor": 2',
  );
  await second.playable().last().click();
  await second.shows("Another tab has gone on");
  await second.press("Menu", "Saved games");
  await second.element.locator(".saved .point").click();
  expect(await second.get("record")).toBe(record);
});
