// Trunk's post-build hook: makes the release out of what Trunk has staged.
//
// SITE_URL, if set, is the address that the site will be published at. Link cards need it to find their picture.
// CORRECTIONS, if set, is the email or web address to which players can send corrections.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { pickTexts, script, styleSheet, textsIn } from "./bundle.mjs";

const { TRUNK_STAGING_DIR, SITE_URL, CORRECTIONS } = process.env;
if (!TRUNK_STAGING_DIR) throw new Error("This is a hook for Trunk. Run `trunk build`.");
const staging = TRUNK_STAGING_DIR;

/** Where the benchmarks find wasm-bindgen's output. */
const ENGINE_COPY = "target/engine";
/** The service worker makes gabata.html from gabata.js. Only crawlers, compilers and installers ask for the others. */
const NOT_CACHED = ["gabata.html", "card.jpg", "gabata.d.ts", "icon-512.png"];
/** The game's messages that each page says too. */
const PAGE_TEXTS =
  /^(title$|tagline|error\.not-utf8|language\.|puzzle\.(number|next|retry)|menu\.puzzles|tool\.close|share\.(copy-text|copied|not-))/;
const BUILDER_TEXTS =
  /^(name|side|opponent|house|settings|speed|theme|material|new|tool|menu|share|puzzle|motif|guides)\.|^(report.solved|title$|error.not-utf8|language|race.mode|print.claims)/;

const source = (/** @type {string} */ path) => readFileSync(path, "utf8");
const read = (/** @type {string} */ name) => readFileSync(join(staging, name));
const hash = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content);
const gzip = (/** @type {string | Buffer} */ content) => gzipSync(content, { level: 9 });
/** @type {(name: string, content: string | Buffer) => void} */
const write = (name, content) => writeFileSync(join(staging, name), content);

/**
 * Names a file by its content, so that no cache can mix two releases.
 * @param {string} name
 * @param {string | Buffer} content
 */
function writeHashed(name, content) {
  const hashed = name.replace(".", `-${hash(content).digest("hex").slice(0, 12)}.`);
  write(hashed, content);
  return hashed;
}

/**
 * @param {string} text
 * @param {[string | RegExp, string][]} changes each of which must apply
 */
function edited(text, changes) {
  return changes.reduce((text, [from, to]) => {
    const after = text.replace(from, () => to);
    if (after === text && from !== to) throw new Error(`The page has no ${from}.`);
    return after;
  }, text);
}

/** Takes wasm-bindgen's two files out of the site. */
function takeEngine() {
  const [glue, wasm] = ["gabata.js", "gabata_bg.wasm"].map((name) => {
    cpSync(join(staging, name), join(ENGINE_COPY, name));
    rmSync(join(staging, name));
    return readFileSync(join(ENGINE_COPY, name));
  });
  return { glue, wasm };
}

/**
 * @param {string} element gabata.js
 * @param {string[]} parts what it is made from
 */
async function writeServiceWorker(element, parts) {
  const scriptParts = writeHashed("script-parts.json", JSON.stringify(parts));
  const names = readdirSync(staging).filter((name) => !NOT_CACHED.includes(name));
  const files = Object.fromEntries(names.sort().map((name) => [name, `sha256-${hash(read(name)).digest("base64")}`]));
  const id = hash(JSON.stringify(files)).digest("hex").slice(0, 12);
  const release = { id, files, scriptParts, aroundScript: read("gabata.html").toString().split(element) };
  write("service-worker.js", await script("www/site/offline/service-worker.js", { release }));
}

const { glue, wasm } = takeEngine();
const [gameTexts, siteTexts] = [textsIn("www/texts"), textsIn("www/site/texts")];
// The glue can hold only one instance, so it goes in a function that makes a copy for each.
const engine = `
  export function newBindings() { ${glue}; return wasm_bindgen; }
  export const errorTexts = ${JSON.stringify(pickTexts([gameTexts, /^(unsupported|broken)$/]))};`;

const notices = ["www/licences/own.txt", "LICENSE-MIT", "www/fonts/OFL.txt", "www/licences/crates.txt"]
  .map(source)
  .join("\n\n");
write("licences.txt", `${notices}\n== In the builder only ==\n\n${source("www/licences/builder.txt")}`);
const SEE_NOTICES = "/*! Gabata: MIT OR Apache-2.0. Its libraries' notices are in licences.txt. */\n";

