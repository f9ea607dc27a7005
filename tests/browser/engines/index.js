// Opens a tab in each browser engine: the system's browser if it has a driver, else Playwright's.
// Every tab has the same few methods, and finds an element by XPath.

import { firefox, webkit } from "@playwright/test";
import { freePort, launch, onPath } from "../host.js";
import { playwrightTab } from "./playwright.js";
import { webDriverTab } from "./webdriver.js";

export const ENGINES = {
  Chromium: async () => playwrightTab(await launch()),

  async Firefox() {
    const binary = process.env.FIREFOX || onPath("firefox-esr");
    if (!binary) return playwrightTab(await firefox.launch());
    const prefs = { "intl.accept_languages": "en-US" };
    return webDriverTab(
      async (port) => ["geckodriver", "--port", port, "--websocket-port", await freePort()],
      { "moz:firefoxOptions": { binary, args: ["-headless"], prefs } },
    );
  },

  async WebKit() {
    if (!onPath("WebKitWebDriver")) return playwrightTab(await webkit.launch());
    return webDriverTab((port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], {
      "webkitgtk:browserOptions": { args: ["--automation"] },
    });
  },
};
