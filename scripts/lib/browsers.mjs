// Where the system's browsers are, and how to start them quietly.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/**
 * @param {(string | undefined)[]} names commands or paths, in order of preference
 * @returns {string}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => (name ? folders.map((folder) => resolve(folder, name)) : [])).find(existsSync);
  if (!found) throw new Error(`Install ${names.filter(Boolean).join(" or ")}.`);
  return found;
}

/** @param {string} [preferred] another build to use if it is installed */
export function chromiumOptions(preferred) {
  return {
    executablePath: findProgram(process.env.CHROMIUM, preferred, "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  };
}
