//! The saved form of a piece of work.

use serde::{Deserialize, Serialize};

use super::file::{SavedFile, SavedMarks};
use super::large::{KEPT_BYTES, LargeTexts, Unsaved};
use super::text::{SavedText, TextKey};
use super::versions::AnyVersion;
use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::editor::file::File;
use crate::editor::files::{Choices, Files, Position};
use crate::editor::marks::Marks;
use crate::editor::rules_code;
use crate::editor::work::{Origin, Work};
use crate::notation::{from_any_line, to_line};
use crate::sudoku::Rules;
use crate::sudoku::any::Grid;

pub(super) const VERSION: u32 = 7;

/// Emptying or changing this many digits of a board makes it another grid, and no correction of it.
const OVERWRITTEN_DIGITS: usize = 9;

/// On a board with few digits, so does changing most of them, if they are this many.
const FEWEST_OVERWRITTEN_DIGITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "AnyVersion")]
pub struct Piece {
    pub(super) version: u32,
    pub(super) origin: Origin,
    pub(super) board: String,
    /// Those of the board, unless they are the classic ones.
    pub(super) rules: Option<String>,
    pub(super) chosen_rules: Option<String>,
    pub(super) stands_alone: bool,
    pub(super) files: Vec<SavedFile>,
    pub(super) file: usize,
    pub(super) chosen: usize,
    /// The first file has the puzzles, and the others their answers.
    pub(super) answers: bool,
    pub(super) judge: Option<String>,
    pub(super) output: SavedText,
}

impl Piece {
    /// It leaves out a text that the database has refused, and its origin says so. The error is a
    /// text that has to be written there first.
    pub(super) fn of(work: &Work, texts: &mut LargeTexts) -> Result<Self, Text> {
        let mut room = KEPT_BYTES;
        let files = work.files().list().iter().map(|file| SavedFile::of(file, texts, &mut room));
        let mut files: Vec<SavedFile> = match files.collect() {
            Ok(files) => files,
            Err(Unsaved::Unwritten(text)) => return Err(text),
            Err(Unsaved::Refused) => return Ok(Self::of_board(work)),
        };
        let (output, origin) = match texts.save_output(&work.your_output, &mut room) {
            Ok(output) => (output, work.origin),
            Err(Unsaved::Unwritten(text)) => return Err(text),
            Err(Unsaved::Refused) => (SavedText::default(), Origin::WithoutOutput),
        };
        let Position { file, grid: chosen } = work.position();
        if !(work.marks().is_empty() || work.is_in_step()) {
            files[file].marks.push(SavedMarks::new(None, work.marks()));
        }
        let (stands_alone, answers) = (work.stands_alone(), work.files().are_answers());
        Ok(Self {
            origin,
            stands_alone,
            files,
            file,
            chosen,
            answers,
            output,
            ..Self::of_board(work)
        })
    }

    /// Without any text.
    pub(super) fn of_board(work: &Work) -> Self {
        let marks = Some(work.marks()).filter(|marks| !marks.is_empty());
        let marks = marks.map(|marks| SavedMarks::new(None, marks)).into_iter().collect();
        Self {
            version: VERSION,
            origin: Origin::WithoutText,
            board: to_line(work.board(), '.'),
            rules: Some(work.rules()).filter(|it| !it.is_classic()).map(rules_code::write),
            chosen_rules: work.files().choices().rules.as_ref().map(rules_code::write),
            stands_alone: false,
            files: vec![SavedFile { marks, ..SavedFile::default() }],
            file: 0,
            chosen: 0,
            answers: false,
            judge: work.picked_judge().map(|judge| judge.name.into()),
            output: SavedText::default(),
        }
    }

    /// False if it is damaged.
    pub(super) fn is_readable(&self) -> bool {
        let Some(board) = self.read_board() else { return false };
        let fits = |saved: &SavedMarks| {
            let has_size = |marks: Marks| marks.clues.rules().size() == board.rules().size();
            saved.read().is_some_and(|marks| saved.grid.is_some() || has_size(marks))
        };
        self.file < self.files.len()
            && (self.files.iter().flat_map(|file| &file.rules).chain(&self.chosen_rules))
                .all(|code| rules_code::read(code).is_some())
            && self.files.iter().flat_map(|file| &file.marks).all(fits)
    }

    fn read_board(&self) -> Option<Grid> {
        let rules = self.rules.as_deref().map_or(Some(Default::default()), rules_code::read)?;
        rules.checked_grid(from_any_line(&self.board)?.values().clone())
    }

