//! The board as a program's input.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::link::Link;
use crate::editor::notice::Notice;
use crate::notation::Format;
use crate::sudoku::{Classic, Rules};
use crate::ui::hooks::{use_copy, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives `None` while the board is dimmed.
    pub link: Callback<(), Option<Link>>,
    /// The board's.
    pub size: usize,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn CopyAs(Props { link, size, on_action }: &Props) -> Html {
    let language = use_language();
    let copy = use_copy(on_action);
    let copy_as = |label: &'static str, format: Format| {
        let (link, copy, on_action) = (link.clone(), copy.clone(), on_action.clone());
        let onclick = move |_| match link.emit(()) {
            Some(Link { board, .. }) => copy.emit((format.write(&[board]), Notice::Copied)),
            None => on_action.emit(Action::Notify(Notice::NoGridToShare)),
        };
        let name = format!("{} {label}", language.say(&phrases::COPY_AS));
        html! { <button class="link" aria-label={name} {onclick}>{ label }</button> }
    };
    html! {
        <div class="links">
            <span>{ language.say(&phrases::COPY_AS) }</span>
            if *size == Classic.size() {
                { copy_as("Vijos", Format::Vijos) }
                { copy_as("COCI", Format::Coci) }
            } else {
                { copy_as(language.say(&phrases::PLAIN_ROWS), Format::Spaced) }
            }
            { copy_as(language.say(&phrases::ONE_LINE), Format::Line) }
        </div>
    }
}
