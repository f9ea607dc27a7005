//! The "Earlier work" menu.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::item::Item;
use crate::editor::saved::Overview;
use crate::ui::hooks::{ShelfAction, use_language};
use crate::ui::menu::Menu;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: Overview,
    pub is_open: bool,
    pub on_toggle: Callback<bool>,
    pub on_shelf: Callback<ShelfAction>,
    pub on_leave: Callback<()>,
}

#[function_component]
pub fn EarlierWork(Props { saved, is_open, on_toggle, on_shelf, on_leave }: &Props) -> Html {
    let language = use_language();
    let title = language.say(&phrases::EARLIER_WORK);

    // The button that was used has gone with its piece.
    let restore = use_node_ref();
    use_effect_with((saved.deleted, restore.clone()), |(_, restore)| {
        let _ = restore.cast::<HtmlElement>().map(|restore| restore.focus());
    });
    let on_open = {
        let (on_toggle, on_leave) = (on_toggle.clone(), on_leave.clone());
        on_shelf.reform(move |earlier| {
            on_toggle.emit(false);
            on_leave.emit(());
            ShelfAction::Open(earlier)
        })
    };
    html! {
        if !saved.earlier.is_empty() || saved.deleted > 0 {
            <Menu {title} is_open={*is_open} {on_toggle}>
                <ul class="earlier" aria-label={title}>
                    for earlier in saved.earlier.iter().filter(|_| *is_open) {
                        <Item
                            key={earlier.key.as_str()}
                            earlier={earlier.clone()}
                            on_open={&on_open}
                            on_delete={on_shelf.reform(ShelfAction::Delete)}
                        />
                    }
                </ul>
                <p class="deleted" aria-live="polite">
                    if saved.deleted > 0 {
                        { language.fill(&phrases::DELETED, &[&saved.deleted]) }
                        <button ref={restore} onclick={on_shelf.reform(|_| ShelfAction::Restore)}>
                            { language.say(&phrases::RESTORE) }
                        </button>
                    }
                </p>
            </Menu>
        }
    }
}
