// Keeps one whole release on the device, and answers from it.
//
// A release is stored only if every file has the hash that it was built with. Pages name their scripts by hash, and the
// release before stays in store, so a page that is loading while releases change over still gets its own.

import { aroundScript, files, id, scriptParts } from "gabata:release";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;

/** Every site on a host shares its caches, so the names say whose they are. */
const FAMILY = `gabata ${registration.scope} `;
const CACHE = FAMILY + id;

/** A host may refuse an extension that it does not know. The game runs without these, on gabata.js. */
const OPTIONAL = /\.(wasm|webmanifest)$/;
const REFUSED = [403, 404, 415];
/** A check that has no answer by then has learnt nothing. */
const CHECK_MS = 30_000;
/** It holds the engine, the translations and the judge's files again, so it is made here from those files. */
const SCRIPT = "gabata.js";
const FETCHED = Object.keys(files).filter((name) => name !== SCRIPT);

const base64 = (/** @type {ArrayBuffer} */ bytes) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

/**
 * None if the release can do without it. Rejects if it is missing, or is not the file that was built.
 * @param {string} name
 */
async function download(name) {
  const get = (/** @type {RequestCache} */ cache) => fetch(name, { integrity: files[name], cache });
  try {
    // What the page has fetched already will do, if its hash is right.
    return await get("force-cache").catch(() => get("no-cache"));
  } catch (error) {
    if (OPTIONAL.test(name) && REFUSED.includes((await fetch(name, { cache: "no-cache" })).status)) return undefined;
    throw error;
  }
}

/** @param {Blob} file */
async function pack(file) {
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  // Safari 16.4 and 16.5 can cut the stream short. A whole one ends with the file's size.
  if (new DataView(packed).getUint32(packed.byteLength - 4, true) !== file.size) throw new Error("Cut short.");
  return base64(packed);
}

/** @param {(name: string) => Response} read */
async function makeScript(read) {
  /** @type {string[]} */
  const parts = await read(scriptParts).json();
  const filled = await Promise.all(parts.map((part, nth) => (nth % 2 ? read(part).blob().then(pack) : part)));
  return new Response(filled.join(""), { headers: { "content-type": "text/javascript" } });
}

async function storeRelease() {
  // Fetched before the cache is made, so that a failure leaves no trace.
  const got = Object.fromEntries(await Promise.all(FETCHED.map(async (name) => [name, await download(name)])));
  got[SCRIPT] = await makeScript((name) => got[name].clone()).catch(() => download(SCRIPT));
  const cache = await caches.open(CACHE);
  // A server may have redirected, and a page cannot be opened from a response that says so.
  const store = (/** @type {string} */ name) => got[name] && cache.put(name, new Response(got[name].body, got[name]));
  await Promise.all(Object.keys(got).map(store));
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const olderCaches = async () => (await ownCaches()).filter((name) => name !== CACHE);

async function activate() {
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} name */
async function stored(name) {
  for (const cacheName of Object.hasOwn(files, name) ? [CACHE] : await olderCaches()) {
    const found = await caches.match(registration.scope + name, { cacheName, ignoreVary: true }).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

async function singleFile() {
  const script = await (await stored(SCRIPT))?.text();
  const headers = { "content-type": "text/html; charset=utf-8" };
  return script ? new Response(aroundScript.join(script), { headers }) : undefined;
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const found = await (name === "gabata.html" ? singleFile() : stored(name));
  // The browser, or another site on this host, has emptied the cache.
  if (!found && name === "index.html") storeRelease().catch(() => {});
  return found ?? fetch(request);
}

/**
 * Whether the server says that a file is gone, or gives another. One that is silent or failing has said neither.
 * @param {string} name
 */
async function isWithdrawn(name) {
  try {
    const response = await fetch(name, { cache: "no-cache", signal: AbortSignal.timeout(CHECK_MS) });
    if (!response.ok) return [404, 410].includes(response.status) && !OPTIONAL.test(name);
    return files[name] !== `sha256-${base64(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()))}`;
  } catch {
    return false;
  }
}

async function hasNewerWorker() {
  await registration.update().catch(() => {});
  const next = registration.installing ?? registration.waiting;
  while (next?.state === "installing") await new Promise((resolve) => next.addEventListener("statechange", resolve));
  return next ? next.state !== "redundant" : registration.active?.state !== "activated";
}

/** A copy that was taken down or edited by hand would otherwise be served from here for ever. */
async function unregisterIfWithdrawn() {
  const withdrawn = await Promise.all(FETCHED.map(isWithdrawn));
  if (!withdrawn.includes(true) || (await hasNewerWorker())) return;
  // A successor that has taken over already has a cache that is newer than this one.
  const names = await ownCaches();
  if (names.includes(CACHE) && names.at(-1) !== CACHE) return;
  await registration.unregister();
  await Promise.all(names.map((name) => caches.delete(name)));
  for (const client of await worker.clients.matchAll()) client.postMessage("retired");
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "check" && event.waitUntil(unregisterIfWithdrawn()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const address = url.replace(/[?#].*/, "");
  if (method === "GET" && address.startsWith(registration.scope)) {
    event.respondWith(answer(event.request, address.slice(registration.scope.length) || "index.html"));
  }
});
