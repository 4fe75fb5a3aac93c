// The messages of every language: the built-in ones, under a host's own.

/** @typedef {Map<string, Map<string, string>>} Table */

/**
 * Throws unless a host's texts are all well formed.
 * @param {unknown} texts
 */
function tableOf(texts) {
  if (typeof texts !== "object" || Array.isArray(texts)) throw new TypeError("texts must be an object of languages.");
  /** @type {Table} */
  const table = new Map();
  for (const [given, messages] of Object.entries(texts ?? {})) {
    if (!/^[a-z]{2,8}(-[a-z\d]{1,8}){0,3}$/i.test(given))
      throw new TypeError(`texts: "${given}" is not a language tag.`);
    if (typeof messages !== "object" || !messages) throw new TypeError(`texts.${given} must be an object of messages.`);
    const language = table.get(given.toLowerCase()) ?? new Map();
    table.set(given.toLowerCase(), language);
    for (const [key, message] of Object.entries(messages)) {
      if (typeof message !== "string") throw new TypeError(`texts.${given}: "${key}" must be a string.`);
      language.set(key, message);
    }
  }
  return table;
}

/** `Texts` in `src/web/host.rs`. */
export class Texts {
  #builtIn;
  /** @type {Table} */
  #overrides = new Map();
  /** @type {Map<string, Intl.PluralRules>} */
  #plurals = new Map();

  /** @param {import("../gabata.d.ts").Texts} builtIn */
  constructor(builtIn) {
    this.#builtIn = builtIn;
  }

  /** @param {import("../gabata.d.ts").Texts} builtIn */
  replaceBuiltIn(builtIn) {
    this.#builtIn = builtIn;
  }

  /**
   * Throws, and changes nothing, unless they are all well formed.
   * @param {unknown} hostTexts
   */
  override(hostTexts) {
    this.#overrides = tableOf(hostTexts);
  }

  languages() {
    return [...new Set([...Object.keys(this.#builtIn), ...this.#overrides.keys()])];
  }

  /**
   * @param {string} language
   * @param {string} key
   * @returns {string | undefined}
   */
  message(language, key) {
    return this.#overrides.get(language)?.get(key) ?? this.#builtIn[language]?.[key];
  }

  /** @param {string} tag */
  knownLanguage(tag) {
    return [tag.toLowerCase(), tag.toLowerCase().replace(/-.*/, "")].find((known) => this.languages().includes(known));
  }

  /** @param {readonly string[]} tags in order of preference */
  languageFor(tags) {
    return tags.map((tag) => this.knownLanguage(tag)).find(Boolean) ?? "en";
  }

  /**
   * For the few things that are said without the engine.
   * @param {readonly string[]} tags
   * @param {string} key
   * @param {Record<string, string | number>} [fillings]
   */
  say(tags, key, fillings = {}) {
    const message = this.message(this.languageFor(tags), key) ?? this.message("en", key) ?? key;
    return message.replace(/\{(\w+)\}/g, (placeholder, name) => String(fillings[name] ?? placeholder));
  }

  /**
   * @param {string} language
   * @param {number} count
   */
  pluralForm(language, count) {
    try {
      const rules = this.#plurals.get(language) ?? new Intl.PluralRules(language);
      this.#plurals.set(language, rules);
      return rules.select(count);
    } catch {
      return "other";
    }
  }

  /**
   * What follows `family` in the keys that begin with it, in the order of the English file.
   * @param {string} family
   */
  members(family) {
    const keys = Object.keys(this.#builtIn.en).filter((key) => key.startsWith(`${family}.`));
    return keys.map((key) => key.slice(family.length + 1));
  }

  /**
   * @param {string} language
   * @param {number} time milliseconds since 1970, with the local zone's offset added already
   */
  date(language, time) {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });
    try {
      return new Date(time).toLocaleString(language, style);
    } catch {
      // A host's own language need not have a well-formed tag.
      return new Date(time).toLocaleString([], style);
    }
  }
}
