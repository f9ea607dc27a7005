//! Runs a reader of pictures or of workbooks, whose files are fetched only now.

use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerRegistration};

#[wasm_bindgen]
extern "C" {
    /// In static/boot.js. The files' names change with each build.
    #[wasm_bindgen(js_name = assetUrl)]
    fn asset_url(name: &str) -> String;
}

/// Dropping it ends the worker, which cancels the reading and frees its memory.
pub struct Worker {
    worker: web_sys::Worker,
    /// What its files' names start with.
    reader: &'static str,
}

impl Worker {
    /// Its one message is the addresses of its script and its wasm, and then `request`.
    pub fn start(reader: &'static str, request: &[&JsValue]) -> Option<Self> {
        let url = |ending: &str| asset_url(&format!("{reader}-{ending}"));
        let started = Self { worker: web_sys::Worker::new(&url("worker.js")).ok()?, reader };
        let files = [url("reader.js").into(), url("reader_bg.wasm").into()];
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
