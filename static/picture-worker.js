// Decodes one picture and has it read, away from the page. src/browser/picture.rs is the page's side.

/** A larger picture is halved, since it shows nothing more that the reader needs. */
const LONGEST_SIDE = 2600;
/** How far the work has come after each of its steps. */
const PERCENT = { decoded: 20, loaded: 45, found: 70 };

/**
 * What wasm-bindgen makes of src/picture_reader.rs.
 * @typedef {((options: { module_or_path: Response }) => Promise<unknown>) & {
 *   isDamaged: (file: Uint8Array) => boolean,
 *   read: (pixels: Uint8Array, width: number, height: number, corners: Float32Array,
 *     onFound: () => void) => [answers: string, ...straightened: Uint8Array<ArrayBuffer>[]],
 * }} Reader
 */
/* global wasm_bindgen */

/**
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<Reader>}
 */
async function loadReader(script, wasm) {
  const module = fetch(wasm);
  importScripts(script);
  // @ts-expect-error The script declares it.
  const reader = /** @type {Reader} */ (wasm_bindgen);
  await reader({ module_or_path: await module });
  return reader;
}

/**
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {number} scale
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function scaled(picture, scale) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("No canvas");
  canvas.drawImage(picture, 0, 0, width, height);
  return canvas;
}

/**
 * The way up that its Exif data gives.
 * @param {Blob} file
 * @returns {Promise<ImageData>}
 */
async function decode(file) {
  const bitmap = await createImageBitmap(file);
  // A step to less than half skips pixels in Firefox and WebKit, and with them a board's thin lines.
  const step = (/** @type {ImageBitmap | OffscreenCanvas} */ picture) =>
    scaled(picture, Math.max(picture.width, picture.height) > LONGEST_SIDE ? 0.5 : 1);
  let last = step(bitmap);
  bitmap.close();
  while (Math.max(last.canvas.width, last.canvas.height) > LONGEST_SIDE) last = step(last.canvas);
  postMessage({ percent: PERCENT.decoded });
  return last.getImageData(0, 0, last.canvas.width, last.canvas.height);
}

/**
 * @param {[script: string, wasm: string, file: Blob, corners: Float32Array]} request
 * @returns {Promise<void>}
 */
async function answerRequest([script, wasm, file, corners]) {
  const decoding = decode(file).catch(() => null);
  const [bytes, reader] = await Promise.all([file.arrayBuffer(), loadReader(script, wasm)]);
  if (reader.isDamaged(new Uint8Array(bytes))) return postMessage({ damaged: true });
  const picture = await decoding;
  if (!picture) return postMessage({ unsupported: true });
  postMessage({ percent: PERCENT.loaded });

  const { data, width, height } = picture;
  const onFound = () => postMessage({ percent: PERCENT.found });
  const pixels = new Uint8Array(data.buffer);
  const [answers, ...boards] = reader.read(pixels, width, height, corners, onFound);
  const squares = boards.map(
    (board) => new ImageData(new Uint8ClampedArray(board.buffer), Math.sqrt(board.length / 4)),
  );
  const bitmaps = await Promise.all([picture, ...squares].map((it) => createImageBitmap(it)));
  const [whole, ...straightened] = bitmaps;
  postMessage({ answers, whole, straightened }, bitmaps);
}

addEventListener("message", ({ data }) => answerRequest(data).catch(() => postMessage({})));
