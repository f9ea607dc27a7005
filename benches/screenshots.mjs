// Draws labelled screenshots of made-up Sudoku apps, and of boards of other sizes.
// Usage: node benches/screenshots.mjs FOLDER [SKIP]   SKIP passes over so many, for a fresh set.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../tests/browser/host.js";
import { seededRandom, spoiledGrid } from "./inputs.mjs";

/** The model is trained on none of these. */
const FONTS = [
  "Lato",
  "Cantarell",
  "Manrope",
  "Karla",
  "Noto Serif",
  "Noto Sans CJK SC",
  "Noto Mono",
];
/** Width, height and pixel ratio. */
const SCREENS = [
  [360, 740, 2],
  [390, 844, 3],
  [320, 568, 1],
  [768, 1024, 1],
  [1280, 720, 1],
  [1920, 1080, 1],
];
/** The side of a board, and the width and height of its boxes. */
const OTHER_SIZES = [
  [4, 2, 2],
  [6, 3, 2],
  [8, 4, 2],
  [10, 5, 2],
  [12, 4, 3],
  [16, 4, 4],
];

const random = seededRandom();
/** @type {<T>(options: T[]) => T} */
const pick = (options) => options[random(options.length)];
/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + ((high - low) * random(1000)) / 1000;

function palette() {
  const [hue, isDark] = [random(360), random(5) < 2];
  /** @type {(saturation: number, low: number, high: number) => string} Lightness on a light theme. */
  const shade = (saturation, low, high) => {
    const light = between(low, high);
    return `hsl(${hue} ${saturation}% ${isDark ? 106 - light : light}%)`;
  };
  return {
    page: shade(20, 92, 100),
    cell: shade(20, 95, 100),
    tile: shade(25, 80, 87),
    shaded: shade(45, 84, 92),
    thin: shade(15, 45, 78),
    thick: shade(15, 5, 45),
    clue: shade(10, 4, 25),
    entry: shade(70, 28, 45),
    note: shade(10, 25, 50),
    wrong: isDark ? "#ff7b72" : "#d1242f",
  };
}

/**
 * @param {number[]} shape As in OTHER_SIZES.
 * @param {number[]} values 0 for an empty cell.
 * @param {number} side Of a cell, in CSS pixels.
 * @param {ReturnType<typeof palette>} colours
 * @returns {string}
 */
function board([size, boxWidth, boxHeight], values, side, colours) {
  const style = pick(["lines", "lines", "lines", "open", "tiles", "tiles"]);
  const [thick, gap, boxGap] = [1 + random(3), side * between(0.04, 0.12), side * between(0, 0.14)];
  const [radius, noteShare, chosen] = [
    side * between(0, 0.2),
    pick([0, 0.3, 0.8]),
    random(size ** 2),
  ];
  const [isChequered, isChosenSolid, isChosenRound] = [4, 3, 4].map((odds) => random(odds) === 0);

  const cells = values.map((value, at) => {
    const [row, column] = [Math.floor(at / size), at % size];
    const isInLine = row === Math.floor(chosen / size) || column === chosen % size;
    const isOddBox = (Math.floor(row / boxHeight) + Math.floor(column / boxWidth)) % 2 === 1;
    const isShaded = isChequered ? isOddBox : isInLine || (value > 0 && value === values[chosen]);
    const isSolid = at === chosen && isChosenSolid && value > 0;
    const ink = random(25) ? pick([colours.clue, colours.entry]) : colours.wrong;
    /** @type {(place: number, box: number, name: string) => string} */
    const edge = (place, box, name) => {
      if (style === "tiles") return `margin-${name}: ${gap + (place % box ? 0 : boxGap)}px;`;
      if (place === 0) return "";
      return `border-${name}: ${place % box ? `1px solid ${colours.thin}` : `${thick}px solid ${colours.thick}`};`;
    };
    const fill = style === "tiles" ? colours.tile : isShaded ? colours.shaded : colours.cell;
    const notes = !value && random(100) < 100 * noteShare;
    const marks = [...Array(9).keys()].map(
      (n) => `<i>${notes && random(3) === 0 ? n + 1 : ""}</i>`,
    );
    const solid = `background: ${colours.entry}; color: ${colours.cell}; border-radius: ${isChosenRound ? 50 : 0}%`;
    return `<div style="${edge(column, boxWidth, "left")} ${edge(row, boxHeight, "top")} color: ${ink};
      background: ${fill}; border-radius: ${style === "tiles" ? radius : 0}px">
      ${value ? `<b style="${isSolid ? solid : ""}">${value}</b>` : `<small>${marks.join("")}</small>`}</div>`;
  });
  const frame = style === "lines" ? `border: ${thick}px solid ${colours.thick}` : "";
  return `<main style="grid-template-columns: repeat(${size}, auto); ${frame}">${cells.join("")}</main>`;
}

