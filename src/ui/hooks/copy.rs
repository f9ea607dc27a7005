//! Copying to the clipboard.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::clipboard;
use crate::editor::Action;
use crate::editor::excerpt::BOX_BYTES;
use crate::editor::notice::Notice;

/// Takes a text, and the notice to show once it is copied.
#[hook]
pub fn use_copy(on_action: &Callback<Action>) -> Callback<(String, Notice)> {
    use_callback(on_action.clone(), |(text, done): (String, Notice), on_action| {
        let on_action = on_action.clone();
        spawn_local(async move {
            on_action.emit(Action::Notify(match clipboard::copy(&text).await {
                true => done,
                false if text.len() > BOX_BYTES => Notice::TooLongToCopy,
                false => Notice::CopyByHand(text),
            }));
        });
    })
}
