//! The title, the menus and the language switch.

use yew::prelude::*;

use super::hooks::use_language;
use super::menu::Menu;
use crate::wording::{Language, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_language: Callback<Language>,
    /// More menus.
    pub children: Html,
}

#[function_component]
pub fn Header(Props { on_language, children }: &Props) -> Html {
    let language = use_language();
    let other = language.other();
    html! {
        <header>
            <h1>{ language.say(&phrases::TITLE) }</h1>
            { children.clone() }
            <KeysMenu />
            <button class="link" lang={other.tag()} onclick={on_language.reform(move |_| other)}>
                { other.say(&phrases::LANGUAGE_NAME) }
            </button>
        </header>
    }
}

#[function_component]
fn KeysMenu() -> Html {
    let language = use_language();
    let is_open = use_state_eq(|| false);
    let on_toggle = use_callback(is_open.setter(), |is_open, setter| setter.set(is_open));
    let keys = language.say(&phrases::KEY_LIST).lines().filter_map(|line| line.split_once('\t'));
    html! {
        <Menu title={language.say(&phrases::KEYS)} is_open={*is_open} {on_toggle}>
            <dl>
                for (keys, meaning) in keys {
                    <dt>{ keys }</dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
        </Menu>
    }
}
