import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "../../scripts/lib/browsers.mjs";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  // Most tests spend much of their time waiting for an animation.
  workers: "150%",
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // The shell opens a page in about half the time that the whole browser does.
    launchOptions: chromiumOptions("chromium-headless-shell"),
    // Storing the site for offline use is work that only the tests of it need.
    serviceWorkers: "block",
    viewport: { width: 1100, height: 720 },
    actionTimeout: 30_000,
  },
});
