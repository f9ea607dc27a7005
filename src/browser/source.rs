//! Reads a file or a pasted text, of any size, without holding up the page.

use encoding_rs::{Encoding, UTF_8};
use js_sys::{JsString, Uint8Array};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, TextDecodeOptions, TextDecoder};

use super::task::Pacer;
use super::workbook;
use crate::document::{Document, Text};
use crate::editor::import::Import;
use crate::editor::refusal::{INPUT_LIMIT, Refusal};
use crate::notation::NotText;

/// Fetched at once, while the slice before is being read.
const SLICE_BYTES: usize = 2 << 20;
const CHUNK_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub enum Source {
    File(File),
    /// Left with the browser, since copying megabytes into wasm at once takes too long.
    Text(JsString),
}

/// `on_progress` gets the percentage that has been read, whenever the reading rests.
impl Source {
    pub fn all_of(files: Option<FileList>) -> Vec<Self> {
        let files =
            files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at)));
        files.map(Self::File).collect()
    }

    /// Empty for a paste.
    pub fn name(&self) -> String {
        if let Self::File(file) = self { file.name() } else { String::new() }
    }

    pub async fn read_document(
        self,
        mut import: Import,
        on_progress: &dyn Fn(usize),
    ) -> Result<Document, Refusal> {
        self.read(on_progress, &mut |chunk| import.feed(chunk)).await?;
        import.finish()
    }

    pub async fn read_text(self, on_progress: &dyn Fn(usize)) -> Result<Text, Refusal> {
        let mut text = Text::default();
        let mut add = |chunk: &[u8]| {
            text.push(chunk);
            Ok(())
        };
        self.read(on_progress, &mut add).await?;
        if text.is_empty() { Err(Refusal::Empty) } else { Ok(text) }
    }

    async fn read(self, on_progress: &dyn Fn(usize), sink: Sink<'_>) -> Result<(), Refusal> {
        match self {
            Self::Text(text) => read_string(&text, on_progress, sink).await,
            Self::File(file) => match read_file(&file, on_progress, sink).await {
                Err(Refusal::NotText(NotText::Zip)) => {
                    on_progress(0);
                    read_string(&workbook::text(&file).await?, on_progress, sink).await
                }
                read => read,
            },
        }
    }
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Refusal>;

/// Turns offsets into percentages, unless the size is past the limit.
fn progress(size: usize, on_progress: &dyn Fn(usize)) -> Result<impl Fn(usize), Refusal> {
    let on_offset = move |offset: usize| on_progress(offset / size.div_ceil(100));
    if size > INPUT_LIMIT { Err(Refusal::TooLarge) } else { Ok(on_offset) }
}

/// For UTF-16. The browser's, since the command's would add a third to the page's size.
fn decoder(start: &[u8]) -> Option<TextDecoder> {
    let (encoding, _) = Encoding::for_bom(start).filter(|(encoding, _)| *encoding != UTF_8)?;
    TextDecoder::new_with_label(encoding.name()).ok()
}

async fn read_file(
    file: &Blob,
    on_progress: &dyn Fn(usize),
    sink: Sink<'_>,
) -> Result<(), Refusal> {
    let on_offset = progress(file.size() as usize, on_progress)?;
    let (mut utf16, in_chunks) = (None, TextDecodeOptions::new());
    in_chunks.set_stream(true);
    let fetch = |start: usize| {
        let slice = file.slice_with_i32_and_i32(start as i32, (start + SLICE_BYTES) as i32);
        slice.map(|slice| JsFuture::from(slice.array_buffer())).map_err(|_| Refusal::ReadFailed)
    };
    let (mut next, mut pacer) = (fetch(0)?, Pacer::start());
    for start in (0..file.size() as usize).step_by(SLICE_BYTES) {
        let this = std::mem::replace(&mut next, fetch(start + SLICE_BYTES)?);
        let slice = Uint8Array::new(&this.await.map_err(|_| Refusal::ReadFailed)?);
        for at in (0..slice.length()).step_by(CHUNK_BYTES) {
            let mut chunk = slice.subarray(at, at + CHUNK_BYTES as u32).to_vec();
            if start == 0 && at == 0 {
                NotText::of(&chunk).map_or(Ok(()), |kind| Err(Refusal::NotText(kind)))?;
                utf16 = decoder(&chunk);
            }
            if let Some(decoder) = &utf16 {
                let text = decoder.decode_with_u8_array_and_options(&chunk, &in_chunks);
                chunk = text.map_err(|_| Refusal::ReadFailed)?.into();
            }
            sink(&chunk)?;
            if pacer.pace().await {
                on_offset(start + at as usize);
            }
        }
    }
    Ok(())
}

async fn read_string(
    text: &JsString,
    on_progress: &dyn Fn(usize),
    sink: Sink<'_>,
) -> Result<(), Refusal> {
    let on_offset = progress(text.length() as usize, on_progress)?;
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
