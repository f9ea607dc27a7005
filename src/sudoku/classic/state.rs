//! Whether a digit repeats, without a branch for each cell.

use crate::sudoku::State;

/// Runs once for each grid of a data set, so it does not list the violations. A tally has a
/// lane for each column of a box, and in it two bits to count each digit. Tallies are added
/// only in threes, so that a count cannot overflow before its repeat has been seen.
pub fn of(values: &[u8; 81]) -> State {
    const LANE: usize = 21;
    /// Multiplying a tally by this adds up its lanes in the last.
    const EACH_LANE: u64 = 1 | 1 << LANE | 1 << (2 * LANE);
    const EACH_DIGIT_ONCE: u64 = 0x1_5555 * EACH_LANE;
    const REPEATS: u64 = EACH_DIGIT_ONCE << 1;
    // An entry for each byte, so that a lookup needs no bounds check.
    static TALLIES: [[u64; 256]; 3] = {
        let (mut tallies, mut at) = ([[0; 256]; 3], 0);
        while at < 27 {
            tallies[at / 9][at % 9 + 1] = 1 << (at / 9 * LANE + at % 9 * 2);
            at += 1;
        }
        tallies
    };
    let with_total = |tally: u64| tally | tally.wrapping_mul(EACH_LANE);

    let (mut seen, mut columns) = (0, [0; 3]);
    for band in values.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (at, &[a, b, c]) in cells.as_chunks().0.iter().enumerate() {
                let tally = TALLIES[0][usize::from(a)]
                    + TALLIES[1][usize::from(b)]
                    + TALLIES[2][usize::from(c)];
                row += tally;
                boxes[at] += tally;
                columns[at] += tally;
            }
            seen |= with_total(row);
        }
        seen |= with_total(boxes[0]) | with_total(boxes[1]) | with_total(boxes[2]);
    }
    let has_repeat = (seen | columns[0] | columns[1] | columns[2]) & REPEATS != 0;
    let is_full = columns[0] & columns[1] & columns[2] == EACH_DIGIT_ONCE;
    match (has_repeat, is_full) {
        (true, _) => State::Conflict,
        (false, true) => State::Solved,
        (false, false) => State::Incomplete,
    }
}
