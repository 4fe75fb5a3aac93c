// What the site's own pages ask the engine, so that they restate no rule and no reader.

import { language } from "./words.js";

/** @typedef {import("gabata:engine").PuzzleInfo} Puzzle */

/** @type {Awaited<ReturnType<typeof import("../element/game-element.js").GabataGame.engine>>} */
let engine;

/** Nothing else here can be used until this has resolved. */
export async function loadEngine() {
  engine = await Reflect.get(await customElements.whenDefined("gabata-game"), "engine")();
}

/** @returns {Puzzle[]} every one in order, worded in the site's language */
export const allPuzzles = () => engine.bindings.describePuzzles(engine.texts, language());

/**
 * @param {string} list as a teacher types it
 * @returns {number[]} none if the `puzzles` attribute would refuse the list
 */
export function puzzleNumbers(list = "") {
  const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
  return [...engine.bindings.readPuzzleList(list, today)];
}

/** @param {string} link */
export const qrOutline = (link) => engine.bindings.qrOutline(link);
