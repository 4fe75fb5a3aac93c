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
  use: { launchOptions: chromiumOptions(), viewport: { width: 1100, height: 720 }, actionTimeout: 30_000 },
});
