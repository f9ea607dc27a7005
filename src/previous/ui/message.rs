//! Everything that can happen to the page.

use web_sys::Blob;

use super::notices::Notice;
use super::transfer::Destination;
use crate::document::Document;
use crate::notation::Format;
use crate::previous::browser::files::Refusal;
use crate::previous::editor::Action;
use crate::previous::editor::examples::Example;
use crate::previous::editor::keys::Key;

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
