// Real screens, hands and paper.

import { execFileSync } from "node:child_process";

import { PNG } from "pngjs";

import { Game, PHONE, RABE_START, expect, needs, test } from "./fixtures.mjs";

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("a hole can be tapped while another finger rests on the edge", async ({ app, page }) => {
    const game = await app({ position: RABE_START, kiosk: "600", opponent: "human", speed: "instant" });
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [resting, tapping] = [
      { x: 2, y: 300, id: 0 },
      { ...centre(await game.hole("a1").boundingBox()), id: 1 },
    ];
    await touch("touchStart", resting);
    await touch("touchStart", resting, tapping);
    await touch("touchEnd", tapping);
    await expect.poll(() => game.get("record")).toContain("round 1\na1\n");
  });

  test("no two house rules overlap, and the name is clear of Start", async ({ app }) => {
    const game = await app({ rules: "gabata" });
    await game.press("Friend by link");
    await game.element.getByLabel("Your name").click({ trial: true, timeout: 1000 });
    await game.press("House rules");
    const boxes = await game.element
      .locator(".house .switch")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(3);
    boxes.slice(1).forEach(({ top }, before) => expect(top).toBeGreaterThanOrEqual(boxes[before].bottom - 0.1));
  });
});

test("in a container that is turned round, a racer's taps sow for their own side", async ({ embed, page }) => {
  const game = await embed(
    `<div style="height: 600px; rotate: 180deg"><gabata-game opponent="human" race="tap" length="full"></gabata-game></div>`,
  );
  await game.press("Play");
  await game.getReady();
  await game.shows("Go!");
  const { x, y } = centre(await game.hole("b1").boundingBox());
  for (let drop = 0; drop < 29; drop++) await page.mouse.click(x, y);
  await expect.poll(() => game.get("record")).toContain(`race ${"s".repeat(29)}\n`);
});

test("on a denser monitor, both elements are painted again", async ({ embed, page }) => {
  await embed(`<gabata-figure style="width: 400px"></gabata-figure><gabata-game></gabata-game>`);
  const sharpness = () =>
    page.locator(".wood").evaluateAll((all) => all.map((it) => Math.round(it.width / it.clientWidth)));
  await expect.poll(sharpness).toEqual([1, 1]);
  // A real move fires no resize.
  await page.evaluate(() => addEventListener("resize", (event) => event.stopImmediatePropagation(), true));
  const devtools = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();
  await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 2, mobile: false });
  await devtools.send("Emulation.setEmulatedMedia", { media: "screen" });
  await expect.poll(sharpness).toEqual([2, 2]);
});

/** The words of a printed page, and the share of its first sheet that has each of these colours. */
async function print(page, ...colours) {
  needs("Poppler");
  const input = await page.pdf();
  const { data } = PNG.sync.read(execFileSync("pdftoppm", ["-r", "40", "-singlefile", "-png", "-"], { input }));
  const share = (colour) => {
    let near = 0;
    for (let at = 0; at < data.length; at += 4)
      near += colour.every((value, nth) => Math.abs(data[at + nth] - value) < 25);
    return near / (data.length / 4);
  };
  const images = execFileSync("pdfimages", ["-list", "-"], { input, encoding: "utf8" });
  const resolutions = [...images.matchAll(/^ +\d+ +\d+ image .* (\d+) +(\d+) +\S+ +\S+%/gm)].map(
    ([, across, down]) => across / down,
  );
  return {
    words: execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }),
    shares: colours.map(share),
    resolutions,
  };
}

const [PALE_WOOD, OLIVE_SEED, LAND] = [
  [207, 172, 126],
  [150, 165, 150],
  [236, 217, 180],
];

for (const element of ["<gabata-game></gabata-game>", "<gabata-figure></gabata-figure>"]) {
  test(`a page with ${element} prints its own words, and the board with its counters`, async ({ embed, page }) => {
    await embed(`<h1>Gallery 4</h1>${element}<p style="margin-top: 3000px">Far below</p>${element}`);
    await page.locator("gabata-game, gabata-figure").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
    const { words, shares, resolutions } = await print(page, PALE_WOOD, OLIVE_SEED);
    expect(words).toContain("Gallery 4");
    expect(shares[0]).toBeGreaterThan(0.015);
    expect(shares[1]).toBeGreaterThan(0);
    expect(resolutions).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
    await expect(page.locator(".printout")).toHaveCount(0);
  });
}

test("the History map prints in colour from a host's page", async ({ embed, page }) => {
  await embed("<gabata-game></gabata-game>");
  await new Game(page).press("Menu", "History and sources");
  expect((await print(page, LAND)).shares[0]).toBeGreaterThan(0.03);
});
