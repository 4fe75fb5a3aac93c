// Turns the sources in www/ and the compiled engine into self-contained scripts and style sheets.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { bundle as bundleCss } from "lightningcss";

/** The oldest browsers that run the game, as Lightning CSS writes versions. See docs/browsers.md. */
const OLDEST = { chrome: 111 << 16, firefox: 113 << 16, safari: (16 << 16) | (4 << 8) };
/** Older than those, so that a browser which cannot run the game can still parse the sentence that says so. */
const SYNTAX = "es2020";

/** @param {string} path */
export function styleSheet(path) {
  return bundleCss({ filename: path, minify: true, targets: OLDEST }).code.toString();
}

/**
 * The source of the `gabata:engine` module, which www/modules.d.ts describes.
 * @param {string} glue wasm-bindgen's `no-modules` script, which can hold only one instance
 * @param {Buffer} wasm
 */
export async function engineModule(glue, wasm) {
  const packed = Buffer.from(await gzipAsync(wasm, { numiterations: 5 })).toString("base64");
  return `export function newBindings() { ${glue}; return wasm_bindgen; } export const packedWasm = "${packed}";`;
}

/** Every file in www/texts is a language, English first. The keys are written once, to save on the download. */
function textsModule() {
  const tags = new Set(["en", ...readdirSync("www/texts").map((file) => basename(file, ".json"))]);
  const read = (/** @type {string} */ tag) => JSON.parse(readFileSync(join("www/texts", `${tag}.json`), "utf8"));
  const keys = Object.keys(read("en"));
  const columns = [...tags].map((tag) => {
    const messages = read(tag);
    return [tag, keys.map((key) => messages[key]), Object.entries(messages).filter(([key]) => !keys.includes(key))];
  });
  return `
    const keys = ${JSON.stringify(keys)};
    const messages = (column) => keys.map((key, row) => [key, column[row]]).filter(([, message]) => message !== null);
    const language = ([tag, column, others]) => [tag, Object.fromEntries([...messages(column), ...others])];
    export default Object.fromEntries(${JSON.stringify(columns)}.map(language));`;
}

/**
 * @param {string} entry
 * @param {{ engine?: string, define?: Record<string, string> }} [options]
 */
export async function script(entry, { engine, define } = {}) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = ({ onLoad, onResolve }) => {
    onResolve({ filter: /^gabata:/ }, ({ path }) => ({ path, namespace: "made" }));
    onLoad({ filter: /engine/, namespace: "made" }, () => ({ contents: engine }));
    onLoad({ filter: /texts/, namespace: "made" }, () => ({ contents: textsModule() }));
    onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: styleSheet(path), loader: "text" }));
  };
  // The default output is ASCII, which reads the same whatever encoding a host's page or server declares.
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: SYNTAX,
    loader: { ".woff2": "base64" },
    plugins: [{ name: "gabata", setup }],
    define,
  });
  return outputFiles[0].text;
}
