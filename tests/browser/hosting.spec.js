import { execFileSync, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isControlled, isHashed } from "./deployments.js";
import { App, COCI, expect, hostingSnippet, test } from "./fixtures.js";
import { DIST, ROOT, freePort } from "./host.js";

const HSTS = "max-age=63072000";

const servers = {
  python: (root, port) =>
    spawn("python3", ["-m", "http.server", port, "--bind", "127.0.0.1", "--directory", root]),

  // The location blocks are the manual's.
  nginx(root, port) {
    const location = hostingSnippet("nginx");
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${root}/tmp;`,
    );
    const header = `add_header Strict-Transport-Security "${HSTS}" always;`;
    const server = `server { listen 127.0.0.1:${port}; ${header} ${location.replace("/var/www", root)} }`;
    const config = `daemon off; pid ${root}/pid; events {} http { access_log off; ${paths.join(" ")} ${server} }`;
    writeFileSync(join(root, "nginx.conf"), config);
    return spawn("nginx", ["-e", "stderr", "-c", join(root, "nginx.conf")]);
  },
};

/** Runs `visit` with the folder's address, without its slash, while the server has the archive. */
async function behind(start, visit) {
  const [root, port] = [mkdtempSync(join(tmpdir(), "sudoku-check-")), await freePort()];
  chmodSync(root, 0o755);
  execFileSync("tar", ["-xzf", join(ROOT, "sudoku-check.tar.gz"), "-C", root]);
  const server = start(root, port);
  try {
    const folder = `http://127.0.0.1:${port}/sudoku-check`;
    await expect(() => fetch(folder)).toPass();
    await visit(folder);
  } finally {
    server.kill();
    rmSync(root, { recursive: true });
  }
}

for (const [name, start] of Object.entries(servers)) {
  test(`the archive runs behind ${name}, from a link without the slash`, ({ page }) =>
    behind(start, async (folder) => {
      const wasm = page.waitForResponse(/\.wasm$/);
      const app = await App.open(page, `${folder}?from=mail#${"42".padEnd(81, "0")}`);
      await app.expectBoard("42");
      await expect(page).toHaveURL(`${folder}/?from=mail`);
      expect((await wasm).headers()["content-type"]).toBe("application/wasm");
      await app.input.fill(COCI);
      await app.expectOutput("GRESKA\n");
      await expect.poll(() => isControlled(page)).toBe(true);
      await page.close();
    }));
}

test("nginx keeps the server's headers, and lets only hashed files be cached", () =>
  behind(servers.nginx, async (folder) => {
    const redirect = await fetch(folder, { redirect: "manual" });
    // Behind a proxy, nginx knows neither the public port nor the scheme.
    expect(redirect.headers.get("location")).toBe("/sudoku-check/");
    expect(redirect.headers.get("strict-transport-security")).toBe(HSTS);
    for (const name of ["", ...readdirSync(DIST)]) {
      const { headers } = await fetch(`${folder}/${name}`, { method: "HEAD" });
      expect(headers.get("strict-transport-security"), name).toBe(HSTS);
      expect(headers.get("cache-control"), name).toBe(
        isHashed(name) ? "max-age=31536000" : "no-cache",
      );
    }
  }));

test("a first visit to half a deployment says that it cannot load", async ({
  page,
  host,
  faults,
}) => {
  host.answer = ({ name, response, usual }) =>
    name.endsWith(".wasm") ? response.writeHead(404).end() : usual();
  await page.goto(host.url);
  await expect(page.getByText("The checker could not load")).toBeVisible();
  faults.length = 0;
});

test("opened as a file, it says that it does not run from one", async ({ page, faults }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByText("It does not run from a file")).toBeVisible();
  faults.length = 0;
});

test("the page runs under its Content-Security-Policy", async ({ app, page, faults }) => {
  await expect(app.grid).toBeVisible();
  await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults).toEqual([expect.stringContaining("Content Security Policy")]);
  faults.length = 0;
});

test("the styles come in one file", async ({ app, page }) => {
  await expect(app.grid).toBeVisible();
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href));
  const built = readdirSync(DIST).filter((name) => name.endsWith(".css"));
  expect(built).toHaveLength(1);
  expect(sheets.map((href) => href.split("/").pop())).toEqual(built);
});

test("something shows while the wasm loads", async ({ page, host }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (route) => held.then(() => route.continue()));
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});
