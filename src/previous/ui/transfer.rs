//! Long jobs with progress: reading a file, and writing out the judge's whole output.
//!
//! One runs at a time, and dropping it cancels it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Array;
use web_sys::Blob;
use yew::Callback;

use super::events::later;
use super::message::Message;
use crate::judge::Judge;
use crate::previous::browser::files::{self, Refusal, TASK_MILLISECONDS};
use crate::previous::browser::now;
use crate::previous::editor::{Action, Editor};
use crate::wording::Phrase;
use crate::wording::phrases::{READING, WRITING};

const GRIDS_AT_ONCE: usize = 1000;

#[derive(Clone, Copy)]
pub enum Destination {
    Clipboard,
    File,
}

#[derive(Default)]
pub struct Transfer {
    job: Option<Job>,
    /// `None` until the job has taken long enough to be worth showing.
    percent: Option<usize>,
}

enum Job {
    /// The reading goes on for as long as `_wanted` lives.
    Read {
        _wanted: Rc<()>,
    },
    Export(Export),
}

struct Export {
    destination: Destination,
    /// The text's revision and the judge. If either changes, the export starts again.
    source: (usize, &'static Judge),
    written: usize,
    parts: Array,
    _timer: Option<Timeout>,
}

impl Transfer {
    pub fn progress(&self) -> Option<(&'static Phrase, usize)> {
        let phrase =
            if matches!(self.job.as_ref()?, Job::Read { .. }) { &READING } else { &WRITING };
        Some((phrase, self.percent?))
    }

    pub fn show_progress(&mut self, percent: usize) {
        self.percent = Some(percent);
    }

    pub fn read(&mut self, blob: Blob, send: &Callback<Message>) {
        let (wanted, send) = (Rc::new(()), send.clone());
        let watcher = Rc::downgrade(&wanted);
        *self = Self { job: Some(Job::Read { _wanted: wanted }), percent: None };
        wasm_bindgen_futures::spawn_local(async move {
            let send_if_wanted = |message| watcher.upgrade().map(|_| send.emit(message)).is_some();
            let result =
                files::read(blob, |percent| send_if_wanted(Message::Progress(percent))).await;
            send_if_wanted(Message::Opened(result.map(Box::new)));
        });
    }

    pub fn export(&mut self, destination: Destination, editor: &Editor) {
        let source = (editor.work().revision(), editor.judge());
        let export = Export { destination, source, written: 0, parts: Array::new(), _timer: None };
        *self = Self { job: Some(Job::Export(export)), percent: None };
    }

    /// Writes for a while, and gives the output's parts once they are all there.
    pub fn continue_export(
        &mut self,
        editor: &Editor,
        send: &Callback<Message>,
    ) -> Option<(Destination, Array)> {
        let Some(Job::Export(export)) = &mut self.job else { return None };
        let source = (editor.work().revision(), editor.judge());
        if std::mem::replace(&mut export.source, source) != source {
            (export.written, export.parts) = (0, Array::new());
        }
        let (document, deadline) = (editor.work().document(), now() + TASK_MILLISECONDS);
        let grids = document.states().len();
        while export.written < grids {
            if now() > deadline {
                export._timer = Some(later(0, send, Message::ContinueExport));
                self.percent = Some(export.written * 100 / grids);
                return None;
            }
            let end = grids.min(export.written + GRIDS_AT_ONCE);
            export.parts.push(&editor.judge().output(document, export.written..end).into());
            export.written = end;
        }
        let done = (export.destination, export.parts.clone());
        *self = Self::default();
        Some(done)
    }
}

pub fn read_your_output(blob: Blob, send: &Callback<Message>) {
    let send = send.clone();
    wasm_bindgen_futures::spawn_local(async move {
        send.emit(match files::read_text(&blob).await {
            Some(text) => Message::Edit(Action::SetYourOutput(text.into())),
            None => Message::Opened(Err(Refusal::Unreadable)),
        });
    });
}
