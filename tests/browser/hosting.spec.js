import { execFileSync, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, COCI, expect, test } from "./fixtures.js";
import { ROOT, serve } from "./host.js";

const servers = {
  python: (root, port) =>
    spawn("python3", ["-m", "http.server", port, "--bind", "127.0.0.1", "--directory", root]),

  // The location block is the one in the manual.
  nginx(root, port) {
    const [, location] = readFileSync(join(ROOT, "docs/hosting.md"), "utf8").match(
      /```nginx\n(.*?)```/s,
    );
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${root}/tmp;`,
    );
    const server = `server { listen 127.0.0.1:${port}; ${location.replace("/var/www", root)} }`;
    const config = `daemon off; pid ${root}/pid; events {} http { access_log off; ${paths.join(" ")} ${server} }`;
    writeFileSync(join(root, "nginx.conf"), config);
    return spawn("nginx", ["-e", "stderr", "-c", join(root, "nginx.conf")]);
  },
};

async function freePort() {
  const probe = await serve(ROOT);
  probe.close();
  return new URL(probe.url).port;
}

for (const [name, start] of Object.entries(servers)) {
  test(`the archive runs behind ${name}`, async ({ page }) => {
    const [root, port] = [mkdtempSync(join(tmpdir(), "sudoku-check-")), await freePort()];
    chmodSync(root, 0o755);
    execFileSync("tar", ["-xzf", join(ROOT, "sudoku-check.tar.gz"), "-C", root]);
    const server = start(root, port);
    try {
      const url = `http://127.0.0.1:${port}/sudoku-check/`;
      await expect
        .poll(() =>
          fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
      const wasm = page.waitForResponse(/\.wasm$/);
      const app = await App.open(page, url);
      expect((await wasm).headers()["content-type"]).toBe("application/wasm");
      await app.input.fill(COCI);
      await app.expectOutput("GRESKA\n");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      await page.close();
      server.kill();
      rmSync(root, { recursive: true });
    }
  });
}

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
