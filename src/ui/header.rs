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
            <HelpMenu title={language.say(&phrases::HELP)}>
                // On a phone it may scroll, which a keyboard must be able to do too.
                <ol class="help" tabindex="0">
                    for step in language.say(&phrases::HELP_STEPS).lines() {
                        <li>{ step }</li>
                    }
                </ol>
                <div class="narrow-only"><KeyList /></div>
            </HelpMenu>
            <div class="wide-only">
                <HelpMenu title={language.say(&phrases::KEYS)}><KeyList /></HelpMenu>
            </div>
            <button class="link" lang={other.tag()} onclick={on_language.reform(move |_| other)}>
                { other.say(&phrases::LANGUAGE_NAME) }
            </button>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct HelpProps {
    title: &'static str,
    children: Html,
}

#[function_component]
fn HelpMenu(&HelpProps { title, ref children }: &HelpProps) -> Html {
    let is_open = use_state_eq(|| false);
    let on_toggle = use_callback(is_open.setter(), |is_open, setter| setter.set(is_open));
    html! { <Menu {title} is_open={*is_open} {on_toggle}>{ children.clone() }</Menu> }
}

#[function_component]
fn KeyList() -> Html {
    let keys =
        use_language().say(&phrases::KEY_LIST).lines().filter_map(|line| line.split_once('\t'));
    html! {
        <dl>
            for (keys, meaning) in keys {
                <dt>{ keys }</dt>
                <dd>{ meaning }</dd>
            }
        </dl>
    }
}
