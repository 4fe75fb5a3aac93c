// Makes the site work offline, through its service worker.

import { download } from "../../element/device.js";
import { fetchFile } from "../fetch-file.js";

/** @typedef {import("../../gabata.d.ts").GabataGameElement} Game */

/** @param {(isReady: boolean) => void} report */
export async function enableOffline(report) {
  const workers = navigator.serviceWorker;
  // Offline, registering fails, but a worker from an earlier visit is ready all the same.
  const returning = workers.controller;
  workers.register("service-worker.js").catch(() => {});
  const { active } = await workers.ready;
  // Another app on this host may have a worker whose scope takes this one in.
  if (active?.scriptURL !== new URL("service-worker.js", location.href).href)
    return workers.addEventListener("controllerchange", () => enableOffline(report), { once: true });
  report(true);
  workers.addEventListener("message", ({ data }) => data === "retired" && report(false));
  if (returning) active.postMessage("check");
}

/**
 * Browsers fetch a link's `download` without asking the service worker, and so not at all offline.
 * @param {Game} game
 */
export function saveFileThroughWorker(game) {
  game.addEventListener("click", async (event) => {
    const link = event.composedPath().find((part) => part instanceof HTMLAnchorElement);
    if (!link?.download || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    // If that fails, the browser's own download says why.
    download(link.download, await fetchFile(link.href).catch(() => link.href));
  });
}
