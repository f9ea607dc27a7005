// Seeded inputs, so that every run measures the same bytes.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/browser/host.js";

export const SCRATCH = join(ROOT, "target/bench");
export const SOLVED =
  "581493762963712584274865931129546378436187295758329146892671453615934827347258619";
export const PUZZLE =
  "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";

/** @returns {(limit: number) => number} Integers from 0 up to the limit, by xorshift. */
export function seededRandom() {
  let state = 1335;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

/**
 * @param {(limit: number) => number} random
 * @returns {number[]} A solved grid.
 */
function relabelled(random) {
  const unused = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const labels = Array.from({ length: 9 }, () => unused.splice(random(unused.length), 1)[0]);
  return [...SOLVED].map((digit) => labels[Number(digit) - 1]);
}

/**
 * A solved grid with other digits in some cells.
 * @param {(limit: number) => number} random
 * @param {number} wrong How many.
 * @returns {string}
 */
export function spoiledGrid(random, wrong) {
  const cells = relabelled(random);
  const sound = [...cells.keys()];
  while (sound.length > 81 - wrong) {
    const [at] = sound.splice(random(sound.length), 1);
    cells[at] = ((cells[at] + random(8)) % 9) + 1;
  }
  return cells.join("");
}

/**
 * Solved grids, each with an even chance of one changed cell.
 * @param {number} count
 * @param {string} between What parts two grids.
 * @returns {string} The file's path.
 */
export function vijosFile(count, between = "\n") {
  const random = seededRandom();
  const grids = Array.from({ length: count }, () => {
    const cells = relabelled(random);
    const changed = random(162);
    if (changed < 81) cells[changed] = (cells[changed] % 9) + 1;
    return cells.map((cell, at) => cell + (at % 9 === 8 ? "\n" : " ")).join("");
  });
  const path = join(SCRATCH, `vijos-${count}${between ? "" : "-unparted"}.txt`);
  writeFileSync(path, `${count}\n${grids.join(between)}`);
  return path;
}

/** @type {(id: number, every: number) => boolean} */
const isDamaged = (id, every) => id % every === 5;

const RULE = "+-------+-------+-------+\n";

/** @type {Record<string, (rows: number[][], index: number) => string>} */
const NOTATIONS = {
  CSV: (rows) => rows.map((row) => `${row.map((cell) => cell || "")}\n`).join("") + "\n",
  "CSV without empty lines": (rows) => rows.map((row) => `${row.map((cell) => cell || "")}\n`).join(""),
  JSON: (rows, id) => `${JSON.stringify({ id, grid: rows.map((row) => row.map((cell) => cell || null)) })}\n`,
  "runs with an id and a rating": (rows, id) =>
    `${(id * 7919).toString(16).padStart(12, "0")} ${rows.flat().join("")} ${(1 + (id % 80) / 10).toFixed(1)}\n`,
  "trimmed sheets": (rows) => rows.map((row) => `${row.map((cell) => cell || "").join("\t").trimEnd()}\n`).join("") + "\n",
  // No two names are alike, so no template fits.
  "JSON on one line": (rows, id) => `${id ? "," : "["}${JSON.stringify({ id, name: "A b".repeat(id % 5), grid: rows })}`,
  "HTML tables": (rows) =>
    `<table>\n${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell || ""}</td>`).join("")}</tr>\n`).join("")}</table>\n`,
  "a damaged bank of runs": (rows, id) => `${rows.flat().join("").slice(Number(isDamaged(id, 10)))}\n`,
  "a damaged bank of rows without empty lines": (rows, id) =>
    rows.map((row, at) => `${row.join("").slice(Number(at === 4 && isDamaged(id, 100)))}\n`).join(""),
  "drawn frames": (rows) => {
    const cells = rows.flat().map((cell) => cell || ".");
    const band = "| # # # | # # # | # # # |\n".repeat(3) + RULE;
    return RULE + band.repeat(3).replace(/#/g, () => String(cells.shift()));
  },
};

/**
 * The same puzzles in each notation. Three cells in eight are filled, at random.
 * @returns {{ name: string, path: string, count: number }[]}
 */
