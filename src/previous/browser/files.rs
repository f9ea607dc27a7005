//! Reading files without holding up the page, and saving them.

use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, Url};

use super::now;
use crate::document::{Document, Loader};
use crate::notation::{Decoder, Problem};

pub const INPUT_LIMIT: usize = 200 << 20;

/// Fetched at once, while the slice before is being read.
const SLICE_BYTES: usize = 2 << 20;
const CHUNK_BYTES: usize = 32 << 10;

/// How long work may hold the main thread before it lets the page draw.
pub const TASK_MILLISECONDS: f64 = 30.0;

pub enum Refusal {
    TooLarge,
    Unreadable,
    Cancelled,
    Problem(Problem),
}

/// `progress` gets the percentage read, and gives false to cancel.
pub async fn read(blob: Blob, progress: impl Fn(usize) -> bool) -> Result<Document, Refusal> {
    let size =
        Some(blob.size() as usize).filter(|&size| size <= INPUT_LIMIT).ok_or(Refusal::TooLarge)?;
    let mut loader = Loader::default();
    let fetch = |start: usize| {
        let slice = blob.slice_with_i32_and_i32(start as i32, (start + SLICE_BYTES) as i32);
        slice.map(|slice| JsFuture::from(slice.array_buffer())).map_err(|_| Refusal::Unreadable)
    };

    let (mut next, mut chunk, mut rested_at) = (fetch(0)?, vec![0; CHUNK_BYTES], now());
    for start in (0..size).step_by(SLICE_BYTES) {
        let this = std::mem::replace(&mut next, fetch(start + SLICE_BYTES)?);
        let slice = Uint8Array::new(&this.await.map_err(|_| Refusal::Unreadable)?);
        for at in (0..slice.length()).step_by(CHUNK_BYTES) {
            let part = slice.subarray(at, at + CHUNK_BYTES as u32);
            let chunk = &mut chunk[..part.length() as usize];
            part.copy_to(chunk);
            loader.feed(chunk).map_err(Refusal::Problem)?;
            if now() - rested_at > TASK_MILLISECONDS {
                if !progress((start + at as usize) / size.div_ceil(100)) {
                    return Err(Refusal::Cancelled);
                }
                TimeoutFuture::new(0).await;
                rested_at = now();
            }
        }
    }
    loader.finish().map_err(Refusal::Problem)
}

/// For a text that is short enough to need no progress.
pub fn read_at_once(text: &str) -> Result<Box<Document>, Refusal> {
    Loader::read(text.as_bytes()).map(Box::new).map_err(Refusal::Problem)
}

pub async fn read_text(blob: &Blob) -> Option<String> {
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec();
    Some(String::from_utf8_lossy(&Decoder::default().decode(&bytes)).into())
}

/// `parts` are strings or arrays of bytes.
pub fn blob_of(parts: &Array) -> Option<Blob> {
    Blob::new_with_str_sequence(parts).ok()
}

pub fn download(name: &str, parts: &Array) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(parts)?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
