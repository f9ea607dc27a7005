//! Everything that can happen to the page's state.

use std::rc::Rc;

use super::drawing::AreaKind;
use super::examples::Example;
use super::excerpt::BoxEdit;
use super::file::File;
use super::files::Position;
use super::keys::{Key, Shortcut};
use super::notice::Notice;
use super::refusal::Refusal;
use super::spoilers::Secret;
use super::work::Work;
use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::notation::Span;
use crate::sudoku::any::{Cell, Grid, Violation};
use crate::sudoku::{Alphabet, BoxShape, Digit, Variant};

pub enum Action {
    Press(Key),
    MoveTo(Cell),
    /// Fills the empty cells from this solution.
    Complete(Grid),
    /// The same, for the cursor's cell alone.
    Reveal(Grid),
    /// Writes the right digits over wrong entries, or over wrong clues.
    Mend {
        right: Grid,
        are_clues: bool,
    },
    /// Confirms or corrects a doubtful cell.
    Settle(Cell, Option<Digit>),
    LockClues,
    UnlockClues,
    /// Starts or ends marking clues one by one.
    MarkClues(bool),
    ToggleClue(Cell),
    /// Puts this in the place of a clue, after a key was refused there.
    ChangeClue(Cell, Option<Digit>),
    ChangeRules(RuleChange),
    /// Starts or ends drawing areas.
    Draw(Option<AreaKind>),
    /// The cells of a drag or a tap, while areas are drawn.
    Stroke(Vec<Cell>),
    /// Tells a mistake's right digit, and takes the cursor there.
    ShowDigit(Secret),
    /// Takes each pair of grids in the text as clues and answer.
    TakePairs,
    /// A grid of the chosen file.
    Choose(usize),
    /// A grid of any file.
    GoTo(Position),
    /// Selects the problem of this grid in the input box, or else that of the whole text.
    ShowProblem(Option<usize>),
    /// By its index among the document's warnings.
    ShowWarning(usize),
    EditInput(BoxEdit),
    /// A paste that was too long to go through the input box.
    Insert {
        into: Rc<Document>,
        over: Span,
        text: Text,
    },
    TypeOutput(String),
    SetOutput(String),
    PickJudge(Option<&'static Judge>),
    Undo,
    Redo,

    // These put the work away, and bring another piece.
    Clear,
    Resize(usize),
    Import(Vec<File>),
    /// More answers to one puzzle stay in the piece.
    CheckAnswers(Vec<File>),
    /// So does a picture that was read again, if it is one of several files.
    Reread {
        picture: u32,
        read: File,
    },
    Load(Example),
    Open(Box<Work>),

    // These are no step of the user's work.
    Spotlight(Option<Spotlight>),
    ShowMistakes(bool),
    /// The board has no mistake any more, so the next is a secret again.
    Mended,
    Notify(Notice),
    Dismiss,
    /// A long text has been read to its end, after an edit.
    FinishReading(Rc<Document>),
    /// The comparison is done, and this is the first grid that differs.
    FirstDifference(usize),
    /// So many of the pieces that were put away have been saved.
    Shelved(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    Boxes(BoxShape),
    Diagonals(bool),
    Windows(bool),
    Alphabet(Alphabet),
    /// The other cells are in none, and those without a sum have none.
    FinishCages,
    RemoveCages,
    /// The board does not have a rule that its picture hinted at.
    RuleOut(Variant),
}

/// The finding that the user points at, which stands out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spotlight {
    Violation(Rc<Violation>),
    Mistake(Cell),
}

impl Spotlight {
    pub fn violation(&self) -> Option<Violation> {
        if let Self::Violation(violation) = self { Some(**violation) } else { None }
    }

    pub fn mistake(&self) -> Option<Cell> {
        if let Self::Mistake(cell) = self { Some(*cell) } else { None }
    }
}

impl Action {
    /// It can come between two keys, so it ends neither a run of typing nor a notice.
    pub fn is_aside(&self) -> bool {
        matches!(
            self,
            Self::Spotlight(_)
                | Self::ShowMistakes(_)
                | Self::Mended
                | Self::Notify(_)
                | Self::Dismiss
                | Self::FinishReading(_)
                | Self::FirstDifference(_)
                | Self::Shelved(_)
        )
    }
}

impl From<Refusal> for Action {
    fn from(refusal: Refusal) -> Self {
        Self::Notify(Notice::Refused(refusal))
    }
}

impl From<Shortcut> for Action {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Undo => Self::Undo,
            Shortcut::Redo => Self::Redo,
        }
    }
}
