//! What a paste or a drop brings, and what a cut takes.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::source::Source;

const PLAIN_TEXT: &str = "text/plain";
const LONGEST_PATH: u32 = 4096;

#[wasm_bindgen]
extern "C" {
    type Texts;

    /// As web-sys's `get_data`, but it leaves the string with the browser.
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Texts, format: &str) -> JsString;
}

/// Takes over a paste, unless it holds neither text nor a file. The event has it in every browser,
/// where reading the clipboard later may need the user's permission.
pub fn take_paste(event: &Event) -> Option<Vec<Source>> {
    let data = clipboard_of(event)?;
    let has_text = data.types().includes(&PLAIN_TEXT.into(), 0);
    let files = Source::all_of(data.files());
    let has_files = match &files[..] {
        // A spreadsheet puts a picture of the cells on the clipboard beside their text.
        [Source::File(file)] if has_text && file.type_().starts_with("image/") => {
            only_names(&text_of(&data), &file.name())
        }
        files => !files.is_empty(),
    };
    let sources =
        if has_files { files } else { vec![Source::Text(has_text.then(|| text_of(&data))?)] };
    event.prevent_default();
    Some(sources)
}

/// Whether the text beside a picture is its name, path or address, as a file manager or a browser
/// gives them.
fn only_names(text: &JsString, name: &str) -> bool {
    let start = String::from(text.trim().slice(0, LONGEST_PATH));
    let is_address =
        start.contains("://") || start.starts_with("data:") || start.starts_with("blob:");
    start.is_empty() || !start.contains(['\n', '\t']) && (is_address || start.ends_with(name))
}

/// Takes over a copy or a cut. False if the browser would not take the text.
pub fn copy_instead(event: &Event, text: &str) -> bool {
    event.prevent_default();
    clipboard_of(event).is_some_and(|data| data.set_data(PLAIN_TEXT, text).is_ok())
}

fn clipboard_of(event: &Event) -> Option<DataTransfer> {
    event.dyn_ref().and_then(ClipboardEvent::clipboard_data)
}

pub fn dropped(event: &DragEvent) -> Option<Vec<Source>> {
    let data = event.data_transfer()?;
    let text = || Some(text_of(&data)).filter(|text| text.length() > 0);
    Some(Source::all_of(data.files()))
        .filter(|files| !files.is_empty())
        .or_else(|| Some(vec![Source::Text(text()?)]))
}

fn text_of(data: &DataTransfer) -> JsString {
    data.unchecked_ref::<Texts>().text(PLAIN_TEXT)
}
