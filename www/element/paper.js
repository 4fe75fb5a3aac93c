// What is printed. Each stand-in stays until the printing that has begun is over.

import printCss from "../styles/print.css";
import printoutCss from "../styles/printout.css";
import { adoptStyles, newSheet } from "./styles.js";

/**
 * @param {Element} standIn
 * @param {DocumentOrShadowRoot} scope
 * @param {string} css
 */
function untilPrinted(standIn, scope, css) {
  const sheet = newSheet(standIn.ownerDocument, css);
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
  const tidyUp = () => {
    standIn.remove();
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  standIn.ownerDocument.defaultView?.addEventListener("afterprint", tidyUp, { once: true });
}

/**
 * Hides the whole page behind `paper`.
 * @param {Element} paper
 */
export function layOutPaper(paper) {
  const document = paper.ownerDocument;
  const holder = document.createElement("gabata-paper");
  const root = holder.attachShadow({ mode: "open" });
  adoptStyles(root);
  root.append(paper);
  document.body.append(holder);
  untilPrinted(holder, document, printCss);
}

/**
 * Hides an element behind `printout`. The live board is drawn for the screen's shape, and cannot follow the paper's.
 * @param {ShadowRoot} root
 * @param {Element} printout
 */
export function layOutPrintout(root, printout) {
  root.prepend(printout);
  untilPrinted(printout, root, printoutCss);
}
