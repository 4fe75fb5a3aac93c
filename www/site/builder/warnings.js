// What a curator would want to know before publishing.

import { ENOUGH_CONTRAST, contrast } from "../colours.js";
import { hasColours } from "../exhibit-element.js";
import { say } from "../words.js";

/** @param {import("../exhibit.js").Exhibit} exhibit */
export function warnings(exhibit) {
  const isFaint = (/** @type {string} */ name) =>
    hasColours(exhibit) && contrast(exhibit[name], exhibit.background) < ENOUGH_CONTRAST;
  const found = {
    "caution.text": isFaint("text"),
    "caution.accent": isFaint("accent"),
    "caution.description": exhibit.photo && !exhibit.description,
    "caution.puzzles": exhibit.kind === "puzzles" && !exhibit.puzzles,
  };
  return Object.entries(found).flatMap(([key, applies]) => (applies ? [say(key)] : []));
}
