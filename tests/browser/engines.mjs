// The system's Chromium, Firefox and WebKit, behind one small interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { chromiumOptions, findProgram } from "../../scripts/lib/browsers.mjs";

const IS_ROOT = process.getuid?.() === 0;

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1000, height: 700 }, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1200x900x24", findProgram("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(findProgram("xvfb-run"), command, { detached: true, stdio: "ignore" });
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => ask("status")).toPass({ timeout: 60_000 });
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => ask(`${session}/url`, { url }),
    reload: () => ask(`${session}/refresh`, {}),
    evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [{ type: "pointerMove", x, y }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
      return ask(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async (path) => writeFileSync(path, await ask(`${session}/screenshot`), "base64"),
    close: () => ask(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

export const ENGINES = {
  Chromium() {
    const { executablePath, args } = chromiumOptions();
    return byPuppeteer({ executablePath, args: [...args, ...(IS_ROOT ? ["--no-sandbox"] : [])] });
  },
  // Puppeteer's own profile turns off Firefox's updates and background requests.
  Firefox: () => byPuppeteer({ browser: "firefox", executablePath: findProgram(process.env.FIREFOX, "firefox-esr", "firefox") }),
  WebKit: webkit,
};
