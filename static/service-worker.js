// Keeps one whole deployment, and opens the page from it.
//
// Each visit first brings the store up to date: a new page goes in only with every file in its
// assets.json. If the host fails or is slow, the visit gets the stored page, and the update goes on.
// The files of a reader, of pictures or of workbooks, count only once the page has used it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const LIST = `${PAGE}assets.json`;
const CACHE = `sudoku-check ${PAGE}`;
const PATIENCE_MILLISECONDS = 4000;
const [SIGN_IN, GONE] = [401, 410];

/**
 * Held while this worker lives. In a private window, WebKit empties a cache that nothing holds.
 * @type {Cache}
 */
let held;

/** @typedef {{ url: string, integrity?: string, reader?: string }} Asset */
/** @typedef {[url: string, response: Response]} Entry */

/**
 * @param {Response | undefined} list An assets.json, as scripts/finish-page writes it.
 * @returns {Promise<Asset[]>}
 */
async function assetsOf(list) {
  /** @type {Asset[]} */
  const assets = Object.values((await list?.clone().json()) ?? {});
  return assets.map((asset) => ({ ...asset, url: PAGE + asset.url }));
}

/**
 * The stored copy, unless it fails the integrity check.
 * @param {Asset} asset
 * @returns {Promise<Response | undefined>}
 */
async function stored({ url, integrity }) {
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
async function download({ url, integrity }) {
  const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" })
    // The browser's own cache may hold a wrong copy.
    .catch(() => fetch(url, { integrity, cache: "reload" }));
  return whole(response);
}

/**
 * @param {Response} response
 * @returns {Promise<Response>} The same, once all of it has come.
 */
async function whole(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Response(await response.blob(), response);
}

/**
 * A file without a hash, such as an icon, holds no deployment back.
 * @param {Asset} asset
 * @param {Response | undefined} copy The stored one.
 * @returns {Promise<Entry[]>}
 */
async function obtain(asset, copy) {
  const { url, integrity } = asset;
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
  const files = (await assetsOf(await stored({ url: LIST }))).filter(({ reader }) => reader === name);
  const entries = await Promise.all(files.map(async (file) => obtain(file, await stored(file))));
  await withStore((cache) => Promise.all(entries.flat().map((entry) => cache.put(...entry))));
}

/**
 * Stores a page with its files. It fails if the host does not give them.
 * @param {Response} page
 * @param {Promise<Response>} coming Its list.
 * @returns {Promise<boolean>} False if it is some other page, or the browser has no room.
 */
async function store(page, coming) {
  const html = await page.text();
  // A sign-in or maintenance page must not take the place of the checker.
  if (!html.includes("boot.js")) return false;
  const [list, oldList, oldPage] = await Promise.all([coming, stored({ url: LIST }), stored({ url: PAGE })]);
  const [all, old] = await Promise.all([assetsOf(list), assetsOf(oldList)]);
  const ifStored = async (/** @type {Asset} */ { url, reader }) => (await stored({ url })) && reader;
  const used = await Promise.all(old.map(ifStored));
  const assets = all.filter(({ reader }) => !reader || used.includes(reader));

  const copies = await Promise.all(assets.map(stored));
  const isSame = html === (await oldPage?.text()) && JSON.stringify(all) === JSON.stringify(old);
  if (isSame && copies.every(Boolean)) return true;
  const entries = (await Promise.all(assets.map((asset, at) => obtain(asset, copies[at])))).flat();
  return withStore(async (cache) => {
    try {
      await Promise.all(entries.map((entry) => cache.put(...entry)));
      await cache.put(PAGE, new Response(html, { headers: page.headers }));
      await cache.put(LIST, list);
      return true;
    } catch {
      // With the old list, the visitor would never get the new deployment.
      await cache.delete(LIST);
      return false;
    }
  }).catch(() => false);
}

/** @returns {Promise<Response>} */
function fetchList() {
  const list = fetch(LIST, { cache: "no-store" }).then(whole);
  // Nobody waits for it if the host gives some other page.
  list.catch(() => {});
  return list;
}

/**
 * Asks the host for the page, and stores it.
 * @param {string} url
 * @returns {Promise<Response | undefined>} The host's answer, if the visitor must get that instead.
 */
async function update(url) {
  const list = fetchList();
  // Through the cache, Chromium would queue this behind an earlier request that has stalled.
  const answer = await fetch(url, { cache: "no-store", redirect: "manual" });
  if (answer.status === GONE) {
    await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
    return answer;
  }
  if (answer.type === "opaqueredirect" || answer.status === SIGN_IN) return answer;
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return (await store(answer.clone(), list)) ? undefined : answer;
}

/**
 * Older deployments' files go only now, since their page may have been loading during the update.
 * @returns {Promise<Response | undefined>}
 */
function takeStoredPage() {
  return withStore(async (cache) => {
    const assets = await assetsOf(await stored({ url: LIST }));
    const needed = new Set([PAGE, LIST, ...assets.map(({ url }) => url)]);
    for (const { url } of await cache.keys()) {
      if (!needed.has(url)) await cache.delete(url);
    }
    return assets.length > 0 ? stored({ url: PAGE }) : undefined;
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
  const copy = await stored(request).catch(() => undefined);
  return copy ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  const installed = download({ url: PAGE }).then((page) => store(page, fetchList()));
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
