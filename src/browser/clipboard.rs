//! Copying, also on plain http, where `navigator.clipboard` is missing.

use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// False if the browser would not.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    let is_written =
        !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok();
    is_written || copy_as_selection(text).unwrap_or(false)
}

fn copy_as_selection(text: &str) -> Option<bool> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("offscreen");
    field.set_read_only(true);
    field.set_value(text);
    body().append_child(&field).ok()?;
    field.select();
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    field.remove();
    let _ = focused?.unchecked_into::<HtmlElement>().focus();
    is_copied
}
