//! The buttons under the keypad.

use yew::prelude::*;

use super::hooks::{use_copy, use_language};
use super::rules::RuleMenu;
use crate::browser::location;
use crate::editor::Action;
use crate::editor::link::Link;
use crate::editor::notice::Notice;
use crate::sudoku::AnyRules;
use crate::wording::{Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives `None` while the board is dimmed.
    pub link: Callback<(), Option<Link>>,
    pub rules: AnyRules,
    pub is_in_step: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_action: Callback<Action>,
    /// Also gives the board the keyboard, since what comes next is typed there.
    pub on_board_action: Callback<Action>,
    /// Also brings the board into sight, to be drawn on.
    pub on_draw: Callback<Action>,
}

#[function_component]
pub fn Tools(props: &Props) -> Html {
    let &Props {
        ref link,
        ref rules,
        is_in_step,
        can_undo,
        can_redo,
        ref on_action,
        ref on_board_action,
        ..
    } = props;
    let language = use_language();
    let copy = use_copy(on_action);
    let share = Callback::from({
        let (link, on_action) = (link.clone(), on_action.clone());
        move |_| match link.emit(()) {
            Some(link) => {
                copy.emit((location::page_address() + &link.fragment(), Notice::LinkCopied))
            }
            None => on_action.emit(Action::Notify(Notice::NoGridToShare)),
        }
    });

    // Not `disabled`, which would drop the keyboard's focus after the last Undo.
    let tool = |label: &Phrase, is_enabled: bool, onclick: Callback<MouseEvent>| {
        html! {
            <button
                data-repeats={[&phrases::UNDO, &phrases::REDO].contains(&label).then_some("")}
                aria-disabled={(!is_enabled).then_some("true")}
                onclick={is_enabled.then_some(onclick)}
            >
                { language.say(label) }
            </button>
        }
    };
    html! {
        <div class="tools">
            { tool(&phrases::UNDO, can_undo, on_action.reform(|_| Action::Undo)) }
            { tool(&phrases::REDO, can_redo, on_action.reform(|_| Action::Redo)) }
            { tool(&phrases::CLEAR, true, on_board_action.reform(|_| Action::Clear)) }
            { tool(&phrases::SHARE, true, share) }
            <RuleMenu rules={rules.clone()} {is_in_step} {on_action} on_board_action={&props.on_draw} />
        </div>
    }
}
