// A kiosk's daily totals, on its own device. No visit has a record of its own. See docs/formats.md.

import { persist } from "../../element/device.js";
import { storagePrefix } from "./storage-prefix.js";

/**
 * @typedef {Record<string, number>} Totals by `visits`, `begun`, `finished`, `language TAG` and `stay SECONDS`
 * @typedef {{ date: string, totals: Totals }} Day
 */

const dayKey = (date = "") => `${storagePrefix()}-counts:1:${date}`;
const asideKey = (time = "") => `${storagePrefix()}-counts:aside:${time}`;
const STAY_ROUNDED_TO = 10;

let isFailing = false;

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} text
 * @returns {Totals | undefined} none if it is damaged
 */
function parse(text) {
  try {
    const totals = JSON.parse(text);
    return totals.constructor === Object && Object.values(totals).every(Number.isInteger) ? totals : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function count(name, by = 1) {
  try {
    const key = dayKey(today());
    const stored = localStorage.getItem(key) ?? "{}";
    const totals = parse(stored);
    if (!totals) localStorage.setItem(asideKey(`${Date.now()}`), stored);
    localStorage.setItem(key, JSON.stringify({ ...totals, [name]: (totals?.[name] ?? 0) + by }));
    isFailing = false;
  } catch {
    isFailing = true;
  }
}

/**
 * A visit runs from the first game, lesson or puzzle that someone begins, to the kiosk's next reset.
 * @param {HTMLElement} game
 * @returns {(milliseconds: number) => void} takes back a visit that began no longer ago than that
 */
export function countVisits(game) {
  let [isVisited, isInGame] = [false, false];
  let arrival = { at: -Infinity, counted: [""] };
  /** What staff began with their touches, which is a visit after all if someone goes on with it. */
  let isLeftByStaff = false;
  /** The seconds from the staff's first touch to that visitor's. */
  let staffSeconds = 0;
  const arrive = (/** @type {string[]} */ counted) => {
    counted.forEach((name) => count(name));
    [isVisited, isLeftByStaff, isInGame] = [true, false, counted.includes("begun")];
  };
  game.addEventListener("gabata-start", ({ detail }) => {
    const begun = detail.activity === "game" ? ["begun"] : [];
    if (isVisited) {
      begun.forEach((name) => count(name));
      isInGame ||= begun.length > 0;
    } else {
      arrival = { at: performance.now(), counted: ["visits", `language ${detail.language}`, ...begun] };
      arrive(arrival.counted);
    }
  });
  game.addEventListener("gabata-activity", () => {
    if (!isLeftByStaff || document.querySelector("dialog[open]")) return;
    staffSeconds = (performance.now() - arrival.at) / 1000;
    arrive(arrival.counted);
  });
  // Few visitors stay for a match of many rounds, so one round will do.
  for (const ending of ["gabata-round-end", "gabata-game-end"]) {
    game.addEventListener(ending, () => {
      if (isInGame) count("finished");
      isInGame = false;
    });
  }
  game.addEventListener("gabata-reset", ({ detail }) => {
    if (isVisited)
      count(`stay ${Math.round(Math.max(0, detail.seconds - staffSeconds) / STAY_ROUNDED_TO) * STAY_ROUNDED_TO}`);
    isVisited = isInGame = isLeftByStaff = false;
    staffSeconds = 0;
  });
  persist();
  return (milliseconds) => {
    if (!isVisited || performance.now() - arrival.at > milliseconds) return;
    arrival.counted.forEach((name) => count(name, -1));
    [isVisited, isInGame, isLeftByStaff] = [false, false, true];
  };
}

/** @returns {{ days: Day[], damaged: number, isFailing: boolean }} the days with the latest first */
export function storedDays() {
  try {
    const keys = Object.keys(localStorage).sort().reverse();
    const own = keys.filter((key) => key.startsWith(dayKey()));
    const days = own.flatMap((key) => {
      const totals = parse(localStorage[key]);
      return totals ? [{ date: key.slice(dayKey().length), totals }] : [];
    });
    return {
      days,
      damaged: own.length - days.length + keys.filter((key) => key.startsWith(asideKey())).length,
      isFailing,
    };
  } catch {
    return { days: [], damaged: 0, isFailing: true };
  }
}

/**
 * @param {Totals} totals
 * @returns {number | undefined} seconds; none if no visit has ended
 */
export function medianStay(totals) {
  const stays = Object.entries(totals)
    .flatMap(([name, visits]) => (name.startsWith("stay ") ? [[Number(name.slice(5)), visits]] : []))
    .sort(([one], [other]) => one - other);
  const all = stays.reduce((sum, [, visits]) => sum + visits, 0);
  const nth = (/** @type {number} */ left) => stays.find(([, visits]) => (left -= visits) < 0)?.[0] ?? 0;
  return all ? (nth(Math.floor((all - 1) / 2)) + nth(Math.floor(all / 2))) / 2 : undefined;
}
