// Style sheets and the fonts, put in place by the only means that a strict content security policy allows.

import display from "../fonts/display.woff2";
import ethiopic from "../fonts/ethiopic.woff2";
import gameCss from "../styles/game.css";

/** @type {WeakMap<Document, CSSStyleSheet>} */
const gameSheets = new WeakMap();

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decodeBase64(base64) {
  const native = Reflect.get(Uint8Array, "fromBase64");
  if (native) return native(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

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
