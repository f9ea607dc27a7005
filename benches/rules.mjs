// Benchmarks of other sizes and rules, on one thread.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { converse } from "./command.mjs";
import { SCRATCH, seededRandom } from "./inputs.mjs";
import { typingVariants } from "./page.mjs";
import { BASELINE, COMMAND, median, peakMegabytes, timed } from "./timing.mjs";

const ONE_THREAD = ["env", "RAYON_NUM_THREADS=1", COMMAND];

/** Debian's sgt-puzzles has it. */
const SOLO = "/usr/games/sgt-solo";

/** The hardest that Solo makes of each kind within seconds. */
const SOLO_KINDS = { jigsaws: "9jdu", killers: "3x3kdu", "16 x 16": "4x4de" };

/**
 * @param {string} killers
 * @param {string} million A Vijos input, for the baseline.
 */
export function hardKillers(killers, million) {
  const runs = Array.from({ length: 9 }, () => [timed([BASELINE], million), timed([...ONE_THREAD, "--require", "unique"], killers)]);
  const [baseline, ours] = [0, 1].map((side) => median(runs.map((run) => run[side].milliseconds)));
  console.log(
    `--require unique, killers: ${runs[0][1].errors.trim()} in ${ours.toFixed(0)} ms,`,
    `baseline ${baseline.toFixed(0)} ms for a million grids, ${(ours / baseline).toFixed(2)}x as long`,
  );
}

export async function soloPuzzles() {
  if (!existsSync(SOLO)) return console.log("Solo's puzzles: skipped, since sgt-puzzles is not installed");
  for (const [name, kind] of Object.entries(SOLO_KINDS)) {
    const ids = execFileSync(SOLO, ["--generate", "25", `${kind}#1335`], { encoding: "utf8" }).trim().split("\n");
    const [{ ask, end }, times] = [converse("--solutions"), /** @type {number[]} */ ([])];
    // The first answer waits for the command to start.
    await ask(ids[0]);
    for (const id of ids) {
      const { answer, milliseconds } = await ask(id);
      assert.equal(answer, "incomplete: one solution");
      times.push(milliseconds);
    }
    end();
    console.log(`Solo's ${name}: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms of ${ids.length}`);
    await typingVariants(name, ids.slice(0, 3));
  }
}

/**
 * Random digits without a repeat.
 * @param {number} tries At so many cells.
 * @returns {string}
 */
function largestBoard(tries) {
  const [random, cells, used] = [seededRandom(), Array(36 * 36).fill(0), new Set()];
  for (let left = tries; left > 0; left--) {
    const [row, column, digit] = [random(36), random(36), 1 + random(36)];
    const claims = [`r${row}`, `c${column}`, `b${Math.floor(row / 6)}${Math.floor(column / 6)}`].map((unit) => `${unit} ${digit}`);
    if (cells[row * 36 + column] || claims.some((claim) => used.has(claim))) continue;
    claims.forEach((claim) => used.add(claim));
    cells[row * 36 + column] = digit;
  }
  return cells.map((cell, at) => cell + (at % 36 === 35 ? "\n" : " ")).join("");
}

export function largestBoards() {
  const [file, command] = [join(SCRATCH, "largest.txt"), [...ONE_THREAD, "--json", "--solutions"]];
  for (const tries of [0, 600, 1000, 1300, 1600, 3000]) {
    writeFileSync(file, largestBoard(tries));
    const { output, milliseconds } = timed(command, file);
    const digits = readFileSync(file, "utf8").match(/[1-9]\d?/g)?.length ?? 0;
    console.log(`36 x 36 with ${digits} digits: ${JSON.parse(output).solutions} in ${milliseconds.toFixed(0)} ms and ${peakMegabytes(command, file)} MB`);
  }
}
