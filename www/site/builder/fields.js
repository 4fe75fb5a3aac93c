// What the builder asks, and the exhibit that the answers make.

import { puzzleNumbers } from "../engine.js";
import { COLOURS, FIELDS, KINDS, OTHER_LABELS, PIGMENTS } from "../exhibit.js";
import { languageName, say, texts } from "../words.js";
import { tagFor } from "./language-tags.js";

/**
 * @typedef {import("../exhibit.js").Exhibit} Exhibit
 * @typedef {Record<string, string>} Answers by field, with those that the chosen kind has no use for
 *
 * @typedef {object} Field
 * @property {string} name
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

/**
 * The switches that are in the form alone, each with a field that it turns on: an exhibit has those colours or has none.
 * @type {Record<string, string>}
 */
const SWITCHES = { "own-colours": COLOURS[0], "own-pigments": PIGMENTS[0] };

/**
 * @param {string} family
 * @param {string[]} values
 * @returns {[string, string][]}
 */
const named = (family, values) => values.map((value) => [value, say(`${family}.${value}`)]);

/**
 * @param {string} name
 * @param {string} label a message's key
 * @param {[string, string][]} choices
 * @returns {Field}
 */
const choice = (name, label, choices) => ({ name, control: "choice", label: say(label), choices });

/**
 * A field whose label, and any hint, are named for it.
 * @param {string} name
 * @param {Field["control"]} control
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
function field(name, control, more) {
  const hint = texts.message("en", `field.${name}.hint`) && say(`field.${name}.hint`);
  return { name, control, label: say(`field.${name}`), hint, ...more };
}

/** @returns {Field[]} */
function contents() {
  /** @type {[string, string][]} */
  const lengths = [["", say("length.either")], ...named("length", ["quick"]), ["full", say("house.whole")]];
  return [
    choice("rules", "new.rules", named("name", texts.members("name"))),
    choice("length", "house.length", lengths),
    choice("opponent", "new.opponent", named("opponent", ["1", "2", "3", "4", "5", "human"])),
    choice("side", "new.side", named("side", ["south", "north"])),
    choice("race", "settings.race", named("race.mode", ["tap", "lots"])),
    choice("controls", "field.controls", named("controls", ["full", "simple"])),
    choice("preview", "field.preview", named("preview", ["on", "off"])),
    field("start", "text"),
    field("puzzles", "puzzles", {
      initial: "1 2 3 4 5 6",
      meant: (typed) => puzzleNumbers(typed).join(" ") || typed,
    }),
    field("position", "text", { initial: "gabata 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0" }),
    field("moves", "text"),
    field("marks", "text"),
    field("play", "choice", {
      choices: named("play", ["click", "visible", "loop"]),
      when: ({ moves }) => moves,
    }),
    field("caption", "text"),
    field("names", "check"),
  ];
}

/** @returns {Field[]} */
function look() {
  /** @type {[string, string][]} */
  const languages = texts
    .languages()
    .map((tag) => [tag, `${languageName(tag)} ${texts.message(tag, "language.note")}`]);
  const colours = (/** @type {string} */ switchName, /** @type {Record<string, string>} */ initials) => [
    field(switchName, "check"),
    ...Object.entries(initials).map(([name, initial]) =>
      field(name, "colour", { initial, when: (answers) => answers[switchName] }),
    ),
  ];
  return [
    choice("material", "settings.material", named("material", ["wood", "stone", "earth"])),
    field("guides", "choice", { choices: [["auto", say("guides.newcomers")], ...named("guides", ["on", "off"])] }),
    field("withhold", "check"),
    {
      ...choice("lang", "tool.language", [["", say("lang.any")], ...languages]),
      when: ({ withhold, kind }) => !withhold || kind === "figure",
    },
    choice("game-orientation", "field.orientation", named("orientation", ["auto", "flat", "upright"])),
    choice("orientation", "field.orientation", named("orientation", ["flat", "upright", "auto"])),
    choice("speed", "settings.speed", named("speed", ["normal", "slow", "fast", "instant"])),
    choice("sound", "settings.sound", named("sound", ["off", "on"])),
    field("font", "text"),
    {
      ...choice("theme", "settings.theme", named("theme", ["auto", "light", "dark"])),
      when: (answers) => !answers["own-colours"],
    },
    ...colours("own-colours", { background: "#f4ebdb", text: "#2b1b10", accent: "#97390f" }),
    ...colours("own-pigments", { "near-pigment": "#f5d482", "far-pigment": "#4f6fa0" }),
  ];
}

/** @returns {Field[]} */
function label() {
  const inLanguage = (/** @type {string} */ lang) => {
    const language = languageName(lang);
    return [
      field(`title-${lang}`, "text", { label: say("field.title", { language }), lang }),
      field(`label-${lang}`, "lines", { label: say("field.label", { language }), lang }),
    ];
  };
  // Each place appears once the one before it is taken.
  const inAnother = (/** @type {string} */ place, /** @type {number} */ nth) => {
    const when = (/** @type {Answers} */ answers) => answers[`lang-${place}`];
    return [
      field(`lang-${place}`, "text", {
        label: say("field.other-language"),
        hint: nth ? undefined : say("field.other-language.hint"),
        meant: tagFor,
        when: (answers) => !nth || when(answers) || answers[`lang-${OTHER_LABELS[nth - 1]}`],
      }),
      field(`title-${place}`, "text", { label: say("field.other-title"), when }),
      field(`label-${place}`, "lines", { label: say("field.other-label"), when }),
    ];
  };
  return [
    field("logo", "picture"),
    field("logo-name", "text", { when: ({ logo }) => logo }),
    field("photo", "picture"),
    field("description", "text", { when: ({ photo }) => photo }),
    field("credit", "text", { when: ({ photo }) => photo }),
    ...texts.languages().flatMap(inLanguage),
    ...OTHER_LABELS.flatMap(inAnother),
  ];
}

/** @returns {Group[]} */
export function groups() {
  const kiosk = [
    field("idle", "seconds"),
    field("take-home", "text", { meant: (typed) => typed.replace(/^(?=[\w-]+\.[\w-])/, "https://") }),
    field("counting", "check"),
  ];
  return [
    { title: say("field.kind"), fields: [field("kind", "cards", { choices: named("kind", KINDS) })] },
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
export const isAsked = ({ name, when }, answers) =>
  FIELDS[answers.kind].includes(SWITCHES[name] ?? name) && Boolean(!when || when(answers));

/**
 * @param {Field[]} fields
 * @param {Exhibit} exhibit
 * @returns {Answers}
 */
export function answersOf(fields, exhibit) {
  const blank = fields.map(({ name, initial, choices }) => [name, initial ?? choices?.[0][0] ?? ""]);
  const switches = Object.entries(SWITCHES).map(([name, colour]) => [name, exhibit[colour] ? "on" : ""]);
  return { ...Object.fromEntries([...blank, ...switches]), ...exhibit };
}

/**
 * @param {Field[]} fields
 * @param {Answers} answers
 * @returns {Exhibit}
 */
export function exhibitOf(fields, answers) {
  const given = fields
    .filter((field) => !(field.name in SWITCHES) && isAsked(field, answers))
    .flatMap(({ name, choices, meant = String }) => {
      const [value, usual] = [meant(answers[name].trim()), choices?.[0][0] ?? ""];
      return value === usual ? [] : [[name, value]];
    });
  return Object.fromEntries(given);
}
