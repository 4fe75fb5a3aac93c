// <gabata-game>: its public surface, and the life of the wasm instance behind it.

import { errorTexts } from "gabata:engine";

import { newEngine } from "./engine.js";
import { Instance } from "./instance.js";
import { GabataElement, emit, isSwitchedOn, reflect, takeEarlyProperties } from "./properties.js";
import { adoptStyles } from "./styles.js";
import { stopKeysFromBubbling, languageAround, trackGame, nthInPage, wasReloaded } from "./host-page.js";
import { Texts } from "./texts.js";

/**
 * @typedef {import("gabata:engine").Driver} Driver
 * @typedef {import("../gabata.d.ts").GabataGameElement} GabataGameElement
 */

const ATTRIBUTES = [
  ..."lang rules length position record opponent side race seed puzzle puzzles goal predict question".split(" "),
  ..."speed theme material guides orientation languages labels preview corrections sound controls kiosk take-home storage-key".split(
    " ",
  ),
  // Set by the game's own site, and no part of the public surface.
  "data-offline",
  "data-start",
];
/** A fault this soon after the last is taken to have the same cause. */
const REPEATED_FAULT_MS = 60_000;
const LONGEST_WAIT_MS = 20_000;
/** After this many faults in a row, the game that is being restored is the likely cause. */
const FAULTS_BEFORE_RESET = 4;

/** @implements {GabataGameElement} */
export class GabataGame extends GabataElement {
  static observedAttributes = ATTRIBUTES;

  /** For the site's own pages, and no part of the public surface. */
  static async engine() {
    const { bindings, texts, allTexts } = await newEngine();
    return { bindings, texts: new Texts((await allTexts?.()) ?? texts) };
  }

  #root = this.attachShadow({ mode: "open" });
  #texts = new Texts(errorTexts);
  /** @type {import("../gabata.d.ts").Texts} */
  #hostTexts = {};
  /** @type {Instance | undefined} */
  #instance;
  #starting = false;
  /** @type {import("./instance.js").State} */
  #state = { position: "", record: "", legalMoves: [] };
  /**
   * The attributes that the game has been told of.
   * @type {Map<string, string>}
   */
  #sentAttributes = new Map();
  /**
   * Calls that came while there was no instance.
   * @type {((driver: Driver) => void)[]}
   */
  #waiting = [];
  #faults = { count: 0, last: -Infinity };
  /** @type {{ resolve: () => void, reject: (cause: unknown) => void } | undefined} */
  #readiness;
  /** @type {Promise<void>} */
  #ready = new Promise((resolve, reject) => (this.#readiness = { resolve, reject }));

  constructor() {
    super();
    stopKeysFromBubbling(this.#root);
  }

  get ready() {
    return this.#ready;
  }

  get position() {
    return this.#state.position;
  }

  set position(text) {
    reflect(this, "position", text);
  }

  get record() {
    return this.#state.record;
  }

  set record(text) {
    reflect(this, "record", text);
  }

  get legalMoves() {
    return [...this.#state.legalMoves];
  }

  get texts() {
    return this.#hostTexts;
  }

  set texts(texts) {
    try {
      this.#texts.override(texts || {});
    } catch (error) {
      this.#reportError(error instanceof Error ? error.message : String(error));
      return;
    }
    this.#hostTexts = texts || {};
    this.#instance?.call((driver) => {
      // Its language may only now be known.
      if (this.lang) driver.setAttribute("lang", this.lang);
      driver.refresh(true);
    });
  }

