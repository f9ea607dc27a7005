//! Brings files, pictures and long pastes into the work.

use std::rc::Rc;

use yew::prelude::*;

use super::album::{Album, Shot};
use super::job::{JobHandle, use_job_for};
use super::photos::{PhotoHandle, use_photos};
use crate::browser::source::Source;
use crate::browser::task::Pacer;
use crate::document::Document;
use crate::editor::import::{Import, Purpose, Read};
use crate::editor::refusal::{INPUT_LIMIT, Refusal};
use crate::editor::{Action, File, Work};
use crate::notation::{NotText, Span};

#[derive(Clone, PartialEq)]
pub struct ImportHandle {
    pub job: JobHandle,
    pub photos: PhotoHandle,
    /// Starts a new piece with them.
    pub on_open: Callback<Vec<Source>>,
    /// Checks them against the puzzle.
    pub on_answers: Callback<Vec<Source>>,
    /// Puts it in place of a part of this text.
    pub on_insertion: Callback<(Source, Rc<Document>, Span)>,
}

#[hook]
pub fn use_import(work: &Work, on_action: &Callback<Action>) -> ImportHandle {
    // The piece that the user asked for last is the one that they want to see.
    let job = use_job_for(work.piece);
    let album = use_memo((), |()| Album::default());
    let photos = use_photos(work, &album, &job, on_action);

    let read_for = |purpose: Purpose| {
        let album = album.clone();
        move |sources, (job, on_action): &(JobHandle, Callback<Action>)| {
            let (album, on_action) = (album.clone(), on_action.clone());
            job.start(async move |on_progress| {
                on_action
                    .emit(purpose.action(read_all(sources, purpose, &album, on_progress).await));
            });
        }
    };
    let on_open = use_callback((job.clone(), on_action.clone()), read_for(Purpose::Open));
    let on_answers = use_callback((job.clone(), on_action.clone()), read_for(Purpose::Answers));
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
    ImportHandle { job, photos, on_open, on_answers, on_insertion }
}

async fn read_all(
    sources: Vec<Source>,
    purpose: Purpose,
    album: &Album,
    on_progress: &dyn Fn(usize),
) -> Vec<Read> {
    let (count, mut all, mut bytes, mut pacer) = (sources.len(), Vec::new(), 0, Pacer::start());
    for (done, source) in sources.into_iter().enumerate() {
        let name = source.name();
        let on_progress = |percent| on_progress((done * 100 + percent) / count);
        let document = source.clone().read_document(Import::new(purpose), &on_progress).await;
        let reads = match (document, source) {
            (Err(Refusal::NotText(NotText::Picture(format))), Source::File(file)) => {
                album.read(Shot { file, format, corners: None }, None, &on_progress).await
            }
            (Err(refusal), _) => vec![refusal.into()],
            (Ok(document), _) if bytes + document.text().len() > INPUT_LIMIT => {
                vec![Refusal::TooLarge.into()]
            }
            (Ok(document), _) => vec![File::from(document).into()],
        };
        bytes += reads.iter().map(|read| read.file.document.text().len()).sum::<usize>();
        all.extend(Read::named(reads, &name));
        if pacer.pace().await {
            on_progress(100);
        }
    }
    all
}
