// A set of puzzles as a lesson on a learning platform, which alone keeps the pupil's progress: the device may be shared.

import { button, make } from "../dom.js";
import { loadEngine, puzzleNumbers } from "../engine.js";
import { say } from "../words.js";
import { beginSession } from "./scorm.js";

/** @typedef {"helped" | "solved-helped" | "solved"} Mark */

const TITLE = "gabata-course";
/** @type {Record<string, Mark>} */
const LETTERS = { h: "helped", a: "solved-helped", s: "solved" };

/**
 * @param {string} stored
 * @returns {Map<number, Mark>}
 */
function readMarks(stored) {
  const [title, version, ...words] = stored.trim().toLowerCase().split(/\s+/);
  if (title !== TITLE) return new Map();
  const pairs =
    version === "1"
      ? words.map((word) => word.split(":"))
      : [...(words[0] ?? "")].map((letter, nth) => [nth + 1, LETTERS[letter]]);
  const known = pairs.filter(([, mark]) => Object.values(LETTERS).includes(/** @type {Mark} */ (mark)));
  return new Map(known.map(([puzzle, mark]) => [Number(puzzle), /** @type {Mark} */ (mark)]));
}

/**
 * A letter for each puzzle, because SCORM keeps only 4,096 characters.
 * @param {Map<number, Mark>} marks
 */
function writeMarks(marks) {
  const letter = (/** @type {number} */ puzzle) =>
    Object.keys(LETTERS).find((it) => LETTERS[it] === marks.get(puzzle)) ?? "-";
  return `${TITLE} 2 ${Array.from({ length: Math.max(0, ...marks.keys()) }, (_, nth) => letter(nth + 1)).join("")}`;
}

/** @param {HTMLElement} game */
export async function runCourse(game) {
  game.removeAttribute("storage-key");
  await loadEngine();
  const puzzles = puzzleNumbers(game.getAttribute("puzzles") ?? "");
  // The game says what is wrong with the list.
  if (!puzzles.length) return;
  const session = beginSession();
  const stored = session?.read("suspend_data");
  const marks = readMarks(stored ?? "");
  const isDone = (/** @type {number} */ puzzle) => Boolean(marks.get(puzzle)?.startsWith("solved"));
  const left = Number(session?.read("core.lesson_location"));
  const undone = puzzles.filter((it) => !isDone(it));
  let current = undone.find((it) => it === left) ?? undone[0] ?? puzzles[0];

  const status = make("p", { role: "status" });
  const steps = puzzles.map((puzzle) => button(String(puzzle), () => go(puzzle)));
  const upcoming = () => [...puzzles.slice(puzzles.indexOf(current) + 1), ...puzzles].find((it) => !isDone(it));
  const next = button("", () => go(upcoming() ?? current), { class: "primary" });
  const nav = make("nav", { class: "row" }, make("div", { class: "steps" }, ...steps), status, next);

  function update() {
    const done = puzzles.filter(isDone).length;
    const score = Math.round((100 * puzzles.filter((it) => marks.get(it) === "solved").length) / puzzles.length);
    // Marks that could not be read must not be written over.
    const isReported =
      stored !== undefined &&
      session?.report({
        "core.lesson_status": done === puzzles.length ? "completed" : "incomplete",
        "core.score.min": 0,
        "core.score.max": 100,
        "core.score.raw": score,
        "core.lesson_location": current,
        suspend_data: writeMarks(marks),
      });
    puzzles.forEach((number, nth) => {
      steps[nth].dataset.mark = marks.get(number) ?? "";
      steps[nth].setAttribute("aria-current", String(number === current));
      steps[nth].setAttribute("aria-label", say(isDone(number) ? "puzzle.number-solved" : "puzzle.number", { number }));
    });
    const progress = say("course.progress", { done, all: puzzles.length, score });
    const remark = `course.${isReported ? "unaided" : (session?.unrecordedAs ?? "unreported")}`;
    status.textContent = `${progress} ${say(remark)}`;
    nav.setAttribute("aria-label", say("menu.puzzles"));
    next.textContent = say("puzzle.next");
    // A pupil who has been helped may go on, and come back to solve it.
    next.disabled = !marks.has(current) || (upcoming() ?? current) === current;
  }

  /** @param {number} puzzle */
  function go(puzzle) {
    current = puzzle;
    // The pupil may have left this same puzzle for a game.
    game.removeAttribute("puzzles");
    game.setAttribute("puzzles", String(puzzle));
    update();
    const step = steps[puzzles.indexOf(puzzle)];
    step.parentElement?.scrollTo({ left: step.offsetLeft - innerWidth / 2 });
  }

  /** @type {(puzzle: number | null, mark: Mark) => void} */
  const note = (puzzle, mark) => {
    if (puzzle === null || isDone(puzzle)) return;
    marks.set(puzzle, mark === "solved" && marks.has(puzzle) ? "solved-helped" : mark);
    update();
  };
  game.addEventListener("gabata-puzzle-help", ({ detail }) => note(detail.puzzle, "helped"));
  game.addEventListener("gabata-puzzle-end", ({ detail }) => detail.solved && note(detail.puzzle, "solved"));
  game.before(nav);
  go(current);
}
