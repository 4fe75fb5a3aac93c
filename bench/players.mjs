// The players that the benchmark seats: the shipped wasm at each level, the baseline, and chance.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInThisContext } from "node:vm";

import { choose } from "./baseline/baseline.mjs";
import { HOLES, format, moves } from "./baseline/rules.mjs";

/**
 * @typedef {import("./baseline/rules.mjs").Position} Position
 * @typedef {(below: number) => number} Pick
 * @typedef {(position: Position, pick: Pick) => {hole: number, nodes: number}} Player
 * @typedef {"random" | "baseline" | 1 | 2 | 3 | 4 | 5} PlayerName
 * @typedef {{position: string, goal: {play: {level: number, seed: number}}}} Task
 * @typedef {{best: string, value: {tenths: number, exact: boolean}, nodes: number}} Report
 * @typedef {object} Search `TimedSearch` in src/web/timed_search.rs
 * @property {(job: {id: number, task: Task, timeLimit: number}) => void} start
 * @property {(milliseconds: number) => {report: Report}} work
 */

// Node 20 can crash when it undoes an inlined call to wasm that returns an object.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

const JUDGE_FILES = "www/judge";
/** Its claim games are written for clarity alone, so there it gets the nodes that 10 ms buy it in the others. */
const BASELINE_NODES_A_MS = 700;

/**
 * Loads the `--target no-modules` build in `folder`.
 * @param {string} folder
 * @returns {Search}
 */
export function loadSearch(folder) {
  const glue = readFileSync(join(folder, "gabata.js"), "utf8");
  const bindings = runInThisContext(`(() => { ${glue}\n return wasm_bindgen; })()`);
  bindings.initSync({ module: readFileSync(join(folder, "gabata_bg.wasm")) });
  return new bindings.TimedSearch(readdirSync(JUDGE_FILES).map((name) => readFileSync(join(JUDGE_FILES, name))));
}

/**
 * @param {PlayerName} name
 * @param {Search} search
 * @param {number} ms The time for each move of the baseline and of level 5. The other levels stop by themselves.
 * @returns {Player}
 */
export function player(name, search, ms) {
  if (name === "random") return (position, pick) => ({ hole: anyMove(position, pick), nodes: 0 });
  if (name === "baseline")
    return (position) =>
      position.claims ? choose(position, Infinity, 64, BASELINE_NODES_A_MS * ms) : choose(position, ms);
  return (position, pick) => {
    const { best, nodes } = think(search, position, name === 5 ? ms : Infinity, name, pick(2 ** 30));
    return { hole: HOLES.indexOf(best), nodes };
  };
}

/**
 * @param {Search} search
 * @param {Position} position
 * @param {number} timeLimit in milliseconds
 */
export function think(search, position, timeLimit, level = 5, seed = 0) {
  search.start({ id: 0, task: { position: format(position), goal: { play: { level, seed } } }, timeLimit });
  return search.work(Infinity).report;
}

/**
 * @param {Position} position
 * @param {Pick} pick
 * @returns {number}
 */
export function anyMove(position, pick) {
  const legal = moves(position);
  return legal[pick(legal.length)];
}
