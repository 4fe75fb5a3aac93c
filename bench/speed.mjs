// Measures the search's speed in each game. Usage: speed.mjs DIR... Each is wasm-bindgen's output for a build.

import { RULESETS, play, random, roundOver, start } from "./baseline/rules.mjs";
import { anyMove, loadSearch, think } from "./players.mjs";

const [POSITIONS, MILLISECONDS, PASSES] = [30, 8, 5];

/**
 * Positions from every stage of random rounds.
 * @param {string} rules
 */
function positions(rules) {
  const pick = random(1971);
  const found = [];
  for (let position = start(rules, pick); found.length < POSITIONS;) {
    if (pick(6) === 0) found.push(position);
    position = play(position, anyMove(position, pick));
    if (roundOver(position)) position = start(rules, pick);
  }
  return found;
}

/**
 * Millions of nodes a second for each build. The builds take turns at each position, and each one's quickest pass
 * counts, so that the machine's other work weighs on none.
 * @param {import("./players.mjs").Search[]} searches
 * @param {string} rules
 */
function rates(searches, rules) {
  const totals = searches.map(() => ({ nodes: 0, ms: 0 }));
  for (const position of positions(rules)) {
    const passes = Array.from({ length: PASSES }, () => searches.map((search) => timed(search, position)));
    totals.forEach((total, nth) => {
      const [quickest] = passes.map((pass) => pass[nth]).sort((a, b) => b.nodes / b.ms - a.nodes / a.ms);
      total.nodes += quickest.nodes;
      total.ms += quickest.ms;
    });
  }
  return totals.map(({ nodes, ms }) => nodes / ms / 1000);
}

/**
 * @param {import("./players.mjs").Search} search
 * @param {import("./players.mjs").Position} position
 */
function timed(search, position) {
  const began = performance.now();
  const { nodes } = think(search, position, MILLISECONDS);
  return { nodes, ms: performance.now() - began };
}

const builds = process.argv.slice(2);
const searches = builds.map(loadSearch);
console.log(`| million nodes a second | ${builds.join(" | ")} |\n${"| --- ".repeat(builds.length + 1)}|`);
for (const rules of Object.keys(RULESETS)) {
  const cells = rates(searches, rules).map((rate) => rate.toFixed(2));
  console.log(`| ${rules} | ${cells.join(" | ")} |`);
}
