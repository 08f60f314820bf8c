import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/chromium.js";

// Where there is no GPU, Chromium would start to emulate one for each page.
const args = ["--disable-gpu", "--disable-software-rasterizer"];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions: { ...LAUNCH, args }, serviceWorkers: "block", locale: "en-GB" },
});
