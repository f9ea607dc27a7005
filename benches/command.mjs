// Benchmarks of the command.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../tests/browser/host.js";
import { SCRATCH, answerFiles, notationFiles, seededRandom, sparseGrid, spoiledGrid } from "./inputs.mjs";
import { BASELINE, COMMAND, CONTESTANT, ONE_CORE, median, peakMegabytes, timed } from "./timing.mjs";

/**
 * @param {string} output Of `--json --solutions`.
 * @returns {string} How many grids have each answer.
 */
export function tally(output) {
  /** @type {Record<string, number>} */
  const counts = { none: 0, one: 0, many: 0, unknown: 0, "witness not minimal": 0 };
  for (const line of output.trim().split("\n")) {
    const answer = JSON.parse(line);
    counts[answer.solutions]++;
    if (answer.witness_minimal === false) counts["witness not minimal"]++;
  }
  return JSON.stringify(counts);
}

/**
 * @param {string} name
 * @param {string} file
 */
export function throughput(name, file) {
  const runs = Array.from({ length: 25 }, () => {
    const [baseline, ours] = [timed([BASELINE], file), timed([COMMAND], file)];
    assert(ours.output === baseline.output, "the command and the baseline disagree");
    return [baseline, ours, timed(["wc", "-l"], file)];
  });
  const [baseline, ...others] = [0, 1, 2].map((side) => median(runs.map((run) => run[side].milliseconds)));
  const [ours, counting] = others.map((time) => `${time.toFixed(0)} ms (${(baseline / time).toFixed(1)}x)`);
  console.log(
    `command, ${name}: baseline ${baseline.toFixed(0)} ms, the command ${ours},`,
    `wc -l ${counting}, ${peakMegabytes([COMMAND], file)} MB`,
  );
}

/**
 * Bytes a second in each notation, beside the baseline's on Vijos input.
 * @param {string} vijos
 */
export function notations(vijos) {
  /** @type {(file: string, milliseconds: number) => number} */
  const rate = (file, milliseconds) => statSync(file).size / milliseconds / 1000;
  for (const { name, path: file, count } of notationFiles()) {
    const runs = Array.from({ length: 5 }, () => {
      const [baseline, ours] = [timed([BASELINE], vijos), timed([COMMAND], file)];
      const refused = { runs: count / 10, rows: count / 100 }[/damaged bank of (\w+)/.exec(name)?.[1] ?? ""] ?? 0;
      const read = ours.output.replaceAll("ERROR\n", "");
      assert(read === "incomplete\n".repeat(count - refused), `${name} is misread`);
      return [rate(vijos, baseline.milliseconds), rate(file, ours.milliseconds)];
    });
    const [baseline, ours] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    console.log(`command, ${name}: ${ours.toFixed(0)} MB/s, baseline ${baseline.toFixed(0)} MB/s, ${(ours / baseline).toFixed(2)}x`);
    rmSync(file);
  }
}

/** A million named answers against their puzzles, beside checking the two files on their own. */
export function against() {
  const [puzzles, answers] = answerFiles(1_000_000);
  for (const options of [["--require", "solved"], ["--csv"]]) {
    const command = [COMMAND, "--against", puzzles, ...options];
    const runs = Array.from({ length: 5 }, () => {
      const [alone, ours] = [timed([COMMAND, puzzles, answers], "/dev/null"), timed(command, answers)];
      assert(ours.status === 0, "a right answer failed");
      return [alone.milliseconds, ours.milliseconds];
    });
    const [alone, ours] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    console.log(
      `--against ${options.join(" ")}: ${ours.toFixed(0)} ms, the files on their own ${alone.toFixed(0)} ms,`,
      `${(ours / alone).toFixed(1)}x as long, ${peakMegabytes(command, answers)} MB`,
    );
  }
}

