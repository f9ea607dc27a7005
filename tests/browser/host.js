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
 * Gives the host's answer to a request for the file `name`. `usual` sends that file, or these bytes.
 * @typedef {(request: {
 *   name: string,
 *   response: import("node:http").ServerResponse,
 *   usual: (body?: Buffer | string) => Promise<void>,
 * }) => unknown} Answer
 */

/** @type {Answer} */
export const asUsual = ({ usual }) => usual();

/**
 * Serves `directory` under a sub-path. Setting `directory` on the result deploys another, and
 * setting `answer` makes the host misbehave. `requests` names each file that was asked for.
 * @param {string} directory
 */
export async function serve(directory) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (!pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const name = pathname.slice(FOLDER.length) || "index.html";
    /** @param {Buffer | string} [body] */
    const usual = async (body) => {
      body ??= await readFile(join(host.directory, name)).catch(() => undefined);
      // As GitHub Pages does, which is what makes stale files possible.
      const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
      if (body === undefined) response.writeHead(404).end();
      else response.writeHead(200, headers).end(body);
    };
    host.requests.push(name);
    return host.answer({ name, response, usual });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    directory,
    answer: asUsual,
    requests: /** @type {string[]} */ ([]),
    url: `http://127.0.0.1:${port}${FOLDER}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

export async function freePort() {
  const probe = await serve(ROOT);
  probe.close();
  return new URL(probe.url).port;
}

/**
 * The program's path, or "".
 * @param {string} name
 */
export function onPath(name) {
  return execSync(`command -v ${name} || true`, { encoding: "utf8" }).trim();
}

/** The CHROMIUM setting, or else the one on PATH, or else Playwright's own. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM || onPath("chromium") || undefined,
    // A name for this machine that, unlike localhost, is no secure context.
    args: ["--disable-quic", "--host-resolver-rules=MAP plain.test 127.0.0.1"],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}
