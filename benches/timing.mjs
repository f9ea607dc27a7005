import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/browser/host.js";
import { SCRATCH } from "./inputs.mjs";

export const COMMAND = join(ROOT, "target/release/sudoku-check");
export const CONTESTANT = join(SCRATCH, "contestant");
export const BASELINE = join(SCRATCH, "baseline");
/** Before the command, these words keep it to one core. */
export const ONE_CORE = ["env", "RAYON_NUM_THREADS=1"];

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs a program from one file to another.
 * @param {string[]} command
 * @param {string} input
 * @returns {{ milliseconds: number, output: string, errors: string, status: number | null }}
 */
export function timed([program, ...options], input) {
  const output = join(SCRATCH, "output.txt");
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { status, stderr } = spawnSync(program, options, {
    stdio: [...files, "pipe"],
    maxBuffer: 2 ** 28,
  });
  const milliseconds = performance.now() - start;
  files.forEach((file) => closeSync(file));
  return { milliseconds, output: readFileSync(output, "utf8"), errors: String(stderr), status };
}

/**
 * @param {string[]} command
 * @param {string} input
 * @returns {string} Its peak resident memory, in MB.
 */
export function peakMegabytes(command, input) {
  const { errors } = timed(["/usr/bin/time", "-f", "%M", ...command], input);
  return (Number(errors.trim().split("\n").at(-1)) / 1024).toFixed(1);
}
