//! Opens the share link in the page's address.

use yew::prelude::*;

use super::listener::use_listener;
use super::saving::SharedShelf;
use crate::browser::location;
use crate::editor::link::Link;
use crate::editor::notice::Notice;
use crate::editor::{Action, Editor};

#[hook]
pub fn use_links(shelf: &SharedShelf, editor: &UseReducerHandle<Editor>) {
    let (shelf, editor) = (shelf.clone(), editor.clone());
    let follow = move || {
        let Some(fragment) = location::take_fragment() else { return };
        let action = match Link::open(&fragment) {
            Ok(link) => {
                let mut shelf = shelf.0.borrow_mut();
                // The link may be of what was typed a moment ago, or no longer be.
                shelf.save(editor.work());
                Action::Open(shelf.recognise(link.work(editor.work().picked_judge())).into())
            }
            Err(error) => Action::Notify(Notice::BadLink(error)),
        };
        editor.dispatch(action);
    };
    use_listener("hashchange", {
        let follow = follow.clone();
        move |_: &Event| follow()
    });
    use_effect_with((), move |()| follow());
}
