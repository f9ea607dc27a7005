//! The control "Rules". While it is closed, it is all that a classic grid sees of them.

use yew::prelude::*;

use super::form::{Form, Props};
use crate::ui::hooks::use_language;
use crate::ui::menu::Menu;
use crate::wording::phrases;

#[function_component]
pub fn RuleMenu(props: &Props) -> Html {
    let (language, is_open) = (use_language(), use_state_eq(|| false));
    let on_toggle = use_callback(is_open.setter(), |is_open, setter| setter.set(is_open));
    html! {
        <div class={classes!("rules", (!props.rules.is_classic()).then_some("in-use"))}>
            <Menu title={language.say(&phrases::RULES)} is_open={*is_open} {on_toggle}>
                <Form ..props.clone() />
            </Menu>
        </div>
    }
}
