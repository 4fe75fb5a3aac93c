// Keeps one whole release on the device, and answers from it.
//
// A release is stored only if every file has the hash that it was built with, so a server caught halfway through
// publishing changes nothing. Pages name their scripts by hash, and the release before stays in store, so a page that
// is loading while releases change over still gets its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Every site on a host shares its caches, so the names say whose they are. */
const FAMILY = `gabata ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;

async function storeRelease() {
  const fetched = Object.entries(RELEASE.files).map(async ([name, integrity]) => {
    const response = await fetch(name, { integrity, cache: "no-cache" });
    // A response that was redirected cannot answer a navigation, but a copy of it can.
    return { name, response: new Response(await response.blob(), response) };
  });
  const files = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function takeOver() {
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const isOwn = Object.hasOwn(RELEASE.files, name);
  for (const cacheName of isOwn ? [CACHE] : await olderCaches()) {
    const stored = await caches.match(new URL(name, worker.registration.scope), { cacheName }).catch(() => undefined);
    if (stored) return stored;
  }
  // The browser, or another site on this host, has emptied the cache.
  if (isOwn && name === "index.html") storeRelease().catch(() => {});
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const address = url.replace(/[?#].*/, "");
  if (method === "GET" && address.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request, address.slice(worker.registration.scope.length) || "index.html"));
  }
});
