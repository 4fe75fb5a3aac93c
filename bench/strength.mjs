// Measures the shipped wasm against the baseline, and each level against the one below. See docs/figures.md.

import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { plot } from "./plot.mjs";
import { summarise } from "./summary.mjs";

/**
 * @typedef {import("./players.mjs").PlayerName} PlayerName
 * @typedef {import("./pairs.mjs").Pair} Pair
 */

const USAGE = `usage: node bench/strength.mjs DIR [options]

DIR holds gabata.js and gabata_bg.wasm, from wasm-bindgen --target no-modules.

  --parts LIST      baseline, levels or both (baseline,levels)
  --rules LIST      the rulesets (gabata,rabe,abalalae)
  --rounds N        rounds a ruleset for each pair of players (1000)
  --ms N            milliseconds a move for the baseline and level 5 (10)
  --seed N          the first opening's seed (1000000)
  --processes N     rounds played at once; leave each a core (1)
  --plot FILE       where to write the plot (DIR/strength.svg)`;

/** @type {Record<string, number>} */
const SCORE_TARGETS = { gabata: 95, rabe: 75, abalalae: 75 };
const RATE_TARGET = 8;
/** @type {PlayerName[]} */
const LADDER = ["random", 1, 2, 3, 4, 5];
const [BEGINNER_CEILING, STEP_TARGET] = [70, 60];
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
  const options = { parts: text, rules: text, rounds: text, ms: text, seed: text, processes: text, plot: text };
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
    rulesets: list("rules", Object.keys(SCORE_TARGETS)),
    rounds: count("rounds", 1000),
    ms: count("ms", 10),
    seed: count("seed", 1_000_000),
    processes: count("processes", 1),
    plotFile: values.plot ?? join(positionals[0], "strength.svg"),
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
/** @type {(target: string, met: boolean) => string} */
const verdict = (target, met) => `${target}: ${met ? "met" : "MISSED"}`;

/** @type {import("./plot.mjs").Row[]} */
const rows = [];

async function againstBaseline() {
  const speeds = ["million nodes a second", "ratio", "target", "ms a move"];
  printHead("rules", "score", "target", "won, drawn, lost", "mean lead", ...speeds);
  for (const rules of options.rulesets) {
    const { score, results, lead, rates, times } = await contest(rules, [5, "baseline"]);
    const [target, ratio] = [SCORE_TARGETS[rules], rates[0] / rates[1]];
    rows.push({ group: "Level 5 v baseline", label: rules, score, target });
    printRow(
      rules,
      percent(score),
      verdict(`${target}%`, score.mean >= target),
      results.join(", "),
      lead.toFixed(1),
      rates.map((rate) => (rate / 1e6).toFixed(2)).join(" v "),
      `${ratio.toFixed(1)}×`,
      verdict(`${RATE_TARGET}×`, ratio >= RATE_TARGET),
      times.map((time) => time.toFixed(1)).join(" v "),
    );
  }
}

async function ladder() {
  printHead("level", ...options.rulesets, "target");
  for (let level = 1; level < LADDER.length; level++) {
    const group = `${level} v ${LADDER[level - 1]}`;
    const target = level === 1 ? BEGINNER_CEILING : STEP_TARGET;
    const scores = [];
    for (const rules of options.rulesets) {
      const { score } = await contest(rules, [LADDER[level], LADDER[level - 1]]);
      rows.push({ group: `Level ${group}`, label: rules, score, target });
      scores.push(score);
    }
    const met = scores.every(({ mean }) => (level === 1 ? mean < target : mean >= target));
    printRow(group, ...scores.map(percent), verdict(`${level === 1 ? "under " : ""}${target}%`, met));
  }
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${options.ms} ms a move; seeds from ${options.seed}.`);
if (options.parts.includes("baseline")) await againstBaseline();
if (options.parts.includes("levels")) await ladder();
writeFileSync(options.plotFile, plot(rows));
console.log(`\nThe plot is in ${options.plotFile}.`);