  /**
   * @param {string} hole
   * @returns {Promise<void>}
   */
  play(hole) {
    return new Promise((resolve, reject) => {
      this.#ready.catch(reject);
      this.#use((driver) => {
        // Asked for first, so that not even a fault leaves the promise open.
        this.#instance?.afterAnimation(resolve);
        const refusal = driver.play(String(hole));
        if (refusal !== undefined) reject(new Error(refusal));
      });
    });
  }

  undo() {
    this.#use((driver) => driver.undo());
  }

  redo() {
    this.#use((driver) => driver.redo());
  }

  newGame() {
    this.#use((driver) => driver.newGame());
  }

  connectedCallback() {
    takeEarlyProperties(this, ["texts", "position", "record"]);
    trackGame(this);
    if (this.#instance) this.#instance.call((driver) => driver.refresh(false));
    else this.#start();
  }

  disconnectedCallback() {
    trackGame(this);
    // Moving an element takes it out and puts it back at once.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  adoptedCallback() {
    this.#stop();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    // The game moves on from its start, so giving that again goes back to it.
    if (before === value && !["rules", "position", "record"].includes(name)) return;
    if (!this.#state.snapshot && !this.#instance) return;
    this.#use((driver) => {
      if (value === null) this.#sentAttributes.delete(name);
      else this.#sentAttributes.set(name, value);
      driver.setAttribute(name, value);
    });
  }

  /** @param {(driver: Driver) => void} use */
  #use(use) {
    if (this.#instance) this.#instance.call(use);
    else this.#waiting.push(use);
  }

  async #start() {
    if (this.#starting || this.#instance || !this.isConnected) return;
    this.#starting = true;
    try {
      // Sized at once, so that the host's page does not jump when the game appears.
      if (this.#root.adoptedStyleSheets) adoptStyles(this.#root);
      const engine = await newEngine();
      this.#texts.replaceBuiltIn(engine.texts);
      if (engine.allTexts && engine.bindings.firstLanguage(this.#texts, this.#launch()) !== "en")
        this.#texts.replaceBuiltIn(await engine.allTexts());
      if (this.isConnected) this.#run(engine);
    } catch (cause) {
      this.#cannotStart(cause);
    }
    this.#starting = false;
  }

  /** @param {import("./engine.js").Engine} engine */
  #run(engine) {
    const instance = new Instance(engine, {
      root: this.#root,
      texts: this.#texts,
      preferredLanguages: () => this.#preferredLanguages(),
      commit: (state) => (this.#state = state),
      emit: (name, detail) => emit(this, name, detail),
      crashed: (fault) => this.#recover(fault),
    });
    this.#instance = instance;
    adoptStyles(this.#root);
    instance.start(this.#launch());
    for (const use of this.#waiting.splice(0)) this.#use(use);
    if (this.#state.snapshot) this.#readiness?.resolve();
    engine.allTexts?.(Infinity).then((texts) => {
      this.#texts.replaceBuiltIn(texts);
      instance.call((driver) => driver.refresh(true));
    });
  }

  /** `Launch` in src/web/bridge.rs. */
  #launch() {
    if (!this.#state.snapshot) {
      const given = [...this.attributes].filter(({ name }) => ATTRIBUTES.includes(name));
      this.#sentAttributes = new Map(given.map(({ name, value }) => [name, value]));
    }
    const page = {
      kind: ["site", "file"].find((app) => app === this.dataset.app) ?? { host: { nth: nthInPage(this) } },
      address: location.href,
      reloaded: Boolean(this.#state.snapshot) || wasReloaded(),
      framed: window.top !== window,
      nthFrame: Array.from({ length: parent.length }, (_, nth) => parent[nth]).indexOf(window) + 1,
      sandboxed: window.origin === "null" && location.protocol !== "file:",
      hasShareSheet: "share" in navigator,
      onHomeScreen: Reflect.get(navigator, "standalone"),
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)")?.matches ?? false,
      offlineReady: this.#sentAttributes.has("data-offline"),
      languages: this.#preferredLanguages(),
    };
    return { attributes: [...this.#sentAttributes], page, snapshot: this.#state.snapshot };
  }

  #stop() {
    this.#instance?.stop();
    this.#instance = undefined;
    this.#root.replaceChildren();
  }

  /** @param {unknown} fault */
  #recover(fault) {
    console.error(fault);
    const now = performance.now();
    const count = now - this.#faults.last < REPEATED_FAULT_MS ? this.#faults.count + 1 : 1;
    this.#faults = { count, last: now };
    if (count >= FAULTS_BEFORE_RESET && (this.#state.kiosk || isSwitchedOn(this, "kiosk")))
      this.#state.snapshot = undefined;
    const hadFocus = this.#root.activeElement !== null;
    this.#stop();
    const sentence = this.#showFailure("broken", fault);
    // The next instance takes focus over from whatever in the element has it.
    if (hadFocus) sentence.focus({ preventScroll: true });
    setTimeout(() => this.#start(), Math.min(LONGEST_WAIT_MS, 100 * 3 ** (count - 1)));
  }

  /** @param {unknown} cause */
  #cannotStart(cause) {
    // A game that has run before has only run out of memory, which may pass.
    if (this.#state.snapshot) return this.#recover(cause);
    this.#showFailure("unsupported", cause);
    // A host need not be waiting on it.
    this.#ready.catch(() => {});
    this.#readiness?.reject(cause);
  }

  /**
   * @param {string} key
   * @param {unknown} cause
   */
  #showFailure(key, cause) {
    const sentence = document.createElement("p");
    sentence.className = "instead";
    sentence.tabIndex = -1;
    sentence.setAttribute("role", "alert");
    sentence.textContent = `${this.#texts.say([this.lang, ...this.#preferredLanguages()], key)} (${cause})`;
    this.#root.append(sentence);
    this.#reportError(sentence.textContent);
    return sentence;
  }

  /** The game's own pages have no language but the game's. */
  #preferredLanguages() {
    return [...(this.dataset.app ? [] : [languageAround(this)]), ...(navigator.languages ?? [])];
  }

  /** @param {string} message */
  #reportError(message) {
    emit(this, "gabata-error", { position: this.position, message });
  }
}
