// boot.js mends wrong copies of the page's files, and this mends a wrong copy of boot.js.
// It has no hash in its name, so no cache keeps it for long.

/** @returns {Promise<void>} */
async function rescue() {
  const boot = document.querySelector("script[src*=boot-]");
  const hasRun = !document.getElementById("requirements");
  if (hasRun || !(boot instanceof HTMLScriptElement)) return;
  const { src, integrity } = boot;
  await fetch(src, { integrity, cache: "reload" });
  const again = { src: `${src}?${Date.now()}`, integrity };
  document.head.append(Object.assign(document.createElement("script"), again));
}

rescue().catch(console.error);
