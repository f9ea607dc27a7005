//! The "Earlier work" menu.

use yew::prelude::*;

use super::item::Item;
use crate::editor::saved::Overview;
use crate::ui::focus::focus;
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

    // "Delete" goes with its piece, and "Restore" with the last of them. The focus must stay here.
    let (list, restore) = (use_node_ref(), use_node_ref());
    use_effect_with(saved.deleted, {
        let (list, restore) = (list.clone(), restore.clone());
        move |&deleted| focus(if deleted > 0 { &restore } else { &list })
    });
    // Another tab can delete the last piece.
    let has_content = !saved.earlier.is_empty() || saved.deleted > 0;
    use_effect_with(has_content, {
        let on_toggle = on_toggle.clone();
        move |_| on_toggle.emit(false)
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
        if has_content {
            <Menu {title} is_open={*is_open} {on_toggle}>
                <ul ref={list} class="earlier" tabindex="-1" aria-label={title}>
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
