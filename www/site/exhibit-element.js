// An exhibit as elements: the same for the preview, the snippet, the frame and the file.

import { customProperties, isDark } from "./colours.js";
import { make } from "./dom.js";
import { OTHER_LABELS } from "./exhibit.js";
import { texts } from "./words.js";

/** @typedef {import("./exhibit.js").Exhibit} Exhibit */

const PLAY = ["rules", "length", "opponent", "side", "race", "preview"];
const FIGURE = ["position", "moves", "marks", "play", "orientation"];
const LOOK = ["speed", "sound", "lang", "theme", "material", "guides"];
/** The fields that are attributes as they stand. */
const PLAIN = [...PLAY, ...FIGURE, ...LOOK, "puzzles", "controls", "take-home"];

/** Keeps out a host page's own rules for these tags, so that the label looks as it did in the preview. */
const UNSTYLED = "all: revert";

/** @param {Exhibit} exhibit */
export const kindOf = (exhibit) => /** @type {"game" | "figure" | "puzzles" | "kiosk"} */ (exhibit.kind ?? "game");

/** @param {Exhibit} exhibit */
export const hasColours = ({ background, text, accent }) => Boolean(background && text && accent);

/**
 * Those that the game is offered in. A language that has a note is model-translated.
 * @param {Exhibit} exhibit
 */
export const languagesOf = ({ withhold }) =>
  texts.languages().filter((tag) => !withhold || !texts.message(tag, "language.note"));

/**
 * @param {Exhibit} exhibit
 * @param {Record<string, string | undefined>} [start] the documented attributes for its `start`, which a snippet needs
 * @returns {Record<string, string>}
 */
export function attributesOf(exhibit, start = { "data-start": exhibit.start }) {
  const particular = {
    game: start,
    kiosk: { ...start, kiosk: exhibit.idle ?? "" },
    puzzles: { controls: "simple" },
    figure: {},
  };
  const all = {
    // A record may name its own players, and then only these attributes can seat others.
    ...((start.record ?? start["data-start"]) && { opponent: "1", side: "south" }),
    ...Object.fromEntries(PLAIN.flatMap((name) => (name in exhibit ? [[name, exhibit[name]]] : []))),
    ...particular[kindOf(exhibit)],
    ...(exhibit.names && { labels: "on" }),
    ...(exhibit["game-orientation"] && { orientation: exhibit["game-orientation"] }),
    ...(exhibit.withhold && { languages: languagesOf(exhibit).join(" ") }),
    ...(hasColours(exhibit) && { theme: isDark(exhibit.background) ? "dark" : "light" }),
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

/** @param {Exhibit} exhibit */
export function titleOf(exhibit) {
  const tags = [exhibit.lang, document.documentElement.lang, ...texts.languages(), ...OTHER_LABELS];
  return tags.map((tag) => exhibit[`title-${tag}`]).find(Boolean);
}

/**
 * One in a language that the game is offered in shows when that is chosen. Any other always shows.
 * @param {Exhibit} exhibit
 * @param {string} place a language of the game's, or one of `OTHER_LABELS`
 */
function label(exhibit, place) {
  const [title, words] = [exhibit[`title-${place}`], exhibit[`label-${place}`]];
  const paragraphs =
    words?.split(/\s*\n\s*/).map((text) => make("p", { style: `${UNSTYLED}; margin: 0 0 0.6em` }, text)) ?? [];
  const heading =
    title && make("h2", { style: `${UNSTYLED}; margin: 0 0 0.3em; font-size: 1.25em; line-height: 1.2` }, title);
  if (!title && !words) return undefined;
  const lang = OTHER_LABELS.includes(place) ? exhibit[`lang-${place}`] : place;
  if (languagesOf(exhibit).includes(place))
    return make("div", { slot: "label", lang, style: UNSTYLED }, heading, ...paragraphs);
  const inner = make("div", { lang, dir: "auto", style: UNSTYLED }, heading, ...paragraphs);
  return make("div", { slot: "label", style: UNSTYLED }, inner);
}

/** @param {Exhibit} exhibit */
function slotted(exhibit) {
  const { logo, photo, credit } = exhibit;
  return [
    logo && make("img", { slot: "logo", alt: exhibit["logo-name"] ?? "", src: logo }),
    photo && make("img", { slot: "label", alt: exhibit.description ?? "", src: photo }),
    photo && credit && make("small", { slot: "label", style: UNSTYLED }, credit),
    ...[...texts.languages(), ...OTHER_LABELS].map((place) => label(exhibit, place)),
  ];
}

/**
 * @param {Exhibit} exhibit
 * @param {Record<string, string>} attributes
 * @returns {HTMLElement}
 */
export function elementOf(exhibit, attributes = attributesOf(exhibit)) {
  const style = customProperties(exhibit) || undefined;
  if (kindOf(exhibit) !== "figure") return make("gabata-game", { ...attributes, style }, ...slotted(exhibit));
  if (!exhibit.caption) return make("gabata-figure", { ...attributes, style });
  const around = ["margin-inline: 0", style, exhibit.font && "font-family: var(--gabata-font)"]
    .filter(Boolean)
    .join("; ");
  return make("figure", { style: around }, make("gabata-figure", attributes), make("figcaption", {}, exhibit.caption));
}
