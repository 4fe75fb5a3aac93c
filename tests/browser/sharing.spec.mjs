import { readFileSync } from "node:fs";

import { Game, RULESETS, expect, sample, scan, sweep, test } from "./fixtures.mjs";

const QUICK = { rules: "rabe", speed: "instant" };
const linkOf = (game) => game.element.getByRole("textbox", { name: "Link" }).inputValue();

test("a game's link is copied, its QR code reads the same, and it opens the game", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await app(QUICK);
  await game.playAndHearBack();
  const record = await game.get("record");
  await game.press("Menu", "Share", "Copy the link");
  await game.shows("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await scan(game.element.locator(".qr"))).toBe(link);

  await game.press("Close");
  await game.playAndHearBack();
  const own = await game.get("record");
  await page.goto(link);
  await expect.poll(() => game.get("record")).toBe(record);
  await game.playable().first().click();
  expect(await (await app()).get("record")).toBe(own);
});

test("two people on two devices play by links", async ({ app, browser }) => {
  const game = await app({ ...QUICK, opponent: "link" });
  await game.hole("a1").click();
  await game.press("Send your move");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await linkOf(game));
  const friend = new Game(elsewhere);
  await friend.shows("Friend is sowing");
  await friend.press("Skip");
  await friend.playable().first().click();
  await friend.press("Skip", "Send your move");
  await game.element.page().goto(await linkOf(friend));
  await game.playable().first().waitFor();
  expect(await game.get("record")).toBe(await friend.get("record"));
  await elsewhere.close();
});

test("an embedded game's link leads back to the host's page", async ({ embed, page }) => {
  const game = await (await embed(`<gabata-game rules="rabe" speed="instant"></gabata-game>`)).ready();
  await game.playAndHearBack();
  await game.press("Menu", "Share");
  const [link, record] = [await linkOf(game), await game.get("record")];
  await page.goto("about:blank");
  await page.goto(link);
  expect(await (await game.ready()).get("record")).toBe(record);
});

test("a record is opened from a file, refused when wrong, and downloaded as it came", async ({ app, page }) => {
  const record = sample("record-1.txt");
  const game = await app();
  await game.press("Menu", "Saved games", "Open a game");
  const buffer = Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le");
  await game.element.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await game.shows("South wins the match.");

  await game.press("Menu", "Saved games", "Open a game");
  await game.element.getByRole("textbox").fill(record.replace("f2 e3", "f2 f2"));
  await game.press("Open");
  await game.shows("move 2 of round 1");
  await game.element
    .locator("[type=file]")
    .setInputFiles({ name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(2e7, "a") });
  await game.shows("too long");

  await game.press("Close", "Menu", "Share");
  await game.element.locator("summary").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Download")]);
  expect(readFileSync(await download.path(), "utf8").replace(/ 3\ngame \w+/, " 1")).toBe(record);
});

test("a stray byte spoils nothing in a file, and a word processor's file is named as such", async ({ app }) => {
  const game = await app();
  const open = async (...parts) => {
    await game.press("Menu", "Saved games", "Open a game");
    const buffer = Buffer.concat(parts.map((part) => Buffer.from(part)));
    await game.element.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  };
  await open("Caf", [0xe9], "\ngabata-record 1\nrules Rab’e\nround 1\na1\nresult unfinished");
  await expect.poll(() => game.get("record")).toContain("rules rabe\nround 1\na1\n");
  await open([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1], "Word.Document");
  await game.shows("save it as plain text");
});

for (const [games, languages] of [
  [RULESETS.slice(0, 1), ["en"]],
  [RULESETS.filter((rules) => rules !== "gabata-circuit"), ["en", "am", "ti"]],
]) {
  test(`the printable board of ${games} is one page of A4 or Letter in ${languages}${sweep(games.length > 1)}`, async ({
    app,
    page,
  }) => {
    const game = await app();
    await game.press("Menu", "Share", "Printable board");
    await page.evaluate(() => (window.print = () => (window.printed = true)));
    await game.press("Print");
    expect(await page.evaluate(() => window.printed)).toBe(true);
    for (const nth of games.keys()) {
      await game.element.getByRole("combobox").selectOption({ index: nth });
      for (const lang of languages) {
        await game.set("lang", lang);
        for (const format of ["A4", "Letter"]) {
          const pdf = (await page.pdf({ format })).toString("latin1");
          expect.soft(pdf.match(/\/Type \/Page\b/g), `game ${nth} in ${lang} on ${format}`).toHaveLength(1);
          expect(pdf).not.toContain("/Subtype /Image");
        }
      }
    }
    await expect(page.locator("gabata-paper")).toHaveCount(0);
  });
}

test("the page has a link card whose picture is there", async ({ page, request, site }) => {
  await page.goto(site.url);
  const picture = await page.locator("[property='og:image']").getAttribute("content");
  expect((await request.get(site.url + picture.split("/").pop())).ok()).toBe(true);
});
