// The entry point of dist/gabata.js, which carries the engine and every language inside it.

import { payload } from "gabata:embedded";

import { defineElements } from "./element/define.js";
import { decodeBase64 } from "./element/styles.js";

/**
 * @param {string} base64
 * @param {string} type
 */
function unpack(base64, type) {
  const stream = new Response(decodeBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

defineElements(async () => {
  const compiling = WebAssembly.compileStreaming(unpack(payload.wasm, "application/wasm"));
  const [module, texts] = await Promise.all([compiling, unpack(payload.texts, "application/json").json()]);
  return { module, texts, proofs: async () => payload.proofs.map((file) => decodeBase64(file).buffer) };
});
