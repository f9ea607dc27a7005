//! A list of findings under a heading. A long one is folded, and says how much more there is.
//!
//! It can have eighty items, so only one of them is a tab stop, and the arrows lead to the others.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::editor::Action;
use crate::ui::hooks::{use_language, use_style_number};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub name: &'static str,
    pub count: usize,
    /// With more items than this, it is folded to so many.
    pub shown: usize,
    pub on_action: Callback<Action>,
    pub children: Html,
}

#[function_component]
pub fn Listing(&Props { class, name, count, shown, ref on_action, ref children }: &Props) -> Html {
    let language = use_language();
    let is_unfolded = use_state_eq(|| false);
    let list = use_node_ref();
    use_style_number(&list, "--shown", shown);
    let toggle = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    html! {
        <div class={classes!("listing", class, (count > shown && !*is_unfolded).then_some("folded"))}>
            <div class="listing-head" hidden={count == 0}>
                <h2>{ name }</h2>
                if count > shown {
                    <button class="link drawer" aria-expanded={is_unfolded.to_string()} onclick={toggle}>
                        { language.fill(&phrases::ALL_ITEMS, &[&count]) }
                    </button>
                }
            </div>
            <ul
                aria-label={name}
                ref={list}
                onmouseout={on_action.reform(|_| Action::Spotlight(None))}
                onfocusout={on_action.reform(|_| Action::Spotlight(None))}
                onkeydown={|event| _ = step_through(&event)}
            >
                { children.clone() }
            </ul>
        </div>
    }
}

fn step_through(event: &KeyboardEvent) -> Option<()> {
    let item = event.target_unchecked_into::<Element>().closest("li").ok()??;
    let next = match event.key().as_str() {
        "ArrowDown" => item.next_element_sibling(),
        "ArrowUp" => item.previous_element_sibling(),
        "Home" => item.parent_element()?.first_element_child(),
        "End" => item.parent_element()?.last_element_child(),
        _ => return None,
    };
    event.prevent_default();
    let next = next?;
    next.first_element_child().unwrap_or(next).unchecked_into::<HtmlElement>().focus().ok()
}
