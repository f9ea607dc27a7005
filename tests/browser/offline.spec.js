import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  build,
  filesToStore,
  hashed,
  isControlled,
  nextDeployment,
  storedFiles,
} from "./deployments.js";
import { COCI, expect, hostingSnippet, test as base } from "./fixtures.js";
import { DIST, asUsual } from "./host.js";

/** The page after one good visit, with some work on it. */
const test = base.extend({
  app: async ({ app, page, faults }, use) => {
    await expect.poll(() => isControlled(page)).toBe(true);
    await app.type("42");
    await use(app);
    // The browser reports each request that the host turns down.
    const others = faults.filter((fault) => !/Failed to (load resource|fetch)/.test(fault));
    faults.splice(0, Infinity, ...others);
  },
});

const fail = (status) => (request) =>
  request.response.writeHead(status, { "content-type": "text/html" }).end(`Status ${status}`);

const stall = ({ response }) =>
  response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>");

test("after one visit it runs offline, from a worker scoped to its folder", async ({
  app,
  page,
  host,
}) => {
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    host.url,
  );
  expect(await storedFiles(page)).toEqual(filesToStore(DIST));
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
  host.directory = nextDeployment(info.outputPath("next"));
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
  expect(await storedFiles(page)).toEqual(filesToStore(host.directory));

  host.close();
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
});

test("a missing icon does not hold a deployment back", async ({ app, page, host }, info) => {
  host.directory = nextDeployment(info.outputPath("next"));
  rmSync(join(host.directory, "icon-512.png"));
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
});

test("a wrong copy of boot.js, whose name has no hash, is not stored", async ({ app, page, host }, info) => {
  host.directory = nextDeployment(info.outputPath("next"));
  host.answer = ({ name, usual }) => usual(name === "boot.js" ? "<p>Not found</p>" : undefined);
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
});

test("wrong copies in the store are replaced", async ({ app, page, host }) => {
  await page.evaluate(async (names) => {
    const cache = await caches.open((await caches.keys())[0]);
    await Promise.all(names.map((name) => cache.put(name, new Response("wrong"))));
  }, hashed(DIST));
  await page.reload();
  await app.expectBoard("42");
  host.close();
  await page
    .context()
    .newCDPSession(page)
    .then((cdp) => cdp.send("Network.clearBrowserCache"));
  await page.reload();
  await app.expectBoard("42");
});

const FAILURES = {
  ...Object.fromEntries([403, 404, 429, 503].map((status) => [`answers ${status}`, fail(status)])),
  "stalls after its headers": stall,
  "never answers": () => {},
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`the stored page opens while the host ${failure}`, async ({ app, page, host }, info) => {
    host.answer = answer;
    await page.reload();
    await app.expectBoard("42");

    host.directory = nextDeployment(info.outputPath("next"));
    host.answer = asUsual;
    await page.reload();
    await app.expectBoard("42");
    expect(await build(page)).toBe("next");
  });

  test(`nothing of a new deployment shows while the host ${failure} for its wasm`, async ({
    app,
    page,
    host,
  }, info) => {
    host.directory = nextDeployment(info.outputPath("next"));
    host.answer = (request) => (request.name.endsWith(".wasm") ? answer : asUsual)(request);
    await page.reload();
    await app.expectBoard("42");
    expect(await build(page)).toBe("");
    expect(await storedFiles(page)).toEqual(filesToStore(DIST));
  });
}

test("a host that is always slow delivers an update for the next load", async ({
  app,
  page,
  host,
}, info) => {
  host.directory = nextDeployment(info.outputPath("next"));
  host.answer = ({ usual }) => sleep(4200).then(usual);
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("");

  // The old files stay for now, since the page that names them may still have been loading.
  const both = [...new Set([DIST, host.directory].flatMap(filesToStore))].sort();
  await expect.poll(() => storedFiles(page), { timeout: 60_000 }).toEqual(both);
  await page.reload();
  await app.expectBoard("42");
  expect(await build(page)).toBe("next");
  expect(await storedFiles(page)).toEqual(filesToStore(host.directory));
});

test("a host's own page and its redirect are shown, but not stored", async ({
  app,
  page,
  host,
}) => {
  for (const status of [200, 401]) {
    host.answer = fail(status);
    await page.reload();
    await app.expectText(`Status ${status}`);
  }
  host.answer = (request) =>
    request.name === "index.html"
      ? request.response.writeHead(302, { location: "moved.html" }).end()
      : request.usual("Moved");
  await page.reload();
  await app.expectText("Moved");

  host.close();
  await page.goto(host.url);
  await app.expectBoard("42");
});

const RETIREMENTS = {
  "status 410": fail(410),
  "the manual's service worker"(request) {
    const worker = hostingSnippet("js");
    return request.name === "service-worker.js" ? request.usual(worker) : fail(404)(request);
  },
};

for (const [way, answer] of Object.entries(RETIREMENTS)) {
  test(`${way} retires the page, and leaves the saved work`, async ({ app, page, host }) => {
    host.answer = answer;
    await page.reload();
    const leftovers = async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await caches.keys()),
    ];
    await expect.poll(() => page.evaluate(leftovers)).toEqual([]);
    await page.reload();
    await app.expectText("Status 4");

    host.answer = asUsual;
    await page.reload();
    await app.expectBoard("42");
  });
}
