import { readFileSync, readdirSync } from "node:fs";

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { serveSite } from "../../scripts/lib/server.mjs";

export { expect };

export const RABE_START = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0";
/** South's b1 takes North's last counters, and wins the round. */
export const LAST_MOVE = "abalalae 0,0,2,0,0,0/0,0,0,0,0,0/0,1,0,0,1,0 28-22 s 0";
/** South's e2 runs for 91 laps. */
export const LONG_RELAY = "abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7";
/** South's d2 claims a hole, and b1 takes from a claim. */
export const CLAIMS = "selus 2,1,6s,3,0,1/0,2,1,3,1,2/1,2,1,5n,2,1 10-10 s 0 11:7";
export const RULESETS = Object.keys(JSON.parse(readFileSync("www/texts/en.json", "utf8"))).flatMap(
  (key) => key.match(/^name\.(.+)/)?.[1] ?? [],
);
export const LANGUAGES = readdirSync("www/texts").map((file) => file.replace(".json", ""));
export const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Marks a test's name as one of an exhaustive series, which only `scripts/test --all` runs whole. */
export const sweep = (isExtra = true) => (isExtra ? " @sweep" : "");

/** Skips the running test if `scripts/test` could not get this program. Run in any other way, the test fails without it. */
export const needs = (program) => test.skip(Boolean(process.env.LEFT_OUT?.includes(program)), `${program} is missing`);

export const sample = (name) => readFileSync(`tests/samples/${name}`, "utf8");

export async function violations(page) {
  const rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), rules);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
  );
}

/** What a camera would read from this part of the page. */
export async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR(data, width, height)?.data;
}

/** Clicks, and gives the path of the file that comes down. */
export async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** One game, as a player and a host see it. */
export class Game {
  constructor(scope, nth = 0) {
    this.element = scope.locator("gabata-game").nth(nth);
  }

  async ready() {
    await expect(this.element.locator(".game")).toBeAttached();
    await this.element.evaluate((game) => game.ready);
    return this;
  }

  get = (property) => this.element.evaluate((game, property) => game[property], property);
  set = (name, value) => this.element.evaluate((game, [name, value]) => game.setAttribute(name, value), [name, value]);
  hole = (name) => this.element.locator(`[data-hole=${name}]`);
  button = (name) => this.element.getByRole("button", { name, exact: true });
  shows = (words) => expect(this.element.getByText(words).locator("visible=true").first()).toBeVisible();
  choose = (game) => this.element.getByRole("combobox", { name: "Game" }).selectOption({ label: game });
  playable = () => this.element.locator("[data-playable]");

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Two people's race begins when each has pressed. */
  async getReady() {
    for (const side of ["south", "north"]) await this.element.locator(`[data-race=${side}]`).dispatchEvent("click");
  }

  /** Plays the person's turn by clicks, and waits until the computer has answered and the person is to move again. */
  async playAndHearBack() {
    const moves = async () => (await this.get("record")).match(/\b[a-f][1-3]\b/g) ?? [];
    await this.playable().first().waitFor();
    for (let answered = false; !answered;) {
      const before = (await moves()).length;
      await this.playable().first().click();
      await expect.poll(async () => (await moves()).length).toBeGreaterThan(before);
      await this.playable().first().waitFor();
      // After a capture in Gabata, the person's own move is still the last.
      answered = (await moves()).length > before + 1;
    }
  }

  /** Plays with `move` until a round or the match has a result. */
  async playRound(move = (turn, holes) => holes.nth(turn).click()) {
    const result = this.element.locator(".result");
    for (let turn = 0; ; turn++) {
      await this.playable().or(result).first().waitFor();
      if (await result.isVisible()) return;
      await move((turn * 7) % (await this.playable().count()), this.playable());
    }
  }

  /** Waits until the sketch has become the finished board. */
  painted = () => expect(this.element.locator(".board:not([data-sketched])")).toBeAttached();

  /** The colour of the board beside its joint. */
  async wood() {
    await this.painted();
    return this.element.locator(".wood").evaluate((canvas) => {
      const pixel = canvas.getContext("2d").getImageData(canvas.width / 2 + 8, canvas.height / 2, 1, 1);
      return [...pixel.data];
    });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  },

  /** Every test fails on an uncaught error, a fault of the engine's, or a request to another host. */
  troubles: [
    async ({ context }, use) => {
      const troubles = [];
      context.on("weberror", (error) => troubles.push(error.error().message));
      context.on("console", (message) => /panicked|RuntimeError/.test(message.text()) && troubles.push(message.text()));
      context.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:|localhost:)/.test(request.url()) && troubles.push(request.url()),
      );
      await use(troubles);
      expect(troubles).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the app with these parameters. */
  app: async ({ page, site }, use) => {
    await use(async (parameters = {}) => {
      await page.goto("about:blank");
      await page.goto(`${site.url}#${new URLSearchParams(parameters)}`);
      return new Game(page).ready();
    });
  },

  /** Opens a host's page on another origin, with the script and then this markup. */
  embed: async ({ page, site }, use) => {
    await use(async (markup, options) => {
      const html = `<!doctype html><html lang="en"><title>Host</title><script src="${site.url}gabata.js"></script>${markup}`;
      await page.goto(site.host("host.html", html, options));
      return new Game(page);
    });
  },
});
