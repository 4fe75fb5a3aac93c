// The board as an object, and a curator's house style.

import { PNG } from "pngjs";

import { picture, test } from "./builder.mjs";
import { RABE_START, expect } from "./fixtures.mjs";
import { onScreen } from "./sizes.mjs";

const PROPERTIES = "background text surface accent on-accent wood near far".split(" ");

/** From a1 to b1, in pixels across and down. */
async function firstStep(game) {
  const [from, to] = await Promise.all(["a1", "b1"].map((name) => game.hole(name).boundingBox()));
  return [to.x - from.x, to.y - from.y];
}

/** How many pixels of the board pass a test. */
async function pixels(element, passes) {
  const { data } = PNG.sync.read(await element.locator(".board").screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += passes(...data.subarray(at, at + 3));
  return count;
}

test("the holes keep their distance on small screens", async ({ app }) => {
  const game = await app({ position: RABE_START });
  for (const [width, height, least] of [
    [390, 664, 76],
    [360, 560, 62],
    [844, 340, 84],
  ]) {
    await onScreen(game, width, height);
    expect(Math.hypot(...(await firstStep(game)))).toBeGreaterThanOrEqual(least);
  }
});

test("the sides' colours follow a host's fields, or their own properties, however they are written", async ({
  embed,
}) => {
  const greys = PROPERTIES.map((name, nth) => `--gabata-${name}: hsl(0 0% ${nth % 2 ? 20 : 85}%)`).join(";");
  const game = await (await embed(`<gabata-game position="${RABE_START}" style="${greys}"></gabata-game>`)).ready();
  await game.painted();
  // The seeds alone have any colour, and little.
  expect(await pixels(game.element, (...shares) => Math.max(...shares) - Math.min(...shares) > 110)).toBe(0);
  await game.set("style", `${greys}; --gabata-near-pigment: oklch(0.87 0.29 142)`);
  await expect.poll(() => pixels(game.element, (red, green) => green - red > 150)).toBeGreaterThan(1000);
});

test("a figure's guides can be taken off, but not a host's paint", async ({ embed, page }) => {
  await embed("<gabata-figure></gabata-figure>");
  const figure = page.locator("gabata-figure");
  const pale = () => pixels(figure, (red, green, blue) => red > 180 && green > 150 && blue < 140);
  await expect.poll(pale).toBeGreaterThan(20_000);
  await figure.evaluate((it) => it.setAttribute("guides", "off"));
  await expect.poll(pale).toBeLessThan(10_000);
  await figure.evaluate(({ style }) => style.setProperty("--gabata-near", "#dc7"));
  await expect.poll(pale).toBeGreaterThan(20_000);
});

test("a saved house style opens whole, and runs with its labels and a flat board", async ({ builder, page }) => {
  await builder.open("tests/samples/exhibit-2.html");
  await expect(builder.field("Far side")).toHaveValue("#802020");
  await builder.field("Choose a photograph").setInputFiles(picture(800, 600));
  await expect(builder.button("Remove").locator("visible=true")).toBeVisible();
  await page.locator("[name=lang-other2]").fill("Arabic");
  await page.locator("[name=label-other2]").fill("لوح");
  await builder.fill({ Font: `"Gill Sans"; color: red }, serif` });
  const snippet = await builder.snippet();
  expect(snippet).toContain("--gabata-far-pigment: #802020; --gabata-font: 'Gill Sans', 'color red', serif\"");

  await page.setViewportSize({ width: 700, height: 1000 });
  const game = await builder.runFile();
  for (const [name, value] of Object.entries({ guides: "off", sound: "on", languages: "en" }))
    await expect(game.element).toHaveAttribute(name, value);
  for (const [lang, words] of Object.entries({ en: "In case 12.", am: "ገበጣ", fr: "Vitrine 12.", ar: "لوح" }))
    await expect(page.locator(`[slot=label] p:lang(${lang})`).getByText(words)).toBeVisible();
  await expect(game.button("Language")).toHaveCount(0);
  expect((await firstStep(game))[1]).toBe(0);
});

test("the builder has words for everything that it offers", async ({ builder, page }) => {
  await builder.make("Puzzle set");
  const words = await page.locator("option, label, button, small, summary, h2, h3").allTextContents();
  expect(words.filter((text) => /^[a-z-]+(\.[a-z\d-]+)+$/.test(text.trim()))).toEqual([]);
});
