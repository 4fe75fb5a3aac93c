import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { strFromU8, unzipSync } from "fflate";

import { test } from "./builder.mjs";
import { Game, LANGUAGES, LAST_MOVE, downloadBy, expect, needs, sample, scan, sweep } from "./fixtures.mjs";

async function choosePuzzles(builder, numbers) {
  await builder.make("Puzzle set");
  await builder.fill({ "Puzzles, in order": numbers, "Title (English)": "Year 7 <maths> & games" });
  await builder.choose("speed", "instant");
}

/** Builds a package, and gives a function that launches it on a platform which has stored these values. */
async function install(builder, site, numbers = "1 2 3") {
  await choosePuzzles(builder, numbers);
  const files = unzipSync(readFileSync(await downloadBy(builder.button("Save the package"))));
  const { page } = builder;
  const { href, title } = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "application/xml");
    const { textContent } = manifest.querySelector("item title");
    return { href: manifest.querySelector("resource").getAttribute("href"), title: textContent };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(title).toBe("Year 7 <maths> & games");
  expect(strFromU8(files[href])).toContain("SIL OPEN FONT LICENSE");
  site.host(href, strFromU8(files[href]));
  site.host("scorm.js", readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8"));
  return async (cmi, { script = "", width = 900 } = {}) => {
    const start = `API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ cmi })}); ${script}`;
    const frame = `<iframe src="${href}" width="${width}" height="680"></iframe>`;
    await page.goto(site.host("platform.html", `<script src="scorm.js"></script><script>${start}</script>${frame}`));
    return new Game(page.frameLocator("iframe")).ready();
  };
}

const reported = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));

test("a package reports to a SCORM run-time, resumes, completes and scores", async ({ builder, page, site }) => {
  const launch = await install(builder, site);
  const next = page.frameLocator("iframe").getByRole("button", { name: "Next puzzle" });
  let game = await launch({});
  await game.hole("b1").click();
  await next.click();
  await game.press("Show the solution");
  await game.shows("That is the solution.");
  await expect(next).toBeEnabled();
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => [window.API.isTerminated(), window.API.lastErrorCode])).toEqual([true, "0"]);
  const { core, suspend_data } = await reported(page);
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "33" } });

  game = await launch({ suspend_data, core: { lesson_location: core.lesson_location, entry: "resume" } });
  await game.shows("Puzzle 2");
  await game.hole("b1").click();
  await next.click();
  await game.shows("Puzzle 3");
  await game.hole("d1").click();
  await expect.poll(async () => (await reported(page)).core.lesson_status).toBe("completed");
  expect((await reported(page)).core.score).toEqual({ raw: "67", min: "0", max: "100" });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("progress of the first version resumes, and a package with no platform says so", async ({
  builder,
  page,
  site,
}) => {
  const launch = await install(builder, site);
  await (await launch({ suspend_data: sample("course-1.txt").trim() })).shows("Puzzle 3");
  await expect(page.frameLocator("iframe").getByText("Solved: 2 of 3. Score: 33%.")).toBeVisible();
  await page.goto(new URL("index.html", page.url()).href);
  await expect(page.getByText("This is not being recorded")).toBeVisible();
});

test("a hint costs its marks whatever follows, and a restored page goes on reporting", async ({
  builder,
  page,
  site,
}) => {
  const [launch, frame] = [await install(builder, site, "01 02 10"), page.frameLocator("iframe")];
  let game = await launch({});
  await game.press("Hint");
  game = await launch({ suspend_data: (await reported(page)).suspend_data });
  await frame.getByRole("button", { name: "Puzzle 1", exact: true }).click();
  await game.hole("b1").click();
  await expect(frame.getByText("Solved: 1 of 3. Score: 0%.")).toBeVisible();

  await game.element.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await frame.getByRole("button", { name: "Next puzzle" }).click();
  await game.hole("b1").click();
  await expect.poll(async () => (await reported(page)).core.score.raw).toBe("33");

  await launch({ suspend_data: sample("course-2.txt") });
  await expect(frame.getByText("Solved: 2 of 3. Score: 33%.")).toBeVisible();
  expect((await reported(page)).suspend_data).toBe(sample("course-2.txt").trim());
});

