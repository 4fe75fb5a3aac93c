// <gabata-figure>: a board for an article. Every figure in a page shares one wasm instance, and none has a worker.

import { errorTexts } from "gabata:engine";

import { newEngine } from "./engine.js";
import { FigurePlayer } from "./figure-player.js";
import { layOutPrintout } from "./paper.js";
import { GabataElement, emit, isSwitchedOn, reflect, takeEarlyProperties } from "./properties.js";
import { adoptStyles } from "./styles.js";
import { stopKeysFromBubbling, languageAround, watchResolution, watchView } from "./host-page.js";
import { Texts } from "./texts.js";

/**
 * @typedef {import("gabata:engine").FigureDriver} FigureDriver
 * @typedef {import("../gabata.d.ts").GabataFigureElement} GabataFigureElement
 */

const CONTENTS = ["position", "moves", "marks"];
/** The default first. */
const CHOICES = {
  play: ["click", "visible", "loop"],
  orientation: ["flat", "upright", "auto"],
  material: ["wood", "stone", "earth"],
  guides: ["auto", "on", "off"],
};
/** The width of a picture, in CSS pixels, of a figure that has none or less. */
const PICTURE_WIDTH = 800;

const texts = new Texts(errorTexts);
/** @type {Promise<void> | undefined} */
let starting;
/** @type {import("gabata:engine").Bindings | undefined} */
let bindings;

