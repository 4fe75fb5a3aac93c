// The dialog for a kiosk's staff, and the touches that open it.

import { button, make } from "../dom.js";
import { say } from "../words.js";

/** Clockwise from the top left, as `cornerAt` writes them. */
const GESTURE = "00 10 11 01";
const GESTURE_WITHIN_MS = 8000;
const CORNER_PX = 80;
/** Staff may walk away from it. */
const IDLE_MS = 120_000;
/** The page hears nothing while they look for a file. */
const CHOOSING_FILE_MS = 600_000;

/** @param {PointerEvent} press */
function cornerAt({ clientX, clientY }) {
  const edge = (/** @type {number} */ at, /** @type {number} */ size) =>
    at < CORNER_PX ? "0" : at > size - CORNER_PX ? "1" : "-";
  return edge(clientX, innerWidth) + edge(clientY, innerHeight);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} sections
 */
export function openStaffDialog(title, sections) {
  const dialog = make("dialog", { "aria-label": title });
  const close = button(say("tool.close"), () => dialog.close());
  dialog.append(make("header", { class: "row" }, make("h2", {}, title), close), ...sections);
  dialog.addEventListener("close", () => dialog.remove());
  // The browser's menu would lead a visitor out of the kiosk.
  dialog.addEventListener("contextmenu", (event) => event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
function closeWhenLeft(dialog) {
  let timer = 0;
  const wait = (/** @type {Event | undefined} */ use) => {
    clearTimeout(timer);
    const isChoosing = use?.type === "click" && use.target instanceof HTMLInputElement;
    timer = window.setTimeout(() => dialog.close(), isChoosing ? CHOOSING_FILE_MS : IDLE_MS);
  };
  for (const kind of ["pointerdown", "click", "keydown", "scroll", "change"]) dialog.addEventListener(kind, wait, true);
  wait(undefined);
}

/** @param {(gestureMilliseconds: number) => HTMLDialogElement} open is told how long ago the first touch may have been */
export function listenForStaffGesture(open) {
  const admit = () => document.querySelector("dialog") ?? closeWhenLeft(open(GESTURE_WITHIN_MS));
  /** @type {PointerEvent[]} */
  let presses = [];
  const pressed = (/** @type {PointerEvent} */ press) => {
    presses = [...presses.slice(-3), press].filter(({ timeStamp }) => press.timeStamp - timeStamp < GESTURE_WITHIN_MS);
    if (presses.map(cornerAt).join(" ") === GESTURE) admit();
  };
  addEventListener("pointerdown", pressed, true);
  addEventListener("keydown", ({ ctrlKey, altKey, code }) => ctrlKey && altKey && code === "KeyK" && admit(), true);
}
