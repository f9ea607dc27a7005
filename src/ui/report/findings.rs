//! The reasons for the verdict, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use super::mistakes::MistakeList;
use super::outlook::Outlook;
use super::pair_offer::PairOffer;
use super::range_offer::RangeOffer;
use super::violations::Violations;
use super::welcome::Welcome;
use crate::editor::pairs::has_pair_near;
use crate::editor::view::{Diagnosis, advice, outlook};
use crate::editor::{Action, Binding, Spotlight, Work};
use crate::ui::hooks::use_language;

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
        document.outcomes().len() > 1 && has_pair_near(document, *chosen)
    }) && work.is_in_step();
    let (board, advice) = (*work.board(), advice(work, diagnosis, is_pair, language));
    html! {
        <div class="findings">
            { children.clone() }
            if work.is_blank() {
                <Welcome on_action={on_board_action} />
            }
            if is_pair && !work.document().is_paired() {
                <PairOffer on_action={on_board_action} />
            }
            if let Binding::OutOfRange(_) = work.binding() {
                <RangeOffer grid={work.chosen()} {on_action} />
            }
            <Outlook outlook={outlook(diagnosis, language)} {on_action} {on_board_action} />
            if let Some(miscopy) = diagnosis.mistakes.as_ref().and_then(|found| language.miscopy(found)) {
                <p class="miscopied">{ miscopy }</p>
            }
            if let Some(&mistakes) = diagnosis.shown_mistakes() {
                <MistakeList
                    {mistakes}
                    clues={work.marks().clues}
                    spoilers={diagnosis.spoilers.clone()}
                    is_in_batch={work.document().outcomes().len() > 1}
                    {spotlight}
                    {on_action}
                    {on_board_action}
                />
            }
            if !advice.is_empty() {
                <p class="advice">{ advice }</p>
            }
            if let Some(witness) = &diagnosis.witness {
                <p class="advice">{ language.witness(&board, witness) }</p>
            }
            <Violations {board} violations={diagnosis.violations()} {spotlight} {on_action} />
        </div>
    }
}