export function hostileInputs() {
  const [random, file] = [seededRandom(), join(SCRATCH, "hostile.txt")];
  const inputs = {
    "a 300 MB line": Buffer.alloc(300 << 20, "1"),
    "8 MB of [": Buffer.alloc(8 << 20, "["),
    "50 MB of empty lines": Buffer.alloc(50 << 20, "\n"),
    "8 MB of random ASCII": Buffer.alloc(8 << 20).map(() => 32 + random(95)),
    "1,000 lines of 16,383 commas": Buffer.from(`${",".repeat(16_383)}\n`.repeat(1000)),
  };
  for (const [name, bytes] of Object.entries(inputs)) {
    writeFileSync(file, bytes);
    const { milliseconds, status, errors } = timed(
      ["sh", "-c", 'ulimit -v 262144; exec /usr/bin/time -f %M "$0"', COMMAND],
      file,
    );
    console.log(
      `${name} in 256 MB: status ${status} after ${milliseconds.toFixed(0)} ms and ${(Number(errors.trim().split("\n").at(-1)) / 1024).toFixed(1)} MB, ${errors.split("\n")[0]}`,
    );
  }
  rmSync(file);
}

/**
 * Runs the command, to time one grid at a time.
 * @param {string[]} options
 */
export function converse(...options) {
  const child = spawn(COMMAND, options);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @param {string} grid */
  const ask = async (grid) => {
    const start = performance.now();
    child.stdin.write(`${grid}\n`);
    const answer = String((await answers.next()).value);
    return { grid, answer, milliseconds: performance.now() - start };
  };
  return { ask, end: () => child.stdin.end() };
}

/** @returns {Promise<string[]>} The ten that take longest. */
export async function mistakes() {
  const [random, { ask, end }] = [seededRandom(), converse("--json", "--mistakes")];
  const all = [];
  for (const wrong of [0, 6, 15, 30, 81]) {
    const runs = [];
    while (runs.length < 500) runs.push(await ask(spoiledGrid(random, wrong)));
    const times = runs.map((run) => run.milliseconds);
    const unproved = runs.filter((run) => JSON.parse(run.answer).mistakes_minimal === false);
    console.log(
      `--mistakes, ${wrong} wrong cells: median ${median(times).toFixed(2)} ms,`,
      `slowest ${Math.max(...times).toFixed(1)} ms, ${unproved.length} of ${runs.length} not proved smallest`,
    );
    all.push(...runs);
  }
  end();
  return all.sort((a, b) => b.milliseconds - a.milliseconds).slice(0, 10).map(({ grid }) => grid);
}

/** @returns {Promise<string[]>} The ten that take longest. */
export async function sparseGrids() {
  const [random, { ask, end }] = [seededRandom(), converse("--json", "--solutions")];
  const all = [];
  while (all.length < 100_000) all.push(await ask(sparseGrid(random)));

  // Timed again, since a busy machine can slow any one of them.
  const suspects = [];
  for (const { grid, milliseconds } of all
    .sort((a, b) => b.milliseconds - a.milliseconds)
    .slice(0, 500)) {
    suspects.push({ grid, milliseconds: Math.min(milliseconds, (await ask(grid)).milliseconds) });
  }
  end();
  const slowest = suspects.sort((a, b) => b.milliseconds - a.milliseconds).slice(0, 10);
  const counts = tally(all.map(({ answer }) => answer).join("\n"));
  console.log(`100,000 sparse grids: ${counts}`);
  return slowest.map(({ grid }) => grid);
}

/** A whole round of `--stress` on right programs, on one core and on all. */
export function stress() {
  const inC = ["vijos", "coci", "atcoder", "kickstart"].map((judge) => ({ judge, program: [CONTESTANT, judge, "none"], times: 5 }));
  // On PATH there may be a version manager's wrapper, which takes far longer to start.
  const python = timed(["python3", "-c", "import sys; print(sys.executable)"], "/dev/null").output.trim();
  const inPython = { judge: "coci", program: [python, join(ROOT, "benches/coci.py")], times: 1 };
  for (const { judge, program, times } of [...inC, inPython]) {
    const command = [COMMAND, "--stress", "--judge", judge, "--", ...program];
    const runs = Array.from({ length: times }, () => [timed([...ONE_CORE, ...command], "/dev/null"), timed(command, "/dev/null")]);
    assert(runs.flat().every(({ status }) => status === 0), "a right program failed");
    const [one, all] = [0, 1].map((side) => median(runs.map((run) => run[side].milliseconds)));
    console.log(
      `--stress, ${basename(program[0])}: one core ${one.toFixed(0)} ms, all ${all.toFixed(0)} ms (${(one / all).toFixed(2)}x).`,
      runs[0][1].errors.trim(),
    );
  }
}
