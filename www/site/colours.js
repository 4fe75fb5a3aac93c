// From a curator's colours, each `#rrggbb`, and their font, to the element's custom properties.

/** WCAG's least, for ordinary text. */
export const ENOUGH_CONTRAST = 4.5;

/** @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {...string} pair */
export function contrast(...pair) {
  const shades = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...shades) / Math.min(...shades);
}

/** @param {string} colour */
export const isDark = (colour) => contrast(colour, "#ffffff") > contrast(colour, "#000000");

const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|system-ui|ui-[a-z-]+)$/i;

/**
 * Each name is quoted, so that nothing typed can end the declaration.
 * @param {string} typed
 */
function fontFamilies(typed) {
  const names = typed.replace(/^font-family:/i, "").split(/[,;]/);
  const plain = names.map((name) => name.replace(/[^\p{L}\p{M}\p{N} ._+-]/gu, "").trim()).filter(Boolean);
  return plain.map((name) => (GENERIC_FAMILY.test(name) ? name : `'${name}'`)).join(", ");
}

/**
 * Empty if the exhibit has the game's own look.
 * @param {import("./exhibit.js").Exhibit} exhibit
 */
export function customProperties({ background, text, accent, font = "", "near-pigment": near, "far-pigment": far }) {
  const all = {
    background,
    surface: background,
    text,
    accent,
    "on-accent": accent && (isDark(accent) ? "#fff" : "#000"),
    "near-pigment": near,
    "far-pigment": far,
    font: fontFamilies(font),
  };
  return Object.entries(all)
    .flatMap(([name, value]) => (value ? [`--gabata-${name}: ${value}`] : []))
    .join("; ");
}
