//! The keys, taps, pastes and drops that belong to no one element.
//!
//! It draws nothing. As a component of its own, it is not run again at each key.

use yew::prelude::*;

use super::hooks::{use_double_tap_guard, use_page_keys, use_page_transfers};
use crate::browser::source::Source;
use crate::editor::Action;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: NodeRef,
    pub has_text: bool,
    pub takes_letters: bool,
    pub on_open: Callback<Vec<Source>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn PageEvents(Props { board, has_text, takes_letters, on_open, on_action }: &Props) -> Html {
    use_page_keys(board, *has_text, *takes_letters, on_action);
    use_double_tap_guard();
    use_page_transfers(on_open);
    Html::default()
}
