// Draws the pictures that the tests and benchmarks read, with the browser's own canvas.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./host.js";

/**
 * @typedef {object} Options In the cells, a dot is an empty one.
 * @property {string} printed
 * @property {string} [written] Shown where nothing is printed.
 * @property {number} [degrees] How far the board is turned.
 * @property {number} [width] In pixels. The picture is 4 by 3, and the board 0.54 of its width.
 * @property {number} [noise] In grey levels.
 * @property {boolean} [isDark]
 * @property {boolean} [isUnruled]
 * @property {string} [type]
 */

/** Each digit's strokes, in hundredths of its height. */
const HANDWRITING = JSON.parse(readFileSync(join(ROOT, "tests/handwriting.json"), "utf8"));

/**
 * It runs in the page.
 * @param {Options & { hand: number[][][][] }} options
 * @returns {string}
 */
function draw({
  printed,
  written = "",
  degrees = 0,
  width = 1000,
  noise = 0,
  isDark,
  isUnruled,
  type,
  hand,
}) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: width * 0.75 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paper = pen.createLinearGradient(0, 0, width, 0);
  paper.addColorStop(0, isDark ? "#14161c" : "#f2eee2");
  paper.addColorStop(1, isDark ? "#14161c" : "#a09a8c");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, width, width);

  // A cell is 100 units wide.
  pen.translate(width / 2, width * 0.375);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(width * 0.0006, width * 0.0006);
  pen.translate(-450, -450);
  pen.fillStyle = isDark ? "#dde2ee" : "#1a1a1a";
  for (let line = 0; line < 10 && !isUnruled; line++) {
    const thickness = line % 3 ? 2 : 6;
    pen.fillRect(line * 100 - thickness / 2, 0, thickness, 900);
    pen.fillRect(0, line * 100 - thickness / 2, 900, thickness);
  }
  Object.assign(pen, { font: "68px sans-serif", textAlign: "center", strokeStyle: "#324096" });
  Object.assign(pen, { lineWidth: 4, lineCap: "round", lineJoin: "round" });
  [...printed].forEach((clue, at) => {
    const [left, top] = [(at % 9) * 100, Math.floor(at / 9) * 100];
    if (clue !== ".") return pen.fillText(clue, left + 50, top + 75);
    for (const stroke of hand[Number(written[at]) - 1] ?? []) {
      pen.beginPath();
      for (const [x, y] of stroke) pen.lineTo(left + 20 + 0.6 * x, top + 18 + 0.64 * y);
      pen.stroke();
    }
  });

  if (noise) {
    const grain = pen.getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 0, seed = 1; at < grain.data.length; at++) {
      seed = Math.imul(seed, 1664525) + 1013904223;
      if (at % 4 < 3) grain.data[at] += (seed / 2 ** 31) * noise;
    }
    pen.putImageData(grain, 0, 0);
  }
  return canvas.toDataURL(`image/${type}`);
}

/**
 * A file, as Playwright takes one.
 * @param {{ evaluate: Function }} tab
 * @param {Options} options
 */
export async function drawPicture(tab, { type = "jpeg", ...options }) {
  const address = await tab.evaluate(draw, { ...options, type, hand: HANDWRITING });
  const buffer = Buffer.from(address.split(",")[1], "base64");
  return { name: `picture.${type}`, mimeType: `image/${type}`, buffer };
}
