//! Brings a file or a long paste into the input, or a picture onto the board.

use std::rc::Rc;

use yew::prelude::*;

use super::job::{JobHandle, use_job_for};
use super::photos::{PhotoHandle, Shot, use_photos};
use crate::browser::source::Source;
use crate::document::Document;
use crate::editor::import::{INPUT_LIMIT, Refusal};
use crate::editor::{Action, Work};
use crate::notation::{Binary, Span};

#[derive(Clone, PartialEq)]
pub struct ImportHandle {
    pub job: JobHandle,
    pub photos: PhotoHandle,
    /// Starts a new piece with it.
    pub on_source: Callback<Source>,
    /// Puts it in place of a part of this text.
    pub on_insertion: Callback<(Source, Rc<Document>, Span)>,
}

#[hook]
pub fn use_import(work: &Work, on_action: &Callback<Action>) -> ImportHandle {
    // The piece that the user asked for last is the one that they want to see.
    let job = use_job_for(work.piece);
    let photos = use_photos(work, &job, on_action);

    let handlers = (job.clone(), photos.on_shot.clone(), on_action.clone());
    let on_source = use_callback(handlers, |source: Source, (job, on_shot, on_action)| {
        let (on_shot, on_action) = (on_shot.clone(), on_action.clone());
        job.start(async move |on_progress| {
            match (source.clone().read_document(on_progress).await, source) {
                (Err(Refusal::Binary(Binary::Picture(format))), Source::File(file)) => {
                    on_shot.emit(Shot { file, format, corners: None });
                }
                (document, _) => on_action.emit(document.map_or_else(Action::from, Action::Import)),
            }
        });
    });
    let on_insertion =
        use_callback((job.clone(), on_action.clone()), |insertion, (job, on_action)| {
            let (source, into, over): (Source, Rc<Document>, Span) = insertion;
            let on_action = on_action.clone();
            job.start(async move |on_progress| {
                on_action.emit(match source.read_text(on_progress).await {
                    Ok(text) if into.text().len() + text.len() > INPUT_LIMIT => {
                        Refusal::TooLarge.into()
                    }
                    Ok(text) => Action::Insert { into, over, text },
                    Err(refusal) => refusal.into(),
                });
            });
        });
    ImportHandle { job, photos, on_source, on_insertion }
}
