//! Saving a file.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlElement, Url};

/// `parts` are strings, arrays of bytes or blobs.
pub fn save(name: &str, parts: &Array) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(parts)?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
