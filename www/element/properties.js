// What both elements do with properties and events.

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
export function reflect(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * A framework writes a switch that is off as the word `false`.
 * @param {Element} element
 * @param {string} name
 */
export const isSwitchedOn = (element, name) => !/^\s*(false|off)\s*$/i.test(element.getAttribute(name) ?? "off");

/**
 * What a page set before the element was defined hides the setters.
 * @param {Element} element
 * @param {string[]} names
 */
export function takeEarlyProperties(element, names) {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {object} detail
 */
export function emit(element, name, detail) {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export class GabataElement extends (globalThis.HTMLElement ?? Object) {
  get lang() {
    return super.lang;
  }

  /** The browser's own setter would ask for a language called "null". */
  set lang(tag) {
    reflect(this, "lang", tag);
  }
}
