import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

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

/** The text with each packed file in it as the hash of its contents, since no two compressors give the same bytes. */
function unpacked(text) {
  const contents = (base64) => gunzipSync(Buffer.from(base64, "base64"));
  return text.replace(/H4sI[\w+/=]{1000,}/g, (base64) => hash("sha256", contents(base64)));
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
    return Promise.all((await cache.keys()).filter(({ url }) => !url.endsWith("gabata.js")).map(size));
  });
  expect(stored.length).toBeGreaterThan(10);
  expect(stored).toEqual(stored.map(([name]) => [name, readFileSync(`dist/${name}`).length]));
  site.close();
  await (await app({ lang: "am" })).shows("ጨዋታ");
});

/** How often each file that holds the engine, the translations or a part of the judge has been asked for. */
function heavyRequests({ requests }) {
  const heavy = readdirSync("dist").filter((name) => /^gabata\.(js|html)$|^translations|\.(wasm|bin)$/.test(name));
  return Object.fromEntries(heavy.map((name) => [name, requests.filter((asked) => asked === name).length]));
}

test("a first visit fetches the engine, the translations and the book once", async ({ app, site }) => {
  await (await app()).shows("Ready to play offline.");
  const { "gabata.js": script, "gabata.html": file, ...parts } = heavyRequests(site);
  expect([script, file]).toEqual([0, 0]);
  expect(Object.values(parts)).toEqual(Array(2 + readdirSync("www/judge").length).fill(1));
});

test("a browser that cuts gzip short fetches gabata.js for its offline copy", async ({ app, site }, info) => {
  const faulty = info.outputPath("faulty");
  mkdirSync(faulty, { recursive: true });
  const fault = `const Whole = CompressionStream;
    self.CompressionStream = function (format) {
      const { readable, writable } = new Whole(format);
      const cut = new TransformStream({ transform: (chunk, onward) => onward.enqueue(chunk.slice(0, -1)) });
      return { readable: readable.pipeThrough(cut), writable };
    };`;
  writeFileSync(join(faulty, "service-worker.js"), fault + readFileSync("dist/service-worker.js"));
  site.folderOf = (file) => (file === "service-worker.js" ? faulty : "dist");
  await (await app()).shows("Ready to play offline.");
  expect(heavyRequests(site)["gabata.js"]).toBe(1);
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
  await game.press("Menu", "Share");
  expect(readFileSync(await downloadBy(page.getByText("Download as one file"))).length).toBeGreaterThan(500_000);
});

test("the single file, downloaded offline, plays from a disk and asks for nothing", async ({ app, page, site }) => {
  const game = await app();
  await game.shows("Ready to play offline.");
  site.close();
  await game.press("Menu", "Share");
  const file = await downloadBy(page.getByText("Download as one file"));
  expect(unpacked(readFileSync(file, "utf8")) === unpacked(readFileSync("dist/gabata.html", "utf8"))).toBe(true);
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