test("a long course fits a phone and SCORM's limit, and a preview or a failure is not recorded", async ({
  builder,
  page,
  site,
}) => {
  const [launch, frame] = [await install(builder, site, "1-473"), page.frameLocator("iframe")];
  const marks = Array.from({ length: 250 }, (_, nth) => `${nth + 200}:solved`);
  await launch({ suspend_data: `gabata-course 1 ${marks.join(" ")}` }, { width: 360 });
  for (const part of [frame.getByText("Solved: 250 of 473"), frame.getByText("Next puzzle")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await reported(page)).suspend_data.length).toBeLessThan(500);

  for (const core of [{ lesson_mode: "browse" }, { credit: "no-credit" }]) {
    await launch({ core });
    await expect(frame.getByText("This is a preview")).toBeVisible();
    expect((await reported(page)).core).toMatchObject({ lesson_status: "not attempted", exit: "" });
  }
  await launch({ core: { lesson_mode: "review", credit: "no-credit" } });
  await expect(frame.getByText("You are reviewing a finished attempt")).toBeVisible();
  for (const call of ["LMSInitialize", "LMSGetValue", "LMSCommit"]) {
    await launch({}, { script: `API.${call} = () => { throw new Error("raw") }` });
    await expect(frame.getByText("This is not being recorded")).toBeVisible();
  }
});

test("worksheets put six puzzles on a page of A4 or Letter, with codes and a key", async ({ builder, page, site }) => {
  await choosePuzzles(builder, "7 2 30 60 250 470 1");
  for (const format of ["A4", "Letter"]) {
    const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages, format).toHaveLength(3);
  }
  await page.emulateMedia({ media: "print" });
  await page.addStyleTag({ content: "#sheets { zoom: 2 }" });
  await expect(page.locator("#sheets tr").first()).toContainText("a1 b1");
  await expect(page.locator("#sheets .qr")).toHaveCount(7);
  const link = await scan(page.locator("#sheets .qr").first());
  expect(link).toBe(`${site.url}#puzzle=7`);
});

test("a maker's puzzle opens from its QR code, and the host hears it solved", async ({ app, page }) => {
  const question = "<i>Who</i> takes the last two?";
  const game = await app({ position: LAST_MOVE });
  await game.press("Menu", "New game", "Set up a board", "Use this board", "Make this a puzzle");
  await game.element.getByLabel("Your own question").pressSequentially(question);
  await game.press("Try it", "Change the board", "Use this board", "Make this a puzzle");
  await expect(game.element.getByLabel("Your own question")).toHaveValue(question);
  const link = await scan(game.element.locator(".qr"));

  await page.goto("about:blank");
  await page.goto(link);
  await game.shows(question);
  await page.evaluate(() => addEventListener("gabata-puzzle-end", ({ detail }) => (window.heard = detail)));
  await game.hole("b1").click();
  await game.shows("Solved!");
  expect(await page.evaluate(() => window.heard)).toMatchObject({ puzzle: null, solved: true, tries: 1 });
});

/** Each printed page's words, with their places in points. */
async function printedWords(page, format) {
  needs("Poppler");
  const html = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
  const word = ([, ...parts]) => ({ text: parts.pop(), box: parts.map(Number) });
  const pattern = /xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g;
  return html
    .split("<page ")
    .slice(1)
    .map((sheet) => [...sheet.matchAll(pattern)].map(word));
}

for (const lang of LANGUAGES) {
  test(`no worksheet prints over itself or the next, in ${lang}${sweep(lang === "ti")}`, async ({ builder, page }) => {
    await builder.make("Puzzle set");
    await builder.choose("lang", lang);
    for (const list of ["1-6", "1 2 19 20 37 38", "424-429 274 324 374 425", "73 474 257 263 120 200 300 400 470"]) {
      await builder.fill({ "Puzzles, in order": list });
      for (const format of ["A4", "Letter"]) {
        const sheets = await printedWords(page, format);
        const boards = await page
          .locator("#sheets section")
          .evaluateAll((all) => all.map((it) => it.querySelectorAll(".board-art").length));
        // A board's last hole is on the sheet that it belongs to, and is large enough to read.
        const names = sheets.map((words) => words.filter(({ text }) => text === "f1"));
        expect(
          names.slice(0, -1).map((all) => all.length),
          `${list} on ${format}`,
        ).toEqual(boards.slice(0, -1));
        expect(Math.min(...names.flat().map(({ box }) => box[3] - box[1]))).toBeGreaterThan(5);
        const shared = (one, other, axis) =>
          Math.min(one[axis + 2], other[axis + 2]) - Math.max(one[axis], other[axis]);
        const overlaps = sheets.flatMap((words) =>
          words.filter(({ box }) =>
            words.some((other) => other.box !== box && [0, 1].every((axis) => shared(box, other.box, axis) > 3.5)),
          ),
        );
        expect(overlaps, `${list} on ${format}`).toEqual([]);
      }
    }
  });
}

