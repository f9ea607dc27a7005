//! The reasons for the verdict, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use super::clues::Clues;
use super::mistakes::MistakeList;
use super::pair_offer::PairOffer;
use super::problem_offer::ProblemOffer;
use super::solvability::Solvability;
use super::violations::Violations;
use crate::editor::pairs::has_pair_near;
use crate::editor::view::{Diagnosis, Layout, caveat, clue_advice, other_judge, solvability};
use crate::editor::{Action, Binding, Spotlight, Work};
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub diagnosis: Diagnosis,
    pub is_marking: bool,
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
        is_marking,
        ref spotlight,
        ref on_action,
        ref on_board_action,
        ref children,
    } = props;
    let language = use_language();
    let is_pair = *use_memo((work.document().clone(), work.chosen()), |(document, chosen)| {
        document.outcomes().len() > 1 && has_pair_near(document, *chosen)
    }) && work.is_in_step()
        && !work.files().are_answers();
    let (board, violations) = (work.board(), &diagnosis.violations);
    let mistakes = diagnosis.shown_mistakes().map_or(0, |mistakes| mistakes.cells.len());
    let shown = Layout::of(work).listed(mistakes, violations.len());
    html! {
        <div class="findings">
            { children.clone() }
            if is_pair && !work.document().is_paired() {
                <PairOffer on_action={on_board_action} />
            }
            if let binding @ (Binding::OutOfRange(..) | Binding::Stale(Some(_))) = work.binding() {
                <ProblemOffer grid={work.chosen()} is_out_of_range={matches!(binding, Binding::OutOfRange(..))} other_judge={other_judge(work)} {on_action} />
            }
            <Solvability solvability={solvability(diagnosis, language)} {on_action} {on_board_action} />
            if let Some(miscopy) = diagnosis.mistakes.as_ref().and_then(|found| language.miscopy(found)) {
                <p class="warning">{ miscopy }</p>
            }
            if let Some(mistakes) = diagnosis.shown_mistakes() {
                <MistakeList
                    mistakes={mistakes.clone()}
                    clues={Rc::new(work.marks().clues.clone())}
                    spoilers={diagnosis.spoilers.clone()}
                    shown={shown.0}
                    pointed={spotlight.as_ref().and_then(Spotlight::mistake)}
                    {on_action}
                    {on_board_action}
                />
            }
            if let Some(caveat) = caveat(diagnosis, language) {
                <p class="advice">{ caveat }</p>
            }
            if let Some(witness) = diagnosis.witness.as_ref().filter(|_| !diagnosis.has_unsolvable_rules()) {
                <p class="advice">{ language.witness(board, witness) }</p>
            }
            <Violations board={board.clone()} violations={violations.clone()} shown={shown.1} spotlight={spotlight.clone()} {on_action} />
            if work.grid().is_some_and(|grid| !grid.is_empty()) && !work.files().are_answers() {
                <Clues clues={work.marks().clues.filled().len()} advice={clue_advice(work, diagnosis).filter(|_| !is_pair)} {is_marking} {on_board_action} />
            }
        </div>
    }
}
