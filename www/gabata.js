// The entry point of dist/gabata.js, which carries the engine and every language inside it.

import { english, packed } from "gabata:embedded";

import { defineElements } from "./element/define.js";
import { decodeBase64 } from "./element/styles.js";

/** @param {string} base64 */
function unpack(base64) {
  const stream = new Response(decodeBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  // Only the wasm's reader looks at the type.
  return new Response(stream, { headers: { "content-type": "application/wasm" } });
}

defineElements(async () => {
  const compiling = WebAssembly.compileStreaming(unpack(packed.wasm));
  const [module, translations] = await Promise.all([compiling, unpack(packed.translations).json()]);
  const judgeFiles = () => Promise.all(packed.judge.map((file) => unpack(file).arrayBuffer()));
  return { module, texts: { en: english, ...translations }, judgeFiles };
});
