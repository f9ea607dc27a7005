//! Brings a file or a long paste into the input.

use std::rc::Rc;

use yew::prelude::*;

use super::job::{JobHandle, use_job_for};
use crate::browser::source::Source;
use crate::document::Document;
use crate::editor::import::{INPUT_LIMIT, Refusal};
use crate::editor::{Action, Work};
use crate::notation::Span;

#[derive(Clone, PartialEq)]
pub struct ImportHandle {
    pub job: JobHandle,
    /// Starts a new piece with it.
    pub on_source: Callback<Source>,
    /// Puts it in place of a part of this text.
    pub on_insertion: Callback<(Source, Rc<Document>, Span)>,
}

#[hook]
pub fn use_import(work: &Work, on_action: &Callback<Action>) -> ImportHandle {
    // The piece that the user asked for last is the one that they want to see.
    let job = use_job_for(work.piece);

    let on_source =
        use_callback((job.clone(), on_action.clone()), |source: Source, (job, on_action)| {
            let on_action = on_action.clone();
            job.start(async move |on_progress| {
                let document = source.read_document(on_progress).await;
                on_action.emit(document.map_or_else(Action::from, Action::Import));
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
    ImportHandle { job, on_source, on_insertion }
}
