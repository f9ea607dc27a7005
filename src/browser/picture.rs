//! Has a picture read in a worker, which is fetched only now. static/picture-worker.js is its side.

use gloo::utils::{document, window};
use js_sys::{Array, Float32Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ImageBitmap, MessageEvent, ServiceWorkerRegistration, Worker};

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

/// Ends its worker when it is dropped, which cancels the reading and frees its memory.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// `corners` are in pixels of an earlier answer's whole picture.
pub async fn read(
    file: &Blob,
    corners: Option<Corners>,
    on_progress: &dyn Fn(usize),
) -> Result<Answer, Failure> {
    on_progress(0);
    let answer = ask(file, corners, on_progress).await;
    // After a failure too, since that replaces a wrong copy in the browser's cache.
    spawn_local(async { drop(keep_for_offline().await) });
    answer
}

async fn ask(
    file: &Blob,
    corners: Option<Corners>,
    on_progress: &dyn Fn(usize),
) -> Result<Answer, Failure> {
    let Running(worker) = &start(file, corners).ok_or(Failure::NoReader)?;
    loop {
        let next = Promise::new(&mut |resolve, reject| {
            worker.set_onmessage(Some(&resolve));
            worker.set_onerror(Some(&reject));
        });
        let event = JsFuture::from(next).await.map_err(|_| Failure::NoReader)?;
        let message: Message = event.unchecked_into::<MessageEvent>().data().unchecked_into();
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

fn start(file: &Blob, corners: Option<Corners>) -> Option<Running> {
    // The page names the worker's files, since their names change with each build.
    let address = |id| Reflect::get(&document().get_element_by_id(id)?.into(), &"href".into()).ok();
    let running = Running(Worker::new(&address("picture-worker")?.as_string()?).ok()?);
    let corners =
        Float32Array::from(corners.as_ref().map_or(&[][..], |corners| corners.as_flattened()));
    let request = Array::of4(file, &corners, &address("reader-script")?, &address("reader-wasm")?);
    running.0.post_message(&request).ok().map(|()| running)
}

/// Asks the service worker to store the reader. On a first visit it may be a while in coming.
async fn keep_for_offline() -> Result<(), JsValue> {
    let ready = window().navigator().service_worker().ready()?;
    let registration: ServiceWorkerRegistration = JsFuture::from(ready).await?.unchecked_into();
    registration.active().map_or(Ok(()), |worker| worker.post_message(&"keep the reader".into()))
}
