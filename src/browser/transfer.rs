//! What a paste or a drop brings.

use std::cell::Cell;

use gloo::utils::window;
use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::source::Source;

const PLAIN_TEXT: &str = "text/plain";

thread_local! {
    /// Whether a paste may read the clipboard after its event, without asking the user.
    static READS_LATER: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    type Texts;

    /// As web-sys's `get_data`, but it leaves the string with the browser.
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Texts, format: &str) -> JsString;
}

/// Taking 16 MB from a paste event holds the page for over 100 ms. Chromium, which alone knows
/// the permission to read the clipboard, hands it over in the background instead.
pub fn detect_background_pastes() {
    let (navigator, query) = (window().navigator(), Object::new());
    let _ = Reflect::set(&query, &"name".into(), &"clipboard-read".into());
    let answer = navigator.permissions().and_then(|permissions| permissions.query(&query));
    if let (Ok(answer), false) = (answer, navigator.clipboard().is_undefined()) {
        spawn_local(async { READS_LATER.set(JsFuture::from(answer).await.is_ok()) });
    }
}

/// Takes over a paste, unless it holds neither text nor a file. `receive` gets `None` if the
/// browser held the clipboard back; the next paste then takes the slower way.
///
/// A middle click on Linux pastes the selection, which only its event has.
pub fn take_paste(
    event: &Event,
    is_selection: bool,
    receive: impl FnOnce(Option<Source>) + 'static,
) {
    let Some(data) = event.dyn_ref().and_then(ClipboardEvent::clipboard_data) else { return };
    let has_text = data.types().includes(&PLAIN_TEXT.into(), 0);
    // A spreadsheet puts a picture of the cells on the clipboard beside their text, and a file
    // manager a picture's name beside the picture.
    let file = first_file(&data).filter(|file| {
        !has_text || !file.type_().starts_with("image/") || text_of(&data) == file.name()
    });
    if file.is_none() && !has_text {
        return;
    }
    event.prevent_default();
    if let Some(file) = file {
        receive(Some(Source::File(file.into())));
    } else if READS_LATER.get() && event.is_trusted() && !is_selection {
        let text = JsFuture::from(window().navigator().clipboard().read_text());
        spawn_local(async {
            let text = text.await.inspect_err(|_| READS_LATER.set(false));
            receive(text.ok().map(|text| Source::Text(text.unchecked_into())));
        });
    } else {
        receive(Some(Source::Text(text_of(&data))));
    }
}

pub fn dropped(event: &DragEvent) -> Option<Source> {
    let data = event.data_transfer()?;
    match first_file(&data) {
        Some(file) => Some(Source::File(file.into())),
        None => Some(text_of(&data)).filter(|text| text.length() > 0).map(Source::Text),
    }
}

fn first_file(data: &DataTransfer) -> Option<web_sys::File> {
    data.files()?.get(0)
}

fn text_of(data: &DataTransfer) -> JsString {
    data.unchecked_ref::<Texts>().text(PLAIN_TEXT)
}
