// Plays openings from both seats. Run as a child of strength.mjs, it plays the batches that it is sent.

import { holding, moves, play, random, roundOver, start } from "./baseline/rules.mjs";
import { anyMove, loadSearch, player, think } from "./players.mjs";

/**
 * @typedef {import("./players.mjs").PlayerName} PlayerName
 * @typedef {import("./players.mjs").Position} Position
 * @typedef {import("./players.mjs").Pick} Pick
 * @typedef {{rules: string, players: PlayerName[], ms: number, seeds: number[]}} Batch
 * @typedef {{nodes: number, moves: number}} Effort
 * @typedef {{leads: number[], efforts: Effort[]}} Pair The first player's lead from each seat, and each one's effort.
 */

const RANDOM_MOVES = 4;
/** An opening is level if a search this long puts the lead within this many tenths of a counter. */
const [JUDGING_MS, LEVEL_TENTHS] = [20, 40];
/** In some rules hardly any opening is level, and then the most nearly level of this many is played. */
const MOST_TRIES = 60;

/**
 * The start, or a drawn race, and then some random moves. One that ends the round is drawn again.
 * @param {string} rules
 * @param {Pick} pick
 * @returns {Position}
 */
function opening(rules, pick) {
  let position = start(rules, pick);
  for (let move = 0; move < RANDOM_MOVES; move++) {
    position = play(position, anyMove(position, pick));
    if (roundOver(position)) return opening(rules, pick);
  }
  return position;
}

/**
 * @param {string} rules
 * @param {Pick} pick
 */
function levelOpening(rules, pick) {
  let best = { position: opening(rules, pick), lead: Infinity };
  for (let tries = 0; tries < MOST_TRIES && best.lead > LEVEL_TENTHS; tries++) {
    const position = opening(rules, pick);
    // A forced move is made without a search, and so without a value.
    if (moves(position).length === 1) continue;
    const lead = Math.abs(think(search, position, JUDGING_MS).value.tenths);
    if (lead < best.lead) best = { position, lead };
  }
  return best.position;
}

/**
 * @param {string} rules
 * @param {import("./players.mjs").Player[]} players
 * @param {number} seed
 * @returns {Pair}
 */
function playPair(rules, players, seed) {
  const pick = random(seed);
  const first = levelOpening(rules, pick);
  const efforts = players.map(() => ({ nodes: 0, moves: 0 }));
  const leads = [0, 1].map((seat) => {
    let position = first;
    while (!roundOver(position)) {
      const turn = position.mover === seat ? 0 : 1;
      const { hole, nodes } = players[turn](position, pick);
      efforts[turn].nodes += nodes;
      efforts[turn].moves++;
      if (!moves(position).includes(hole)) throw new Error("an illegal move");
      position = play(position, hole);
    }
    return holding(position, seat) - holding(position, 1 - seat);
  });
  return { leads, efforts };
}

const search = loadSearch(process.argv[2]);
process.on("message", (/** @type {Batch} */ { rules, players, ms, seeds }) => {
  const seated = players.map((name) => player(name, search, ms));
  process.send?.(seeds.map((seed) => playPair(rules, seated, seed)));
});
