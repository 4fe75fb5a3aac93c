// Defines the elements in the site's own pages, where the wasm, the translations and the proofs are files of their own.

import { files, firstTexts } from "gabata:site";

import { defineElements } from "../element/define.js";

/** @type {Promise<import("../gabata.d.ts").Texts> | undefined} */
let translated;
const allTexts = () =>
  (translated ??= fetch(files.translations)
    .then(async (response) => ({ ...firstTexts, ...(await response.json()) }))
    .catch(() => {
      translated = undefined;
      return firstTexts;
    }));

/** The computer waits for the proofs, and after this long it plays without them. */
const PATIENCE_MS = 8000;
const fetchProof = async (/** @type {string} */ name) =>
  (await fetch(name, { signal: AbortSignal.timeout(PATIENCE_MS) })).arrayBuffer();
const proofs = () => Promise.all(files.proofs.map(fetchProof)).catch(() => []);

// A page opened from a disk or in a sandbox cannot fetch the wasm, and some servers give it the wrong type. The
// self-contained script works for them all.
window.gabataModule.then((module) => {
  if (module) defineElements(async () => ({ module, texts: firstTexts, allTexts, proofs }));
  else document.head.append(Object.assign(document.createElement("script"), { src: "gabata.js" }));
});
