// The builder's form, which owns the answers.

import { make } from "../dom.js";
import { controlFor } from "./controls.js";
import { answersOf, exhibitOf, groups, isAsked } from "./fields.js";

/** @typedef {import("../exhibit.js").Exhibit} Exhibit */

export class Form {
  #groups = groups();
  #fields = this.#groups.flatMap((group) => group.fields);
  answers = answersOf(this.#fields, {});
  #controls = new Map(this.#fields.map((it) => [it, controlFor(it, (...given) => this.answer(it.name, ...given))]));
  #changed;
  element = make("form");

  /** @param {(isTyping: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    for (const { title, hint, fields } of this.#groups) {
      const controls = fields.map((field) => this.#controls.get(field)?.element);
      this.element.append(
        make("fieldset", {}, make("legend", {}, title), hint && make("small", {}, hint), ...controls),
      );
    }
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.#show();
  }

  get exhibit() {
    return exhibitOf(this.#fields, this.answers);
  }

  /**
   * The first field of an exhibit that this form could not show, if it has one.
   * @param {Exhibit} exhibit
   */
  invalidField(exhibit) {
    const fits = (/** @type {string} */ name) => {
      const field = this.#fields.find((field) => field.name === name);
      return field && (field.choices?.some(([value]) => value === exhibit[name]) ?? true);
    };
    return Object.keys(exhibit).find((name) => !fits(name));
  }

  /** @param {Exhibit} exhibit or answers */
  fill(exhibit) {
    this.answers = answersOf(this.#fields, exhibit);
    this.#show();
    this.#changed(false);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  answer(name, value, isTyping = false) {
    this.answers = { ...this.answers, [name]: value };
    this.#show();
    this.#changed(isTyping);
  }

  #show() {
    for (const [field, { element, show }] of this.#controls) {
      element.hidden = !isAsked(field, this.answers);
      show(this.answers[field.name]);
    }
    this.element.querySelectorAll("fieldset").forEach((fieldset, nth) => {
      fieldset.hidden = !this.#groups[nth].fields.some((field) => isAsked(field, this.answers));
    });
  }
}
