// A kiosk's totals, for its staff to read and take away.

import { copy, download } from "../../element/device.js";
import { button, make } from "../dom.js";
import { languageName, say, texts } from "../words.js";
import { medianStay, storedDays } from "./totals.js";

const COUNTED = ["visits", "begun", "finished"];

/** @param {import("./totals.js").Day} day */
function row({ date, totals }) {
  const names = [...COUNTED, ...texts.languages().map((tag) => `language ${tag}`)];
  return [date, ...names.map((name) => totals[name] ?? 0), medianStay(totals) ?? ""].map(String);
}

/** @param {string[][]} rows */
function csv(rows) {
  const head = ["date", "visits", "games_begun", "games_finished", ...texts.languages(), "median_stay_seconds"];
  return [head, ...[...rows].reverse()].map((cells) => `${cells.join(",")}\r\n`).join("");
}

/** @param {string[][]} rows */
function table(rows) {
  const named = (/** @type {string} */ name) => say(`count.${name}`);
  const head = [named("date"), ...COUNTED.map(named), ...texts.languages().map(languageName), named("stay")];
  const line = (/** @type {string[]} */ cells, tag = "td") => make("tr", {}, ...cells.map((it) => make(tag, {}, it)));
  return make("table", {}, line(head, "th"), ...rows.map((cells) => line(cells)));
}

export function totalsSection() {
  const { days, damaged, isFailing } = storedDays();
  const rows = days.map(row);
  const notes = [isFailing && say("count.failing"), damaged > 0 && say("count.damaged", { damaged })];
  const section = make("section", {}, ...notes.map((note) => note && make("p", { role: "alert" }, note)));
  if (!rows.length) return make("div", {}, section, make("p", {}, say("count.none")));
  // Some browsers ignore a download without a sign, and a kiosk may have nowhere to save one.
  const box = make("textarea", { readonly: true, rows: 3, "aria-label": "CSV" }, csv(rows));
  const status = make("p", { role: "status" });
  const save = button(say("count.save"), () =>
    download("gabata-visits.csv", new Blob([csv(rows)], { type: "text/csv" })),
  );
  const copyText = button(say("share.copy-text"), async () => {
    status.textContent = say((await copy(box.value, section)) ? "share.copied" : "share.not-copied");
  });
  section.append(table(rows), box, make("p", { class: "row" }, save, copyText), status);
  return section;
}
