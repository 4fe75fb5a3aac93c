// Draws scores, with their confidence intervals and targets, as an SVG.

/** @typedef {{group: string, label: string, score: import("./summary.mjs").Estimate, target: number}} Row */

const [WIDTH, LEFT, RIGHT, TOP, LINE] = [680, 250, 620, 46, 18];
const LOWEST = 40;

/** @param {number} percent */
const x = (percent) => (LEFT + ((RIGHT - LEFT) * (Math.max(percent, LOWEST) - LOWEST)) / (100 - LOWEST)).toFixed(1);

/**
 * @param {Row[]} rows
 * @returns {string}
 */
export function plot(rows) {
  let y = TOP;
  const marks = rows.flatMap(({ group, label, score, target }, index) => {
    const opensGroup = group !== rows[index - 1]?.group;
    y += opensGroup ? 1.5 * LINE : LINE;
    return [
      ...(opensGroup ? [`<text x="12" y="${y + 4}" font-weight="bold">${group}</text>`] : []),
      `<text x="${LEFT - 12}" y="${y + 4}" text-anchor="end">${label}</text>`,
      `<path d="M${x(target)} ${y - 7}v14" stroke="#b3401e" stroke-width="2"/>`,
      `<path d="M${x(score.low)} ${y}H${x(score.high)}" stroke="#1f5f8b" stroke-width="2"/>`,
      `<circle cx="${x(score.mean)}" cy="${y}" r="3.5" fill="#1f5f8b"/>`,
      `<text x="${WIDTH - 12}" y="${y + 4}" text-anchor="end">${score.mean.toFixed(1)}</text>`,
    ];
  });
  const grid = [40, 50, 60, 70, 80, 90, 100].flatMap((percent) => [
    `<path d="M${x(percent)} ${TOP + 8}V${y + 12}" stroke="#ddd"/>`,
    `<text x="${x(percent)}" y="${TOP}" text-anchor="middle">${percent}%</text>`,
  ]);
  const title = "Score, with its 95% confidence interval. The red tick is the target: for level 1, a ceiling.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 24}" font-family="sans-serif" font-size="12">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="12" y="20">${title}</text>`,
    ...grid,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
