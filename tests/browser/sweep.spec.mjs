// On every screen, at every size and in every language: nothing covers a hole, and nothing is cut off or too faint.

import { LANGUAGES, expect, sweep, test } from "./fixtures.mjs";
import { DEMONSTRATION, DIALOGS, FACE_TO_FACE, WITHOUT_DIALOG, screens } from "./screens.mjs";
import { inColumn, onScreen } from "./sizes.mjs";

const PHONES = [
  [320, 568],
  [360, 640],
  [390, 844],
];
const SIZES = [...PHONES, [768, 1366]].flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);
const COLUMNS = [320, 539, 540, 620, 645, 900, 1000];

/** Runs in the page, and lists what is wrong with the game's layout. */
function layoutFaults(element) {
  const all = (selector) =>
    [...element.shadowRoot.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => part.dataset.hole ?? `${part.localName}.${part.classList} “${part.textContent.slice(0, 24)}”`;
  const within = (inner, outer, slack = 1) =>
    ["left", "top"].every((edge) => inner[edge] >= outer[edge] - slack) &&
    ["right", "bottom"].every((edge) => inner[edge] <= outer[edge] + slack);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3;
  const faults = [];
  const check = (parts, fault, holds) =>
    faults.push(...parts.filter((it) => !holds(it)).map((it) => `${name(it)} ${fault}`));
  element.shadowRoot.getAnimations().forEach((it) => it.effect.getTiming().iterations === Infinity || it.finish());

  const [dialog] = all(".sheet");
  if (dialog) {
    const { left, right } = box(dialog);
    check([dialog], "leaves the game", () => within(box(dialog), box(element)));
    const parts = all(".sheet :is(button, p, h2, h3, label, legend, .body)").filter(
      (it) => !it.closest(".scroller, .paper"),
    );
    const fits = (it) => box(it).left >= left && box(it).right <= right && it.scrollWidth <= it.clientWidth + 1;
    check(parts, "is cut", fits);
    return faults;
  }

  // A hole is the round part of its button. A plaque lies over its score.
  const inset = ({ left, right, top, bottom, width }) => {
    const by = 0.1 * width;
    return { left: left + by, right: right - by, top: top + by, bottom: bottom - by };
  };
  const [holes, scores, [stage]] = [all(".hole"), all(".plaque"), all(".stage")];
  if (holes.length !== 18 || scores.length !== (all(".invitation").length ? 0 : 2))
    faults.push("a hole or a score is missing");
  const covers = all(".bar, .banner, .label, .notice, .dock, .dock > *, .dock button, .countdown, .touch-here");
  check([...holes, ...scores], "is out of view", (it) => within(box(it), box(stage)) && within(box(it), box(element)));
  check(holes.slice(0, 1), "is too small", (it) => box(it).width >= (all(".label, .banner").length ? 28 : 44));
  check(
    covers,
    "covers a hole or a score",
    (it) => ![...holes, ...scores].some((hole) => overlap(box(it), inset(box(hole)))),
  );
  check(all(".table"), "scrolls", (it) => !isCut(it));

  const controls = all("button:not(.hole), .option");
  const words = all(".title, .caption, .words, .notice p, .tip");
  const room = (it) => box(it.closest(".bar, .far, .foot"));
  const isAtSide = (it) => getComputedStyle(it.closest(".row") ?? it).position === "absolute";
  check(
    [...controls, ...words],
    "leaves its room",
    (it) => within(box(it), box(element)) && (isAtSide(it) || within(box(it), room(it))),
  );
  check([...controls, ...all(".title, .plaque span")], "is cut", (it) => !isCut(it));
  const neighbours = [...controls, ...words, ...element.querySelectorAll("[slot=logo]")];
  check(
    neighbours,
    "lies on another",
    (it) => !neighbours.some((other) => other !== it && overlap(box(it), box(other))),
  );
  const canScroll = (it) => it.clientHeight >= 16 && (it.tabIndex === 0 || it.closest(".far"));
  check(all(".caption, .words, .notice p"), "cannot be read whole", (it) => !isCut(it) || canScroll(it));

  const [logo, label] = [element.querySelector("[slot=logo]"), all(".label")[0]];
  if (logo) check([logo], "is lost", () => box(logo).height >= 12 && within(box(logo), box(all(".bar, .banner")[0])));
  if (label) check([label], "is cut", () => !isCut(label));
  return faults;
}

/** Runs in the page, and lists the controls whose words have less than WCAG's contrast with their background. */
function faintControls({ shadowRoot }) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
    const linear = [...pen.getImageData(0, 0, 1, 1).data].map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  };
  const backgrounds = (it) => (it ? [...backgrounds(it.parentElement), getComputedStyle(it).backgroundColor] : []);
  const controls = shadowRoot.querySelectorAll("button:not(.hole, [aria-disabled]), a, label, select, summary");
  const isFaint = (control) => {
    const shades = [backgrounds(control), [...backgrounds(control), getComputedStyle(control).color]].map(luminance);
    return Math.max(...shades) / Math.min(...shades) < 4.5;
  };
  return [...controls].filter(isFaint).map((control) => `“${control.textContent}” is too faint`);
}

const entries = Object.entries({ ...WITHOUT_DIALOG, ...FACE_TO_FACE, ...DEMONSTRATION, ...DIALOGS });
const GROUPS = 4;

for (const lang of LANGUAGES) {
  for (let group = 0; group < GROUPS; group++) {
    const chosen = Object.fromEntries(entries.filter((_, nth) => nth % GROUPS === group));
    test(`every screen fits every size in ${lang}, part ${group + 1}${sweep(lang === "ti")}`, async ({ app, page }) => {
      test.slow();
      const faults = [];
      for await (const [name, game] of screens(app, lang, chosen)) {
        const note = async (where, find) =>
          faults.push(...(await game.element.evaluate(find)).map((it) => `${name}, ${where}: ${it}`));
        for (const colorScheme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme });
          await note(colorScheme, faintControls);
        }
        for (const [width, height] of name in DIALOGS ? SIZES.slice(0, 2) : SIZES) {
          await onScreen(game, width, height);
          await note(`${width} x ${height}`, layoutFaults);
        }
        for (const width of name in DIALOGS ? [] : COLUMNS) {
          await inColumn(game, width);
          await note(`a column of ${width}`, layoutFaults);
        }
      }
      expect(faults).toEqual([]);
    });
  }
}
