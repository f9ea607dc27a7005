// A static host on this machine for the tests and benchmarks.

import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
const FOLDER = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `directory` under a sub-path. Setting `directory` on the result deploys another.
 * @param {string} directory
 */
export async function serve(directory) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = await readFile(join(host.directory, name)).catch(() => undefined);
    if (!body || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    // As GitHub Pages does, which is what makes stale files possible.
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
    return response.writeHead(200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    directory,
    url: `http://127.0.0.1:${port}${FOLDER}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** The CHROMIUM setting, or else the one on PATH, or else Playwright's own. */
export function launchOptions() {
  const onPath = execSync("command -v chromium || true", { encoding: "utf8" }).trim();
  return {
    executablePath: process.env.CHROMIUM || onPath || undefined,
    // A name for this machine that, unlike localhost, is no secure context.
    args: ["--disable-quic", "--host-resolver-rules=MAP plain.test 127.0.0.1"],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}
