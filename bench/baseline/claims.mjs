// The claim games as a plain program. Use it through rules.mjs.
// A position also has `claims` (each hole's claimer, or -1) and `southHoles`.

import { LAP_LIMIT, QUIET_LIMIT, fullBoard, goalReached, optionsOf } from "./options.mjs";

const ALL = [...Array(18).keys()];
const firstHole = (player) => 9 * player;
const count = (p, holes) => holes.reduce((total, hole) => total + p.holes[hole], 0);
const loose = (p) => count(p, ALL.filter((hole) => p.claims[hole] < 0));
const territory = (p, player) => (player === 0 ? p.southHoles : 18 - p.southHoles);
const isOpening = (p) => ALL.every((hole) => p.holes[hole] === 3 && p.claims[hole] < 0);

export function owner(p, hole) {
  const home = hole < 9 ? 0 : 1;
  return hole % 9 < territory(p, home) ? home : 1 - home;
}

export function moves(p, player) {
  const { gambit, guardsFirst } = optionsOf(p.rules);
  if (gambit && isOpening(p)) return [firstHole(player)];
  const filled = ALL.filter((hole) => owner(p, hole) === player && p.claims[hole] < 0 && p.holes[hole] > 0);
  const free = filled.filter((hole) => !guardsFirst || hole !== firstHole(player) || p.holes[hole] > 3);
  return free.length > 0 ? free : filled;
}

/** A last counter has fallen into a claimed hole. Returns whether the mover chooses again. */
function take(p, hole) {
  const { takes } = optionsOf(p.rules);
  const theirs = p.claims[hole] !== p.mover;
  if (takes === "any" ? hole === firstHole(p.mover) : takes === "none" || !theirs) return false;
  const taken = Math.min(2, p.holes[hole]);
  p.holes[hole] -= taken;
  p.stores[p.mover] += taken;
  return takes === "any" ? !theirs || hole === firstHole(1 - p.mover) : takes === "theirs-again";
}

/** Sows from `hole` in place. Returns whether the mover chooses again. */
function sow(p, hole) {
  const rules = optionsOf(p.rules);
  const opening = isOpening(p);
  if (opening && rules.gambit) {
    for (let i = 0; i < 8; i++) {
      p.holes[(hole + i) % 18]--;
      p.holes[(hole + 8 + i) % 18]++;
    }
    hole = (hole + 15) % 18;
  }
  for (let laps = 1; laps <= LAP_LIMIT; laps++) {
    let hand = p.holes[hole];
    for (p.holes[hole] = 0; hand > 0; hand--) p.holes[(hole = (hole + 1) % 18)]++;
    if (p.claims[hole] >= 0) return take(p, hole);
    if (p.holes[hole] === 1) return false;
    if (p.holes[hole] !== 4 || opening || (owner(p, hole) === p.mover && !rules.claimsOwn)) continue;
    if (rules.lastHole && territory(p, 1 - p.mover) === 1) {
      p.holes[hole] = 1;
      p.stores[p.mover] += 3;
      return false;
    }
    p.claims[hole] = p.mover;
    return Boolean(rules.claimsAgain);
  }
  return false;
}

export function play(before, hole) {
  const p = { ...before, holes: before.holes.slice(), stores: before.stores.slice(), claims: before.claims.slice() };
  if (!sow(p, hole)) p.mover = 1 - p.mover;
  p.quiet = loose(p) < loose(before) ? 0 : p.quiet + 1;
  if (goalReached(p)) return p;
  if (loose(p) > 0 && p.quiet < QUIET_LIMIT) return moves(p, p.mover).length > 0 ? p : { ...p, mover: 1 - p.mover };

  for (const hole of ALL) p.stores[p.claims[hole] < 0 ? owner(p, hole) : p.claims[hole]] += p.holes[hole];
  const mover = p.stores[0] === p.stores[1] ? 1 - before.mover : p.stores[0] < p.stores[1] ? 0 : 1;
  return { ...fullBoard(p.rules), holes: Array(18).fill(0), stores: p.stores, mover };
}

export const deal = (settled) => ({ ...fullBoard(settled.rules), mover: settled.mover, southHoles: Math.round(settled.stores[0] / 3) });
