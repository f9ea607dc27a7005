//! Reads a file or a pasted text, of any size, without holding up the page.

use js_sys::{JsString, Uint8Array};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::task::Pacer;
use crate::document::{Document, Text};
use crate::editor::import::{INPUT_LIMIT, Import, Refusal};
use crate::notation::{Binary, Decoder};

/// Fetched at once, while the slice before is being read.
const SLICE_BYTES: usize = 2 << 20;
const CHUNK_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub enum Source {
    File(Blob),
    /// Left with the browser, since copying megabytes into wasm at once takes too long.
    Text(JsString),
}

/// `on_progress` gets the percentage that has been read, whenever the reading rests.
impl Source {
    pub async fn read_document(self, on_progress: &dyn Fn(usize)) -> Result<Document, Refusal> {
        let mut import = Import::default();
        self.read(on_progress, &mut |chunk| import.feed(chunk)).await?;
        import.finish()
    }

    pub async fn read_text(self, on_progress: &dyn Fn(usize)) -> Result<Text, Refusal> {
        let (mut decoder, mut text) = (Decoder::default(), Text::default());
        let mut add = |chunk: &[u8]| {
            if text.is_empty()
                && let Some(kind) = Binary::of(chunk)
            {
                return Err(Refusal::Binary(kind));
            }
            text.push(&decoder.decode(chunk));
            Ok(())
        };
        self.read(on_progress, &mut add).await?;
        text.push(&decoder.finish());
        if text.is_empty() { Err(Refusal::Empty) } else { Ok(text) }
    }

    async fn read(self, on_progress: &dyn Fn(usize), sink: Sink<'_>) -> Result<(), Refusal> {
        let size = match &self {
            Self::File(file) => file.size() as usize,
            Self::Text(text) => text.length() as usize,
        };
        if size > INPUT_LIMIT {
            return Err(Refusal::TooLarge);
        }
        let on_offset = |offset: usize| on_progress(offset / size.div_ceil(100));
        match self {
            Self::File(file) => read_file(&file, &on_offset, sink).await,
            Self::Text(text) => read_string(&text, &on_offset, sink).await,
        }
    }
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Refusal>;

async fn read_file(file: &Blob, on_offset: &dyn Fn(usize), sink: Sink<'_>) -> Result<(), Refusal> {
    let fetch = |start: usize| {
        let slice = file.slice_with_i32_and_i32(start as i32, (start + SLICE_BYTES) as i32);
        slice.map(|slice| JsFuture::from(slice.array_buffer())).map_err(|_| Refusal::Unreadable)
    };
    let (mut next, mut pacer) = (fetch(0)?, Pacer::start());
    for start in (0..file.size() as usize).step_by(SLICE_BYTES) {
        let this = std::mem::replace(&mut next, fetch(start + SLICE_BYTES)?);
        let slice = Uint8Array::new(&this.await.map_err(|_| Refusal::Unreadable)?);
        for at in (0..slice.length()).step_by(CHUNK_BYTES) {
            sink(&slice.subarray(at, at + CHUNK_BYTES as u32).to_vec())?;
            if pacer.pace().await {
                on_offset(start + at as usize);
            }
        }
    }
    Ok(())
}

async fn read_string(
    text: &JsString,
    on_offset: &dyn Fn(usize),
    sink: Sink<'_>,
) -> Result<(), Refusal> {
    let (mut start, mut pacer) = (0, Pacer::start());
    while start < text.length() {
        let mut end = start + CHUNK_BYTES as u32;
        let splits_a_pair = (0xDC00..0xE000).contains(&(text.char_code_at(end) as u32));
        end += u32::from(splits_a_pair);
        sink(String::from(text.slice(start, end)).as_bytes())?;
        start = end;
        if pacer.pace().await {
            on_offset(start as usize);
        }
    }
    Ok(())
}
