// The wasm module: compiled once, and instantiated for each element and each worker.

import { newBindings, packedWasm } from "gabata:engine";

import { decodeBase64 } from "./base64.js";
import { serve } from "./worker.js";

/** @typedef {{ bindings: import("gabata:engine").Bindings, module: WebAssembly.Module }} Engine */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {string | undefined} */
let workerAddress;

async function compile() {
  // The newest features in use. A browser with these has all the others.
  if (!("adoptedStyleSheets" in document) || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("The browser is too old.");
  }
  const unpacked = new Response(decodeBase64(packedWasm)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @returns {Promise<Engine>} */
export async function newEngine() {
  const module = await (compiled ??= compile());
  const bindings = newBindings();
  await bindings({ module_or_path: module });
  return { bindings, module };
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
