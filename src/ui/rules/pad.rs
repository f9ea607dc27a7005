//! What takes the keypad's place while regions or cages are drawn.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::drawing::AreaKind;
use crate::editor::keys::Key;
use crate::ui::hooks::{use_escape, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: AreaKind,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn DrawingPad(Props { kind, on_board_action }: &Props) -> Html {
    let language = use_language();
    let on_done = on_board_action.reform(|()| Action::Draw(None));
    use_escape(on_done.clone());
    let key = |class: &'static str, label: String, key: Key| {
        let onclick = on_board_action.reform(move |_| Action::Press(key));
        html! { <button {class} tabindex="-1" data-repeats="" {onclick}>{ label }</button> }
    };
    let ends = html! {
        <>
            { key("erase", language.say(&phrases::ERASE).into(), Key::Backspace) }
            <button class="primary" onclick={on_done.reform(|_| ())}>{ language.say(&phrases::DONE) }</button>
        </>
    };
    match kind {
        AreaKind::Region => html! {
            <div class="marking">
                <p>{ language.say(&phrases::HOW_TO_DRAW_REGIONS) }</p>
                { ends }
            </div>
        },
        AreaKind::Cage => html! {
            <div class="keypad for-sums" role="group" aria-label={language.say(&phrases::SUM_KEYPAD)}>
                for figure in (1..=9).chain([0]) {
                    { key("digit", figure.to_string(), Key::Figure(figure)) }
                }
                { ends }
            </div>
        },
    }
}
