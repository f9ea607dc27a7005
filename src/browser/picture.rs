//! Has a picture read in a worker. static/picture-worker.js is its side.

use js_sys::Float32Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageBitmap};

use super::worker::Worker;
use crate::picture::{Corners, Reading, Unread, message};

pub struct Answer {
    pub read: Result<Reading, Unread>,
    /// The picture, and its grid alone. They are the same if it was not read.
    pub whole: ImageBitmap,
    pub straightened: ImageBitmap,
}

pub enum Failure {
    Undecoded,
    NoReader,
}

#[wasm_bindgen]
extern "C" {
    /// Each has a percentage, or is the last.
    type Message;

    #[wasm_bindgen(method, getter)]
    fn percent(this: &Message) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn undecoded(this: &Message) -> bool;
    #[wasm_bindgen(method, getter)]
    fn answer(this: &Message) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn whole(this: &Message) -> ImageBitmap;
    #[wasm_bindgen(method, getter)]
    fn straightened(this: &Message) -> ImageBitmap;
}

/// `corners` are in pixels of an earlier answer's whole picture.
pub async fn read(
    file: &Blob,
    corners: Option<Corners>,
    on_progress: &dyn Fn(usize),
) -> Result<Answer, Failure> {
    on_progress(0);
    let corners =
        Float32Array::from(corners.as_ref().map_or(&[][..], |corners| corners.as_flattened()));
    let worker = Worker::start("picture", &[file, &corners]).ok_or(Failure::NoReader)?;
    loop {
        let message: Message =
            worker.next_message().await.ok_or(Failure::NoReader)?.unchecked_into();
        match message.percent() {
            Some(percent) => on_progress(percent),
            None if message.undecoded() => return Err(Failure::Undecoded),
            None => {
                let read = message.answer().and_then(|bytes| message::decode(&bytes));
                let read = read.ok_or(Failure::NoReader)?;
                return Ok(Answer {
                    read,
                    whole: message.whole(),
                    straightened: message.straightened(),
                });
            }
        }
    }
}
