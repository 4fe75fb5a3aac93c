// Choosing puzzles: a ready-made set, or each by its board, its idea and its difficulty.

import { button, make } from "../dom.js";
import { allPuzzles, boardDrawing, puzzleNumbers } from "../engine.js";
import { say } from "../words.js";
import READY_MADE from "./ready-made.json";

/** @typedef {import("../engine.js").Puzzle} Puzzle */

/**
 * @param {string} label
 * @param {string[][]} choices each a value and its words
 */
function chooser(label, choices) {
  const select = make("select", {}, ...choices.map(([value, words]) => make("option", { value }, words)));
  return { select, element: make("label", {}, label, select) };
}

/**
 * @param {Puzzle} puzzle
 * @param {() => void} pressed
 */
function card(puzzle, pressed) {
  const { number, motif, grade, endsIn, goal } = puzzle;
  const difficulty = endsIn ? say("set.laps", { laps: grade }) : say("puzzle.level", { grade });
  const board = boardDrawing(puzzle);
  board?.setAttribute("aria-hidden", "true");
  const made = button("", pressed, { "data-puzzle": String(number) });
  const words = [make("small", {}, `${say(`motif.${motif}`)} · ${difficulty}`), make("small", {}, goal)];
  made.append(make("b", {}, say("puzzle.number", { number })), board ?? "", ...words);
  return made;
}

/**
 * @param {(list: string) => void} answer
 * @returns {import("./controls.js").Control}
 */
export function puzzlePicker(answer) {
  const all = allPuzzles().sort((one, other) => one.grade - other.grade || one.number - other.number);
  const named = (/** @type {string} */ family, /** @type {"rules" | "motif"} */ part) =>
    [...new Set(all.map((puzzle) => puzzle[part]))].map((value) => [value, say(`${family}.${value}`)]);
  const game = chooser(say("new.game"), named("name", "rules"));
  const idea = chooser(say("puzzle.theme"), [["", say("motif.all")], ...named("motif", "motif")]);
  const cards = make("div", { class: "boards" });
  const details = make("details", {}, make("summary", {}, say("set.pick")), game.element, idea.element, cards);
  const sets = Object.entries(READY_MADE).map(([name, list]) =>
    button(say(`set.${name}`), () => answer(list), { value: list }),
  );
  /** @type {number[]} */
  let chosen = [];

  const toggle = (/** @type {number} */ number) =>
    answer((chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number]).join(" "));

  function showChosen() {
    for (const set of sets) set.setAttribute("aria-pressed", String(set.value === chosen.join(" ")));
    for (const made of cards.children)
      made.setAttribute("aria-pressed", String(chosen.includes(Number(made.getAttribute("data-puzzle")))));
  }

  // Only the boards that are asked for are drawn.
  function list() {
    const ofGame = all.filter(({ rules }) => rules === game.select.value);
    for (const option of idea.select.options)
      option.disabled = Boolean(option.value) && !ofGame.some(({ motif }) => motif === option.value);
    if (idea.select.selectedOptions[0].disabled) idea.select.value = "";
    const listed = ofGame.filter(({ motif }) => details.open && [motif, ""].includes(idea.select.value));
    cards.replaceChildren(...listed.map((puzzle) => card(puzzle, () => toggle(puzzle.number))));
    showChosen();
  }

  for (const type of ["toggle", "input"]) details.addEventListener(type, list);
  return {
    element: make(
      "div",
      {},
      make(
        "div",
        { class: "row", role: "group", "aria-label": say("set.ready") },
        make("small", {}, say("set.ready")),
        ...sets,
      ),
      details,
    ),
    show(value) {
      chosen = puzzleNumbers(value);
      showChosen();
    },
  };
}