test("a worksheet gives the rule for a round that ends, and its key every answer", async ({ builder, page }) => {
  await choosePuzzles(builder, "474 257 73");
  const [sheet, key] = (await printedWords(page, "A4")).map((words) => words.map(({ text }) => text).join(" "));
  expect(sheet).toContain("A round ends when the player to move has no counters");
  expect(key).toMatch(/[a-f][1-3] or [a-f][1-3].*one answer of many/);
});

test("a class scans one link, and the teacher gets their results back as a table", async ({ builder, page }) => {
  await builder.make("Puzzle set");
  await builder.button("Counting laps").click();
  await expect(builder.field("Puzzles, in order")).not.toHaveValue("1 2 3 4 5 6");
  await builder.fill({ "Puzzles, in order": "1" });
  await page.getByText("Choose puzzles by their boards").click();
  await page.getByRole("button", { name: /^Puzzle 2 .*Difficulty \d/ }).click();
  await builder.choose("speed", "instant");
  await builder.button("Show the code large").click();
  const code = page.locator("#projected .qr");
  expect((await code.boundingBox()).height).toBeGreaterThan(0.75 * page.viewportSize().height);
  const link = await scan(code);
  await builder.button("Close").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link);

  const pupil = await page.context().newPage();
  await pupil.goto(link);
  const game = await new Game(pupil).ready();
  await game.shows("1 of 2");
  await game.hole("b1").click();
  // One comes where the last was, and a real press so soon would be taken for a double one.
  for (const name of ["Next puzzle", "Show the solution", "See your results"])
    await game.button(name).dispatchEvent("click");
  await pupil.getByLabel("Your name").fill('=1+"አበበ" <b>');
  await game.shows("Saw the answer");
  const line = await pupil.getByLabel("Your results, as one line").inputValue();

  const pasted = [`[09:14] Dad: ${line} sorry it is late`, "", line.slice(0, -2), `> ${line}`, sample("report-1.txt")];
  await page.getByLabel("Paste the pupils’ lines").fill(pasted.join("\n"));
  await page.reload();
  await expect(page.locator("#class [role=alert]")).toContainText("Line 3 is damaged");
  await expect(page.locator("#class th[scope=row]")).toHaveText(["=1+'አበበ' <b>", "Zoë O'Neill"]);
  const rows = readFileSync(await downloadBy(builder.button("Save as CSV")), "utf8").split("\r\n");
  expect(rows[0]).toMatch(/^\uFEFFname,solved,solved_unaided,puzzle_1_solved,puzzle_1_tries,puzzle_1_help,/);
  expect(rows[1]).toMatch(/^"'=1\+'አበበ' <b>",1,1,1,1,none,0,0,solution,,,/);
  expect(rows[2]).toMatch(/^"Zoë O'Neill",3,1,,,,,,,1,1,none,1,2,hint,/);
});

test("a lesson's words can be read on a projector", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const game = await app();
  await game.press("Learn to play");
  const size = await game.element.locator(".caption .detail").evaluate((it) => getComputedStyle(it).fontSize);
  expect(parseFloat(size)).toBeGreaterThan(22);
});

test("a set's results last through a move in a page that stores nothing", async ({ embed, page }) => {
  const game = await (await embed('<gabata-game puzzles="1 2" speed="instant"></gabata-game>')).ready();
  await game.hole("b1").click();
  await game.shows("Solved!");
  await game.element.evaluate((game) => (window.kept = game).remove());
  await expect.poll(() => page.evaluate(() => window.kept.shadowRoot.querySelector(".game"))).toBeNull();
  await page.evaluate(() => document.body.append(window.kept));
  await (await game.ready()).shows("2 of 2");
  await game.press("Puzzles");
  await game.shows("Solved: 1 of 2.");
});