export function notationFiles() {
  return Object.entries(NOTATIONS).map(([name, write], index) => {
    // A line may have 16 MB.
    const count = name === "JSON on one line" ? 70_000 : 200_000;
    const [random, path] = [seededRandom(), join(SCRATCH, `notation-${index}.txt`)];
    const texts = Array.from({ length: count }, (_, id) => {
      const cells = relabelled(random).map((digit) => (random(8) < 3 ? digit : 0));
      return write(Array.from({ length: 9 }, () => cells.splice(0, 9)), id);
    });
    writeFileSync(path, texts.join("") + (texts[0].startsWith("[") ? "]\n" : ""));
    return { name, path, count };
  });
}

/**
 * 10 to 25 random digits without a repeat.
 * @param {(limit: number) => number} random
 * @returns {string}
 */
export function sparseGrid(random) {
  const cells = Array(81).fill(0);
  /** @type {(at: number) => number[]} */
  const units = (at) => [
    Math.floor(at / 9),
    at % 9,
    Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3),
  ];
  const used = new Set();
  for (let left = 10 + random(16); left > 0;) {
    const [at, digit] = [random(81), 1 + random(9)];
    const claims = units(at).map((unit, kind) => kind * 100 + unit * 10 + digit);
    if (cells[at] || claims.some((claim) => used.has(claim))) continue;
    claims.forEach((claim) => used.add(claim));
    cells[at] = digit;
    left--;
  }
  return cells.join("");
}

/**
 * Puzzles on a line each, and their right answers in a second file, each after a name.
 * @param {number} count
 * @returns {[string, string]} The paths of the puzzles and of the answers.
 */
export function answerFiles(count) {
  const random = seededRandom();
  const grids = Array.from({ length: count }, () => relabelled(random).join(""));
  const [puzzles, answers] = ["puzzles", "answers"].map((name) => join(SCRATCH, `${name}-${count}.txt`));
  writeFileSync(puzzles, grids.map((grid) => `${PUZZLE.replace(/\d/g, (_, at) => grid[at])}\n`).join(""));
  writeFileSync(answers, grids.map((grid, index) => `Answer ${index + 1},${grid}\n`).join(""));
  return [puzzles, answers];
}

/** For each cell, its row, column and box as numbers from 0 to 26. */
const UNITS_OF = Array.from({ length: 81 }, (_, at) => {
  const [row, column] = [Math.floor(at / 9), at % 9];
  return [row, 9 + column, 18 + Math.floor(row / 3) * 3 + Math.floor(column / 3)];
});

/**
 * @param {number[]} cells With 0 for an empty one.
 * @returns {[at: number, digit: number][]} Each digit that would repeat nothing, with its cell.
 */
function candidates(cells) {
  const taken = Array(27).fill(0);
  cells.forEach((digit, at) => UNITS_OF[at].forEach((unit) => (taken[unit] |= 1 << digit)));
  /** @type {[number, number][]} */
  const all = [...cells.keys()].flatMap((at) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => /** @type {[number, number]} */ ([at, digit])));
  return all.filter(([at, digit]) => !cells[at] && UNITS_OF[at].every((unit) => !(taken[unit] >> digit & 1)));
}

/**
 * @param {number[]} cells
 * @returns {[at: number, digit: number][]} The only digit for a cell, or the only cell for a digit in a unit.
 */
function singles(cells) {
  const [all, counts] = [candidates(cells), Array(81 + 27 * 10).fill(0)];
  /** @type {(move: [number, number]) => number[]} */
  const constraints = ([at, digit]) => [at, ...UNITS_OF[at].map((unit) => 81 + unit * 10 + digit)];
  all.flatMap(constraints).forEach((constraint) => counts[constraint]++);
  return all.filter((move) => constraints(move).some((constraint) => counts[constraint] === 1));
}

/**
 * A game on a puzzle with one wrong guess, and then every single that follows from it.
 * @param {(limit: number) => number} random
 * @param {string} puzzle
 * @param {string} solution
 * @returns {string}
 */
export function gameWithWrongGuess(random, puzzle, solution) {
  const cells = [...puzzle].map((cell) => Number(cell) || 0);
  for (let moves = random(20); moves > 0; moves--) {
    const at = random(81);
    cells[at] = Number(solution[at]);
  }
  let moves = candidates(cells).filter(([at, digit]) => digit !== Number(solution[at]));
  while (moves.length > 0) {
    const [at, digit] = moves[random(moves.length)];
    cells[at] = digit;
    moves = singles(cells);
  }
  return cells.join("").replaceAll("0", ".");
}
