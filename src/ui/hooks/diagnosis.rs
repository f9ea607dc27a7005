//! Runs the searches that a diagnosis wants.

use yew::prelude::*;

use super::sliced::{PAUSE_MILLISECONDS, Sliced, Steps, use_sliced, use_sliced_after_pause};
use crate::browser::time::now;
use crate::check::{Check, searches};
use crate::editor::spoilers::Spoilers;
use crate::editor::view::Diagnosis;
use crate::editor::{Action, Editor, Work};
use crate::sudoku::any::{CellSet, Grid};
use crate::sudoku::{Analysis, Breach};

/// Enough for most grids, so that their findings are drawn once, together with the key.
const SEARCH_STEPS: usize = 2000;

/// With more repeated digits than this, the search for mistakes is likely to be long. It waits
/// for a pause in the typing.
const MANY_REPEATS: usize = 24;

/// So it does with more than this, if keys follow each other quickly. Two slips make no more.
const SEVERAL_REPEATS: usize = 6;

#[hook]
pub fn use_diagnosis(editor: &Editor, on_action: &Callback<Action>) -> Diagnosis {
    let mut diagnosis = use_verdict(editor.work(), editor.spoilers().clone());
    let witness =
        use_sliced(diagnosis.wanted_witness(), |dead_end| in_steps(searches::witness(dead_end)));
    let board = editor.work().board().clone();
    let most = if use_quick_change(board) { SEVERAL_REPEATS } else { MANY_REPEATS };
    let repeats = diagnosis.violations.iter().filter(|it| matches!(it.breach, Breach::Repeat(_)));
    let waits = repeats.fold(CellSet::EMPTY, |cells, repeat| cells | repeat.cells).len() > most;
    let mistakes = use_sliced_after_pause(waits, diagnosis.wanted_mistakes(), |case| {
        // On other boards, a step takes longer with each violation that it has to weigh.
        let is_classic = case.grid.rules().is_classic();
        let weight = if is_classic { 1 } else { 1 + case.grid.violations().len() };
        let mut analysis = searches::mistakes(case);
        Box::new(move || analysis.advance(SEARCH_STEPS.div_ceil(weight)))
    });
    (diagnosis.witness, diagnosis.mistakes) = (witness.into_done(), mistakes.into_done());

    let on_action = on_action.clone();
    use_effect_with(
        diagnosis.is_mended() && diagnosis.spoilers != Spoilers::default(),
        move |&is_due| {
            if is_due {
                on_action.emit(Action::Mended);
            }
        },
    );
    diagnosis
}

/// Whether this board came without a pause after the last.
#[hook]
fn use_quick_change(board: Grid) -> bool {
    let changed_at = use_mut_ref(|| 0.0);
    *use_memo(board, |_| {
        let now = now();
        now - changed_at.replace(now) < PAUSE_MILLISECONDS.into()
    })
}

/// As much of the diagnosis as the headline needs.
#[hook]
pub fn use_verdict(work: &Work, spoilers: Spoilers) -> Diagnosis {
    let mut diagnosis = Diagnosis::of(work, spoilers);
    let search = use_sliced(diagnosis.wanted_search(), |check| {
        in_steps(searches::check(Check::clone(check)))
    });
    if let Sliced::Done(searched) = search {
        diagnosis.add_search(searched);
    }
    let of_puzzle =
        use_sliced(diagnosis.wanted_puzzle(), |clues| in_steps(searches::solutions(clues)));
    Diagnosis { puzzle_solutions: of_puzzle.into_done(), ..diagnosis }
}

fn in_steps<T: 'static>(mut analysis: Analysis<T>) -> Steps<T> {
    Box::new(move || analysis.advance(SEARCH_STEPS))
}
