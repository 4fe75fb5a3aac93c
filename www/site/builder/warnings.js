// What a curator would want to know before publishing.

import { ENOUGH_CONTRAST, contrast } from "../colours.js";
import { hasColours } from "../exhibit-element.js";
import { OTHER_LABELS } from "../exhibit.js";
import { say } from "../words.js";
import { isTag } from "./language-tags.js";

/** The contrast that the board keeps between the two sides. */
const SIDES_APART = 3;

/** @param {import("../exhibit.js").Exhibit} exhibit */
export function warnings(exhibit) {
  const isFaint = (/** @type {string} */ name) =>
    hasColours(exhibit) && contrast(exhibit[name], exhibit.background) < ENOUGH_CONTRAST;
  const found = {
    "caution.text": isFaint("text"),
    "caution.accent": isFaint("accent"),
    "caution.pigments":
      exhibit["near-pigment"] && contrast(exhibit["near-pigment"], exhibit["far-pigment"]) < SIDES_APART,
    "caution.language": OTHER_LABELS.some((place) => !isTag(exhibit[`lang-${place}`] ?? "en")),
    "caution.description": exhibit.photo && !exhibit.description,
    "caution.puzzles": exhibit.kind === "puzzles" && !exhibit.puzzles,
  };
  return Object.entries(found).flatMap(([key, applies]) => (applies ? [say(key)] : []));
}
