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
export const puzzleNumbers = (list = "") => [...engine.bindings.readPuzzleList(list)];

/** @param {string} pasted */
export const readReports = (pasted) => engine.bindings.readReports(engine.texts, language(), pasted);

/** The attributes for a position, a record, or a link to either or to a puzzle. */
export const readStart = (text = "") => engine.bindings.readStart(text);

/** The position that a link or a record leads to. None for anything else, such as a position that is being typed. */
export const linkedPosition = (text = "") => engine.bindings.linkedPosition(text);

/** @param {Puzzle} puzzle */
export const solutions = ({ number }) => engine.bindings.solvePuzzle(number);

/** @param {Puzzle} puzzle */
export const boardDrawing = ({ number }) => engine.bindings.drawPuzzle(engine.texts, language(), number);

/** @param {string} link */
export const qrCode = (link) => engine.bindings.drawQrCode(engine.texts, language(), link);
