// Runs every benchmark. scripts/bench builds what they need.

import { cpus } from "node:os";
import { against, hostileInputs, mistakes, notations, sparseGrids, stress, throughput } from "./command.mjs";
import { vijosFile } from "./inputs.mjs";
import { keystroke, largeFile, largePaste, largePhoto, largeTable, photo, slowSearches, solutionCounts, typingWhileComparing, weight } from "./page.mjs";
import { hardKillers, largestBoards, soloPuzzles } from "./rules.mjs";
import { besideQqwing, onEachCore, repeated, requireUnique, wrongGuesses } from "./search.mjs";

const [puzzles, hardPuzzles, killers] = process.argv.slice(2);
const [tenth, million] = [vijosFile(100_000), vijosFile(1_000_000)];

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
weight();
await keystroke(process.env.OTHER_DIST);
throughput("1,000,000 grids", million);
throughput("1,000,000 grids without empty lines", vijosFile(1_000_000, ""));
notations(million);
against();
hostileInputs();
await largeFile(tenth);
await largeFile(million);
await largeTable(million);
await largePaste(tenth);
await typingWhileComparing(million);
await slowSearches(await sparseGrids());
await slowSearches(await mistakes());
stress();
await soloPuzzles();
largestBoards();
if (killers) hardKillers(killers, million);
for (const degrees of [5, 95]) await photo(await largePhoto(degrees));
if (puzzles) {
  onEachCore(puzzles);
  onEachCore(repeated(hardPuzzles, 100));
  [puzzles, hardPuzzles].forEach(wrongGuesses);
  besideQqwing(puzzles);
  requireUnique(repeated(puzzles, 20));
  await solutionCounts(puzzles, process.env.OTHER_DIST);
}
