// What the builder asks, and the exhibit that the answers make.

import { puzzleNumbers } from "../engine.js";
import { languageName, say, texts } from "../words.js";

/**
 * @typedef {import("../exhibit.js").Exhibit} Exhibit
 * @typedef {Record<string, string>} Answers by field, with those that the chosen kind has no use for
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} kinds the kinds of exhibit that have it
 * @property {"choice" | "cards" | "text" | "lines" | "seconds" | "check" | "colour" | "picture" | "puzzles"} control
 * @property {string} label
 * @property {string} [hint]
 * @property {[value: string, label: string][]} [choices] the first is the default, which an exhibit leaves out
 * @property {string} [initial] an answer to start from
 * @property {(answers: Answers) => unknown} [when]
 * @property {string} [lang]
 * @property {(typed: string) => string} [meant] what people type, as the element needs it
 *
 * @typedef {{ title: string, fields: Field[], hint?: string }} Group
 */

export const KINDS = ["game", "figure", "puzzles", "kiosk"];
/** A switch in the form alone: an exhibit has colours or has none. */
export const OWN_COLOURS = "own-colours";

const [ALL, PLAYED, FRAMED] = [KINDS.join(" "), "game kiosk", "game puzzles kiosk"];

/**
 * @param {string} family
 * @param {string[]} values
 * @returns {[string, string][]}
 */
const named = (family, values) => values.map((value) => [value, say(`${family}.${value}`)]);

/**
 * @param {string} name
 * @param {string} kinds
 * @param {string} label a message's key
 * @param {[string, string][]} choices
 * @returns {Field}
 */
const choice = (name, kinds, label, choices) => ({ name, kinds, control: "choice", label: say(label), choices });

/**
 * A field whose label, and any hint, are named for it.
 * @param {string} name
 * @param {string} kinds
 * @param {Field["control"]} control
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
function field(name, kinds, control, more) {
  const hint = texts.message("en", `field.${name}.hint`) && say(`field.${name}.hint`);
  return { name, kinds, control, label: say(`field.${name}`), hint, ...more };
}

/** @returns {Field[]} */
function contents() {
  /** @type {[string, string][]} */
  const lengths = [["", say("length.either")], ...named("length", ["quick"]), ["full", say("house.whole")]];
  return [
    choice("rules", PLAYED, "new.rules", named("name", texts.members("name"))),
    choice("length", PLAYED, "house.length", lengths),
    choice("opponent", PLAYED, "new.opponent", named("opponent", ["1", "2", "3", "4", "5", "human"])),
    choice("side", PLAYED, "new.side", named("side", ["south", "north"])),
    choice("race", PLAYED, "settings.race", named("race.mode", ["tap", "lots"])),
    choice("controls", "game", "field.controls", named("controls", ["full", "simple"])),
    field("start", PLAYED, "text"),
    field("puzzles", "puzzles", "puzzles", {
      initial: "1 2 3 4 5 6",
      meant: (typed) => puzzleNumbers(typed).join(" ") || typed,
    }),
    field("position", "figure", "text", { initial: "gabata 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0" }),
    field("moves", "figure", "text"),
    field("marks", "figure", "text"),
    field("play", "figure", "choice", {
      choices: named("play", ["click", "visible", "loop"]),
      when: ({ moves }) => moves,
    }),
    field("caption", "figure", "text"),
    field("names", "figure", "check"),
  ];
}

/** @returns {Field[]} */
function look() {
  /** @type {[string, string][]} */
  const languages = texts
    .languages()
    .map((tag) => [tag, `${languageName(tag)} ${texts.message(tag, "language.note")}`]);
  const colours = { background: "#f4ebdb", text: "#2b1b10", accent: "#97390f" };
  return [
    choice("material", ALL, "settings.material", named("material", ["wood", "stone", "earth"])),
    choice("lang", ALL, "tool.language", [["", say("lang.any")], ...languages]),
    choice("orientation", "figure", "field.orientation", named("orientation", ["flat", "upright", "auto"])),
    choice("speed", FRAMED, "settings.speed", named("speed", ["normal", "slow", "fast", "instant"])),
    {
      ...choice("theme", FRAMED, "settings.theme", named("theme", ["auto", "light", "dark"])),
      when: (answers) => !answers[OWN_COLOURS],
    },
    field(OWN_COLOURS, FRAMED, "check"),
    ...Object.entries(colours).map(([name, initial]) =>
      field(name, FRAMED, "colour", { initial, when: (answers) => answers[OWN_COLOURS] }),
    ),
  ];
}

/** @returns {Field[]} */
function label() {
  const inLanguage = (/** @type {string} */ lang) => {
    const language = languageName(lang);
    return [
      field(`title-${lang}`, FRAMED, "text", { label: say("field.title", { language }), lang }),
      field(`label-${lang}`, FRAMED, "lines", { label: say("field.label", { language }), lang }),
    ];
  };
  return [
    field("logo", FRAMED, "picture"),
    field("logo-name", FRAMED, "text", { when: ({ logo }) => logo }),
    field("photo", FRAMED, "picture"),
    field("description", FRAMED, "text", { when: ({ photo }) => photo }),
    field("credit", FRAMED, "text", { when: ({ photo }) => photo }),
    ...texts.languages().flatMap(inLanguage),
  ];
}

/** @returns {Group[]} */
export function groups() {
  const kiosk = [
    field("idle", "kiosk", "seconds"),
    field("take-home", "kiosk", "text", { meant: (typed) => typed.replace(/^(?=[\w-]+\.[\w-])/, "https://") }),
    field("counting", "kiosk", "check"),
  ];
  return [
    { title: say("field.kind"), fields: [field("kind", ALL, "cards", { choices: named("kind", KINDS) })] },
    { title: say("group.contents"), fields: contents() },
    { title: say("kind.kiosk"), fields: kiosk },
    { title: say("group.look"), fields: look() },
    { title: say("group.label"), fields: label(), hint: say("group.label.hint") },
  ];
}

/**
 * @param {Field} field
 * @param {Answers} answers
 */
export const isAsked = ({ kinds, when }, answers) =>
  kinds.split(" ").includes(answers.kind) && Boolean(!when || when(answers));

/**
 * @param {Field[]} fields
 * @param {Exhibit} exhibit
 * @returns {Answers}
 */
export function answersOf(fields, exhibit) {
  const blank = fields.map(({ name, initial, choices }) => [name, initial ?? choices?.[0][0] ?? ""]);
  return { ...Object.fromEntries(blank), [OWN_COLOURS]: exhibit.background ? "on" : "", ...exhibit };
}

/**
 * @param {Field[]} fields
 * @param {Answers} answers
 * @returns {Exhibit}
 */
export function exhibitOf(fields, answers) {
  const given = fields
    .filter((field) => field.name !== OWN_COLOURS && isAsked(field, answers))
    .map(({ name, choices, meant = String }) => ({
      name,
      value: meant(answers[name].trim()),
      usual: choices?.[0][0] ?? "",
    }));
  return Object.fromEntries(given.flatMap(({ name, value, usual }) => (value === usual ? [] : [[name, value]])));
}
