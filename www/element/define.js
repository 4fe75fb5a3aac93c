import { setLoader } from "./engine.js";
import { GabataFigure } from "./figure-element.js";
import { GabataGame } from "./game-element.js";

/** @param {import("./engine.js").Loader} loader called when the first element needs the engine */
export function defineElements(loader) {
  setLoader(loader);
  // A page may load this twice, and a server that renders pages may import it where there is no document.
  for (const [name, element] of Object.entries({ "gabata-game": GabataGame, "gabata-figure": GabataFigure })) {
    if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
  }
}