function startEngine() {
  return (starting ??= newEngine().then(async (engine) => {
    texts.replaceBuiltIn((await engine.allTexts?.()) ?? engine.texts);
    bindings = engine.bindings;
  }));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {string} className
 */
const add = (parent, tag, className) => parent.appendChild(Object.assign(document.createElement(tag), { className }));

const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @implements {GabataFigureElement} */
export class GabataFigure extends GabataElement {
  static observedAttributes = [...CONTENTS, ...Object.keys(CHOICES), "labels", "lang"];

  #root = this.attachShadow({ mode: "open" });
  #frame = add(this.#root, "div", "figure");
  #board = add(this.#frame, "div", "board");
  #block = add(this.#board, "canvas", "wood");
  #pieces = add(this.#board, "canvas", "pieces");
  #refusal = add(this.#frame, "p", "refusal");
  #button = add(this.#frame, "button", "player");
  #player = new FigurePlayer(
    () => this.#draw(),
    () => this.#show(),
  );
  /** @type {FigureDriver | undefined} */
  #driver;
  /**
   * The last contents that made a figure.
   * @type {string[] | undefined}
   */
  #accepted;
  /** The attributes that have changed since they were last read. */
  #unread = new Set(GabataFigure.observedAttributes);
  /**
   * The last good value of each attribute that takes one of a list.
   * @type {Record<string, string>}
   */
  #chosen = { lang: "", ...Object.fromEntries(Object.entries(CHOICES).map(([name, [usual]]) => [name, usual])) };
  /** The step, while there is no driver to keep it. */
  #step = 0;
  #playsWhenSeen = false;
  #inView = false;
  /** @type {AbortController | undefined} */
  #watchers;
  /** @type {Promise<void> | undefined} */
  #ready;

  constructor() {
    super();
    stopKeysFromBubbling(this.#root);
    this.#board.setAttribute("role", "img");
    this.#button.hidden = true;
    this.#frame.dataset.material = CHOICES.material[0];
    this.#frame.addEventListener("click", ({ detail }) => detail === 2 || this.#toggle());
    this.#frame.addEventListener("transitionend", () => this.#show());
    this.#frame.addEventListener("contextrestored", () => this.#repaint(), true);
  }

  get ready() {
    return (this.#ready ??= startEngine().then(
      () => this.#show(),
      (cause) => {
        this.#refuse(`${this.#say("unsupported")} (${cause})`);
        throw cause;
      },
    ));
  }

  get position() {
    return this.getAttribute("position") ?? "";
  }

  set position(text) {
    reflect(this, "position", text);
  }

  get current() {
    return this.#figure()?.current() ?? "";
  }

  get step() {
    return this.#figure()?.step ?? this.#step;
  }

  set step(wanted) {
    const [figure, step] = [this.#figure(), Math.max(0, Math.min(Math.floor(wanted ?? 0), 1e6))];
    if (Number.isNaN(step)) this.#refuse(this.#say("error.not-a-number", { name: "step", word: `“${wanted}”` }));
    else if (figure) this.#player.goTo(figure, step, this.#inView && !prefersReducedMotion());
    else this.#step = step;
    this.#playsWhenSeen = false;
    this.#show();
  }

  /** @returns {Promise<Blob>} */
  async toBlob() {
    await this.ready;
    const canvas = this.#picture();
    return new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob && this.#accepted ? resolve(blob) : reject(new Error(this.#refusal.innerText)))),
    );
  }

  connectedCallback() {
    takeEarlyProperties(this, ["position", "step"]);
    if (this.#root.adoptedStyleSheets) adoptStyles(this.#root);
    this.ready.catch(() => {});
    this.#watch();
  }

  #watch() {
    this.#watchers?.abort();
    const { signal } = (this.#watchers = new AbortController());
    const sizeWatcher = new ResizeObserver(() => this.#show());
    sizeWatcher.observe(this.#board);
    signal.addEventListener("abort", () => sizeWatcher.disconnect());
    watchView(this, (inView) => this.#setInView(inView), signal);
    watchView(this, (isSeen) => isSeen && this.#playsWhenSeen && this.#toggle(), signal, 0.5);
    const view = this.ownerDocument.defaultView;
    if (view) watchResolution(view, () => this.#show(), signal);
    view?.addEventListener("resize", () => this.#show(), { signal });
    view?.addEventListener("beforeprint", () => this.#print(), { signal });
  }

  #print() {
    if (!this.#figure()) return;
    const printout = Object.assign(document.createElement("div"), { className: "printout" });
    printout.append(this.#picture());
    layOutPrintout(this.#root, printout);
  }

  /** The figure as it stands, on a canvas of its own. */
  #picture() {
    const canvas = document.createElement("canvas");
    const { clientWidth, clientHeight } = this.#board;
    const width = clientWidth || PICTURE_WIDTH;
    this.#figure()?.refresh();
    this.#draw(canvas, width, clientHeight || width / 2);
    return canvas;
  }

  disconnectedCallback() {
    this.#watchers?.abort();
    this.#setInView(false);
    this.#release();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (Object.hasOwn(CHOICES, name)) this.#choose(name);
    this.#unread.add(name);
    // A position and its moves are set one after the other, and mean nothing apart.
    queueMicrotask(() => this.#unread.size && this.#show());
  }

  /**
   * Takes up an attribute's value if it is allowed, and otherwise gives the values that are.
   * @param {string} name `lang`, or one of `CHOICES`
   * @returns {string[] | undefined}
   */
  #choose(name) {
    const isLanguage = name === "lang";
    const allowed = isLanguage ? texts.languages() : Reflect.get(CHOICES, name);
    const value = this.getAttribute(name)?.trim().toLowerCase();
    if (value && !allowed.includes(isLanguage ? value.split("-")[0] : value)) return allowed;
    this.#chosen[name] = value || (isLanguage ? "" : allowed[0]);
    Object.assign(this.#frame.dataset, { orientation: this.#chosen.orientation, material: this.#chosen.material });
    return undefined;
  }

  /** The figure as the attributes now give it; none before the engine has started, or if they never gave one. */
  #figure() {
    if (!bindings) return undefined;
    const unread = [...this.#unread];
    this.#choose("lang");
    this.#unread.clear();
    const contents = CONTENTS.map((name) => this.getAttribute(name) ?? "");
    if (unread.some((name) => CONTENTS.includes(name)) && `${contents}` !== `${this.#accepted}`) this.#build(contents);
    if (!this.#driver && this.#accepted) this.#build(this.#accepted);
    unread.forEach((name) => this.#check(name));
    // The instance holds the canvases, and through them this element.
    if (!this.isConnected) queueMicrotask(() => this.isConnected || this.#release());
    return this.#driver;
  }

  /** @param {string[]} contents */
  #build(contents) {
    if (!bindings) return;
    try {
      const made = new bindings.FigureDriver(this.#block, this.#pieces, contents, texts, this.#language());
      this.#release();
      const isAnother = contents.slice(0, 2).some((value, nth) => this.#accepted && value !== this.#accepted[nth]);
      made.jumpTo(isAnother ? 0 : this.#step);
      [this.#driver, this.#accepted] = [made, contents];
      if (isAnother) this.#restartPlay();
    } catch (why) {
      this.#refuse(String(why));
    }
  }

  /** @param {string} name an attribute that has changed */
  #check(name) {
    const allowed = name in this.#chosen && this.#choose(name);
    const word = `“${this.getAttribute(name)?.trim()}”`;
    if (allowed) return this.#refuse(this.#say("error.not-among", { name, word, allowed: allowed.join(", ") }));
    if (name === "play") this.#restartPlay();
  }

  #restartPlay() {
    this.#player.pause();
    this.#player.loops = this.#chosen.play === "loop";
    this.#playsWhenSeen = this.#chosen.play !== "click" && !prefersReducedMotion();
    // Asked afresh, a watcher says at once whether the figure is on the screen.
    if (this.#playsWhenSeen && this.isConnected) this.#watch();
  }

  #release() {
    this.#player.follow(undefined);
    this.#step = this.#driver?.step ?? this.#step;
    this.#driver?.free();
    this.#driver = undefined;
  }

  /** @param {boolean} inView */
  #setInView(inView) {
    this.#inView = inView;
    if (!inView) this.#driver?.rest();
    this.#show();
  }

  #repaint() {
    this.#driver?.rest();
    this.#show();
  }

  #toggle() {
    const figure = this.#figure();
    if (!figure) return;
    this.#playsWhenSeen = false;
    if (this.#player.isPlaying) this.#player.pause();
    else this.#player.play(figure);
    this.#show();
  }

  #show() {
    const figure = this.#figure();
    this.#button.hidden = !figure?.steps;
    this.#refusal.hidden = Boolean(figure);
    if (!figure) return;
    const hasEnded = figure.step === figure.steps && !figure.advance(0);
    const state = this.#player.isPlaying ? "tool.pause" : hasEnded ? "tool.again" : "illustration.play";
    this.#frame.lang = this.#language();
    this.#board.setAttribute("aria-label", figure.describe(texts, this.#language()));
    this.#button.textContent = this.#say(state);
    this.#button.toggleAttribute("data-playing", this.#player.isPlaying);
    this.#player.follow(this.#inView ? figure : undefined);
    if (!this.#inView) return;
    figure.refresh();
    this.#draw();
  }

  /** @param {HTMLCanvasElement} [canvas] */
  #draw(canvas, width = this.#board.clientWidth, height = this.#board.clientHeight) {
    const [named, guided] = [isSwitchedOn(this, "labels"), this.#chosen.guides !== "off"];
    this.#driver?.draw(width, height, named, guided, prefersReducedMotion(), canvas);
  }

  #language() {
    return texts.languageFor([this.#chosen.lang, languageAround(this), ...navigator.languages]);
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} [fillings]
   */
  #say(key, fillings) {
    return texts.say([this.#language()], key, fillings);
  }

  /**
   * A figure that there already is stays as it was.
   * @param {string} message
   */
  #refuse(message) {
    this.#refusal.textContent = message;
    emit(this, "gabata-error", { position: this.#driver?.current() ?? "", message });
  }
}
