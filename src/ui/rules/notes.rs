//! How to draw, what the rules still lack, and what can be done about that.

use yew::prelude::*;

use crate::editor::drawing::AreaKind;
use crate::editor::view::{RuleNotes, RuleOffer};
use crate::editor::{Action, RuleChange};
use crate::sudoku::Variant;
use crate::ui::hooks::use_language;
use crate::wording::{Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notes: RuleNotes,
    pub drawn: Option<AreaKind>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn RuleNotesView(Props { notes, drawn, on_board_action }: &Props) -> Html {
    let language = use_language();
    let button = |&offer: &RuleOffer| {
        let (label, class) = match offer {
            RuleOffer::Draw(AreaKind::Region) => (&phrases::DRAW_REGIONS, "primary"),
            RuleOffer::Draw(AreaKind::Cage) => (&phrases::DRAW_CAGES, "primary"),
            RuleOffer::Change(RuleChange::FinishCages) => (&phrases::FINISH_CAGES, ""),
            RuleOffer::Change(RuleChange::Diagonals(_)) => (&phrases::CHECK_DIAGONALS, "primary"),
            RuleOffer::Change(RuleChange::Windows(_)) => (&phrases::CHECK_WINDOWS, "primary"),
            RuleOffer::Change(RuleChange::RuleOut(variant)) => (denial(variant), ""),
            RuleOffer::Change(_) => (&phrases::TURN_BOXES, "primary"),
        };
        let onclick = on_board_action.reform(move |_| match offer {
            RuleOffer::Draw(kind) => Action::Draw(Some(kind)),
            RuleOffer::Change(change) => Action::ChangeRules(change),
        });
        html! { <button {class} {onclick}>{ language.say(label) }</button> }
    };
    html! {
        <div class="rule-notes">
            if *drawn == Some(AreaKind::Cage) {
                <p class="how">{ language.say(&phrases::HOW_TO_DRAW_CAGES) }</p>
            }
            <div aria-live="polite">
                for sentence in &notes.sentences {
                    <p>{ sentence }</p>
                }
            </div>
            if !notes.offers.is_empty() {
                <div class="links">{ for notes.offers.iter().map(button) }</div>
            }
            if drawn.is_some() {
                <p class="advice">{ language.say(&phrases::HOW_TO_DRAW_WITH_KEYS) }</p>
            }
        </div>
    }
}

fn denial(variant: Variant) -> &'static Phrase {
    match variant {
        Variant::Diagonal => &phrases::NO_DIAGONALS,
        Variant::Windows => &phrases::NO_WINDOWS_MEANT,
        Variant::Jigsaw => &phrases::USUAL_BOXES,
        Variant::Killer => &phrases::NO_CAGES,
    }
}
