// Fails unless the results in docs/solution.md are those of docs/results.tsv. With --write, it makes them so.

import { readFileSync, writeFileSync } from "node:fs";

const DOC = "docs/solution.md";
const BETWEEN_MARKS = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s;

const [, ...lines] = readFileSync("docs/results.tsv", "utf8").split("\n").filter(Boolean);
const rows = lines.map((line) => {
  const [position, races, value, winning, losing, decisions, drawing] = line.split("\t");
  return { position, races: Number(races), value, winning, drawing, losing, decisions: Number(decisions) };
});
const sum = (/** @type {typeof rows} */ some) => some.reduce((total, { races }) => total + races, 0);
const quick = rows.filter(({ position }) => position.startsWith("gabata:first-to-14 "));
const rare = quick.filter(({ races }) => 50 * races < sum(quick));
const lost = rare.filter(({ value }) => value === "loss");
const percent = (/** @type {number} */ races, digits = 1) => `${((100 * races) / sum(quick)).toFixed(digits)}%`;

const table = rows
  .filter((row) => !rare.includes(row))
  .map(({ position, races, winning, drawing, losing, decisions }) =>
    [`\`${position}\``, races ? percent(races) : "", winning, drawing, losing, decisions.toLocaleString("en")].join(
      " | ",
    ),
  );
const results = `
| position | races | proved to win | to draw | to lose | decisions |
| --- | --- | --- | --- | --- | --- |
${table.map((row) => `| ${row} |\n`).join("")}
Gabata's quick game is also solved from all ${rare.length} rarer boards, which come from ${percent(sum(rare))} of races. The race's winner
wins on ${rare.length - lost.length} and loses on ${lost.length}, which together come from ${percent(sum(lost), 2)} of races.

`;

const doc = readFileSync(DOC, "utf8");
if (process.argv.includes("--write")) writeFileSync(DOC, doc.replace(BETWEEN_MARKS, results));
else if (doc.match(BETWEEN_MARKS)?.[0] !== results) throw new Error(`${DOC} differs from docs/results.tsv.`);
