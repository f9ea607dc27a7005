//! Has a workbook turned into text in a worker. static/workbook-worker.js is its side.

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::Blob;

use super::worker::Worker;
use crate::editor::refusal::Refusal;
use crate::notation::{NotText, WORKBOOK_LIMIT};

pub async fn text(file: &Blob) -> Result<JsString, Refusal> {
    if file.size() > WORKBOOK_LIMIT as f64 {
        return Err(Refusal::NotText(NotText::LargeWorkbook));
    }
    let worker = Worker::start("workbook", &[file]).ok_or(Refusal::NoWorkbookReader)?;
    let answer = worker.next_message().await.and_then(|answer| answer.dyn_into::<JsString>().ok());
    let answer = answer.ok_or(Refusal::NoWorkbookReader)?;
    let refusal = NotText::OF_WORKBOOKS.into_iter().find(|(name, _)| answer == *name);
    refusal.map_or(Ok(answer), |(_, kind)| Err(Refusal::NotText(kind)))
}
