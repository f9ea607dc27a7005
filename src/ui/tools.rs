//! The buttons under the keypad.

use yew::prelude::*;

use super::hooks::{use_copy, use_language};
use crate::browser::location;
use crate::editor::Action;
use crate::editor::link::Link;
use crate::editor::notice::Notice;
use crate::wording::{Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while the board is dimmed.
    pub link: Option<Link>,
    pub is_marking: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_action: Callback<Action>,
    /// Also gives the board the keyboard, since what comes next is typed or marked there.
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Tools(props: &Props) -> Html {
    let &Props { link, is_marking, can_undo, can_redo, ref on_action, ref on_board_action } = props;
    let language = use_language();
    let copy = use_copy(on_action);
    let share = match link {
        Some(link) => {
            copy.reform(move |_| (location::page_address() + &link.fragment(), Notice::LinkCopied))
        }
        None => on_action.reform(|_| Action::Notify(Notice::NoGridToShare)),
    };
    let mark = on_board_action.reform(move |_| Action::MarkClues(!is_marking));
    let Link { board, marks } = link.unwrap_or_default();
    let has_digits = !board.is_empty();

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
    let lock = if !marks.has_clues() {
        tool(&phrases::LOCK_CLUES, has_digits, on_board_action.reform(|_| Action::LockClues))
    } else {
        tool(&phrases::UNLOCK_CLUES, true, on_board_action.reform(|_| Action::UnlockClues))
    };
    html! {
        <div class="tools">
            { tool(&phrases::UNDO, can_undo, on_action.reform(|_| Action::Undo)) }
            { tool(&phrases::REDO, can_redo, on_action.reform(|_| Action::Redo)) }
            { tool(&phrases::CLEAR, true, on_board_action.reform(|_| Action::Clear)) }
            { tool(&phrases::SHARE, true, share) }
            <div class="clue-tools">
                { lock }
                <button
                    aria-pressed={is_marking.to_string()}
                    aria-disabled={(!has_digits).then_some("true")}
                    onclick={has_digits.then_some(mark)}
                >
                    { language.say(&phrases::MARK_CLUES) }
                </button>
            </div>
        </div>
    }
}
