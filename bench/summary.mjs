// Turns played pairs into scores.

/**
 * @typedef {import("./pairs.mjs").Pair} Pair
 * @typedef {{mean: number, low: number, high: number}} Estimate A mean and its 95% confidence interval.
 * @typedef {object} Summary
 * @property {Estimate} score In percent, with a win as 1 and a draw as a half.
 * @property {number[]} results Wins, draws and losses.
 * @property {number} lead The mean final lead, in counters.
 * @property {number[]} nodes Each player's nodes a move.
 */

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;

/**
 * The normal interval. The two rounds from one opening are not independent, so each percentage is a pair's.
 * @param {number[]} percentages
 * @returns {Estimate}
 */
function estimate(percentages) {
  const middle = mean(percentages);
  const variance = sum(percentages.map((value) => (value - middle) ** 2)) / Math.max(1, percentages.length - 1);
  const margin = 1.96 * Math.sqrt(variance / percentages.length);
  return { mean: middle, low: Math.max(0, middle - margin), high: Math.min(100, middle + margin) };
}

/**
 * @param {Pair[]} pairs
 * @returns {Summary}
 */
export function summarise(pairs) {
  const leads = pairs.flatMap((pair) => pair.leads);
  /** @type {(player: number, key: keyof import("./pairs.mjs").Effort) => number} */
  const total = (player, key) => sum(pairs.map((pair) => pair.efforts[player][key]));
  return {
    score: estimate(pairs.map((pair) => mean(pair.leads.map((lead) => 50 + 50 * Math.sign(lead))))),
    results: [1, 0, -1].map((sign) => leads.filter((lead) => Math.sign(lead) === sign).length),
    lead: mean(leads),
    nodes: [0, 1].map((player) => total(player, "nodes") / total(player, "moves")),
  };
}
