//! Turns events that belong to no one element into messages: keys, pastes, drops and leaving.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::header;
use super::message::{Command, Message};
use super::text_boxes::{INPUT_ID, YOUR_OUTPUT_ID};
use crate::previous::browser::files::{self, INPUT_LIMIT, Refusal};
use crate::previous::editor::Action;
use crate::previous::editor::keys::Key;
use crate::previous::editor::window::EDITABLE_BYTES;

// web-sys would copy these strings into wasm memory at once, which takes too long for a large one.
#[wasm_bindgen]
extern "C" {
    type Texts;

    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Texts, format: &str) -> JsString;

    #[wasm_bindgen(method, getter)]
    fn value(this: &Texts) -> JsString;
}

type Read = fn(&Event) -> Option<Message>;

pub fn listen(send: &Callback<Message>, on_leaving: Callback<()>) -> Vec<EventListener> {
    let events: [(&str, Read); 6] = [
        ("keydown", page_key),
        ("paste", |event| {
            take_data(event, &event.unchecked_ref::<ClipboardEvent>().clipboard_data()?)
        }),
        ("drop", |event| take_data(event, &event.unchecked_ref::<DragEvent>().data_transfer()?)),
        ("click", |event| {
            if !is_in(event, "summary, dl, dl *") {
                header::close_menu();
            }
            None
        }),
        ("dragover", |event| {
            event.prevent_default();
            None
        }),
        ("hashchange", |_| Some(Message::FollowLink)),
    ];
    let listen = |(name, read): (&'static str, Read)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            read(event).into_iter().for_each(|message| send.emit(message));
        })
    };
    let leaving = ["pagehide", "visibilitychange"].map(|name| {
        let on_leaving = on_leaving.clone();
        EventListener::new(&window(), name, move |_| on_leaving.emit(()))
    });
    events.into_iter().map(listen).chain(leaving).collect()
}

/// Sends the message after a delay, unless the timeout is dropped first.
pub fn later(milliseconds: u32, send: &Callback<Message>, message: Message) -> Timeout {
    let send = send.clone();
    Timeout::new(milliseconds, move || send.emit(message))
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The number after `prefix` in the id of the event's target.
pub fn numbered_target(event: &Event, prefix: &str) -> Option<usize> {
    target(event)?.id().strip_prefix(prefix)?.parse().ok()
}

fn is_in(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}

fn is_in_text_field(event: &Event) -> bool {
    is_in(event, "textarea:not([readonly]), input[type=number]")
}

pub fn board_key(event: &KeyboardEvent) -> Option<Message> {
    let key = Key::of(&event.key(), &event.code(), event.ctrl_key() || event.meta_key());
    let key = key.filter(|_| !event.alt_key())?;
    event.prevent_default();
    Some(Message::Run(Command::Press(key)))
}

fn page_key(event: &Event) -> Option<Message> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    if event.default_prevented() || is_in_text_field(event) || event.alt_key() {
        return None;
    }
    let key = event.key();
    if key == "Escape" {
        header::close_menu();
    }
    let message = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
        (true, "z" | "Z") if !event.shift_key() => Message::Run(Command::Undo),
        (true, "z" | "Z" | "y" | "Y") => Message::Run(Command::Redo),
        // A digit typed at nothing in particular is meant for the board. A space is not.
        (false, _) if key != " " && !is_in(event, "select, textarea") => Message::TypeOnBoard(
            Key::of(&key, &event.code(), false).filter(|key| matches!(key, Key::Enter(_)))?,
        ),
        _ => return None,
    };
    event.prevent_default();
    Some(message)
}

/// Takes over a paste or a drop, except for a small text that goes into a text field.
fn take_data(event: &Event, data: &DataTransfer) -> Option<Message> {
    let text = data.unchecked_ref::<Texts>().data("text/plain");
    let length = text.length() as usize;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    let file = data.files().and_then(|files| files.get(0));
    let file = file.filter(|file| {
        length == 0 || event.type_() == "drop" || !file.type_().starts_with("image/")
    });
    if file.is_none() && (length == 0 || length <= EDITABLE_BYTES && is_in_text_field(event)) {
        return None;
    }
    event.prevent_default();

    let id = target(event).map(|target| target.id()).unwrap_or_default();
    Some(match file {
        Some(file) if file.size() > INPUT_LIMIT as f64 => Message::Opened(Err(Refusal::TooLarge)),
        Some(file) if id == YOUR_OUTPUT_ID => Message::OpenYourOutput(file.into()),
        Some(file) => Message::Open(file.into()),
        None if length > INPUT_LIMIT => Message::Opened(Err(Refusal::TooLarge)),
        None if id == YOUR_OUTPUT_ID => {
            Message::Edit(Action::SetYourOutput(String::from(text).into()))
        }
        None if length <= EDITABLE_BYTES => {
            Message::Opened(files::read_at_once(&String::from(text)))
        }
        None if id == INPUT_ID && event.type_() == "paste" && is_in_text_field(event) => {
            Message::Open(files::blob_of(&pasted_into(&event.target_unchecked_into(), &text)?)?)
        }
        None => Message::Open(files::blob_of(&Array::of1(&text))?),
    })
}

/// The parts of what the field would hold after the paste.
fn pasted_into(field: &HtmlTextAreaElement, text: &JsString) -> Option<Array> {
    let old = field.unchecked_ref::<Texts>().value();
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    Some(Array::of3(&old.slice(0, start), text, &old.slice(end, old.length())))
}
