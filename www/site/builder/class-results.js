// The lines that a class has sent, as a table and as CSV.

import { download } from "../../element/device.js";
import { button, make } from "../dom.js";
import { readReports } from "../engine.js";
import { say } from "../words.js";

/** @typedef {import("gabata:engine").ReportInfo} Report */

const LONGEST_QUOTE = 160;

/** @param {string} name whose punctuation a chat may have changed */
const letters = (name) => name.toLowerCase().replace(/[\p{P}\s]/gu, "");

/** @param {Report} report */
const solvedIn = ({ efforts }) => efforts.filter(({ solved }) => solved);

/**
 * @param {Report} report
 * @param {number} puzzle
 */
const effortAt = ({ efforts }, puzzle) => efforts.find((effort) => effort.puzzle === puzzle);

/**
 * A spreadsheet takes a cell for a formula, a number or a date unless it begins with a letter or an apostrophe.
 * @param {string} name
 */
const asText = (name) =>
  `"${/^(\p{L}\D*)?$/u.test(name) && !/^(true|false)$/i.test(name) ? "" : "'"}${name.replaceAll('"', '""')}"`;

/**
 * The byte-order mark tells Excel that the names are UTF-8.
 * @param {Report[]} reports
 * @param {number[]} puzzles
 */
function csv(reports, puzzles) {
  const head = puzzles.flatMap((puzzle) => ["solved", "tries", "help"].map((part) => `puzzle_${puzzle}_${part}`));
  const rows = reports.map((report) => {
    const efforts = puzzles.map((puzzle) => effortAt(report, puzzle));
    const cells = efforts.flatMap((it) => (it ? [Number(it.solved), it.tries, it.help] : ["", "", ""]));
    const solved = solvedIn(report);
    return [asText(report.name), solved.length, solved.filter(({ help }) => help === "none").length, ...cells];
  });
  return `\uFEFF${[["name", "solved", "solved_unaided", ...head], ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/**
 * @param {Report[]} reports
 * @param {number[]} puzzles
 */
function table(reports, puzzles) {
  const head = [say("sheet.name"), say("report.solved"), ...puzzles.map((number) => say("puzzle.number", { number }))];
  const cell = (/** @type {Report["efforts"][0] | undefined} */ effort) =>
    make("td", { "data-solved": effort?.solved }, ...(effort?.words.map((words) => make("div", {}, words)) ?? []));
  const row = (/** @type {Report} */ report) =>
    make(
      "tr",
      {},
      make("th", { scope: "row", dir: "auto" }, report.name || say("class.unnamed")),
      make("td", {}, `${solvedIn(report).length} / ${report.efforts.length}`),
      ...puzzles.map((puzzle) => cell(effortAt(report, puzzle))),
    );
  const heads = make("tr", {}, ...head.map((words) => make("th", { scope: "col" }, words)));
  const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": say("output.class") };
  return make("div", scroller, make("table", {}, heads, ...reports.map(row)));
}

/**
 * What to show for a pasted text.
 * @param {string} pasted
 * @returns {Node[]}
 */
export function classResults(pasted) {
  const lines = readReports(pasted);
  if (!lines.length) return pasted.trim() ? [make("p", { role: "alert" }, say("class.none"))] : [];
  const faults = lines.flatMap(({ fault, line, text }) =>
    fault ? [make("p", { role: "alert" }, say(`class.${fault}`, { line, text: text.slice(0, LONGEST_QUOTE) }))] : [],
  );
  const read = lines.filter(({ fault }) => !fault);
  // A chat quotes a message that is answered. Without a name, two lines that are alike may be two pupils'.
  const reports = [
    ...new Map(read.map((it, nth) => [it.name ? JSON.stringify([letters(it.name), it.efforts]) : nth, it])).values(),
  ];
  if (!reports.length) return faults;
  const puzzles = [...new Set(reports.flatMap(({ efforts }) => efforts.map(({ puzzle }) => puzzle)))];
  const repeats = read.length - reports.length;
  const counts = [say("class.read", { reports: reports.length }), repeats ? say("class.repeats", { repeats }) : ""];
  const save = () => download("gabata-class.csv", new Blob([csv(reports, puzzles)], { type: "text/csv" }));
  return [
    ...faults,
    make("p", {}, counts.join(" ").trim()),
    table(reports, puzzles),
    button(say("count.save"), save, { class: "primary" }),
  ];
}
