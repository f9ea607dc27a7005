//! What an empty page offers: three ways in, and an example.

use yew::prelude::*;

use crate::browser::source::Source;
use crate::editor::Action;
use crate::editor::examples::Example;
use crate::editor::typing::how_to_type;
use crate::sudoku::AnyRules;
use crate::sudoku::any::Cell;
use crate::ui::file_picker::{OpenFile, ReadPhoto};
use crate::ui::hooks::use_language;
use crate::wording::{Phrase, phrases};

const KEYBOARD: &str = "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8";
const SHEET: &str = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";
const CAMERA: &str = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: AnyRules,
    pub on_open: Callback<Vec<Source>>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Welcome(Props { rules, on_open, on_board_action }: &Props) -> Html {
    let language = use_language();
    let way = |icon: &'static str, title: &Phrase, sentence: &Phrase, control: Html| {
        html! {
            <div class="way">
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
                <h2>{ language.say(title) }</h2>
                <p>{ language.say(sentence) }</p>
                { control }
            </div>
        }
    };
    let start_typing = html! {
        <button onclick={on_board_action.reform(|_| Action::MoveTo(Cell::default()))}>
            { language.say(&phrases::START_TYPING) }
        </button>
    };
    html! {
        <div class="welcome">
            { way(KEYBOARD, &phrases::WAY_TYPE, how_to_type(rules), start_typing) }
            { way(SHEET, &phrases::WAY_PASTE, &phrases::HOW_TO_PASTE, html! { <OpenFile class="button" on_files={on_open} /> }) }
            { way(CAMERA, &phrases::WAY_PHOTO, &phrases::HOW_TO_PHOTO, html! { <ReadPhoto class="button" on_files={on_open} /> }) }
            <button class="link" onclick={on_board_action.reform(|_| Action::Load(Example::Puzzle))}>
                { language.say(&phrases::SEE_EXAMPLE) }
            </button>
        </div>
    }
}
