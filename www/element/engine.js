// The wasm module: compiled once, and instantiated for each element and each worker.

import { newBindings } from "gabata:engine";

import { serve } from "./worker.js";

/**
 * @typedef {import("../gabata.d.ts").Texts} Texts
 *
 * @typedef {object} Messages
 * @property {Texts} texts
 * @property {() => Promise<Texts>} [allTexts] where `texts` has only English in full
 *
 * @typedef {() => Promise<Messages & { wasm: ReadableStream | null }>} Loader
 * @typedef {Messages & { bindings: import("gabata:engine").Bindings, module: WebAssembly.Module }} Engine
 */

/** @type {Loader} */
let load;
/** @type {Promise<Messages & { module: WebAssembly.Module }> | undefined} */
let compiled;
/** @type {string | undefined} */
let workerAddress;

/** @param {Loader} loader */
export function setLoader(loader) {
  load = loader;
}

async function compile() {
  // The newest features in use. A browser with these has all the others.
  if (
    !("adoptedStyleSheets" in document) ||
    !window.OffscreenCanvas ||
    !CSS.supports("color", "color-mix(in srgb, red, red)")
  ) {
    throw new Error("The browser is too old.");
  }
  const { wasm, ...messages } = await load();
  // Streaming needs this type, which not every server gives.
  const response = new Response(wasm, { headers: { "content-type": "application/wasm" } });
  return { module: await WebAssembly.compileStreaming(response), ...messages };
}

/** @returns {Promise<Engine>} */
export async function newEngine() {
  const parts = await (compiled ??= compile());
  const bindings = newBindings();
  await bindings({ module_or_path: parts.module });
  return { bindings, ...parts };
}

/**
 * Throws where workers are forbidden outright. Under a content security policy, the worker fires `error` instead.
 * @param {Engine} engine
 */
export function startWorker({ module }) {
  workerAddress ??= URL.createObjectURL(new Blob([`(${serve})((${newBindings})())`], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  worker.postMessage(module);
  return worker;
}
