// Defines the elements in the site's own pages, where the wasm and the translations are files of their own.

import { files, firstTexts } from "gabata:site";

import { defineElements } from "../element/define.js";

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @type {Promise<import("../gabata.d.ts").Texts> | undefined} */
let translated;
const allTexts = () =>
  (translated ??= fetchFile(files.translations)
    .then(async (response) => ({ ...firstTexts, ...(await response.json()) }))
    .catch(() => {
      translated = undefined;
      return firstTexts;
    }));

fetchFile(files.wasm).then(
  ({ body }) => defineElements(async () => ({ wasm: body, texts: firstTexts, allTexts })),
  // A page opened from a disk, or in a sandbox, may load scripts but not fetch files.
  () => document.head.append(Object.assign(document.createElement("script"), { src: "gabata.js" })),
);
