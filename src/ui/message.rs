//! Everything that can happen to the page.

use web_sys::Blob;

use super::notices::Notice;
use super::transfer::Destination;
use crate::browser::files::Refusal;
use crate::document::Document;
use crate::editor::Action;
use crate::editor::examples::Example;
use crate::editor::keys::Key;
use crate::notation::Format;

/// What a button does.
#[derive(Clone, Copy)]
pub enum Command {
    Press(Key),
    Undo,
    Redo,
    Clear,
    Complete,
    Share,
    CopyAs(Format),
    Load(Example),
    OpenEarlier(usize),
    Choose(usize),
    NextRejected,
    /// Selects the problem of this grid, or else that of the whole input.
    ShowProblem(Option<usize>),
    Export(Destination),
    DownloadText,
    Cancel,
    SwitchLanguage,
    Dismiss,
}

pub enum Message {
    Run(Command),
    Edit(Action),
    /// A digit typed while the focus was not on the board.
    TypeOnBoard(Key),
    InputEdited,
    YourOutputEdited,
    Open(Blob),
    OpenYourOutput(Blob),
    Progress(usize),
    Opened(Result<Box<Document>, Refusal>),
    ContinueExport,
    ContinueSearch,
    /// Shows only the violation with this index.
    Spotlight(Option<usize>),
    FollowLink,
    Save,
    Notify(Notice),
}
