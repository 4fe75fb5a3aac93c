// The wasm module: compiled once, and instantiated for each element and each worker.

import { newBindings } from "gabata:engine";

/**
 * @typedef {import("../gabata.d.ts").Texts} Texts
 *
 * @typedef {object} Parts
 * @property {WebAssembly.Module} module
 * @property {Texts} texts
 * @property {() => Promise<ArrayBuffer[]>} judgeFiles the files of www/judge, or none if they cannot be had
 * @property {(patience?: number) => Promise<Texts>} [allTexts] where `texts` has only English in full. It gives `texts`
 *   after so many milliseconds
 *
 * @typedef {() => Promise<Parts>} Loader
 * @typedef {Parts & { bindings: import("gabata:engine").Bindings }} Engine
 */

/** @type {Loader} */
let load;
/** @type {Promise<Parts> | undefined} */
let loaded;
/** @type {string | undefined} */
let workerAddress;

/** @param {Loader} loader */
export function setLoader(loader) {
  load = loader;
}

async function loadIfSupported() {
  // The newest features in use. A browser with these has all the others.
  if (
    !("adoptedStyleSheets" in document) ||
    !window.OffscreenCanvas ||
    !CSS.supports("color", "color-mix(in srgb, red, red)")
  ) {
    throw new Error("The browser is too old.");
  }
  return load();
}

/** @returns {Promise<Engine>} */
export async function newEngine() {
  const parts = await (loaded ??= loadIfSupported());
  const bindings = newBindings();
  await bindings({ module_or_path: parts.module });
  return { bindings, ...parts };
}

/**
 * The search worker. It runs as its own text, so it can refer to nothing outside itself.
 *
 * It is sent the compiled module and the judge's files, and then a `Job` or `null` to rest. It posts each `Answer`. See
 * src/web/timed_search.rs.
 * @param {import("gabata:engine").Bindings} bindings
 */
function serve(bindings) {
  // Short enough for a new job to be taken up at once.
  const SLICE_MS = 20;
  let timer = 0;

  self.onmessage = ({ data: { module, judgeFiles } }) => {
    bindings.initSync({ module });
    const search = new bindings.TimedSearch(judgeFiles);

    const work = () => {
      const answer = search.work(SLICE_MS);
      if (answer) self.postMessage(answer);
      if (!answer?.finished) timer = self.setTimeout(work);
    };

    self.onmessage = ({ data: job }) => {
      clearTimeout(timer);
      if (!job) return;
      search.start(job);
      work();
    };
  };
  self.onmessageerror = () => {
    throw new Error("The worker could not be given the module.");
  };
}

/**
 * Throws where workers are forbidden outright. Under a content security policy, the worker fires `error` instead.
 * @param {Engine} engine
 * @param {ArrayBuffer[]} judgeFiles
 */
export function startWorker({ module }, judgeFiles) {
  workerAddress ??= URL.createObjectURL(new Blob([`(${serve})((${newBindings})())`], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  worker.postMessage({ module, judgeFiles });
  return worker;
}
