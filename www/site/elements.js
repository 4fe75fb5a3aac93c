// Defines the elements in the site's own pages, where the wasm, the translations and the judge's files are files of their own.

import { files, firstTexts } from "gabata:site";

import { defineElements } from "../element/define.js";
import { fetchFile } from "./fetch-file.js";

/** After this long, the game goes on without the translations or the judge's files. */
const PATIENCE_MS = 8000;
const RETRY_MS = 5000;

const delay = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @template File
 * @param {Promise<File>} file
 * @param {File} standIn
 */
const orAfter = (file, standIn, patience = PATIENCE_MS) =>
  patience === Infinity ? file : Promise.race([file, delay(patience).then(() => standIn)]);

/** @returns {Promise<import("../gabata.d.ts").Texts>} */
const fetchTexts = () =>
  fetchFile(files.translations)
    .then(async (file) => ({ ...firstTexts, ...JSON.parse(await file.text()) }))
    .catch(() => delay(RETRY_MS).then(fetchTexts));

/** @type {ReturnType<typeof fetchTexts> | undefined} */
let translated;

const allTexts = (/** @type {number | undefined} */ patience) =>
  orAfter((translated ??= fetchTexts()), firstTexts, patience);

const fetchBytes = async (/** @type {string} */ name) => (await fetchFile(name)).arrayBuffer();
const fetchJudgeFiles = () => Promise.all(files.judge.map(fetchBytes)).catch(() => []);
const judgeFiles = () => orAfter(fetchJudgeFiles(), []);

/** As a preload without `crossorigin` asks. Safari reuses no other kind, and would download the file twice. */
const AS_PRELOADED = /** @type {const} */ ({ mode: "no-cors", credentials: "include" });

const compile = async () => WebAssembly.compileStreaming(fetch(files.wasm, AS_PRELOADED));

/** For a page on a disk or in a sandbox, which cannot fetch the wasm, and a server that gives it the wrong type. */
function loadWholeScript() {
  const onerror = () => document.querySelector(".not-loaded")?.setAttribute("data-failed", "");
  document.head.append(Object.assign(document.createElement("script"), { src: "gabata.js", onerror }));
}

compile().then(
  (module) => defineElements(async () => ({ module, texts: firstTexts, allTexts, judgeFiles })),
  loadWholeScript,
);
