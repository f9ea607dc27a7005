// Puzzles of each kind, with their solutions.

import { caseText } from "./fixtures.js";

/** The first of Solo's puzzles with these parameters. */
export const solo = (parameters) =>
  caseText("rules/solo-ids").match(new RegExp(`^${parameters}:.*`, "m"))[0];

/** A solved board with square boxes of this side, as a number for each cell. */
export const patterned = (side) =>
  Array.from({ length: side ** 4 }, (_, at) => {
    const row = Math.floor(at / side ** 2);
    return ((at + row * side + Math.floor(row / side)) % side ** 2) + 1;
  });

export const SOLUTIONS = {
  "2x3": "541263632514314625265341123456456132",
  "3x3x": "762395418154876239938124576341987652897562341625413987479238165516749823283651794",
  "9j": "263841579814759632679523184542176398758394216136982457387465921491237865925618743",
  "3x3k": "849176352532984671167532894615849237423761589798253416984615723351427968276398145",
};
