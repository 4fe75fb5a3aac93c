// The entry point of dist/gabata.js, which carries the engine and every language inside it.

import { payload } from "gabata:embedded";

import { decodeBase64 } from "./element/base64.js";
import { defineElements } from "./element/define.js";

/** @param {string} base64 */
const unpack = (base64) => new Blob([decodeBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));

defineElements(async () => ({ wasm: unpack(payload.wasm), texts: await new Response(unpack(payload.texts)).json() }));
