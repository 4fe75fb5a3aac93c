// The same short game in each of the three browser engines.

import { expect, needs, sweep, test } from "./fixtures.mjs";
import { ENGINES } from "./engines.mjs";

const GAME = 'document.querySelector("gabata-game")';
const part = (selector) => `${GAME}?.shadowRoot?.querySelector(${JSON.stringify(selector)})`;

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} loads, races, moves, hears the computer, and reloads${sweep(name === "Chromium")}`, async ({
    site,
  }, info) => {
    needs(name);
    // Under automation WebKit has no HTTP cache, so its offline copy would fetch the wasm again.
    const storesCopy = name !== "WebKit";
    site.stalls = (file) => file === "service-worker.js" && !storesCopy;
    const browser = await start();
    const until = (condition) =>
      expect.poll(() => browser.evaluate(`Boolean(${condition})`), { timeout: 60_000 }).toBe(true);
    const click = async (selector) => {
      await until(part(selector));
      const { x, y, width, height } = await browser.evaluate(`${part(selector)}.getBoundingClientRect().toJSON()`);
      await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
    };
    try {
      await browser.open(`${site.url}#opponent=2&seed=3&speed=fast&race=tap`);
      await click(".primary");
      await until(`${part(".pad")} && !${part(".countdown")}`);
      await browser.evaluate(
        `void ${GAME}.addEventListener("gabata-move", ({ detail }) => (window.mover = detail.side))`,
      );
      while (!(await browser.evaluate(`${GAME}.record.includes("race")`))) await click("[data-hole=a1]");
      await until(part("[data-playable]"));
      await browser.evaluate("void (window.mover = undefined)");
      while ((await browser.evaluate("window.mover")) !== "north") {
        await click("[data-playable]");
        await until(`window.mover && ${part("[data-playable]")}`);
      }
      expect(await browser.evaluate(`${part(".wood")}.toDataURL().length`)).toBeGreaterThan(100_000);
      await until(`${part(".pieces")}.toDataURL().length > 30_000`);
      // The crash that an offscreen canvas brings on is too rare for one game to show.
      if (name === "WebKit") await until(`${part(".pieces")}.getContext("2d")`);
      await browser.screenshot(info.outputPath("board.png"));

      if (storesCopy) await until(`${GAME}.matches("[data-offline]")`);
      expect(site.requests.filter((file) => /^gabata(-.*\.wasm|\.js)$/.test(file))).toEqual([
        expect.stringMatching(/wasm$/),
      ]);

      const record = await browser.evaluate(`${GAME}.record`);
      await browser.reload();
      await until(`!window.mover && ${part("[data-playable]")}`);
      expect(await browser.evaluate(`${GAME}.record`)).toBe(record);
    } finally {
      await browser.close();
    }
  });
}
