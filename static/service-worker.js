// Keeps one whole deployment, and opens the page from it.
//
// Each visit first brings the store up to date: a new page goes in only with every file that it
// names. If the host fails or is slow, the visit gets the stored page, and the update goes on.
// The files of a reader, of pictures or of workbooks, count only once the page has used it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const CACHE = `sudoku-check ${PAGE}`;
const PATIENCE_MILLISECONDS = 4000;
const [SIGN_IN, GONE] = [401, 410];

/**
 * Held while this worker lives. In a private window, WebKit empties a cache that nothing holds.
 * @type {Cache}
 */
let held;

/** @typedef {[url: string, integrity: string, reader?: string]} Asset The hash may be "". */
/** @typedef {[url: string, response: Response]} Entry */

/**
 * The files that a page names.
 * @param {string} html
 * @returns {Asset[]}
 */
function assetsOf(html) {
  /** @type {Asset[]} */
  const assets = [[new URL("icon-512.png", PAGE).href, ""]];
  for (const [tag] of html.matchAll(/<(?:link|script)\b[^>]*>/g)) {
    const address = /\s(?:href|src)="?([^"\s>]+)/.exec(tag)?.[1];
    const integrity = /\sintegrity="?([^"\s>]+)/.exec(tag)?.[1] ?? "";
    const url = address && new URL(address, PAGE).href;
    const reader = /\srel="?reader/.test(tag) ? /\sid="?([a-z]+)/.exec(tag)?.[1] : undefined;
    if (url?.startsWith(PAGE)) assets.push([url, integrity, reader]);
  }
  return [...new Map(assets.map((asset) => [asset[0], asset])).values()];
}

/**
 * The stored copy, unless it fails the integrity check.
 * @param {Asset} asset
 * @returns {Promise<Response | undefined>}
 */
async function stored([url, integrity]) {
  const copy = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!copy || !integrity) return copy;
  const digest = await crypto.subtle.digest("SHA-384", await copy.clone().arrayBuffer());
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return integrity === `sha384-${hash}` ? copy : undefined;
}

/**
 * @param {Asset} asset
 * @returns {Promise<Response>}
 */
async function download([url, integrity]) {
  const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" })
    // The browser's own cache may hold a wrong copy.
    .catch(() => fetch(url, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Response(await response.blob(), response);
}

/**
 * The page runs without the files that have no hash, such as icons, so those may be missing.
 * @param {Asset} asset
 * @param {Response | undefined} copy The stored one.
 * @returns {Promise<Entry[]>}
 */
async function obtain(asset, copy) {
  const [url, integrity] = asset;
  if (integrity) return [[url, copy ?? (await download(asset))]];
  const response = await download(asset).catch(() => copy);
  return response ? [[url, response]] : [];
}

/**
 * Changes to the store take turns, so that none removes what another has just added.
 * @template T
 * @param {(cache: Cache) => Promise<T>} change
 * @returns {Promise<T>}
 */
async function withStore(change) {
  return await navigator.locks.request(CACHE, async () => {
    held = await caches.open(CACHE);
    return change(held);
  });
}

/**
 * Stores a reader of the stored page. The page runs without it, so this may fail.
 * @param {string} name
 * @returns {Promise<void>}
 */
async function storeReader(name) {
  const files = (await readersOf(await stored([PAGE, ""]))).filter(([, , reader]) => reader === name);
  const entries = await Promise.all(files.map(async (file) => obtain(file, await stored(file))));
  await withStore((cache) => Promise.all(entries.flat().map((entry) => cache.put(...entry))));
}

/**
 * @param {Response | undefined} page
 * @returns {Promise<Asset[]>}
 */
async function readersOf(page) {
  return assetsOf((await page?.clone().text()) ?? "").filter(([, , reader]) => reader);
}

/**
 * Stores a page with its files. It fails if the host does not give them.
 * @param {Response} page
 * @returns {Promise<boolean>} False if it is some other page, or the browser has no room.
 */
async function store(page) {
  const html = await page.text();
  const old = await stored([PAGE, ""]);
  const ifStored = async (/** @type {Asset} */ [url, , reader]) => (await stored([url, ""])) && reader;
  const used = await Promise.all((await readersOf(old)).map(ifStored));
  const assets = assetsOf(html).filter(([, , reader]) => !reader || used.includes(reader));
  // A sign-in or maintenance page must not take the place of the checker.
  if (!assets.some(([url]) => url.endsWith(".wasm"))) return false;

  const copies = await Promise.all(assets.map(stored));
  const isStored = html === (await old?.text()) && copies.every(Boolean);
  const obtained = isStored ? [] : assets.map((asset, at) => obtain(asset, copies[at]));
  const entries = (await Promise.all(obtained)).flat();
  return withStore(async (cache) => {
    await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
    await cache.put(PAGE, new Response(html, { headers: page.headers }));
    return true;
  }).catch(() => false);
}

/**
 * Asks the host for the page, and stores it.
 * @param {string} url
 * @returns {Promise<Response | undefined>} The host's answer, if the visitor must get that instead.
 */
async function update(url) {
  // Through the cache, Chromium would queue this behind an earlier request that has stalled.
  const answer = await fetch(url, { cache: "no-store", redirect: "manual" });
  if (answer.status === GONE) {
    await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
    return answer;
  }
  if (answer.type === "opaqueredirect" || answer.status === SIGN_IN) return answer;
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return (await store(answer.clone())) ? undefined : answer;
}

/**
 * Older deployments' files go only now, since their page may have been loading during the update.
 * @returns {Promise<Response | undefined>}
 */
function takeStoredPage() {
  return withStore(async (cache) => {
    const page = await cache.match(PAGE, { ignoreVary: true });
    const needed = new Set(assetsOf((await page?.clone().text()) ?? "").map(([url]) => url));
    for (const { url } of await cache.keys()) {
      if (url !== PAGE && !needed.has(url)) await cache.delete(url);
    }
    return page;
  });
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function openPage(event) {
  // After a failure the old deployment stays whole, and the next visit tries again.
  const updated = update(event.request.url).catch(() => undefined);
  event.waitUntil(updated);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([updated, patience]);
  return answer ?? (await takeStoredPage().catch(() => undefined)) ?? fetch(event.request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openAsset(request) {
  const copy = await stored([request.url, request.integrity]).catch(() => undefined);
  return copy ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  const installed = download([PAGE, ""]).then(store);
  event.waitUntil(installed.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(storeReader(event.data).catch(() => {})));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !path.startsWith(PAGE)) return;
  if (request.mode !== "navigate") {
    event.respondWith(openAsset(request));
  } else if (path === PAGE || path === `${PAGE}index.html`) {
    event.respondWith(openPage(event));
  }
});
