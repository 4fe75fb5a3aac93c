// The system's Chromium, Firefox and WebKit, behind one small interface.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { chromiumOptions, pathOf } from "../../scripts/lib/browsers.mjs";

/** Takes Playwright's browser or Puppeteer's. */
async function pageOf(browser) {
  const page = await browser.newPage({ serviceWorkers: "allow" });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const command = ["--auto-servernum", "--server-args=-screen 0 1200x900x24", "WebKitWebDriver", `--port=${port}`];
  const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  await waitForServer(address, 60_000);
  const driver = await new Builder().usingServer(address).forBrowser("MiniBrowser").build();
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    screenshot: async (path) => writeFileSync(path, await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => process.kill(-server.pid)),
  };
}

export const ENGINES = {
  Chromium: () => chromium.launch(chromiumOptions()).then(pageOf),
  // Playwright drives only its own build of Firefox. Puppeteer's profile turns off updates and background requests.
  Firefox: () =>
    puppeteer
      .launch({
        browser: "firefox",
        executablePath: pathOf("Firefox"),
        defaultViewport: { width: 1000, height: 700 },
        timeout: 90_000,
      })
      .then(pageOf),
  WebKit: webkit,
};
