//! Known grids in every style, with one slip. Whatever the reader then answers must be true.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::styles::{STYLES, Style};
use crate::invariants::{check_all, read_in_chunks};
use crate::sudoku::Grid;
use crate::testing::{SOLVED, seeded};

#[derive(Clone, Copy, Debug)]
enum Slip {
    Typed(&'static str),
    CellDropped,
    CellDoubled,
    LineDropped,
    LineDoubled,
    LinesJoined,
    LineWrapped,
    CutShort,
}

const SLIPS: &[Slip] = &[
    Slip::Typed("O"),
    Slip::Typed("12"),
    Slip::Typed("@"),
    Slip::Typed("#DIV/0!"),
    Slip::CellDropped,
    Slip::CellDoubled,
    Slip::LineDropped,
    Slip::LineDoubled,
    Slip::LinesJoined,
    Slip::LineWrapped,
    Slip::CutShort,
];

/// Stand in the text around each cell, until the slip is made.
const OPEN: char = '\u{E000}';
const CLOSE: char = '\u{E001}';

impl Slip {
    fn make(self, style: &Style, grid: &Grid, at: Index) -> String {
        let text = style.write_with(grid, |_, cell| format!("{OPEN}{cell}{CLOSE}"));
        let starts: Vec<usize> = text.match_indices(OPEN).map(|(start, _)| start).collect();
        // The first or second of a box, so that the usual separator follows it.
        let cell = at.index(54) * 3 / 2;
        let (start, next) = (starts[cell], starts[cell + 1]);
        let end = start + text[start..].find(CLOSE).unwrap();
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = start + text[start..].find('\n').unwrap();
        // Where a line holds the whole grid, a row stands in for it.
        let row = if text[line_start..line_end].matches(OPEN).count() > 9 {
            let first = cell.min(71) / 9 * 9;
            starts[first]..starts[first + 9]
        } else {
            line_start..line_end + 1
        };
        let parts = match self {
            Self::Typed(typed) => [&text[..start], typed, &text[end..]],
            Self::CellDropped => [&text[..start], "", &text[next..]],
            Self::CellDoubled => [&text[..next], "", &text[start..]],
            Self::LineDropped => [&text[..row.start], "", &text[row.end..]],
            Self::LineDoubled => [&text[..row.end], "", &text[row.start..]],
            Self::LinesJoined => [&text[..line_end], " ", &text[line_end + 1..]],
            // Not before the last cell, which could then be the next grid's number.
            Self::LineWrapped => {
                [&text[..next.min(starts[79])], "\n", &text[next.min(starts[79])..]]
            }
            Self::CutShort => [&text[..starts[cell.max(12)]], "", ""],
        };
        parts.concat().replace([OPEN, CLOSE], "")
    }
}

/// Full or half full, and sometimes with a repeat. No row is empty: see "Texts with two meanings"
/// in the manual.
fn ordinary_grid() -> impl Strategy<Value = Grid> {
    let digits = Just((1..=9).collect::<Vec<u8>>()).prop_shuffle();
    let kept = prop::collection::vec(any::<bool>(), 81);
    (digits, kept, any::<bool>(), 0..162_usize).prop_map(|(digits, kept, is_full, changed)| {
        Grid::from_values(std::array::from_fn(|at| {
            let digit = digits[usize::from(SOLVED.as_bytes()[at] - b'1')];
            let is_kept = is_full || kept[at] || at % 9 == at / 9 || at % 9 == (at / 9 + 4) % 9;
            u8::from(is_kept) * if at == changed { digit % 9 + 1 } else { digit }
        }))
    })
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn no_slip_gives_a_wrong_grid_a_shifted_one_or_a_silent_loss(
        three in [ordinary_grid(), ordinary_grid(), ordinary_grid()],
        style in select(STYLES).prop_filter("a slip gives another clean text", |style| !style.is_trimmed),
        slip in select(SLIPS),
        (hurt, at) in (0..3_usize, any::<Index>()),
        between in select(&["\n", "", "Next:\n"][..]),
    ) {
        let hurt = if matches!(slip, Slip::CutShort) { 2 } else { hurt };
        let mut parts = three.map(|grid| style.write(&grid));
        parts[hurt] = slip.make(&style, &three[hurt], at);
        let text = parts.join(between);

        let (entries, _, scraps) = read_in_chunks(text.as_bytes(), usize::MAX);
        for (index, entry) in entries.iter().enumerate() {
            let is_true = entry.grid().is_none_or(|grid| three.get(index) == Some(&grid));
            prop_assert!(is_true, "grid {index} of\n{text}");
        }
        let is_reported = entries.iter().any(|entry| entry.grid().is_none()) || !scraps.is_empty();
        prop_assert!(is_reported || entries.len() == 3, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn slips_keep_the_invariants(grid in ordinary_grid(), style in select(STYLES), slip in select(SLIPS), at: Index) {
        let clean = style.write(&grid);
        check_all([clean.clone(), clean.clone(), slip.make(&style, &grid, at), clean].join("\n").as_bytes());
    }
}
