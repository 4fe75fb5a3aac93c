// Style sheets and the fonts, put in place by the only means that a strict content security policy allows.

import display from "../fonts/display.woff2";
import ethiopic from "../fonts/ethiopic.woff2";
import gameCss from "../styles/game.css";
import { decodeBase64 } from "./base64.js";

/** @type {WeakMap<Document, CSSStyleSheet>} */
const gameSheets = new WeakMap();

/**
 * A sheet can be used only in the document that made it.
 * @param {Document} owner
 * @param {string} css
 */
export function newSheet(owner, css) {
  const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  const owner = root.ownerDocument;
  let sheet = gameSheets.get(owner);
  if (!sheet) {
    sheet = newSheet(owner, gameCss);
    gameSheets.set(owner, sheet);
    // A shadow root cannot have fonts of its own.
    owner.fonts.add(new FontFace("Gabata Display", decodeBase64(display), { weight: "400 700" }));
    owner.fonts.add(new FontFace("Gabata Ethiopic", decodeBase64(ethiopic), { unicodeRange: "U+1200-137F" }));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}
