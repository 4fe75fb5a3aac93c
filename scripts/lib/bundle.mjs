// Turns the sources in www/ into self-contained scripts and style sheets.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import browserslist from "browserslist";
import { build } from "esbuild";
import { browserslistToTargets, bundle as bundleCss } from "lightningcss";

/** Older than the browsers in package.json, so that a browser which cannot run the game can still parse the sentence that says so. */
const SYNTAX = "es2020";

/**
 * In ASCII. One other character would slow the decoding of the whole single file.
 * @param {string} path
 */
export function styleSheet(path) {
  const { code } = bundleCss({ filename: path, minify: true, targets: browserslistToTargets(browserslist()) });
  return code.toString().replace(/\P{ASCII}/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `);
}

/**
 * Every file in the folder is a language, English first.
 * @param {string} folder
 */
export function textsIn(folder) {
  const tags = new Set(["en", ...readdirSync(folder).map((file) => basename(file, ".json"))]);
  const read = (/** @type {string} */ tag) => JSON.parse(readFileSync(join(folder, `${tag}.json`), "utf8"));
  return Object.fromEntries([...tags].map((tag) => [tag, /** @type {Record<string, string>} */ (read(tag))]));
}

/**
 * The messages whose keys match, in every language. A later set's come over an earlier one's.
 * @param {...[Record<string, Record<string, string>>, RegExp]} sets
 */
export function pickTexts(...sets) {
  const of = (/** @type {string} */ tag) =>
    sets.flatMap(([texts, keys]) => Object.entries(texts[tag] ?? {}).filter(([key]) => keys.test(key)));
  return Object.fromEntries(Object.keys(sets[0][0]).map((tag) => [tag, Object.fromEntries(of(tag))]));
}

/**
 * @param {string} entry
 * @param {Record<string, string | object>} modules each `gabata:` module that www/modules.d.ts describes, as its source
 *   or as its exports
 */
export async function script(entry, modules) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = ({ onLoad, onResolve }) => {
    onResolve({ filter: /^gabata:/ }, ({ path }) => ({ path: path.replace("gabata:", ""), namespace: "generated" }));
    onLoad({ filter: /./, namespace: "generated" }, ({ path }) => {
      const contents = modules[path];
      return typeof contents === "string" ? { contents } : { contents: JSON.stringify(contents), loader: "json" };
    });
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
  });
  return outputFiles[0].text;
}
