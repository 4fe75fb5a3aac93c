// The entry point of dist/gabata.js.

import { GabataGame } from "./element/game-element.js";

// A page may load this twice, and a server that renders pages may import it where there is no document.
if (globalThis.customElements && !customElements.get("gabata-game")) {
  customElements.define("gabata-game", GabataGame);
}
