import { pathToFileURL } from "node:url";

import { picture, test } from "./builder.mjs";
import { Game, PHONE, RABE_START, expect, sample, violations } from "./fixtures.mjs";

const START = "Start from a position, a record or a link";
const MARKUP = `</script><img src=x onerror="throw 1"> & ገበጣ <!--`;

async function writeLabel(builder) {
  await builder.field("Choose a logo").setInputFiles(picture(900, 300));
  await builder.field("Choose a photograph").setInputFiles(picture(2400, 1200));
  await builder.fill({
    "Description of the photograph": "A worn board",
    Credit: "Photograph: the museum",
    "Title (English)": "Board of stone",
    "Label (English)": MARKUP,
    "Label (አማርኛ)": "የድንጋይ ገበጣ",
  });
}

async function expectLabel(page) {
  await expect(page.getByText(MARKUP, { exact: true }).and(page.locator("p"))).toBeVisible();
  await expect(page.getByAltText("A worn board")).toHaveJSProperty("naturalWidth", 1600);
  await expect(page.getByText("Photograph: the museum")).toBeVisible();
  await expect(page.locator("[slot=logo]")).toBeVisible();
}

test("one file holds the whole exhibit, plays from a disk, and opens again for editing", async ({
  builder,
  page,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request));
  await builder.choose("rules", "rabe");
  await builder.choose("speed", "instant");
  await builder.field("Use my own colours").check();
  await builder.fill({ Accent: "#004488" });
  await writeLabel(builder);
  const [snippet, file] = [await builder.snippet(), await builder.save()];
  expect(requests.filter((request) => request.method() !== "GET")).toEqual([]);

  await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await page.reload();
  expect(await builder.snippet()).not.toBe(snippet);
  await builder.open(file);
  await expect.poll(() => builder.snippet()).toBe(snippet);

  site.close();
  await page.goto("about:blank");
  requests.length = 0;
  await page.goto(pathToFileURL(file).href);
  const game = await new Game(page).ready();
  await expectLabel(page);
  await expect(page).toHaveTitle("Board of stone");
  await expect(game.button("Play")).toHaveCSS("background-color", "rgb(0, 68, 136)");
  await game.playAndHearBack();
  await game.press("Menu", "About this exhibit");
  await expectLabel(page);
  expect(requests).toHaveLength(1);
});

test("the snippet brings the label into a host's page, in the visitor's language", async ({ builder, page, site }) => {
  await writeLabel(builder);
  await page.goto(site.host("pasted.html", await builder.snippet()));
  await expectLabel(page);
  await expect(page.getByText("የድንጋይ ገበጣ")).toBeHidden();
  await new Game(page).set("lang", "am");
  await expect(page.getByText("የድንጋይ ገበጣ")).toBeVisible();
  await expect(page.getByText("Board of stone")).toBeHidden();
});

test("the preview and both snippets give the same game, and a frame posts its events", async ({
  builder,
  page,
  site,
}) => {
  await builder.fill({ [START]: `"><script>alert(1)</script>` });
  await new Game(page).shows("This is not a game record");
  expect(await builder.snippet()).toContain(`record="&quot;&gt;&lt;script&gt;`);

  await builder.fill({ [START]: RABE_START, "Label (English)": MARKUP });
  await builder.choose("speed", "instant");
  await new Game(page).playAndHearBack();
  const listener = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
  for (const [markup, scope] of [
    [await builder.snippet(), page],
    [await builder.snippet("iframe"), page.frameLocator("iframe")],
  ]) {
    await page.goto(site.host("pasted.html", listener + markup, { sameOrigin: true }));
    const game = await new Game(scope).ready();
    expect(await game.get("position")).toBe(RABE_START);
    await expect(scope.locator("[slot=label]")).toHaveText(MARKUP);
    await game.playAndHearBack();
  }
  const heard = await page.evaluate(() => window.heard.filter(({ type }) => type !== "gabata-activity"));
  expect(heard.slice(0, 2)).toMatchObject([
    { type: "gabata-start", detail: { activity: "game" } },
    { type: "gabata-move", detail: { side: "south" } },
  ]);
});

test("it takes a link to a position, a puzzle or a game", async ({ builder, page, site }) => {
  for (const [typed, attribute, shown] of [
    [`${site.url}#${new URLSearchParams({ position: RABE_START })}&opponent=1`, `position="${RABE_START}"`, "Rab’e"],
    [`Try ${site.url}#puzzle=5, it is fun`, `puzzle="5"`, "Puzzle 5"],
    [`Try ${site.url}?position=${encodeURIComponent(RABE_START)}.`, `position="${RABE_START}"`, "Rab’e"],
    [sample("link-2-by-link.txt"), `opponent="1" side="south"`, "Go on to round"],
  ]) {
    await builder.fill({ [START]: typed });
    expect(await builder.snippet()).toContain(attribute);
    await new Game(page).shows(shown);
    await expect(page.locator(".notice")).toHaveCount(0);
  }
});

