// One field as a control of the form.

import { button, make } from "../dom.js";
import { say } from "../words.js";
import { readPicture } from "./pictures.js";
import { puzzlePicker } from "./puzzle-picker.js";

/**
 * @typedef {import("./fields.js").Field} Field
 * @typedef {(value: string, isTyping?: boolean) => void} Answer
 * @typedef {{ element: HTMLElement, show: (value: string) => void }} Control
 * @typedef {(field: Field, answer: Answer) => Control} Maker
 */

/** @param {Field} field */
const described = ({ name, hint }) => ({ name, "aria-describedby": hint && `${name}-hint` });
/** @param {Field} field */
const hintOf = ({ name, hint }) => hint && make("small", { id: `${name}-hint` }, hint);

/**
 * @param {Field} field
 * @param {Answer} answer
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @returns {Control}
 */
function labelled(field, answer, input) {
  input.addEventListener("input", () => answer(input.value, field.control !== "choice"));
  const element = make(
    "div",
    { class: field.control, "data-hinted": Boolean(field.hint) },
    make("label", {}, field.label, input),
    hintOf(field),
  );
  return { element, show: (value) => input.value === value || (input.value = value) };
}

/** @type {Maker} */
function cards({ name, choices = [] }, answer) {
  const inputs = choices.map(([value]) => make("input", { type: "radio", name, value }));
  const labels = choices.map(([value, label], nth) =>
    make("label", {}, inputs[nth], make("b", {}, label), make("small", {}, say(`${name}.${value}.hint`))),
  );
  for (const input of inputs) input.addEventListener("input", () => answer(input.value));
  return {
    element: make("div", { class: "cards" }, ...labels),
    show: (value) =>
      inputs.forEach((input, nth) =>
        labels[nth].toggleAttribute("data-picked", (input.checked = input.value === value)),
      ),
  };
}

/** @type {Maker} */
function check(field, answer) {
  const input = make("input", { type: "checkbox", ...described(field) });
  input.addEventListener("input", () => answer(input.checked ? "on" : ""));
  return {
    element: make("div", { class: "check" }, make("label", {}, input, field.label), hintOf(field)),
    show: (value) => (input.checked = Boolean(value)),
  };
}

/** @type {Maker} */
function picture(field, answer) {
  const input = make("input", { type: "file", accept: "image/*", class: "unseen", ...described(field) });
  const [thumbnail, refusal] = [make("img", { alt: "" }), make("p", { role: "alert" })];
  const choose = make("label", { class: "button" }, field.label, input);
  const remove = button(say("picture.remove"), () => {
    answer("");
    input.focus();
  });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = refusal.textContent = "";
    try {
      if (file) answer(await readPicture(file, field.name));
    } catch (why) {
      refusal.textContent = /** @type {Error} */ (why).message;
    }
  });
  return {
    element: make("div", { class: "row picture" }, choose, thumbnail, remove, hintOf(field), refusal),
    show(value) {
      thumbnail.hidden = remove.hidden = !value;
      if (value && thumbnail.src !== value) thumbnail.src = value;
    },
  };
}

/** @type {Maker} */
function puzzles(field, answer) {
  const typed = labelled(field, answer, make("input", described(field)));
  const picker = puzzlePicker(answer);
  typed.element.append(picker.element);
  return { element: typed.element, show: (value) => [typed, picker].forEach(({ show }) => show(value)) };
}

/** @type {Maker} */
export function controlFor(field, answer) {
  const { control, choices = [], lang } = field;
  const input = (/** @type {Record<string, string | number | undefined>} */ more, tag = "input") =>
    labelled(field, answer, /** @type {HTMLInputElement} */ (make(tag, { ...described(field), ...more })));
  const options = choices.map(([value, label]) => make("option", { value }, label));
  return {
    choice: () => labelled(field, answer, make("select", described(field), ...options)),
    text: () => input({ lang, dir: "auto" }),
    lines: () => input({ lang, dir: "auto", rows: 3 }, "textarea"),
    seconds: () => input({ type: "number", min: 1, placeholder: 120 }),
    colour: () => input({ type: "color" }),
    cards: () => cards(field, answer),
    check: () => check(field, answer),
    picture: () => picture(field, answer),
    puzzles: () => puzzles(field, answer),
  }[control]();
}
