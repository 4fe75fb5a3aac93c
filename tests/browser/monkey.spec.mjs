import { expect, sweep, test } from "./fixtures.mjs";

/** Runs in the page: clicks, keys, resizes and calls at random, and gives the first thing that is wrong. */
async function meddle(game, seed) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const any = (list) => list[below(list.length)];
  const usable = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter((part) => !part.closest("[inert]"));
  const deeds = [
    () => any(usable("[data-playable]"))?.click(),
    () => any(usable("[data-playable], .primary"))?.click(),
    () => any(usable("button, input:not([type=file])"))?.click(),
    () => any(usable("button:not(.hole)"))?.click(),
    () =>
      game.shadowRoot.dispatchEvent(
        new KeyboardEvent("keydown", { key: any(["Escape", "Escape", "a", "b", "ArrowLeft"]) }),
      ),
    () => any([game.undo, game.redo, game.redo]).call(game),
    () => game.play(any([...game.legalMoves, "z9"])).catch(() => {}),
    () => game.setAttribute("speed", any(["instant", "instant", "normal"])),
    () => below(4) || Object.assign(game.style, { width: `${below(900)}px`, height: `${below(700)}px` }),
    () => below(12) || game.newGame(),
    () => below(12) || document.body.append(game),
  ];
  window.print = HTMLAnchorElement.prototype.click = () => {};
  for (let step = 0; step < 500; step++) {
    any(deeds)();
    if (below(3) === 0) await new Promise(requestAnimationFrame);
    const [rules, rows, stores] = game.position.split(/(?::\S+)? /);
    const total = `${rows},${stores}`.split(/\D/).reduce((sum, count) => sum + Number(count), 0);
    if (total !== (rules === "rabe" ? 72 : 54)) return `step ${step}: ${game.position}`;
    if (!game.shadowRoot.querySelector(".game")) return `step ${step}: ${game.shadowRoot.textContent}`;
  }
}

for (const seed of [1893, 1971]) {
  test(`a monkey with seed ${seed} loses no counter, and leaves a game that can be played${sweep(seed !== 1893)}`, async ({
    embed,
  }) => {
    const game = await (await embed(`<gabata-game race="lots" seed="1" storage-key="monkey"></gabata-game>`)).ready();
    expect(await game.element.evaluate(meddle, seed)).toBeUndefined();
    await game.element.evaluate((game) => game.removeAttribute("style"));
    for (const [name, value] of Object.entries({ opponent: "2", side: "south", rules: "rabe", speed: "fast" }))
      await game.set(name, value);
    await game.playAndHearBack();
  });
}
