//! The reasons for the verdict, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use super::mistakes::MistakeList;
use super::outlook::Outlook;
use super::pair_offer::PairOffer;
use super::violations::Violations;
use super::welcome::Welcome;
use crate::editor::{Action, Spotlight, Work};
use crate::sudoku::{Certainty, Solutions};
use crate::ui::hooks::{Diagnosis, Sliced, use_language};
use crate::wording::{Language, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub diagnosis: Diagnosis,
    pub spotlight: Option<Spotlight>,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Findings(props: &Props) -> Html {
    let &Props { ref work, ref diagnosis, spotlight, ref on_action, ref on_board_action } = props;
    let language = use_language();
    let (board, advice) = (*work.board(), advice(work, diagnosis, language));
    html! {
        <div class="findings">
            if work.is_blank() {
                <Welcome on_action={on_board_action} />
            }
            <PairOffer work={work.clone()} on_action={on_board_action} />
            <Outlook work={work.clone()} diagnosis={diagnosis.clone()} {on_board_action} />
            if diagnosis.mistakes.done().is_some_and(|mistakes| mistakes.in_clues) {
                <p class="miscopied">{ language.say(&phrases::MISCOPIED) }</p>
            }
            if let Some(&mistakes) = diagnosis.shown_mistakes() {
                <MistakeList {mistakes} clues={work.marks().clues} {spotlight} {on_action} {on_board_action} />
            }
            if !advice.is_empty() {
                <p class="advice">{ advice }</p>
            }
            if let Some(Solutions::None(witness)) = diagnosis.solutions.done() && !diagnosis.shows_mistakes {
                <p class="advice">{ language.witness(&board, witness) }</p>
            }
            <Violations {board} violations={work.violations()} {spotlight} {on_action} />
        </div>
    }
}

/// How far the mistakes can be trusted, and how to get a surer answer.
fn advice(work: &Work, diagnosis: &Diagnosis, language: Language) -> String {
    let certainty = diagnosis.shown_mistakes().map(|mistakes| mistakes.certainty);
    let doubt = match diagnosis.mistakes {
        Sliced::Running if diagnosis.shows_mistakes => {
            Some(language.say(&phrases::SEEKING_MISTAKES))
        }
        _ => certainty.and_then(|certainty| language.doubt(certainty)),
    };
    let suggestion = match diagnosis.solutions.done() {
        _ if work.marks().has_clues() => None,
        Some(Solutions::None(_)) => Some(&phrases::SUGGEST_MARKING),
        Some(Solutions::One(_) | Solutions::Many(_)) if work.judge().is_plain() => {
            Some(&phrases::SUGGEST_LOCKING)
        }
        _ => (certainty == Some(Certainty::Tied) && work.judge().is_plain())
            .then_some(&phrases::SUGGEST_MARKING),
    };
    let sentences = doubt.into_iter().chain(suggestion.map(|phrase| language.say(phrase)));
    sentences.collect::<Vec<_>>().join(" ")
}
