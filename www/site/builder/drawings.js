// Line art for a worksheet, which must survive a photocopier.

import { makeSvg } from "../dom.js";
import { qrOutline } from "../engine.js";

const [COLUMN, ROW, RADIUS] = [100, 108, 37];

/** @param {string} hole */
const cell = (hole) => ["abcdef".indexOf(hole[0]), 3 - Number(hole[1])];
/** @param {string} hole */
const centre = (hole) => [(cell(hole)[0] + 0.5) * COLUMN, (cell(hole)[1] + 0.5) * ROW];

/**
 * With an arrowhead halfway. The two long steps run between the rows.
 * @param {string} hole
 * @param {string} next
 */
function step(hole, next) {
  const [[x, y], [toX, toY]] = [centre(hole), centre(next)];
  const [midX, midY] = [(x + toX) / 2, (y + toY) / 2];
  const degrees = x === toX ? Math.sign(toY - y) * 90 : toX > x ? 0 : 180;
  return [
    makeSvg("path", { class: "route", d: `M${x} ${y}V${midY}H${toX}V${toY}` }),
    makeSvg("path", { d: "M8 0L-6 7V-7z", transform: `translate(${midX} ${midY}) rotate(${degrees})` }),
  ];
}

/** @param {import("../engine.js").Puzzle} puzzle */
export function boardDrawing({ holes }) {
  const route = holes.flatMap(({ name }, nth) => step(name, holes[(nth + 1) % holes.length].name));
  const hollows = holes.flatMap(({ name, owner, count, claimer }) => {
    const [[x, y], contents] = [centre(name), `${count || ""}${claimer ? { south: "▼", north: "▲" }[claimer] : ""}`];
    return [
      makeSvg("circle", { cx: x, cy: y, r: RADIUS, class: owner }),
      makeSvg("text", { x, y: y + 5, class: contents.length > 2 ? "count long" : "count" }, contents),
      makeSvg("text", { x, y: y + 27 }, name),
    ];
  });
  return makeSvg("svg", { class: "board", viewBox: `0 0 ${6 * COLUMN} ${3 * ROW}` }, ...route, ...hollows);
}

/** @param {string} link */
export function qrCode(link) {
  const [viewBox, d] = qrOutline(link);
  return d && makeSvg("svg", { class: "qr", viewBox }, makeSvg("path", { d }));
}
