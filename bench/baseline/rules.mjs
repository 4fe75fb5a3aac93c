// The rules as a plain program: slow, and meant only to be compared against.
// Holes are numbered along the route; South's home holes are 0-8 and North's 9-17.
// The claim games' moves and rounds are in claims.mjs.

import * as claiming from "./claims.mjs";
import { LAP_LIMIT, QUIET_LIMIT, fullBoard, goalReached, optionsOf } from "./options.mjs";

export { RULESETS, fullBoard, holding, optionsOf } from "./options.mjs";

export const HOLES = "a1 b1 c1 d1 e1 f1 f2 e2 d2 f3 e3 d3 c3 b3 a3 a2 b2 c2".split(" ");

const owner = (hole) => (hole < 9 ? 0 : 1);
const sum = (counts) => counts.reduce((a, b) => a + b, 0);
const copy = (p) => ({ ...p, holes: p.holes.slice(), stores: p.stores.slice() });
const ROWS = [3, 2, 1].map((row) => [..."abcdef"].map((column) => HOLES.indexOf(column + row)));
const FACING = HOLES.map((name, hole) =>
  HOLES.flatMap((other, i) => (other[0] === name[0] && owner(i) !== owner(hole) ? [i] : [])),
);
const BESIDE = HOLES.map((name, hole) =>
  HOLES.flatMap((other, i) => (other[0] === name[0] && owner(i) === owner(hole) && i !== hole ? [i] : [])),
);

export function onSide(p, player) {
  let total = 0;
  for (let hole = player * 9; hole < player * 9 + 9; hole++) total += p.holes[hole];
  return total;
}

export const roundOver = (p) => onSide(p, 0) + onSide(p, 1) === 0 || goalReached(p);
export const matchOver = (p) => roundOver(p) && (optionsOf(p.rules).oneRound || Math.min(...p.stores) <= (p.claims ? 1 : 0));

export function format(p) {
  const count = (hole) => p.holes[hole] + ("sn"[p.claims?.[hole]] ?? "");
  const board = ROWS.map((row) => row.map(count).join(",")).join("/");
  const territory = p.claims && p.southHoles !== 9 ? ` ${p.southHoles}:${18 - p.southHoles}` : "";
  return `${p.rules} ${board} ${p.stores.join("-")} ${"sn"[p.mover]} ${p.quiet}${territory}`;
}

export function parse(text) {
  const [rules, board, stores, mover, quiet, territory] = text.trim().split(/\s+/);
  const p = { ...fullBoard(rules), stores: stores.split("-").map(Number), mover: "sn".indexOf(mover), quiet: Number(quiet) };
  const read = (hole, word) => {
    p.holes[hole] = parseInt(word);
    if (p.claims) p.claims[hole] = "sn".indexOf(word.at(-1));
  };
  board.split("/").forEach((row, r) => row.split(",").forEach((word, c) => read(ROWS[r][c], word)));
  if (territory) p.southHoles = parseInt(territory);
  return p;
}

export function moves(p) {
  if (goalReached(p)) return [];
  if (p.claims) return claiming.moves(p, p.mover);
  const legal = [];
  for (let hole = p.mover * 9; hole < p.mover * 9 + 9; hole++) if (p.holes[hole] > 0) legal.push(hole);
  return legal;
}

/** Sows from `hole` in place. Returns the laps taken and whether the mover chooses again. */
export function sow(p, hole) {
  const rules = optionsOf(p.rules);
  const { holes, stores, mover } = p;
  for (let laps = 1; ; laps++) {
    const confined = rules.relay === "own-circuit" && laps > 1;
    let hand = holes[hole];
    holes[hole] = 0;
    for (; hand > 0; hand--) {
      hole = (hole + 1) % 18;
      if (confined && owner(hole) !== mover) hole = mover * 9;
      holes[hole]++;
      if (rules.capture === "fours" && holes[hole] === 4) {
        holes[hole] = 0;
        stores[mover] += 4;
      }
    }
    const passes = { laps, again: false };
    if (holes[hole] === 0) return passes;
    if (holes[hole] === 1) {
      if (rules.capture !== "column" || (owner(hole) !== mover && !rules.capturesAnywhere)) return passes;
      const prey = owner(hole) === mover ? FACING[hole] : BESIDE[hole];
      const taken = sum(prey.map((i) => holes[i]));
      if (taken === 0) return passes;
      for (const i of prey) holes[i] = 0;
      stores[mover] += taken;
      if (rules.then === "choose") return { laps, again: true };
    } else if (rules.relay === "own-holes" && owner(hole) !== mover) return passes;
    if (laps === LAP_LIMIT) return passes;
  }
}

