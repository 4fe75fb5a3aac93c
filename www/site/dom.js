/** Its elements do not load or run anything until they are put into the page. */
const inert = document.implementation.createHTMLDocument();

/**
 * Whatever is given as a string stays text. An attribute that is `false` or undefined is left out.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {...(Node | string | false | undefined)} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function make(tag, attributes = {}, ...children) {
  const element = inert.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return /** @type {never} */ (element);
}

/**
 * @param {string} words
 * @param {() => void} pressed
 * @param {Record<string, string | boolean>} [attributes]
 */
export function button(words, pressed, attributes) {
  const made = make("button", { type: "button", ...attributes }, words);
  made.addEventListener("click", pressed);
  return made;
}