test("a board set up in the game becomes a figure, in a page and in a frame", async ({ app, builder, page, site }) => {
  const game = await app({ rules: "rabe" });
  await game.press("Menu", "New game", "Set up a board");
  await game.hole("a1").click();
  await game.press("Use this board", "Share");
  const link = await game.element.getByRole("textbox", { name: "Link" }).inputValue();

  await page.goto(`${site.url}embed.html`);
  await builder.make("Figure");
  await builder.fill({ Position: link, "Moves to show": "a3" });
  await expect(page.getByText("Move 1, a3, cannot be played.")).toBeVisible();
  await builder.fill({ "Moves to show": "a1", Caption: MARKUP });
  for (const [markup, scope] of [
    [await builder.snippet(), page],
    [await builder.snippet("iframe"), page.frameLocator("iframe")],
  ]) {
    await page.goto(site.host("article.html", markup));
    const position = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/3,4,4,4,4,4 1-0 s 0";
    await expect(scope.locator("gabata-figure")).toHaveJSProperty("current", position);
    await expect(scope.locator("figcaption")).toHaveText(MARKUP);
  }
});

test("a picture or a file that cannot be used is named, and nothing is lost", async ({ builder, page }) => {
  await writeLabel(builder);
  const snippet = await builder.snippet();
  const file = (name, contents) => ({ name, mimeType: "image/png", buffer: Buffer.from(contents) });
  await builder.field("Choose a photograph").setInputFiles(file("huge.png", Buffer.alloc(21e6)));
  await builder.field("Choose a logo").setInputFiles(file("notes.png", "not a picture"));
  await expect(page.getByText("“huge.png” is 21 MB.")).toBeVisible();
  await expect(page.getByText("“notes.png” is not a picture")).toBeVisible();

  const saved = sample("exhibit-1.html");
  for (const [contents, words] of [
    ["<p>Hello", "is not an HTML file that was saved from this page"],
    [saved.slice(0, 150), "damaged or cut short"],
    [saved.replace("exhibit 1", "exhibit 3"), "needs a newer Gabata"],
    [saved.replace('"rabe"', '"chess"'), "“rules” cannot be used"],
    [saved.replace('"kind"', '"photo":"https://example.org/a.png","kind"'), "“photo” cannot be used"],
  ]) {
    await builder.open(file("other.html", contents));
    await expect(page.locator("#opened")).toContainText(words);
  }
  await page.reload();
  expect(await builder.snippet()).toBe(snippet);
});

test("a reload keeps the answers, with no picture among them", async ({ builder, page }) => {
  await builder.make("Puzzle set");
  await builder.fill({ "Puzzles, in order": "9, 2-4" });
  await page.reload();
  await expect(builder.field("Puzzles, in order")).toHaveValue("9, 2-4");
});

test("what the preview refuses is not saved, and what people type is taken as they mean it", async ({
  builder,
  page,
}) => {
  await builder.make("Puzzle set");
  await builder.fill({ "Puzzles, in order": "9, 2-4" });
  expect(await builder.snippet()).toContain('puzzles="9 2 3 4"');
  await builder.fill({ "Puzzles, in order": "1 9999" });
  await builder.button("Save the package").click();
  await expect(page.getByText(/First mend what the preview refuses.*9999/)).toBeVisible();

  await builder.make("Kiosk");
  await builder.fill({ "Web address to take the game home": "www.museum.example" });
  expect(await (await builder.runFile()).element.getAttribute("take-home")).toBe("https://www.museum.example");
});

test("an exhibit of the first version opens whole, and opening can be undone", async ({ builder }) => {
  await builder.fill({ "Title (English)": "Mine" });
  await builder.open("tests/samples/exhibit-1.html");
  await expect(builder.field("Title (English)")).toHaveValue("A board <from stone>");
  await expect(builder.field("Label (አማርኛ)")).toHaveValue("ገበጣ");
  await expect(builder.field("Count visits")).toBeChecked();
  expect(await builder.snippet()).toMatch(/rules="rabe" length="quick" material="stone" kiosk="90".*accent: #004488/);
  await builder.page.locator("body > header").getByRole("button", { name: "Undo" }).click();
  await expect(builder.field("Title (English)")).toHaveValue("Mine");
});

test("each kind's form fits a phone and passes axe, in every language", async ({ page, site }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const lang of ["en", "am", "ti"]) {
    await page.goto(`${site.url}embed.html?lang=${lang}`);
    for (const kind of await page.locator("form [name=kind]").all()) {
      await kind.check();
      await expect(page.locator("#preview")).toHaveAttribute("data-kind", await kind.getAttribute("value"));
      expect(await page.locator("body").innerText()).not.toMatch(/[{[]/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      if (lang === "en") expect(await violations(page)).toEqual([]);
    }
  }
});

test("the builder's first words in Amharic have the bundled font", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?lang=am`);
  await expect(page.locator("main form")).toBeVisible();
  const tools = await page.context().newCDPSession(page);
  await Promise.all([tools.send("DOM.enable"), tools.send("CSS.enable")]);
  const { root } = await tools.send("DOM.getDocument");
  const { nodeId } = await tools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "header a" });
  const fontsUsed = async () => (await tools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts;
  await expect.poll(fontsUsed).toContainEqual(expect.objectContaining({ isCustomFont: true }));
});
