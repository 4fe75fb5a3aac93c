import { PNG } from "pngjs";

import { LAST_MOVE, RABE_START, STRICT, expect, test, violations } from "./fixtures.mjs";

const AFTER = "abalalae 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 32-22 n 0";
const figure = (more = "") => `<gabata-figure position="${LAST_MOVE}" moves="b1" ${more}></gabata-figure>`;

test("twenty figures share one instance, start no worker, and paint only near the view", async ({ embed, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = [];
    WebAssembly.instantiate = (...values) => (window.instances[window.instances.length] = instantiate(...values));
  });
  await embed(figure().repeat(20));
  const figures = page.locator("gabata-figure");
  await figures.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  const painted = () =>
    page.locator(".wood").evaluateAll((all) => all.flatMap(({ width }, nth) => (width > 600 ? [nth] : [])));
  await expect.poll(painted).toEqual([0, 1]);
  await figures.last().scrollIntoViewIfNeeded();
  await expect.poll(painted).toEqual([18, 19]);
  expect([await page.evaluate(() => window.instances.length), page.workers().length]).toEqual([1, 0]);
});

test("a game out of view lets go of its canvases, and is whole when it comes back", async ({ embed, page }) => {
  const game = await (await embed(`<gabata-game rules="rabe"></gabata-game><p style="height: 400vh">`)).ready();
  const [wood, width] = [await game.wood(), () => game.element.locator(".wood").evaluate(({ width }) => width)];
  await page.evaluate(() => scrollTo(0, 1e5));
  await expect.poll(width).toBeLessThan(2);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(width).toBeGreaterThan(600);
  expect(await game.wood()).toEqual(wood);
});

test("it plays when pressed, pauses, and describes itself, under the strict policy", async ({ embed, page }) => {
  await embed(`<main><h1>Article</h1>${figure("labels")}</main>`, { headers: STRICT, sameOrigin: true });
  await expect(page.getByRole("img")).toHaveAccessibleName(/three rows of six holes.*Moves to come: b1/);
  expect(await violations(page)).toEqual([]);
  for (const name of ["Show the moves", "Pause", "Show the moves"]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("button", { name: "again" })).toBeVisible();
  await expect(page.locator("gabata-figure")).toHaveJSProperty("current", AFTER);
});

test("it plays once when seen, or over and over", async ({ embed, page }) => {
  await embed(`${figure('play="loop"')}<p style="height: 300vh"></p>${figure('play="visible"')}`);
  const [loop, once] = await page.locator("gabata-figure").all();
  const reaches = (step) => page.waitForFunction((step) => document.querySelector("gabata-figure").step === step, step);
  for (const step of [1, 0, 1]) await reaches(step);
  await expect(loop.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(once).toHaveJSProperty("step", 0);
  await once.scrollIntoViewIfNeeded();
  await expect(once.getByRole("button", { name: "again" })).toBeVisible();
});

test("hidden, it is ready, goes to a step at once and gives a picture", async ({ embed, page }) => {
  await embed(figure("hidden"));
  const [current, bytes] = await page.locator("gabata-figure").evaluate(async (figure) => {
    await figure.ready;
    figure.step = 5;
    return [figure.current, [...new Uint8Array(await (await figure.toBlob()).arrayBuffer())]];
  });
  const { width, data } = PNG.sync.read(Buffer.from(bytes));
  expect(current).toBe(AFTER);
  expect(width).toBeGreaterThanOrEqual(800);
  expect(new Set(data).size).toBeGreaterThan(200);
});

test("its height follows its width, and a bad value is reported and changes nothing", async ({ embed, page }) => {
  await embed(`<gabata-figure style="width: 240px" position="${RABE_START}"></gabata-figure>`);
  const figure = page.locator("gabata-figure");
  expect(Math.round((await figure.boundingBox()).height)).toBe(107);
  const looks = async () => [
    await figure.boundingBox(),
    await figure
      .locator(".figure")
      .evaluate((it) => [
        it.lang,
        it.innerText,
        ...[...it.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
      ]),
  ];
  await figure.evaluate((it) => it.setAttribute("labels", "false"));
  await figure.evaluate((it) => it.ready);
  const unlabelled = await looks();
  await figure.evaluate((it) => it.removeAttribute("labels"));
  expect(await looks()).toEqual(unlabelled);
  const chosen = { moves: "a1", marks: "b1", orientation: "upright", material: "stone", lang: "en" };
  await figure.evaluate((it, chosen) => Object.entries(chosen).forEach((pair) => it.setAttribute(...pair)), chosen);
  const before = await looks();
  await expect(figure).toHaveJSProperty("current", RABE_START);
  for (const name of ["position", "moves", "marks", "play", "orientation", "material", "lang"]) {
    const { message, position } = await figure.evaluate(async (figure, name) => {
      figure.setAttribute(name, "nonsense");
      const { detail } = await new Promise((resolve) => figure.addEventListener("gabata-error", resolve));
      return detail;
    }, name);
    expect([message, position, await looks()]).toEqual([expect.stringContaining(name), RABE_START, before]);
    await figure.evaluate(
      (it, [name, value]) => it.setAttribute(name, value),
      [name, { ...chosen, position: RABE_START }[name] ?? ""],
    );
  }
});
