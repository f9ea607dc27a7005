//! Runs a reader of pictures or of workbooks, whose files are fetched only now.

use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerRegistration};

/// Dropping it ends the worker, which cancels the reading and frees its memory.
pub struct Worker {
    worker: web_sys::Worker,
    /// What its files' names start with.
    reader: &'static str,
}

impl Worker {
    /// Its one message is the addresses of its script and its wasm, and then `request`.
    pub fn start(reader: &'static str, request: &[&JsValue]) -> Option<Self> {
        // The page names the files, since their names change with each build.
        let address = |part: &str| {
            let link = document().get_element_by_id(&format!("{reader}-{part}"))?;
            Reflect::get(&link.into(), &"href".into()).ok()
        };
        let started =
            Self { worker: web_sys::Worker::new(&address("worker")?.as_string()?).ok()?, reader };
        let files = [address("script")?, address("wasm")?];
        let message: Array = files.iter().chain(request.iter().copied()).collect();
        started.worker.post_message(&message).ok().map(|()| started)
    }

    /// `None` if the worker failed.
    pub async fn next_message(&self) -> Option<JsValue> {
        let next = Promise::new(&mut |resolve, reject| {
            self.worker.set_onmessage(Some(&resolve));
            self.worker.set_onerror(Some(&reject));
        });
        Some(JsFuture::from(next).await.ok()?.unchecked_into::<MessageEvent>().data())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
        // After a failure too, since that replaces a wrong copy in the browser's cache.
        let reader = self.reader;
        spawn_local(async move { drop(keep_for_offline(reader).await) });
    }
}

/// Asks the service worker to store the reader. On a first visit it may be a while in coming.
async fn keep_for_offline(reader: &str) -> Result<(), JsValue> {
    let ready = window().navigator().service_worker().ready()?;
    let registration: ServiceWorkerRegistration = JsFuture::from(ready).await?.unchecked_into();
    registration.active().map_or(Ok(()), |worker| worker.post_message(&reader.into()))
}