const { en, ...translations } = gameTexts;
const files = {
  wasm: writeHashed("gabata.wasm", wasm),
  translations: writeHashed("translations.json", JSON.stringify(translations)),
  judge: ["book.bin", "costs.bin"].map((name) => writeHashed(name, readFileSync(join("www/judge", name)))),
};

const bare = await script("www/gabata.js", { engine, embedded: { english: en, packed: files } });
const packedNames = new RegExp(`(${Object.values(files).flat().join("|")})`);
// People copy this file alone, so it carries the notices. Each file then takes the place of its name.
const parts = `/*!\n${notices.replaceAll("©", "(c)")}*/\n${bare}`.split(packedNames);
const element = parts.map((part, nth) => (nth % 2 ? gzip(read(part)).toString("base64") : part)).join("");
write("gabata.js", element);

const firstTexts = pickTexts([gameTexts, /^(language\.|demo\.touch)/]);
for (const [tag, texts] of Object.entries(firstTexts))
  texts["language.note"] += ` ${siteTexts[tag]["loading.language"]}`;
firstTexts.en = en;
const elements = await script("www/site/elements.js", { engine, site: { files, firstTexts } });
// With this hint, Chromium compiles the whole script while it downloads, off the main thread.
const elementsName = writeHashed("elements.js", `//# allFunctionsCalledOnLoad\n${SEE_NOTICES}${elements}`);
/** @type {[string, string][]} */
const engineFiles = [
  ['"gabata.wasm"', `"${files.wasm}"`],
  ['"elements.js"', `"${elementsName}"`],
];

const pageScript = await script("www/site/page.js", {
  texts: pickTexts([gameTexts, PAGE_TEXTS], [siteTexts, /^(exhibit|count|course|staff|file|loading|events)\./]),
});
const corrections = CORRECTIONS
  ? ` corrections="${CORRECTIONS.replace(/["&<]/g, (it) => `&#${it.charCodeAt(0)};`)}"`
  : "";
const page = edited(read("index.html").toString(), [["<gabata-game", `<gabata-game${corrections}`]]);
const pageStyles = styleSheet("www/site/page.css");
write(
  "gabata.html",
  edited(page, [
    [/<!-- site only -->[^]*<!-- end of site only -->/, ""],
    ['data-app="site"', 'data-app="file"'],
    ['"icon.svg"', `"data:image/svg+xml;base64,${read("icon.svg").toString("base64")}"`],
    ['<link rel="stylesheet" href="page.css">', `<style>${pageStyles}</style>`],
    ["</body>", `<script>${pageScript}</script><script>${element}</script></body>`],
  ]),
);
const index = edited(page, [
  ['"card.jpg"', `"${SITE_URL ? new URL("card.jpg", SITE_URL.replace(/\/?$/, "/")) : "card.jpg"}"`],
  ['"page.js"', `"${writeHashed("page.js", pageScript)}"`],
  ['"page.css"', `"${writeHashed("page.css", pageStyles)}"`],
  ...engineFiles,
]);
write("index.html", index);
write(
  "kiosk.html",
  edited(index, [
    ["manifest.webmanifest", "kiosk.webmanifest"],
    ['storage-key="gabata"', "kiosk data-installed"],
  ]),
);

const builderScript = await script("www/site/embed.js", {
  texts: pickTexts([gameTexts, BUILDER_TEXTS], [siteTexts, /^(?!count\.(?!save)|staff\.)/]),
});
write(
  "embed.html",
  edited(source("www/site/embed.html"), [
    ...engineFiles,
    ['"embed.js"', `"${writeHashed("embed.js", SEE_NOTICES + builderScript)}"`],
    ['"embed.css"', `"${writeHashed("embed.css", styleSheet("www/site/embed.css"))}"`],
  ]),
);

// `trunk serve` adds a script that reloads the page. An offline copy would hide each change from it.
if (!page.includes("__TRUNK_ADDRESS__")) await writeServiceWorker(element, parts);

for (const name of ["gabata.js", files.wasm, elementsName]) {
  const kilobytes = (/** @type {Buffer} */ content) => Math.round(content.length / 1000);
  console.log(`${name}: ${kilobytes(read(name))} KB, ${kilobytes(gzip(read(name)))} KB gzipped`);
}
