use proptest::prelude::*;

use super::grids;
use super::styles::{STYLES, Style};
use crate::document::Loader;
use crate::invariants::{check_all, edit_cell, read_in_chunks};
use crate::notation::{Entry, Format};
use crate::sudoku::{Cell, Digit, Grid, Unit};
use crate::testing::{any_grid, nearly_valid_grid, seeded};

fn style() -> impl Strategy<Value = Style> {
    // Trimmed lines are read only where other cells are empty too.
    prop::sample::select(STYLES).prop_filter("trimmed", |style| !style.is_trimmed)
}

/// Full, or with a row that shows how an empty cell is written: else a row of dashes is a rule.
fn puzzle() -> impl Strategy<Value = Grid> {
    prop_oneof![any_grid(), nearly_valid_grid(0..150)].prop_filter(
        "only full and empty rows",
        |grid| {
            let is_partly_filled =
                |row: Unit| (2..8).contains(&(row.cells() & grid.filled()).len());
            grid.filled().len() > 72 || Unit::all().take(9).any(is_partly_filled)
        },
    )
}

fn surroundings() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "\n",
            "\nSolution:\n",
            "\nNumber of Givens: 25\nTime: 0.31 ms\n\n",
            "\n# next\n",
            "```\nGrid 12\n```\n",
        ][..],
    )
}

/// Several grids in several styles, with one of the three line ends.
fn mixed_input() -> impl Strategy<Value = (Vec<Grid>, String)> {
    let line_end = prop::sample::select(&["\n", "\r\n", "\r"][..]);
    (prop::collection::vec((puzzle(), style(), surroundings()), 1..5), line_end).prop_map(
        |(parts, line_end)| {
            let text: String =
                parts.iter().map(|(grid, style, after)| style.write(grid) + after).collect();
            (parts.into_iter().map(|part| part.0).collect(), text.replace('\n', line_end))
        },
    )
}

fn all_readable(grids: &[Grid]) -> Vec<Option<Grid>> {
    grids.iter().copied().map(Some).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn written_formats_read_back(
        written in prop::collection::vec(any_grid(), 1..4),
        format in prop::sample::select(&[Format::Vijos, Format::Spaced, Format::Coci, Format::Strings, Format::Line][..]),
    ) {
        let text = format.write(&written);
        prop_assert_eq!(grids(&text), all_readable(&written));
        prop_assert_eq!(read_in_chunks(text.as_bytes(), 64).1.problem, None);
    }

    #[test]
    fn every_style_reads_alone_and_mixed((written, text) in mixed_input()) {
        prop_assert!(grids(&text) == all_readable(&written), "{text}");
    }

    #[test]
    fn a_slip_makes_only_its_own_grid_unreadable(
        three in [puzzle(), puzzle(), puzzle()],
        style in style(),
        at in 1..80_usize,
        slip in prop::sample::select(&["O", "12", "-1", ""][..]),
    ) {
        prop_assume!(!slip.is_empty() || !style.write(&three[1]).contains([',', ';', '\t', '|']) && !style.has_blank_cells());
        prop_assume!(!slip.is_empty() || style.write(&three[1]).lines().count() < 81);
        let damaged = style.write_with(&three[1], |cell, text| if cell == at { slip.into() } else { text });
        let text = [style.write(&three[0]), damaged, style.write(&three[2])].join("\n");
        prop_assert!(grids(&text) == [Some(three[0]), None, Some(three[2])], "{text}");
    }

    #[test]
    fn an_edit_changes_one_cell_and_no_other_byte(
        (written, text) in mixed_input(),
        index: prop::sample::Index,
        cell in 0..81_usize,
        value in 0..=9_u8,
    ) {
        let document = Loader::read(text.as_bytes()).unwrap();
        let index = index.index(written.len());
        prop_assert!(edit_cell(&document, index, cell, value), "{text}");
    }

    #[test]
    fn an_edited_document_is_as_if_read_afresh(
        (mut written, text) in mixed_input(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..81_usize, 0..=9_u8), 1..6),
    ) {
        let mut document = Loader::read(text.as_bytes()).unwrap();
        for (index, cell, value) in edits {
            let index = index.index(written.len());
            written[index] = written[index].with(Cell::new(cell).unwrap(), Digit::new(value));
            document = document.rewritten(index, &written[index].into()).expect(&text).read_to_end();
        }
        let afresh = Loader::read(&document.text().to_vec()).unwrap();
        prop_assert_eq!(&**document.outcomes(), &**afresh.outcomes());
        for (index, grid) in written.into_iter().enumerate() {
            let (edited, afresh) = (document.entry(index).unwrap(), afresh.entry(index).unwrap());
            prop_assert_eq!((edited.grid(), edited.cells), (Some(grid), afresh.cells));
        }
    }

    #[test]
    fn edits_of_text_and_cells_in_any_order_read_as_the_result_does(
        (_, text) in mixed_input(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, "[0-9O., \n]{0,3}", 0..81_usize), 1..5),
    ) {
        let mut document = Loader::read(text.repeat(6).as_bytes()).unwrap();
        for (at, removed, added, cell) in edits {
            let (start, length) = (at.index(document.text().len()), document.text().len());
            document = document.edited(start..length.min(start + removed), &added.as_str().into());
            let index = document.grid_at(start);
            let grid = document.entry(index).and_then(|entry| entry.grid());
            let emptied = grid.map(|grid| grid.with(Cell::new(cell).unwrap(), None));
            document = emptied.and_then(|grid| document.rewritten(index, &grid.into())).unwrap_or(document);
        }
        let (edited, afresh) = (document.clone().read_to_end(), Loader::read(&document.text().to_vec()).unwrap());
        prop_assert_eq!(&**edited.outcomes(), &**afresh.outcomes());
        let spans = |entries: Vec<Entry>| entries.into_iter().map(|entry| entry.span).collect::<Vec<_>>();
        prop_assert_eq!(spans(edited.entries(0..usize::MAX)), spans(afresh.entries(0..usize::MAX)));
    }

    #[test]
    fn damaged_inputs_keep_the_invariants(
        (_, text) in mixed_input(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, "[0-9.,|\\[\\]\"\t\n\r #５-]{0,3}"), 0..4),
    ) {
        let mut bytes = text.into_bytes();
        for (at, removed, added) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), added.bytes());
        }
        check_all(&bytes);
    }
}
