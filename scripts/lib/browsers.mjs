// Where the browsers are, and how to start them quietly.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

import { chromium } from "@playwright/test";

/** Commands or paths, in order of preference. */
const PLACES = {
  Chromium: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ],
  Firefox: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
};

/**
 * Whether this is a snap, or Ubuntu's script that starts one. A snap cannot see the tests' files in /tmp.
 * @param {string} path
 */
function isSnap(path) {
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size < 10_000 && readFileSync(path, "utf8").includes("/snap/bin/");
}

/**
 * The browser's path, if it is installed. The variables CHROMIUM and FIREFOX name the only place to look.
 * @param {keyof typeof PLACES} browser
 * @param {string[]} preferred other builds to use if they are installed
 */
export function find(browser, ...preferred) {
  const chosen = process.env[browser.toUpperCase()];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (chosen ? [chosen] : [...preferred, ...PLACES[browser]])
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find((path) => existsSync(path) && !isSnap(path));
}

/** @param {Parameters<typeof find>} wanted */
export function pathOf(...wanted) {
  const path = find(...wanted);
  if (!path) throw new Error(`Cannot find ${wanted[0]}. CONTRIBUTING.md says where to get it.`);
  return path;
}

/** @param {string[]} preferred other builds to use if they are installed */
export function chromiumOptions(...preferred) {
  return {
    executablePath: pathOf("Chromium", ...preferred),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  };
}
