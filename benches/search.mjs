// Benchmarks of the search, on files of puzzles.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { tally } from "./command.mjs";
import { SCRATCH, gameWithWrongGuess, seededRandom } from "./inputs.mjs";
import { COMMAND, ONE_CORE, median, timed } from "./timing.mjs";

/**
 * @param {string} puzzles
 * @param {number} times
 * @returns {string} The path of a file that holds them so many times.
 */
export function repeated(puzzles, times) {
  const path = join(SCRATCH, `${times}-times-${basename(puzzles)}`);
  writeFileSync(path, `${readFileSync(puzzles, "utf8").trimEnd()}\n`.repeat(times));
  return path;
}

/** @param {string} puzzles */
export function onEachCore(puzzles) {
  const commands = [[...ONE_CORE, COMMAND], [COMMAND]];
  const runs = Array.from({ length: 15 }, () => {
    const results = commands.map((command) => timed([...command, "--solutions"], puzzles));
    assert(results[0].output === results[1].output, "the answers differ");
    return results.map(({ milliseconds }) => milliseconds);
  });
  const [one, all] = commands.map((_, side) => median(runs.map((run) => run[side])));
  console.log(
    `--solutions, ${basename(puzzles)}: one thread ${one.toFixed(0)} ms,`,
    `all cores ${all.toFixed(0)} ms (${(one / all).toFixed(2)}x as fast)`,
  );
}

/** @param {string} puzzles Each with one solution. */
export function wrongGuesses(puzzles) {
  const lines = timed([COMMAND, "--json", "--solutions"], puzzles).output.trim().split("\n");
  const [random, games] = [seededRandom(), join(SCRATCH, "games.txt")];
  const played = Array.from({ length: 2000 }, () => {
    const { grid, solution } = JSON.parse(lines[random(lines.length)]);
    return `${gameWithWrongGuess(random, grid, solution)}\n`;
  });
  writeFileSync(games, played.join(""));
  const { output, milliseconds } = timed([...ONE_CORE, COMMAND, "--json", "--mistakes"], games);
  console.log(
    `--mistakes after a wrong guess, ${basename(puzzles)}: ${(milliseconds / played.length).toFixed(1)} ms a game,`,
    `${output.split('"mistakes_minimal":false').length - 1} of ${played.length} not proved smallest`,
  );
}

/** @param {string} puzzles */
export function besideQqwing(puzzles) {
  const qqwing = timed(["qqwing", "--solve", "--count-solutions", "--one-line"], puzzles).milliseconds;
  const oneThread = [...ONE_CORE, COMMAND, "--solutions"];
  const ours = median([1, 2, 3].map(() => timed(oneThread, puzzles).milliseconds));
  console.log(
    `--solutions: ${ours.toFixed(0)} ms, qqwing ${qqwing.toFixed(0)} ms, ${(qqwing / ours).toFixed(1)}x as fast`,
  );
  console.log(`  as given: ${tally(timed([COMMAND, "--json", "--solutions"], puzzles).output)}`);

  const fewer = join(SCRATCH, "fewer-clues.txt");
  writeFileSync(fewer, readFileSync(puzzles, "utf8").replace(/^([0.]*)[1-9]/gm, "$1."));
  console.log(`  without the first clue: ${tally(timed([COMMAND, "--json", "--solutions"], fewer).output)}`);
}

/** @param {string} puzzles */
export function requireUnique(puzzles) {
  const { milliseconds, errors } = timed(["/usr/bin/time", "-f", "%M", COMMAND, "--require", "unique"], puzzles);
  const [summary, kilobytes] = errors.split("\n");
  console.log(
    `--require unique: ${summary} in ${milliseconds.toFixed(0)} ms and ${(Number(kilobytes) / 1024).toFixed(1)} MB`,
  );
}