/**
 * @param {number[]} shape
 * @param {number[]} values
 */
function app(shape, values) {
  const [[width, height, ratio], colours] = [pick(SCREENS), palette()];
  const isWide = width > height;
  const side = Math.floor(
    (isWide ? height * between(0.45, 0.72) : width * between(0.74, 0.84)) / shape[0],
  );
  const keyStyle = pick([`background: ${colours.tile}`, `outline: 1px solid ${colours.thin}`, ""]);
  const keys = [...Array(9).keys()].map((n) => `<b style="${keyStyle}">${n + 1}</b>`);
  const html = `<style>
    body { margin: 0; background: ${colours.page}; color: ${colours.clue}; font: 15px "${pick(FONTS)}" }
    header { display: flex; justify-content: space-around; padding: ${random(30)}px 0 ${4 + random(20)}px }
    section { display: flex; flex-direction: ${isWide ? "row" : "column"}; gap: ${side * between(0.2, 1.5)}px;
      place-content: center; align-items: center }
    main, nav, small, b, i { display: grid; place-content: center; font-style: normal; line-height: 1 }
    main div, b { width: ${side}px; height: ${side}px }
    b { font-size: ${side * between(0.52, 0.82)}px; font-weight: ${pick([300, 400, 400, 500, 700])} }
    small { grid-template: repeat(3, ${side * 0.31}px) / repeat(3, ${side * 0.31}px); height: 100%;
      color: ${colours.note}; font-size: ${side * between(0.22, 0.31)}px }
    nav { grid-template-columns: repeat(${isWide ? 3 : pick([9, 9, 5])}, auto); gap: ${1 + random(3)}px }
    </style><header><span>Level ${random(500)}</span><span>Mistakes: 1/3</span><span>12:47</span></header>
    <section>${board(shape, values, side, colours)}<nav>${keys.join("")}</nav></section>`;
  return {
    html,
    viewport: { width, height },
    ratio,
    isCropped: random(6) === 0,
    isJpeg: random(4) === 0,
  };
}

function sudoku() {
  const filled = between(0.3, 1.1);
  const values = [...spoiledGrid(random, random(3))].map((digit) =>
    between(0, 1) < filled ? Number(digit) : 0,
  );
  return { label: values.map((value) => value || ".").join(""), ...app([9, 3, 3], values) };
}

function otherBoard() {
  const shape = pick(OTHER_SIZES);
  const values = Array.from(
    { length: shape[0] ** 2 },
    () => random(2) * (1 + random(Math.min(shape[0], 9))),
  );
  const label = shape[0] <= 6 ? values.map((value) => value || ".").join("") : "-";
  return { label, ...app(shape, values) };
}

/**
 * @param {string} folder
 * @param {ReturnType<typeof sudoku>[]} pictures
 */
async function draw(folder, pictures) {
  mkdirSync(folder, { recursive: true });
  const [browser, labels] = [await launch(), /** @type {string[]} */ ([])];
  for (const { label, html, viewport, ratio, isCropped, isJpeg } of pictures) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: ratio });
    const name = `${labels.length + 1}.${isJpeg ? "jpg" : "png"}`;
    await page.setContent(html);
    await (isCropped ? page.locator("main") : page).screenshot({ path: join(folder, name) });
    await page.close();
    labels.push(`${name}\t${label}\n`);
  }
  writeFileSync(join(folder, "labels.tsv"), labels.join(""));
  await browser.close();
}

const [folder, skip = "0"] = process.argv.slice(2);
Array.from({ length: Number(skip) }, sudoku);
await draw(join(folder, "screenshots"), Array.from({ length: 120 }, sudoku));
await draw(join(folder, "other-sizes"), Array.from({ length: 36 }, otherBoard));
