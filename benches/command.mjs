// Benchmarks of the command.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../tests/browser/host.js";
import { SCRATCH, seededRandom, sparseGrid } from "./inputs.mjs";
import { BASELINE, median, timed } from "./timing.mjs";

const COMMAND = join(ROOT, "target/release/sudoku-check");

/**
 * @param {string} output Of `--json --solutions`.
 * @returns {string} How many grids have each answer.
 */
function tally(output) {
  /** @type {Record<string, number>} */
  const counts = { none: 0, one: 0, many: 0, unknown: 0, "witness not minimal": 0 };
  for (const line of output.trim().split("\n")) {
    const answer = JSON.parse(line);
    counts[answer.solutions]++;
    if (answer.witness_minimal === false) counts["witness not minimal"]++;
  }
  return JSON.stringify(counts);
}

/** @param {string} file */
export function throughput(file) {
  const runs = Array.from({ length: 9 }, () => {
    const [baseline, ours] = [timed([BASELINE], file), timed([COMMAND], file)];
    assert(ours.output === baseline.output, "the command and the baseline disagree");
    return [baseline.milliseconds, ours.milliseconds];
  });
  const [baseline, ours] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  const kilobytes = Number(timed(["/usr/bin/time", "-f", "%M", COMMAND], file).errors);
  console.log(
    `command, 1,000,000 grids: ${ours.toFixed(0)} ms, baseline ${baseline.toFixed(0)} ms,`,
    `${(baseline / ours).toFixed(1)}x as fast, ${(kilobytes / 1024).toFixed(1)} MB`,
  );
}

export function hostileInputs() {
  const [random, file] = [seededRandom(), join(SCRATCH, "hostile.txt")];
  const inputs = {
    "a 300 MB line": Buffer.alloc(300 << 20, "1"),
    "8 MB of [": Buffer.alloc(8 << 20, "["),
    "50 MB of empty lines": Buffer.alloc(50 << 20, "\n"),
    "8 MB of random bytes": Buffer.alloc(8 << 20).map(() => random(256)),
  };
  for (const [name, bytes] of Object.entries(inputs)) {
    writeFileSync(file, bytes);
    const { milliseconds, status, errors } = timed(
      ["sh", "-c", 'ulimit -v 262144; exec "$0"', COMMAND],
      file,
    );
    console.log(
      `${name} in 256 MB: status ${status} after ${milliseconds.toFixed(0)} ms, ${errors.split("\n")[0]}`,
    );
  }
  rmSync(file);
}

/** @returns {Promise<string[]>} The ten that take longest. */
export async function sparseGrids() {
  const random = seededRandom();
  const child = spawn(COMMAND, ["--json", "--solutions"]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @param {string} grid */
  const ask = async (grid) => {
    const start = performance.now();
    child.stdin.write(`${grid}\n`);
    const answer = String((await answers.next()).value);
    return { grid, answer, milliseconds: performance.now() - start };
  };
  const all = [];
  while (all.length < 100_000) all.push(await ask(sparseGrid(random)));

  // Timed again, since a busy machine can slow any one of them.
  const suspects = [];
  for (const { grid, milliseconds } of all
    .sort((a, b) => b.milliseconds - a.milliseconds)
    .slice(0, 500)) {
    suspects.push({ grid, milliseconds: Math.min(milliseconds, (await ask(grid)).milliseconds) });
  }
  child.stdin.end();
  const slowest = suspects.sort((a, b) => b.milliseconds - a.milliseconds).slice(0, 10);
  const counts = tally(all.map(({ answer }) => answer).join("\n"));
  console.log(`100,000 sparse grids: ${counts}`);
  return slowest.map(({ grid }) => grid);
}

/** @param {string} puzzles */
export function solutions(puzzles) {
  const qqwing = timed(
    ["qqwing", "--solve", "--count-solutions", "--one-line"],
    puzzles,
  ).milliseconds;
  const ours = median([1, 2, 3].map(() => timed([COMMAND, "--solutions"], puzzles).milliseconds));
  console.log(
    `--solutions: ${ours.toFixed(0)} ms, qqwing ${qqwing.toFixed(0)} ms, ${(qqwing / ours).toFixed(1)}x as fast`,
  );
  console.log(`  as given: ${tally(timed([COMMAND, "--json", "--solutions"], puzzles).output)}`);

  const fewer = join(SCRATCH, "fewer-clues.txt");
  writeFileSync(fewer, readFileSync(puzzles, "utf8").replace(/^([0.]*)[1-9]/gm, "$1."));
  console.log(
    `  without the first clue: ${tally(timed([COMMAND, "--json", "--solutions"], fewer).output)}`,
  );
}
