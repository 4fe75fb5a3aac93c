// Chosen puzzles on paper, and then their answers on a page of their own.

import { titleOf } from "../exhibit-element.js";
import { make } from "../dom.js";
import { allPuzzles, boardDrawing, puzzleNumbers, qrCode, solutions } from "../engine.js";
import { say } from "../words.js";

/**
 * @typedef {import("../exhibit.js").Exhibit} Exhibit
 * @typedef {import("../engine.js").Puzzle} Puzzle
 */

const TO_A_PAGE = 6;
const MOST_RULES_LETTERS = 1000;

/** @param {Puzzle} puzzle */
const heading = ({ number, rules }) => `${say("puzzle.number", { number })} · ${say(`name.${rules}`)}`;

/**
 * @param {Puzzle} puzzle
 * @param {Exhibit} exhibit
 */
function task(puzzle, { lang }) {
  const link = new URL(
    `./#${new URLSearchParams({ puzzle: `${puzzle.number}`, ...(lang && { lang }) })}`,
    location.href,
  );
  const words = make(
    "div",
    {},
    make("p", {}, puzzle.goal),
    make("p", { class: "blank" }, say(puzzle.endsIn ? "sheet.ends" : "sheet.moves")),
  );
  const foot = make("footer", {}, words, qrCode(link.href));
  return make("article", {}, make("h3", {}, heading(puzzle)), boardDrawing(puzzle), foot);
}

/**
 * Each game among the puzzles, and the rules that any of its puzzles needs.
 * @param {Puzzle[]} puzzles
 */
const rulesOf = (puzzles) =>
  [...new Set(puzzles.map(({ rules }) => rules))].map((rules) => {
    const needed = puzzles.flatMap((puzzle) => (puzzle.rules === rules ? puzzle.rulesNeeded : []));
    return [rules, [...new Set(needed)].join(" ")];
  });

/**
 * Each page gives the rules of its own puzzles. Where those take more room than a row of boards leaves, it has a row less.
 * @param {Puzzle[]} puzzles
 */
function paginate(puzzles) {
  const fits = (/** @type {Puzzle[]} */ some) =>
    some.length <= TO_A_PAGE - (rulesOf(some).flat().join("").length > MOST_RULES_LETTERS ? 2 : 0);
  /** @type {Puzzle[][]} */
  const pages = [];
  for (const puzzle of puzzles) {
    const last = pages[pages.length - 1];
    if (last && fits([...last, puzzle])) last.push(puzzle);
    else pages.push([puzzle]);
  }
  return pages;
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Exhibit} exhibit
 */
function page(puzzles, exhibit) {
  const logo = exhibit.logo && make("img", { src: exhibit.logo, alt: "" });
  const name = make("p", { class: "blank" }, say("sheet.name"));
  const how = [say("sheet.how"), ...(puzzles.some(({ hasClaims }) => hasClaims) ? [say("print.claims")] : [])];
  return make(
    "section",
    { class: "puzzles-page" },
    make("header", {}, logo, make("h2", {}, titleOf(exhibit) ?? say("sheet.title")), name),
    make("p", { class: "how" }, how.join(" ")),
    ...rulesOf(puzzles).map(([rules, needed]) =>
      make("p", { class: "how" }, make("b", {}, `${say(`name.${rules}`)}. `), needed),
    ),
    make("div", { class: "tasks" }, ...puzzles.map((puzzle) => task(puzzle, exhibit))),
  );
}

/** @param {Puzzle[]} puzzles */
function answerKey(puzzles) {
  const answers = puzzles.map((puzzle) =>
    puzzle.endsIn
      ? [puzzle.endsIn]
      : solutions(puzzle).map((line) =>
          line.map((hole) => (puzzle.opponentsHoles.includes(hole) ? `(${hole})` : hole)).join(" "),
        ),
  );
  const row = (/** @type {Puzzle} */ puzzle, /** @type {number} */ nth) =>
    make(
      "tr",
      {},
      make("th", {}, heading(puzzle)),
      make("td", {}, puzzle.goal),
      make("td", {}, answers[nth].join(` ${say("sheet.or")} `), puzzle.isSolitaire && ` ${say("sheet.among-others")}`),
    );
  const note = answers.flat().some((answer) => answer.includes("(")) && make("p", {}, say("sheet.replies"));
  return make("section", {}, make("h2", {}, say("sheet.key")), note, make("table", {}, ...puzzles.map(row)));
}

/** @param {Exhibit} exhibit */
export function worksheets(exhibit) {
  const all = allPuzzles();
  const puzzles = puzzleNumbers(exhibit.puzzles).map((number) => all[number - 1]);
  return puzzles.length ? [...paginate(puzzles).map((some) => page(some, exhibit)), answerKey(puzzles)] : [];
}
