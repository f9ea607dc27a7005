import { defineConfig } from "@playwright/test";
import { launchOptions } from "./host.js";

export default defineConfig({
  outputDir: "results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, locale: "en-US", launchOptions: launchOptions() },
});
