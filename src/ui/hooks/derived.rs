//! What follows from the work, but may take long to find.

use std::rc::Rc;

use yew::prelude::*;

use super::sliced::{Sliced, use_sliced, use_sliced_after_pause};
use crate::contest::compare::{Comparer, Comparison};
use crate::document::Document;
use crate::editor::view::{Checker, Results, Totals};
use crate::editor::{Action, Work};

/// The results of more grids wait for a pause in the typing.
const FEW_GRIDS: usize = 20;

/// How "Your output" compares with the judge's.
#[hook]
pub fn use_comparison(work: &Work, on_action: &Callback<Action>) -> Sliced<Comparison> {
    let (document, output) = (work.document(), &work.your_output);
    let is_wanted = !document.outcomes().is_empty() && !output.trim_ascii().is_empty();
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
    if is_wanted && !document.is_read() { Sliced::Running } else { comparison }
}

/// The results of a text's grids, and their totals. Those are `None` until they are known.
#[hook]
pub fn use_results(work: &Work) -> (Sliced<Results>, Option<Totals>) {
    let (document, marks) = (work.document(), work.text_marks());
    let of_outcomes = use_memo(document.outcomes().clone(), |outcomes| Totals::of(outcomes));
    let grids = document.outcomes().len();
    let are_needed = grids > 1 && Results::are_needed(document, marks, &of_outcomes);
    let input =
        (are_needed && document.is_read()).then(|| (document.clone(), marks.clone(), work.judge()));
    let results = use_sliced_after_pause(grids > FEW_GRIDS, input, |(document, marks, judge)| {
        let mut checker = Checker::new(document.clone(), marks.clone(), judge);
        Box::new(move || checker.step())
    });
    let totals = match results.done() {
        Some(results) => Some(results.totals().clone()),
        None => (document.is_read() && !document.is_paired()).then(|| Totals::clone(&of_outcomes)),
    };
    (if are_needed && !document.is_read() { Sliced::Running } else { results }, totals)
}

/// The document, once it has been read to its end.
#[hook]
pub fn use_read_document(document: &Rc<Document>) -> Option<Rc<Document>> {
    let read = use_sliced((!document.is_read()).then(|| document.clone()), |document| {
        let mut document = Document::clone(document);
        Box::new(move || {
            document.read_on();
            document.is_read().then(|| document.clone())
        })
    });
    match read {
        Sliced::Idle => Some(document.clone()),
        Sliced::Running => None,
        Sliced::Done(document) => Some(document),
    }
}

/// Reads the rest of a long text after each edit of it.
#[hook]
pub fn use_reading_on(work: &Work, on_action: &Callback<Action>) {
    let read = use_read_document(work.document()).filter(|_| !work.document().is_read());
    let on_action = on_action.clone();
    use_effect_with(read, move |read| {
        read.iter().for_each(|document| on_action.emit(Action::FinishReading(document.clone())));
    });
}
