// Decodes one picture and has it read, away from the page. src/browser/picture.rs is the page's side.

/** A larger picture shows nothing more that the reader needs. */
const LONGEST_SIDE = 2400;
/** How far the work has come after each of its steps. */
const PERCENT = { decoded: 20, loaded: 45, located: 70 };

/**
 * What wasm-bindgen makes of src/picture_reader.rs.
 * @typedef {((options: { module_or_path: Response }) => Promise<unknown>) & {
 *   read: (pixels: Uint8Array, width: number, height: number, corners: Float32Array,
 *     onLocated: () => void) => [answer: Uint8Array, straightened: Uint8Array<ArrayBuffer>],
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
 * The way up that its Exif data gives, on white.
 * @param {Blob} file
 * @returns {Promise<ImageData>}
 */
async function decode(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("No canvas");
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(picture, 0, 0, width, height);
  picture.close();
  postMessage({ percent: PERCENT.decoded });
  return canvas.getImageData(0, 0, width, height);
}

/**
 * @param {[script: string, wasm: string, file: Blob, corners: Float32Array]} request
 * @returns {Promise<void>}
 */
async function answerRequest([script, wasm, file, corners]) {
  const decoding = decode(file).catch(() => postMessage({ undecoded: true }));
  const [picture, reader] = await Promise.all([decoding, loadReader(script, wasm)]);
  if (!picture) return;
  postMessage({ percent: PERCENT.loaded });

  const { data, width, height } = picture;
  const onLocated = () => postMessage({ percent: PERCENT.located });
  const [answer, pixels] = reader.read(
    new Uint8Array(data.buffer),
    width,
    height,
    corners,
    onLocated,
  );
  const side = Math.sqrt(pixels.length / 4);
  const square = side ? new ImageData(new Uint8ClampedArray(pixels.buffer), side) : picture;
  const [whole, straightened] = await Promise.all(
    [picture, square].map((it) => createImageBitmap(it)),
  );
  postMessage({ answer, whole, straightened }, [whole, straightened]);
}

addEventListener("message", ({ data }) => answerRequest(data).catch(() => postMessage({})));
