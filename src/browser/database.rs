//! Large texts in IndexedDB, each as numbered records of bytes.
//!
//! A blob would be simpler, but Safari stores none in a private window.

use std::hash::{DefaultHasher, Hasher};

use gloo::utils::window;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::task::Pacer;
use crate::document::Text;
use crate::editor::saved::{LargeText, TextKey};

const DATABASE: &str = "sudoku-check";
const TEXTS: &str = "texts";

/// The browser copies so much in a few milliseconds.
const RECORD_BYTES: usize = 2 << 20;

pub async fn key_of(text: &Text) -> TextKey {
    let (mut hasher, mut pacer) = (DefaultHasher::new(), Pacer::start());
    for part in text.parts(0..text.len()) {
        hasher.write(part);
        pacer.pace().await;
    }
    TextKey::new(text.len(), hasher.finish())
}

/// All of it, or else nothing.
pub async fn write(key: &TextKey, text: &Text) -> Result<(), JsValue> {
    let texts = open(IdbTransactionMode::Readwrite).await?;
    let ended = ending_of(&texts);
    for start in (0..text.len()).step_by(RECORD_BYTES) {
        let bytes = Uint8Array::from(&text.slice(start..start + RECORD_BYTES)[..]);
        result_of(&texts.put_with_key(&bytes, &record(key, start))?).await?;
    }
    ended.await.map(drop)
}

/// Leaves out those that it cannot get whole.
pub async fn read_all(keys: Vec<TextKey>) -> Vec<LargeText> {
    let mut found = Vec::new();
    for key in keys {
        if let Some(text) = read(&key).await {
            found.push(LargeText { key: Some(key), text });
        }
    }
    found
}

async fn read(key: &TextKey) -> Option<Text> {
    let (texts, length) = (open(IdbTransactionMode::Readonly).await.ok()?, key.length()?);
    let mut text = Text::default();
    while text.len() < length {
        let bytes = result_of(&texts.get(&record(key, text.len())).ok()?).await.ok()?;
        text.push(&bytes.dyn_into::<Uint8Array>().ok().filter(|it| it.length() > 0)?.to_vec());
    }
    Some(text)
}

pub async fn delete(key: &TextKey) -> Result<(), JsValue> {
    let texts = open(IdbTransactionMode::Readwrite).await?;
    texts.delete(&IdbKeyRange::bound(&record(key, 0), &record(key, usize::MAX))?.into())?;
    ending_of(&texts).await.map(drop)
}

/// The key of the record that starts at this byte.
fn record(key: &TextKey, start: usize) -> JsValue {
    Array::of2(&key.as_str().into(), &start.into()).into()
}

/// For one transaction.
async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let create = Closure::<dyn Fn()>::new({
        let request = request.clone();
        move || {
            drop(request.result().and_then(|it| IdbDatabase::from(it).create_object_store(TEXTS)))
        }
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database = IdbDatabase::from(result_of(&request).await?);
    let transaction = database.transaction_with_str_and_mode(TEXTS, mode);
    // It closes once the transaction has ended.
    database.close();
    transaction?.object_store(TEXTS)
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}

fn ending_of(texts: &IdbObjectStore) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        texts.transaction().set_oncomplete(Some(&resolve));
        texts.transaction().set_onabort(Some(&reject));
    }))
}
