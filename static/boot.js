// Starts the page from the files that assets.json lists, or says that it could not.

/**
 * By each file's name before the build. It is empty where scripts/finish-page has not run.
 * @type {Record<string, { url: string, integrity?: string } | undefined>}
 */
let assets = {};

/**
 * src/browser/worker.rs calls this too.
 * @param {string} name
 * @returns {string}
 */
function assetUrl(name) {
  return new URL(assets[name]?.url ?? name, document.baseURI).href;
}

/**
 * A file that fails its integrity check may be a wrong copy in the browser's cache, so it gets a
 * second try, which replaces that copy.
 * @param {string} name
 * @returns {Promise<Response>}
 */
function fetchChecked(name) {
  const [url, integrity] = [assetUrl(name), assets[name]?.integrity];
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function show(id, isShown) {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}

/** @returns {Promise<void>} */
async function addStyles() {
  await fetchChecked("styles.css");
  const href = assetUrl("styles.css");
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
  show("splash", true);
}

/** @returns {Promise<void>} */
async function start() {
  // Its WebAssembly SIMD miscomputes, which could give wrong verdicts. The selector came in 16.5.
  if (navigator.vendor.startsWith("Apple") && !CSS.supports("selector(:user-valid)")) {
    throw new Error("Safari is older than 16.5");
  }
  assets = await (await fetch("assets.json", { cache: "no-cache" })).json();
  const [bindings, module] = await Promise.all([
    fetchChecked("sudoku-check.js").then(() => import(assetUrl("sudoku-check.js"))),
    fetchChecked("sudoku-check_bg.wasm"),
    addStyles(),
  ]);
  await bindings.default({ module_or_path: module });
  // Missing on plain http. The page works without it, but not offline.
  if (assets["boot.js"]) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((/** @type {unknown} */ error) => {
  show("splash", true);
  show("loading", false);
  show("failure", true);
  console.error(error);
});
