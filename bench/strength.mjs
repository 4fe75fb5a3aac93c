// Measures the shipped wasm against the baseline, and each level against the one below. See docs/benchmarks.md.

import { fork } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";

import { RULESETS } from "./baseline/rules.mjs";
import { summarise } from "./summary.mjs";

/**
 * @typedef {import("./players.mjs").PlayerName} PlayerName
 * @typedef {import("./pairs.mjs").Pair} Pair
 */

const USAGE = `usage: node bench/strength.mjs DIR [options]

DIR holds gabata.js and gabata_bg.wasm, from wasm-bindgen --target no-modules.

  --parts LIST      baseline, levels or both (baseline,levels)
  --rules LIST      the rules, each with any house rules (all but the nine-hole circuit)
  --rounds N        rounds a ruleset for each pair of players (200)
  --ms N            milliseconds a move for the baseline and level 5 (10)
  --seed N          the first opening's seed (1000000)
  --processes N     rounds played at once; leave each a core (1)`;

/** @type {PlayerName[]} */
const LADDER = ["random", 1, 2, 3, 4, 5];
const PAIRS_A_BATCH = 5;

/**
 * @param {string} problem
 * @returns {never}
 */
function refuse(problem) {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const text = /** @type {const} */ ({ type: "string" });
  const options = { parts: text, rules: text, rounds: text, ms: text, seed: text, processes: text };
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

function readOptions() {
  const { values, positionals } = readArguments();
  if (positionals.length !== 1) refuse("Name one folder.");
  /** @type {(name: keyof typeof values, usual: number) => number} */
  const count = (name, usual) => {
    const value = Number(values[name] ?? usual);
    return Number.isSafeInteger(value) && value > 0 ? value : refuse(`--${name} must be a whole number above 0.`);
  };
  /** @type {(name: keyof typeof values, known: string[]) => string[]} */
  const list = (name, known) => {
    const words = values[name]?.split(",") ?? known;
    return words.every((word) => known.includes(word)) ? words : refuse(`--${name} takes ${known.join(", ")}.`);
  };
  return {
    folder: positionals[0],
    parts: list("parts", ["baseline", "levels"]),
    rulesets: values.rules?.split(",") ?? Object.keys(RULESETS).filter((rules) => rules !== "gabata-circuit"),
    rounds: count("rounds", 200),
    ms: count("ms", 10),
    seed: count("seed", 1_000_000),
    processes: count("processes", 1),
  };
}

const options = readOptions();

/**
 * Plays one contest in fresh processes, so that the baseline's compiled code is fitted to this ruleset alone.
 * @param {string} rules
 * @param {PlayerName[]} players
 */
async function contest(rules, players) {
  const seeds = Array.from({ length: Math.ceil(options.rounds / 2) }, (_, index) => options.seed + index);
  /** @type {Pair[]} */
  const pairs = [];
  /** @type {(done: (value?: unknown) => void, fail: (error: Error) => void) => void} */
  const work = (done, fail) => {
    const child = fork(new URL("pairs.mjs", import.meta.url), [options.folder]);
    const sendBatch = () => {
      if (seeds.length === 0) child.disconnect();
      else child.send({ rules, players, ms: options.ms, seeds: seeds.splice(0, PAIRS_A_BATCH) });
    };
    child.on("message", (/** @type {Pair[]} */ played) => {
      pairs.push(...played);
      sendBatch();
    });
    child.on("exit", (code) => (code === 0 ? done() : fail(new Error(`a process playing ${rules} failed`))));
    sendBatch();
  };
  await Promise.all(Array.from({ length: options.processes }, () => new Promise(work)));
  return summarise(pairs);
}

/** @param {string[]} cells */
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} cells */
function printHead(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

/** @param {import("./summary.mjs").Estimate} score */
const percent = ({ mean, low, high }) => `${mean.toFixed(1)}% (${low.toFixed(1)}–${high.toFixed(1)})`;

async function againstBaseline() {
  printHead("level 5 v baseline", "score", "won, drawn, lost", "mean lead", "thousand nodes a move");
  for (const rules of options.rulesets) {
    const { score, results, lead, nodes } = await contest(rules, [5, "baseline"]);
    printRow(
      rules,
      percent(score),
      results.join(", "),
      lead.toFixed(1),
      nodes.map((count) => (count / 1000).toFixed(1)).join(" v "),
    );
  }
}

async function ladder() {
  const steps = LADDER.slice(1).map((level, below) => [level, LADDER[below]]);
  printHead("levels", ...steps.map((step) => step.join(" v ")));
  for (const rules of options.rulesets) {
    const cells = [];
    for (const step of steps) {
      cells.push(percent((await contest(rules, step)).score));
    }
    printRow(rules, ...cells);
  }
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${options.ms} ms a move; seeds from ${options.seed}.`);
if (options.parts.includes("baseline")) await againstBaseline();
if (options.parts.includes("levels")) await ladder();