    pub fn board(&self) -> Grid {
        self.read_board().unwrap_or_default()
    }

    fn texts(&self) -> impl Iterator<Item = &SavedText> {
        self.files.iter().map(|file| &file.text).chain([&self.output])
    }

    /// Those of the large texts that it is made from.
    pub fn keys(&self) -> Vec<TextKey> {
        let mut keys: Vec<TextKey> = self.texts().flat_map(SavedText::keys).cloned().collect();
        keys.dedup();
        keys
    }

    pub fn bytes(&self) -> usize {
        self.texts().fold(0, |bytes, text| bytes.saturating_add(text.len()))
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.name.as_str()).filter(|name| !name.is_empty())
    }

    /// Its texts are still to be read. `None` if `texts` lacks one of them.
    pub fn unread_work(&self, texts: &mut LargeTexts) -> Option<Work> {
        self.work_with(texts, |file| file)
    }

    /// The same, but only its large texts are still to be read.
    pub fn work(&self, texts: &mut LargeTexts) -> Option<Work> {
        let mut room = KEPT_BYTES;
        self.work_with(texts, |file| match room.checked_sub(file.document.text().len()) {
            Some(left) => {
                room = left;
                File { document: Document::clone(&file.document).read_to_end().into(), ..file }
            }
            None => file,
        })
    }

    fn work_with(
        &self,
        texts: &mut LargeTexts,
        mut read: impl FnMut(File) -> File,
    ) -> Option<Work> {
        let file = |(index, saved): (usize, &SavedFile)| {
            saved.file(texts, self.answers && index > 0).map(&mut read)
        };
        let files = self.files.iter().enumerate().map(file).collect::<Option<_>>()?;
        let of_board = self.files[self.file].marks.iter().find(|marks| marks.grid.is_none());
        let (board, of_board) = (self.board(), of_board.and_then(SavedMarks::read));
        let of_board = of_board.map_or(Marks::none(&board), |marks| marks.under(board.rules()));
        let choices = Choices {
            judge: self.judge.as_deref().and_then(Judge::named),
            rules: self.chosen_rules.as_deref().and_then(rules_code::read),
        };
        let mut work = Work::new(board.clone(), None)
            .with_choices(choices)
            .with_marks(of_board.clone())
            .with_files(
                Files::new(files, self.answers),
                Position { file: self.file, grid: self.chosen },
            );
        work.origin = self.origin;
        work.your_output = texts.open_output(&self.output)?;
        Some(if self.stands_alone { work.with_lone_board(board, of_board) } else { work })
    }

    /// Empty work and untouched examples are not.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match self.origin {
            Origin::User => self.has_text() || !self.board().is_bare() || self.output.len() > 0,
            Origin::Example => false,
            Origin::WithoutText | Origin::WithoutOutput => true,
        }
    }

    pub(super) fn has_text(&self) -> bool {
        self.files.len() > 1 || !self.files[0].text.is_blank()
    }

    pub(super) fn has_same_grid_chosen(&self, other: &Self) -> bool {
        (self.file, self.chosen) == (other.file, other.chosen)
    }

    /// Whether its board is another grid than that of `older`, which has the same grid chosen.
    pub(super) fn overwrites(&self, older: &Self) -> bool {
        let [old, new] = [older, self].map(Self::board);
        let [had_areas, has_areas] = [&old, &new].map(|it| it.rules().description().has_areas());
        if old.rules().size() != new.rules().size() || (had_areas && !has_areas) {
            return true;
        }
        let (lost, digits) = (old.differing(&new).len(), old.filled().len());
        lost >= OVERWRITTEN_DIGITS || (lost >= FEWEST_OVERWRITTEN_DIGITS && lost * 2 > digits)
    }

    /// They differ at most in which grid is chosen, in choices that have no text to apply to, or in
    /// the name of their one file.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        let is_board_in_text = self.has_text() && !self.stands_alone;
        let has_same_files = || match (&self.files[..], &other.files[..]) {
            ([one], [other]) => one.has_content_of(other),
            (several, others) => several == others,
        };
        (self.origin, self.stands_alone, self.answers)
            == (other.origin, other.stands_alone, other.answers)
            && has_same_files()
            && self.output == other.output
            && (is_board_in_text || (&self.board, &self.rules) == (&other.board, &other.rules))
            && (!self.has_text()
                || (&self.judge, &self.chosen_rules) == (&other.judge, &other.chosen_rules))
    }
}
