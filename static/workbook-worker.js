// Turns one workbook into text, away from the page. src/browser/workbook.rs is the page's side.

/**
 * What wasm-bindgen makes of src/workbook_reader.rs.
 * @typedef {((options: { module_or_path: Response }) => Promise<unknown>) & {
 *   read: (packed: Uint8Array) => string,
 * }} WorkbookReader
 */
/* global wasm_bindgen */

/**
 * @param {[script: string, wasm: string, file: Blob]} request
 * @returns {Promise<string>}
 */
async function readWorkbook([script, wasm, file]) {
  const module = fetch(wasm);
  importScripts(script);
  // @ts-expect-error The script declares it.
  const reader = /** @type {WorkbookReader} */ (wasm_bindgen);
  await reader({ module_or_path: await module });
  return reader.read(new Uint8Array(await file.arrayBuffer()));
}

addEventListener("message", ({ data }) => readWorkbook(data).then(postMessage, () => postMessage(null)));
