//! What the marks that are on the board mean.

use yew::prelude::*;

use crate::editor::view::{Mark, Symbol, Writer};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub symbols: Vec<Symbol>,
}

#[function_component]
pub fn Legend(Props { symbols }: &Props) -> Html {
    let language = use_language();
    let entry = |symbol: &Symbol| {
        let (name, meaning) = match symbol {
            Symbol::Mark(Mark::Mistake) => ("mistake", &phrases::MEANS_MISTAKE),
            Symbol::Mark(Mark::Chosen) => ("chosen", &phrases::MEANS_CHOSEN),
            Symbol::Mark(Mark::Repeated) => ("repeated", &phrases::MEANS_REPEATED),
            Symbol::Mark(Mark::Witness) => ("witness", &phrases::MEANS_WITNESS),
            Symbol::Mark(Mark::Stuck) => ("stuck", &phrases::MEANS_STUCK),
            Symbol::Offending => ("offending", &phrases::MEANS_OFFENDING),
            Symbol::WrongSum => ("wrong-sum", &phrases::MEANS_WRONG_SUM),
            Symbol::Doubtful => ("doubtful", &phrases::MEANS_DOUBTFUL),
            Symbol::Writer(Writer::Puzzle) => ("clue", &phrases::MEANS_CLUE),
            Symbol::Writer(Writer::User) => ("entry", &phrases::MEANS_ENTRY),
            Symbol::Writer(Writer::Page) => ("supplied", &phrases::MEANS_SUPPLIED),
        };
        html! { <span key={name} data-symbol={name}>{ language.say(meaning) }</span> }
    };
    // A screen reader hears each mark in its cell's name.
    html! { <p class="legend" aria-hidden="true">{ for symbols.iter().map(entry) }</p> }
}
