//! The page's part in the property that page, command and library give one verdict.

#[path = "../../../tests/command/one_verdict/inputs.rs"]
mod inputs;

use super::*;
use crate::check::Verdict;
use crate::editor::view::Tone;
use crate::testing::{PUZZLE, SOLVED, changed};
use crate::{Checked, Finding, check_pairs, read};

#[test]
fn the_totals_headline_and_colours_give_the_librarys_verdicts() {
    inputs::agree_with_library(|text, as_pairs| {
        let mut editor = editor(text);
        if as_pairs {
            editor.apply(Action::TakePairs);
            finish_reading(&mut editor);
        }
        let (table, judge) = (table(&editor), editor.work().judge());
        let verdict_on = |index| {
            let standing = table.standing(index);
            let verdict = standing.verdict()?;
            editor.apply(Action::Choose(index));
            assert_eq!(diagnosis(&editor).check.unwrap().verdict(), verdict);
            for tone in [headline(&editor).tone, standing.tone(judge)] {
                assert_eq!(if tone == Tone::DeadEnd { Tone::Bad } else { tone }, verdict.into());
            }
            assert!(standing.is_rejected(judge) || verdict >= Verdict::Unfinished);
            Some(English.verdict(verdict).to_string())
        };
        (0..table.files().rows()).filter_map(verdict_on).collect()
    });
}
