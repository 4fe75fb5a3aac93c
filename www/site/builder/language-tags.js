// From the name of a language, as a curator would type it, to its tag.

import { language } from "../words.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Every tag of two letters, and the longer ones of Ethiopia and Eritrea. */
const TAGS = [
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
  "byn",
  "gez",
  "sid",
  "ssy",
  "tig",
  "wal",
];

/**
 * @param {string} tag
 * @param {string} inLanguage
 */
const nameOf = (tag, inLanguage) => new Intl.DisplayNames(inLanguage, { type: "language", fallback: "none" }).of(tag);

/** @type {Map<string, string> | undefined} */
let tagsByName;

/** @param {string} text */
export const isTag = (text) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(text);

/**
 * What is not the name of a language stays as it is.
 * @param {string} typed in English, in the page's language or in its own
 */
export function tagFor(typed) {
  if (!typed) return typed;
  tagsByName ??= new Map(
    TAGS.filter((tag) => nameOf(tag, "en") && Intl.getCanonicalLocales(tag)[0] === tag).flatMap((tag) =>
      ["en", language(), tag].map((inLanguage) => [nameOf(tag, inLanguage)?.toLowerCase() ?? tag, tag]),
    ),
  );
  return tagsByName.get(typed.toLowerCase()) ?? typed;
}
