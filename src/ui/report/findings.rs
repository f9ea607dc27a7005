//! The reasons for the verdict, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use super::mistakes::MistakeList;
use super::outlook::Outlook;
use super::pair_offer::PairOffer;
use super::range_offer::RangeOffer;
use super::violations::Violations;
use super::welcome::Welcome;
use crate::editor::text_marks::is_in_a_pair;
use crate::editor::{Action, Spotlight, Work};
use crate::sudoku::{CellSet, Certainty, Solutions};
use crate::ui::hooks::{Diagnosis, Sliced, use_language};
use crate::wording::{Language, Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub diagnosis: Diagnosis,
    pub spotlight: Option<Spotlight>,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
    /// What comes before the findings, since they rest on it.
    pub children: Html,
}

#[function_component]
pub fn Findings(props: &Props) -> Html {
    let &Props {
        ref work,
        ref diagnosis,
        spotlight,
        ref on_action,
        ref on_board_action,
        ref children,
    } = props;
    let language = use_language();
    let is_pair = *use_memo((work.document().clone(), work.chosen()), |(document, chosen)| {
        is_in_a_pair(document, *chosen)
    }) && work.shows_grid_of_text();
    // A pair brings its clues with it.
    let suggestion = suggestion(work, diagnosis).filter(|_| !is_pair);
    let advice = [doubt(diagnosis, language), suggestion.map(|phrase| language.say(phrase))];
    let (board, advice) =
        (*work.board(), advice.into_iter().flatten().collect::<Vec<_>>().join(" "));
    html! {
        <div class="findings">
            { children.clone() }
            if work.is_blank() {
                <Welcome on_action={on_board_action} />
            }
            if is_pair && !work.text_marks().takes_pairs {
                <PairOffer on_action={on_board_action} />
            }
            if work.out_of_range().is_some() {
                <RangeOffer grid={work.chosen()} {on_action} />
            }
            <Outlook work={work.clone()} diagnosis={diagnosis.clone()} {on_board_action} />
            if let Some(miscopy) = diagnosis.mistakes.done().and_then(|found| language.miscopy(found)) {
                <p class="miscopied">{ miscopy }</p>
            }
            if let Some(&mistakes) = diagnosis.shown_mistakes() {
                <MistakeList
                    {mistakes}
                    clues={work.marks().clues}
                    is_in_batch={work.document().outcomes().len() > 1}
                    {spotlight}
                    {on_action}
                    {on_board_action}
                />
            }
            if !advice.is_empty() {
                <p class="advice">{ advice }</p>
            }
            if let Some(witness) = diagnosis.witness.done() && !diagnosis.shows_mistakes {
                <p class="advice">{ language.witness(&board, witness) }</p>
            }
            <Violations {board} violations={work.violations()} {spotlight} {on_action} />
        </div>
    }
}

/// How far the mistakes can be trusted.
fn doubt(diagnosis: &Diagnosis, language: Language) -> Option<&'static str> {
    match diagnosis.mistakes {
        Sliced::Running if diagnosis.shows_mistakes => {
            Some(language.say(&phrases::SEEKING_MISTAKES))
        }
        _ => language.caveat(diagnosis.shown_mistakes()?),
    }
}

/// How to get a surer answer.
fn suggestion(work: &Work, diagnosis: &Diagnosis) -> Option<&'static Phrase> {
    let may_mislead = diagnosis.shown_mistakes().is_some_and(|found| {
        found.certainty == Certainty::Tied || work.board().filled() != CellSet::ALL
    });
    match diagnosis.solutions.done() {
        _ if work.marks().has_clues() => None,
        Some(Solutions::None) => Some(&phrases::SUGGEST_MARKING),
        _ if !work.judge().is_plain() => None,
        Some(Solutions::One(_) | Solutions::Many(_)) => Some(&phrases::SUGGEST_LOCKING),
        _ => may_mislead.then_some(&phrases::SUGGEST_MARKING),
    }
}
