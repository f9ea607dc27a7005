// Starts the page, or says that it could not. Trunk writes the links that name the built files.
// A file that fails its integrity check may be a wrong copy in a cache, so it gets a second try.

/**
 * @param {string} selector
 * @returns {HTMLLinkElement}
 */
function link(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLLinkElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * Fetches a file from the host, and replaces the browser's copy with it.
 * @param {HTMLLinkElement} file
 * @returns {Promise<Response>}
 */
function fetchAfresh({ href, integrity }) {
  return fetch(href, { integrity, cache: "reload" });
}

/**
 * A new address for a script or style sheet, since a page remembers each one that has failed.
 * @param {HTMLLinkElement} file
 * @returns {Promise<string>}
 */
async function freshAddress(file) {
  await fetchAfresh(file);
  return `${file.href}?${Date.now()}`;
}

/**
 * Of a sheet that failed, the engines give nothing, no rules or an error.
 * @param {HTMLLinkElement} styles
 * @returns {boolean}
 */
function isLoaded({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/** @returns {Promise<void>} */
async function mendStyles() {
  const links = [...document.querySelectorAll("link")];
  const failed = links.filter((file) => file.rel === "stylesheet" && !isLoaded(file));
  await Promise.all(failed.map(async (file) => (file.href = await freshAddress(file))));
}

/** @returns {Promise<void>} */
async function start() {
  const [script, wasm] = [link("[rel=modulepreload]"), link("[type='application/wasm']")];
  const [bindings, module] = await Promise.all([
    import(script.href).catch(async () => import(await freshAddress(script))),
    fetch(wasm.href, { integrity: wasm.integrity }).catch(() => fetchAfresh(wasm)),
    mendStyles(),
  ]);
  await bindings.default({ module_or_path: module });
  // Missing on plain http. The page works without it, but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

document.getElementById("requirements")?.remove();
start().catch((/** @type {unknown} */ error) => {
  document.getElementById("loading")?.remove();
  document.getElementById("failure")?.removeAttribute("hidden");
  console.error(error);
});
