import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions: LAUNCH, serviceWorkers: "block", locale: "en-GB" },
});
