//! The control "Rules". While it is closed, it is all that a classic grid sees of them.

use yew::prelude::*;

use super::form::Form;
use crate::editor::Action;
use crate::sudoku::AnyRules;
use crate::ui::hooks::use_language;
use crate::ui::menu::Menu;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: AnyRules,
    /// The board spells its digits as its text does.
    pub is_in_step: bool,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn RuleMenu(Props { rules, is_in_step, on_action, on_board_action }: &Props) -> Html {
    let (language, is_open) = (use_language(), use_state_eq(|| false));
    let on_toggle = use_callback(is_open.setter(), |is_open, setter| setter.set(is_open));
    html! {
        <div class={classes!("rules", (!rules.is_classic()).then_some("in-use"))}>
            <Menu title={language.say(&phrases::RULES)} is_open={*is_open} {on_toggle}>
                <Form rules={rules.clone()} is_in_step={*is_in_step} {on_action} {on_board_action} />
            </Menu>
        </div>
    }
}
