//! Undo, Redo, Clear, and the ways to pass the board on.

use yew::prelude::*;

use super::hooks::{use_copy, use_language};
use crate::browser::location;
use crate::editor::notice::Notice;
use crate::editor::{Action, link};
use crate::notation::Format;
use crate::sudoku::Grid;
use crate::wording::{Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while the board is stale.
    pub board: Option<Grid>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Tools(Props { board, can_undo, can_redo, on_action }: &Props) -> Html {
    let language = use_language();
    let copy = use_copy(on_action);
    let share = match *board {
        Some(board) => copy.reform(move |_| {
            (
                location::page_address() + &link::Link { board, ..Default::default() }.fragment(),
                Notice::LinkCopied,
            )
        }),
        None => on_action.reform(|_| Action::Notify(Notice::NoGridToShare)),
    };
    let copy_as = |label: &'static str, format: Format| {
        let onclick = match *board {
            Some(board) => copy.reform(move |_| (format.write(&[board]), Notice::Copied)),
            None => share.clone(),
        };
        let name = format!("{} {label}", language.say(&phrases::COPY_AS));
        html! { <button class="link" aria-label={name} {onclick}>{ label }</button> }
    };
    // Not `disabled`, which would drop the keyboard's focus after the last Undo.
    let tool = |label: &Phrase, is_enabled: bool, onclick: Callback<MouseEvent>| {
        html! { <button aria-disabled={(!is_enabled).then_some("true")} {onclick}>{ language.say(label) }</button> }
    };
    html! {
        <div class="tools">
            <div class="buttons">
                { tool(&phrases::UNDO, *can_undo, on_action.reform(|_| Action::Undo)) }
                { tool(&phrases::REDO, *can_redo, on_action.reform(|_| Action::Redo)) }
                { tool(&phrases::CLEAR, true, on_action.reform(|_| Action::Clear)) }
                { tool(&phrases::SHARE, true, share.clone()) }
            </div>
            <div class="links">
                <span>{ language.say(&phrases::COPY_AS) }</span>
                { copy_as("Vijos", Format::Vijos) }
                { copy_as("COCI", Format::Coci) }
                { copy_as(language.say(&phrases::ONE_LINE), Format::Line) }
            </div>
        </div>
    }
}
