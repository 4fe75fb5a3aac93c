// The rulesets' options, and what follows from them alone.

export const LAP_LIMIT = 1000;
export const QUIET_LIMIT = 60;

export const RULESETS = {
  gabata: { per: 3, race: true, relay: "own-holes", capture: "column", then: "choose", ends: "to-move", topUp: true },
  "gabata-circuit": { per: 3, race: true, relay: "own-circuit", capture: "column", then: "choose", ends: "to-move", topUp: true },
  abalalae: { per: 3, race: "both", relay: "anywhere", capture: "column", then: "carry", ends: "either", topUp: false },
  rabe: { per: 4, race: false, relay: "anywhere", capture: "fours", ends: "either", topUp: false },
  "sulus-aidi": { per: 3, race: "both", capture: "claims", takes: "none", oneRound: true },
  "sulus-nishtaw": { per: 3, capture: "claims", takes: "theirs-again", gambit: true },
  "gabata-adwa": { per: 3, capture: "claims", takes: "theirs", lastHole: true },
  "gabata-aksum": { per: 3, capture: "claims", takes: "theirs", lastHole: true, guardsFirst: true },
  selus: { per: 3, capture: "claims", takes: "any", claimsOwn: true },
};

const HOUSE_RULES = {
  "no-race": { race: false },
  "relay-anywhere": { relay: "anywhere" },
  "capture-anywhere": { capturesAnywhere: true },
  "claim-again": { claimsAgain: true },
};
const known = new Map();

/** The options of a ruleset's name with its house rules, such as `gabata:no-race:first-to-14`. */
export function optionsOf(text) {
  if (!known.has(text)) {
    const [name, ...words] = text.split(":");
    const option = (word) => HOUSE_RULES[word] ?? { goal: Number(word.replace("first-to-", "")), oneRound: true };
    known.set(text, Object.assign({}, RULESETS[name], ...words.map(option)));
  }
  return known.get(text);
}

const claimed = (p, player) => p.holes.reduce((total, count, hole) => total + (p.claims[hole] === player ? count : 0), 0);

/** A player's store, and the counters in the holes that they have claimed. */
export const holding = (p, player) => p.stores[player] + (p.claims ? claimed(p, player) : 0);

export function goalReached(p) {
  const { goal } = optionsOf(p.rules);
  return goal !== undefined && Math.max(holding(p, 0), holding(p, 1)) >= goal;
}

/** A ruleset's name, with its house rules in the order in which they are written. */
function inOrder(text) {
  const [name, ...words] = text.split(":");
  const rank = (word) => (Object.keys(HOUSE_RULES).indexOf(word) + 9) % 9;
  return [name, ...words.sort((a, b) => rank(a) - rank(b))].join(":");
}

export function fullBoard(text) {
  const rules = inOrder(text);
  const { per, capture } = optionsOf(rules);
  const p = { rules, holes: Array(18).fill(per), stores: [0, 0], mover: 0, quiet: 0 };
  return capture === "claims" ? { ...p, claims: Array(18).fill(-1), southHoles: 9 } : p;
}
