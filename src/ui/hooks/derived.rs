//! What follows from the work, but may take long to find.

use std::rc::Rc;

use yew::prelude::*;

use super::sliced::{Sliced, use_sliced, use_sliced_after_pause};
use crate::contest::compare::{Comparer, Comparison};
use crate::document::Document;
use crate::editor::answers::holds_answers;
use crate::editor::view::{Checker, Results, Table, Totals};
use crate::editor::{Action, Work};

/// After an edit, the results of more rows wait for a pause in the typing.
const FEW_ROWS: usize = 50;

/// How "Your output" compares with the judge's. `None` if it holds grids, which are answers to check.
#[hook]
pub fn use_comparison(work: &Work, on_action: &Callback<Action>) -> Option<Sliced<Comparison>> {
    let (document, output) = (work.document(), &work.your_output);
    let are_answers =
        *use_memo(output.clone(), |output| holds_answers(output)) && work.has_puzzle();
    let is_wanted =
        !(are_answers || document.outcomes().is_empty() || output.trim_ascii().is_empty());
    let input = (output.clone(), document.outcomes().clone(), work.judge());
    let comparison = use_sliced(
        (is_wanted && document.is_read()).then_some(input),
        |(output, outcomes, judge)| {
            let mut comparer = Comparer::new(output.clone(), outcomes.clone(), judge);
            Box::new(move || comparer.step())
        },
    );

    let first = comparison.done().and_then(|done| Some(done.differences.first()?.grid));
    let on_action = on_action.clone();
    use_effect_with((first, output.clone()), move |(first, _)| {
        first.iter().for_each(|&grid| on_action.emit(Action::FirstDifference(grid)));
    });
    let comparison = if is_wanted && !document.is_read() { Sliced::Running } else { comparison };
    (!are_answers).then_some(comparison)
}

/// The table of results, and its totals. Those are `None` until they are known.
#[hook]
pub fn use_table(work: &Work) -> (Table, Option<Totals>) {
    let files = work.files();
    let of_outcomes = use_memo(files.list()[0].document.outcomes().clone(), |it| Totals::of(it));
    let are_needed = Results::are_needed(files, &of_outcomes);
    let input = (are_needed && files.unread().is_none()).then(|| files.clone());
    let checked_piece = use_mut_ref(|| None);
    let is_edit = input.is_some() && checked_piece.replace(Some(work.piece)) == Some(work.piece);
    let results = use_sliced_after_pause(is_edit && files.rows() > FEW_ROWS, input, |files| {
        let mut checker = Checker::new(files.clone());
        // Each file takes a step, and a class's table must not blink at each key.
        let steps = files.list().len().min(FEW_ROWS) + 1;
        Box::new(move || (0..steps).find_map(|_| checker.step()))
    });
    let table = Table::new(work, results.into_done(), are_needed);
    let totals = table.totals(&of_outcomes).cloned();
    (table, totals)
}

/// The work, once its texts have been read to their ends.
#[hook]
pub fn use_read_work(work: Option<Rc<Work>>) -> Option<Rc<Work>> {
    let read = use_sliced(work, |work| {
        let mut work = Work::clone(work);
        Box::new(move || match work.reading_on() {
            Some(further) => {
                work = further;
                None
            }
            None => Some(work.clone()),
        })
    });
    read.into_done()
}

/// Reads the rest of a long text after each edit of it, and after it comes back from storage.
#[hook]
pub fn use_reading_on(work: &Work, on_action: &Callback<Action>) {
    let read = use_sliced(work.files().unread().cloned(), |document| {
        let mut document = Document::clone(document);
        Box::new(move || {
            document.read_on();
            document.is_read().then(|| document.clone())
        })
    });
    let on_action = on_action.clone();
    use_effect_with(read.into_done(), move |read| {
        read.iter().for_each(|document| on_action.emit(Action::FinishReading(document.clone())));
    });
}
