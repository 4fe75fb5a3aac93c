// An exhibit as lines to paste. The browser writes the markup, so whatever was typed stays text.

import { customProperties } from "../colours.js";
import { attributesOf, elementOf, kindOf, titleOf } from "../exhibit-element.js";
import { make } from "../dom.js";
import { readStart } from "../engine.js";
import { PICTURES, writeExhibit } from "../exhibit.js";
import { say } from "../words.js";
import { fileName } from "../exhibit-file.js";

/** @typedef {import("../exhibit.js").Exhibit} Exhibit */

const address = (/** @type {string} */ name) => new URL(name, location.href).href;

/** @param {Exhibit} exhibit */
const documentedAttributes = (exhibit) => attributesOf(exhibit, readStart(exhibit.start));

/** @param {Exhibit} exhibit */
export const scriptSnippet = (exhibit) =>
  `${make("script", { src: address("gabata.js") }).outerHTML}\n${elementOf(exhibit, documentedAttributes(exhibit)).outerHTML}`;

/**
 * Pictures are too large for an address, so a frame with any shows the exhibit's own file.
 * @param {Exhibit} exhibit
 */
export const needsFile = ({ logo, photo }) => Boolean(logo || photo);

/**
 * The site's address with the exhibit in it, but for any pictures.
 * @param {Exhibit} whole
 */
export function plainLink(whole) {
  const exhibit = Object.fromEntries(Object.entries(whole).filter(([name]) => !PICTURES.includes(name)));
  const isPlain = kindOf(exhibit) !== "figure" && !customProperties(exhibit) && !exhibit.counting;
  const hasLabel = elementOf(exhibit).childElementCount > 0;
  const parameters = new URLSearchParams(
    isPlain && !hasLabel ? documentedAttributes(exhibit) : { exhibit: writeExhibit(exhibit) },
  );
  return address(`./#${parameters}`.replace(/#$/, ""));
}

/** @param {Exhibit} exhibit */
export function frameSnippet(exhibit) {
  const isFlatFigure = kindOf(exhibit) === "figure" && !["upright", "auto"].includes(exhibit.orientation);
  return make("iframe", {
    src: needsFile(exhibit) ? fileName(exhibit, "html") : plainLink(exhibit),
    title: titleOf(exhibit) ?? exhibit.caption ?? say("title"),
    width: "100%",
    height: isFlatFigure ? 440 : 640,
    frameborder: 0,
    allow: "clipboard-write",
  }).outerHTML;
}
