import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COCI, expect, test } from "./fixtures.js";
import { DIST } from "./host.js";

const hashed = (directory) =>
  readdirSync(directory)
    .filter((name) => /-[0-9a-f]{12,}/.test(name))
    .sort();
const integrity = (bytes) => createHash("sha384").update(bytes).digest("base64");

/** Another build: each hashed file has a new name, and the style sheet sets `--build`. */
function nextDeployment(directory) {
  cpSync(DIST, directory, { recursive: true });
  let html = readFileSync(join(directory, "index.html"), "utf8");
  for (const name of hashed(directory)) {
    const path = join(directory, name);
    if (name.startsWith("page-")) {
      const old = readFileSync(path);
      writeFileSync(path, `${old}:root{--build:next}`);
      html = html.replace(integrity(old), integrity(readFileSync(path)));
    }
    renameSync(path, join(directory, `next-${name}`));
    html = html.replaceAll(name, `next-${name}`);
  }
  writeFileSync(join(directory, "index.html"), html);
  return directory;
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const build = (page) =>
  page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--build"));

async function cachedFiles(page) {
  const urls = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  });
  return urls.map((url) => url.split("/").pop()).sort();
}

const allFiles = (directory) =>
  ["", ...readdirSync(directory).filter((name) => !/index|service-worker/.test(name))].sort();

test("after one visit it runs offline, from a worker scoped to its folder", async ({
  app,
  page,
  host,
}) => {
  await controlled(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    host.url,
  );
  expect(await cachedFiles(page)).toEqual(allFiles(DIST));
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  host.close();
  await page.goto(`${host.url}index.html?from=home`);
  await app.input.fill(COCI);
  await app.expectOutput("GRESKA\n");
});

test("it is installable", async ({ app, page }) => {
  await expect(app.grid).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons.slice(1)) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new deployment replaces the old one whole", async ({ app, page, host }, info) => {
  await controlled(page);
  await app.type("42");
  host.directory = nextDeployment(info.outputPath("next"));
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
  await expect.poll(() => cachedFiles(page)).toEqual(allFiles(host.directory));

  host.close();
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
});

test("half a deployment says that it cannot load, and never mixes into the stored one", async ({
  app,
  page,
  host,
  faults,
}, info) => {
  await controlled(page);
  host.directory = nextDeployment(info.outputPath("next"));
  rmSync(
    join(
      host.directory,
      hashed(host.directory).find((name) => name.endsWith(".wasm")),
    ),
  );
  await page.reload();
  await app.expectText("The checker could not load");

  host.close();
  await page.reload();
  await app.expectBoard("");
  expect(await build(page)).toBe("");
  expect(await cachedFiles(page)).toEqual(allFiles(DIST));
  faults.length = 0;
});
