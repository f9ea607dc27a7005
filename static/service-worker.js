// Keeps one whole deployment for use offline.
//
// The page comes from the network when it can, so a new deployment shows at the next load. Its
// scripts and styles have hashes in their names, so it can never get another deployment's. The
// stored page is replaced only once every file that the new one names is stored too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const CACHE = `sudoku-check ${PAGE}`;
const PATIENCE_MILLISECONDS = 4000;

/** Updates wait for each other, so that none removes what another has just stored. */
let updating = Promise.resolve();

/**
 * The files that a page names, each with its integrity hash or "".
 * @param {string} html
 * @returns {Map<string, string>}
 */
function filesOf(html) {
  const files = new Map([[new URL("icon-512.png", PAGE).href, ""]]);
  for (const [tag] of html.matchAll(/<(?:link|script)\b[^>]*>/g)) {
    const address = /\s(?:href|src)="?([^"\s>]+)/.exec(tag)?.[1];
    const integrity = /\sintegrity="?([^"\s>]+)/.exec(tag)?.[1] ?? "";
    const url = address && new URL(address, PAGE).href;
    if (url?.startsWith(PAGE)) files.set(url, integrity);
  }
  return files;
}

/**
 * @param {string} url
 * @param {string} integrity
 * @returns {Promise<[string, Response]>}
 */
async function download(url, integrity) {
  const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return [url, new Response(await response.blob(), response)];
}

/**
 * @param {Response} page
 * @returns {Promise<void>}
 */
async function store(page) {
  const [html, cache] = await Promise.all([page.text(), caches.open(CACHE)]);
  const files = filesOf(html);
  // A sign-in or maintenance page must not take the place of the checker.
  const isChecker = [...files.keys()].some((url) => url.endsWith(".wasm"));
  if (!isChecker || html === (await (await cache.match(PAGE))?.text())) return;

  const downloads = await Promise.all([...files].map(([url, hash]) => download(url, hash)));
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
  for (const { url } of await cache.keys()) {
    if (url !== PAGE && !files.has(url)) await cache.delete(url);
  }
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
function stored(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function openPage(event) {
  const network = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([network.catch(() => undefined), patience]);
  if (!fresh || fresh.status >= 500) return (await stored(PAGE)) ?? network;
  if (fresh.ok) {
    const copy = fresh.clone();
    // After a failure the old deployment stays whole, and the next load tries again.
    updating = updating.then(() => store(copy)).catch(() => {});
    event.waitUntil(updating);
  }
  return fresh;
}

worker.addEventListener("install", (event) => {
  const installed = download(PAGE, "").then(([, page]) => store(page));
  event.waitUntil(installed.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !path.startsWith(PAGE)) return;
  if (request.mode !== "navigate") {
    event.respondWith(stored(request.url).then((response) => response ?? fetch(request)));
  } else if (path === PAGE || path === `${PAGE}index.html`) {
    event.respondWith(openPage(event));
  }
});
