// What a curator previewed is what visitors get.

import { readFileSync, writeFileSync } from "node:fs";

import { picture, test } from "./builder.mjs";
import { Game, LAST_MOVE, expect, sample } from "./fixtures.mjs";

test.use({ serviceWorkers: "allow" });

const host = (site, markup) =>
  site.host("host.html", `<!doctype html><meta name="viewport" content="width=device-width">${markup}`);

test("a host's own text colours do not reach the label", async ({ builder, page, site }) => {
  await builder.fill({ "Title (English)": "Case 12", "Label (English)": "Carved from one block." });
  const snippet = await builder.snippet();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(host(site, `<style>p, div { color: #333 } h2 { color: #036 }</style>${snippet}`));
  await new Game(page).ready();
  for (const words of ["Case 12", "Carved"])
    await expect(page.getByText(words)).toHaveCSS("color", "rgb(243, 232, 214)");
});

test("a captioned figure that turns upright is whole on a phone, by script and in a frame", async ({
  builder,
  page,
  site,
}) => {
  await builder.make("Figure");
  await builder.fill({ Caption: "The start", "Moves to show": "a1" });
  await builder.choose("orientation", "auto");
  const [script, frame] = [await builder.snippet(), await builder.snippet("iframe")];
  await page.setViewportSize({ width: 390, height: 900 });
  await page.goto(host(site, script));
  expect((await page.locator("gabata-figure").boundingBox()).width).toBe(390 - 16);
  await page.goto(host(site, frame));
  const inside = page.frameLocator("iframe");
  await expect(inside.getByRole("button")).toBeVisible();
  for (const part of ["gabata-figure", "figcaption"])
    await expect(inside.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a kiosk's long label shows whole, beside a photograph that can be seen", async ({ builder, page }) => {
  await builder.make("Kiosk");
  await builder.fill({
    "Title (English)": "A board from the highlands",
    "Label (English)": "Counters travel round the board. ".repeat(27),
  });
  await builder.field("Choose a photograph").setInputFiles(picture(800, 600));
  await builder.fill({ "Description of the photograph": "A board", Credit: "The museum" });
  await page.clock.install();
  const game = await builder.runFile();
  await page.clock.fastForward(121_000);
  await game.shows("Touch to play");
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [1080, 1920],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => page.locator(".label").evaluate((label) => label.scrollHeight - label.clientHeight))
      .toBe(0);
    expect((await page.getByAltText("A board").boundingBox()).height).toBeGreaterThan(140);
  }
});

test("the preview, the snippet and the worksheets read a list of puzzles alike", async ({ builder, page }) => {
  await builder.make("Puzzle set");
  for (const [typed, meant] of [
    ["01 02 10", "1 2 10"],
    ["1 to 4", "1 2 3 4"],
  ]) {
    await builder.fill({ "Puzzles, in order": typed });
    expect(await builder.snippet()).toContain(`puzzles="${meant}"`);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator("#sheets h3")).toHaveText(
      meant.split(" ").map((number) => new RegExp(`^Puzzle ${number} `)),
    );
    await expect(page.locator("#sheets section").first()).toContainText("empty hole of your own");
  }
  await builder.fill({ "Puzzles, in order": "650-660" });
  await new Game(page).shows("from 1 to 658");
  await builder.button("Print worksheets").click();
  await expect(page.getByText("First mend what the preview refuses")).toBeVisible();
});

test("a picture or a file that cannot be used is refused with its cause", async ({ builder, page }) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject width="9" height="9"/></svg>`;
  await builder
    .field("Choose a logo")
    .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await expect(page.getByText("“a.svg” has web content inside it")).toBeVisible();
  const large = test.info().outputPath("large.html");
  writeFileSync(large, " ".repeat(20_500_000) + sample("exhibit-1.html"));
  await builder.open(large);
  await expect(page.getByText("“large.html” is 21 MB, and the limit is 20 MB.")).toBeVisible();
});

test("kiosk.html takes a saved file once, and then shows it offline with no parameters", async ({
  builder,
  page,
  site,
}) => {
  await builder.make("Kiosk");
  await builder.fill({ "Title (English)": "Case 12", "Start from a position, a record or a link": LAST_MOVE });
  const file = await builder.save();
  expect(readFileSync(file, "utf8")).toContain("SIL OPEN FONT LICENSE");
  await page.getByRole("link", { name: "kiosk.html" }).click();
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  await page.locator("dialog input").setInputFiles("tests/samples/record-1.txt");
  await expect(page.getByRole("alert")).toContainText("is not an HTML file that was saved");
  await page.locator("dialog input").setInputFiles(file);
  await expect(page).toHaveTitle("Case 12");
  await page.locator("[data-offline]").waitFor();
  site.close();
  await page.goto(site.url + manifest.start_url);
  expect(await (await new Game(page).ready()).get("position")).toBe(LAST_MOVE);
  await expect(page.locator("[data-kiosk]")).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("Control+Alt+K");
  await expect(page.getByRole("button", { name: "Open a saved file" })).toBeVisible();
});

test("kiosk.html refuses a field that nothing would read, as the builder does", async ({ page, site }) => {
  await page.goto(`${site.url}kiosk.html`);
  for (const [fields, named] of [
    [{ Rules: "rabe" }, "Rules"],
    [{ puzzles: "1-5" }, "puzzles"],
    [{ "title-fr": "Jeu" }, "title-fr"],
    [{ background: "#ffffff" }, "text"],
  ]) {
    const exhibit = JSON.stringify({ format: "gabata-exhibit 1", kind: "kiosk", ...fields });
    const buffer = Buffer.from(`<script id="gabata-exhibit" type="application/json">${exhibit}</script>`);
    await page.locator("dialog input").setInputFiles({ name: "kiosk.html", mimeType: "text/html", buffer });
    await expect(page.getByText(`“${named}” cannot be used`)).toBeVisible();
  }
});
