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
 * @property {number} [zoom] Scales the board.
 * @property {number} [noise] In grey levels.
 * @property {boolean} [isDark]
 * @property {boolean} [isTransparent]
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
  zoom = 1,
  noise = 0,
  isDark,
  isTransparent,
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
  if (!isTransparent) pen.fillRect(0, 0, width, width);

  // A cell is 100 units wide.
  pen.translate(width / 2, width * 0.375);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(width * zoom * 0.0006, width * zoom * 0.0006);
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

/**
 * An SVG of boards side by side, whose digits come in no order.
 * @param {{ cells: string, isTinted?: (row: number, column: number) => boolean }[]} boards
 */
export function svgPicture(boards) {
  const drawn = boards.map(({ cells, isTinted }, index) => {
    const size = Math.sqrt(cells.length);
    const [boxHeight, side] = [size === 9 ? 3 : 2, 900 / size];
    const parts = [...cells].map((digit, at) => {
      const [row, column] = [Math.floor(at / size), at % size];
      const fill = isTinted?.(row, column) ? "#c5d4ea" : "white";
      return `<g transform="translate(${column * side} ${row * side}) scale(${side / 100})">
        <rect width="100" height="100" fill="${fill}" stroke="#555" stroke-width="2"/>
        <text x="50" y="75">${digit.replace(".", "")}</text></g>`;
    });
    const lines = (/** @type {number} */ step) =>
      Array.from({ length: size / step + 1 }, (_, line) => line * step * side);
    const boxes = [
      ...lines(boxHeight).map((y) => `M0 ${y}h900`),
      ...lines(size / boxHeight).map((x) => `M${x} 0v900`),
    ];
    return `<g transform="translate(${100 + 1100 * index} 100)">${parts.reverse().join("")}
      <path d="${boxes.join("")}" stroke="black" stroke-width="9"/></g>`;
  });
  const text = `<?xml version="1.0"?>
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${1100 * boards.length} 1100"
      font-size="68" font-family="sans-serif" text-anchor="middle">${drawn.join("")}</svg>`;
  return { name: "page.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) };
}