/** The position after one move, with the round settled if the move ends it. */
export function play(before, hole) {
  if (before.claims) return claiming.play(before, hole);
  const p = copy(before);
  if (!sow(p, hole).again) p.mover = 1 - p.mover;
  p.quiet = p.stores[before.mover] > before.stores[before.mover] ? 0 : p.quiet + 1;
  return goalReached(p) ? p : settleIfOver(p, before.mover);
}

function settleIfOver(p, lastMover) {
  const sides = [onSide(p, 0), onSide(p, 1)];
  const empty = optionsOf(p.rules).ends === "either" ? sides.includes(0) : sides[p.mover] === 0;
  if (!empty && p.quiet < QUIET_LIMIT) return p;

  // With one side empty, "the opponent takes the rest" is also "each takes their own side".
  p.stores = [p.stores[0] + sides[0], p.stores[1] + sides[1]];
  p.holes.fill(0);
  p.quiet = 0;
  p.mover = p.stores[0] === p.stores[1] ? 1 - lastMover : p.stores[0] < p.stores[1] ? 0 : 1;
  return p;
}

/** Sets up the next round from a settled one. */
export function deal(settled) {
  if (settled.claims) return claiming.deal(settled);
  const p = copy(settled);
  const { per, topUp } = optionsOf(p.rules);
  const poorer = p.mover;
  const stake = p.stores[poorer];
  for (let i = 0; i * per < stake; i++) {
    p.holes[poorer * 9 + i] = topUp ? per : Math.min(per, stake - i * per);
    p.holes[(1 - poorer) * 9 + i] = per;
  }
  p.stores[poorer] = 0;
  p.stores[1 - poorer] = sum(settled.stores) - sum(p.holes);
  return p;
}

/** Runs the race. `whoDrops()` names the player who drops the next counter. Without `playsOn`, the loser never relays. */
export function race(rules, whoDrops, playsOn = optionsOf(rules).race === "both") {
  const p = fullBoard(rules);
  const at = [0, 9];
  const hand = at.map((hole) => p.holes[hole]);
  p.holes[0] = p.holes[9] = 0;
  const drop = (player) => {
    at[player] = (at[player] + 1) % 18;
    p.holes[at[player]]++;
    hand[player]--;
  };
  for (let order = ""; ; ) {
    const player = whoDrops();
    order += "sn"[player];
    drop(player);
    if (hand[player] > 0) continue;
    if (p.holes[at[player]] > 1) {
      hand[player] = p.holes[at[player]];
      p.holes[at[player]] = 0;
      continue;
    }
    const loser = 1 - player;
    for (let laps = 1; hand[loser] > 0; ) {
      drop(loser);
      if (playsOn) order += "sn"[loser];
      if (playsOn && hand[loser] === 0 && p.holes[at[loser]] > 1 && laps++ < LAP_LIMIT) {
        hand[loser] = p.holes[at[loser]];
        p.holes[at[loser]] = 0;
      }
    }
    p.mover = p.claims && claiming.moves(p, player).length === 0 ? loser : player;
    return { order, position: p.claims ? p : settleIfOver(p, player) };
  }
}

/** Move sequences of exactly `depth` moves within the round. */
export const perft = (p, depth) => (depth === 0 ? 1 : sum(moves(p).map((hole) => perft(play(p, hole), depth - 1))));

/** A seeded source of integers below `n`. */
export function random(seed) {
  let state = BigInt(seed);
  return (n) => {
    state = (state * 6364136223846793005n + 1442695040888963407n) & 0xffffffffffffffffn;
    return Number(state >> 33n) % n;
  };
}

export const start = (rules, pick) => (optionsOf(rules).race ? race(rules, () => pick(2)).position : fullBoard(rules));
