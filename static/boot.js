// Starts the page, or says that it could not. Trunk writes the links that name the built files.

/**
 * @param {string} selector
 * @returns {HTMLLinkElement}
 */
function link(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLLinkElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @returns {Promise<void>} */
async function start() {
  const bindings = await import(link("link[rel=modulepreload]").href);
  const { href, integrity } = link("link[rel=preload][as=fetch]");
  await bindings.default({ module_or_path: fetch(href, { integrity }) });
  // Missing on plain http. The page works without it, but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

document.getElementById("requirements")?.remove();
start().catch((/** @type {unknown} */ error) => {
  document.getElementById("loading")?.remove();
  document.getElementById("failure")?.removeAttribute("hidden");
  console.error(error);
});
