// What a curator has chosen, and its stored form. See docs/formats.md.

import { Refusal, texts } from "./words.js";

/** @typedef {Record<string, string>} Exhibit the builder's fields by name, without those left as they were */

const [FORMAT, VERSION] = ["gabata-exhibit", 2];
/** The `<script>` that holds it in a file. */
export const HOLDER = "gabata-exhibit";

export const KINDS = ["game", "figure", "puzzles", "kiosk"];
export const COLOURS = ["background", "text", "accent"];
export const PIGMENTS = ["near-pigment", "far-pigment"];
/** The places for labels in languages that the game does not speak. */
export const OTHER_LABELS = ["other1", "other2", "other3"];

const LABELS = [
  ...[...texts.languages(), ...OTHER_LABELS].flatMap((tag) => [`title-${tag}`, `label-${tag}`]),
  ...OTHER_LABELS.map((place) => `lang-${place}`),
];
const OF_ALL = ["kind", "material", "lang", "guides", "font", "names", ...PIGMENTS];
export const PICTURES = ["logo", "logo-name", "photo", "description", "credit"];
const FRAMED = [
  ...OF_ALL,
  "speed",
  "sound",
  "theme",
  "game-orientation",
  "withhold",
  ...COLOURS,
  ...PICTURES,
  ...LABELS,
];
const PLAYED = [...FRAMED, "rules", "length", "opponent", "side", "race", "start", "preview"];
/**
 * The fields that each kind of exhibit has.
 * @type {Record<string, string[]>}
 */
export const FIELDS = {
  game: [...PLAYED, "controls"],
  kiosk: [...PLAYED, "idle", "take-home", "counting"],
  puzzles: [...FRAMED, "puzzles", "course"],
  figure: [...OF_ALL, "position", "moves", "marks", "play", "caption", "orientation"],
};

const COLOUR = /^#[\da-f]{6}$/i;
/** No picture may be an address, which the page would go and fetch. */
const PICTURE = /^data:image\/(png|jpeg);base64,[\w+/=]+$/;
/** @type {Record<string, RegExp>} */
const SHAPES = {
  kind: new RegExp(`^(${KINDS.join("|")})$`),
  counting: /^(on)?$/,
  course: /^(on)?$/,
  names: /^(on)?$/,
  withhold: /^(on)?$/,
  ...Object.fromEntries([...COLOURS, ...PIGMENTS].map((name) => [name, COLOUR])),
  logo: PICTURE,
  photo: PICTURE,
};

const hasShape = (/** @type {string} */ name, /** @type {unknown} */ value) =>
  typeof value === "string" && (!Object.hasOwn(SHAPES, name) || SHAPES[name].test(value));

/**
 * In ASCII and without `<`, so that it can neither end its script nor suffer from a change of encoding.
 * @param {Exhibit} exhibit
 */
export function writeExhibit(exhibit) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify({ format: `${FORMAT} ${VERSION}`, ...exhibit }).replace(/[^ -;=-~]/g, escaped);
}

/** @param {string} text */
function parse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Refusal("exhibit.damaged");
  }
}

/**
 * Refuses a field that nothing would read.
 * @param {string} text
 * @returns {Exhibit}
 */
export function readExhibit(text) {
  const { format, ...exhibit } = parse(text);
  const [name, version] = typeof format === "string" ? format.split(" ") : [];
  if (name === FORMAT && Number(version) > VERSION) throw new Refusal("exhibit.too-new");
  if (name !== FORMAT || !(Number(version) >= 1)) throw new Refusal("exhibit.damaged");
  const names = Object.keys(exhibit);
  const field =
    names.find((name) => !hasShape(name, exhibit[name])) ??
    names.find((name) => !FIELDS[exhibit.kind ?? "game"].includes(name)) ??
    [COLOURS, PIGMENTS]
      .filter((set) => set.some((name) => name in exhibit))
      .flat()
      .find((name) => !(name in exhibit));
  if (field) throw new Refusal("exhibit.bad-field", { field });
  return exhibit;
}
