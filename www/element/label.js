// The host's own label, in the `label` slot. It may come in several languages.

import { newSheet } from "./styles.js";

const MOST_SQUEEZE = 6;

export class Label {
  #root;
  #language = "";
  /** What the label was last fitted for. */
  #fitted = "";
  /** @type {CSSStyleSheet | undefined} */
  #sheet;

  /**
   * @param {ShadowRoot} root
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(root, changed, signal) {
    this.#root = root;
    const watcher = new MutationObserver(() => {
      this.#choose();
      changed();
    });
    watcher.observe(root.host, { childList: true });
    // A picture has no height until it has loaded.
    root.host.addEventListener("load", () => this.#fit(true), { capture: true, signal });
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      this.#adopt(undefined);
    });
  }

  get parts() {
    return [...this.#root.host.children].filter(({ slot }) => slot === "label");
  }

  /** @param {string} language the game's, each time that its page has changed */
  follow(language) {
    if (language !== this.#language) {
      this.#language = language;
      this.#choose();
    }
    this.#fit();
  }

  /** Widens the label and shrinks its words, as little as lets it show whole. */
  #fit(again = false) {
    const label = this.#root.querySelector(".label");
    const room = label?.parentElement;
    const conditions = room ? `${this.#language} ${room.clientWidth} ${room.clientHeight} ${this.parts.length}` : "";
    if (conditions === this.#fitted && !again) return;
    this.#fitted = conditions;
    for (let squeeze = 0; room && squeeze <= MOST_SQUEEZE; squeeze++) {
      room.style.setProperty("--squeeze", String(squeeze));
      if (label.scrollHeight <= label.clientHeight) break;
    }
  }

  /** Of the parts that have a language, only the game's shows, or else the first. */
  #choose() {
    const tags = this.parts.flatMap((part) => part.getAttribute("lang") ?? []);
    const shown = tags.find((tag) => `${tag.toLowerCase()}-`.startsWith(`${this.#language}-`)) ?? tags[0];
    const others = `::slotted([slot=label][lang]:not([lang="${CSS.escape(shown)}"])){display:none!important}`;
    this.#adopt(tags.length ? newSheet(this.#root.ownerDocument, others) : undefined);
  }

  /** @param {CSSStyleSheet | undefined} sheet */
  #adopt(sheet) {
    if (sheet === this.#sheet) return;
    const kept = this.#root.adoptedStyleSheets.filter((other) => other !== this.#sheet);
    this.#root.adoptedStyleSheets = sheet ? [...kept, sheet] : kept;
    this.#sheet = sheet;
  }
}
