//! Has a picture read in a worker. static/picture-worker.js is its side.

use js_sys::Float32Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageBitmap};

use super::svg;
use super::worker::Worker;
use crate::editor::refusal::Refusal;
use crate::notation::PictureFormat;
use crate::picture::Corners;
use crate::picture::message::{self, Answer};

pub struct Answers {
    /// Never empty. Each grid that was read comes with its part of the picture, straightened.
    pub grids: Vec<(Answer, Option<ImageBitmap>)>,
    pub whole: ImageBitmap,
}

#[wasm_bindgen]
extern "C" {
    /// Each has a percentage, or is the last.
    type Message;

    #[wasm_bindgen(method, getter)]
    fn percent(this: &Message) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn damaged(this: &Message) -> bool;
    #[wasm_bindgen(method, getter)]
    fn unsupported(this: &Message) -> bool;
    #[wasm_bindgen(method, getter)]
    fn answers(this: &Message) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn whole(this: &Message) -> ImageBitmap;
    #[wasm_bindgen(method, getter)]
    fn straightened(this: &Message) -> Vec<ImageBitmap>;
}

/// `corners` are in pixels of an earlier answer's whole picture.
pub async fn read(
    file: &Blob,
    format: PictureFormat,
    corners: Option<Corners>,
    on_progress: &dyn Fn(usize),
) -> Result<Answers, Refusal> {
    on_progress(0);
    let file = match format {
        PictureFormat::Svg => {
            svg::rendered(file).await.map_err(|_| Refusal::UnsupportedPicture(format))?
        }
        _ => file.clone(),
    };
    let corners =
        Float32Array::from(corners.as_ref().map_or(&[][..], |corners| corners.as_flattened()));
    let worker = Worker::start("picture", &[&file, &corners]).ok_or(Refusal::NoPictureReader)?;
    loop {
        let message: Message =
            worker.next_message().await.ok_or(Refusal::NoPictureReader)?.unchecked_into();
        match message.percent() {
            Some(percent) => on_progress(percent),
            None if message.damaged() => return Err(Refusal::Damaged(format)),
            None if message.unsupported() => return Err(Refusal::UnsupportedPicture(format)),
            None => return answers(&message).ok_or(Refusal::NoPictureReader),
        }
    }
}

fn answers(message: &Message) -> Option<Answers> {
    let answers = message::decode(&message.answers()?).filter(|all| !all.is_empty())?;
    let mut squares = message.straightened().into_iter();
    let with_square = |answer: Answer| {
        let square = answer.read.as_ref().ok().and_then(|_| squares.next());
        (answer, square)
    };
    Some(Answers { grids: answers.into_iter().map(with_square).collect(), whole: message.whole() })
}
