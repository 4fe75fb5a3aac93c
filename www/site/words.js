// The site's own messages, in the language of the document.

import builtIn from "gabata:texts";

import { Texts } from "../element/texts.js";

export const texts = new Texts(builtIn);

/** @type {string | undefined} */
let borrowed;
export const language = () => borrowed ?? document.documentElement.lang;

/**
 * @template Made
 * @param {string} tag
 * @param {() => Made} work says everything in that language, and not the document's
 */
export function inLanguage(tag, work) {
  borrowed = tag;
  try {
    return work();
  } finally {
    borrowed = undefined;
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [fillings]
 */
export const say = (key, fillings) => texts.say([language()], key, fillings);

/** @param {string} tag */
export const languageName = (tag) => texts.message(tag, "language.name") ?? tag;

/** Something that a person gave and that cannot be used. Its message is for them. */
export class Refusal extends Error {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [fillings]
   */
  constructor(key, fillings) {
    super(say(key, fillings));
  }
}

/** The page says in English that it has not loaded, because no script may have come. This one has. */
export function translateLoadingNotice() {
  document.querySelector(".not-loaded span")?.replaceChildren(say("loading.failed"));
  document.querySelector(".not-loaded a")?.replaceChildren(say("puzzle.retry"));
}
