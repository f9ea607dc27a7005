//! Puzzles that state their own rules, in the forms that people exchange.
//!
//! | file | job |
//! |---|---|
//! | `solo` | the game IDs of Simon Tatham's Solo |
//! | `sumocue` | SumoCue's killers and jigsaws |
//! | `map` | a jigsaw's regions, from a file of their own |
//! | `fpuzzles` | the JSON of f-puzzles |
//! | `link`, `lz_string` | that JSON from a link, or why a link holds no puzzle |

mod fpuzzles;
mod link;
mod lz_string;
#[cfg(command)]
mod map;
mod solo;
mod sumocue;

pub use lz_string::UNPACKED_LIMIT;
#[cfg(command)]
pub use map::read_map;

use super::board::{Board, FoundBoard, GridKind, Likelihood, Stated};
use super::{Fault, Notation, Span};
use crate::sudoku::{AnyRules, Description};

/// A puzzle as a text gives it, before its rules are known to make sense.
struct Written {
    description: Description,
    /// A digit or 0 for each cell.
    values: Vec<u8>,
}

/// What a reader of one form finds in a word.
struct Match {
    /// Within the word.
    span: Span,
    read: Result<Written, Fault>,
    likelihood: Likelihood,
}

impl Match {
    fn sure(span: Span, read: Result<Written, Fault>) -> Self {
        Self { span, read, likelihood: Likelihood::Sure }
    }

    fn found(self, offset: usize) -> FoundBoard {
        let span = offset + self.span.start..offset + self.span.end;
        let read = self.read.and_then(|Written { description, values }| {
            Ok(Board::new(values, Stated::All(AnyRules::new(description).map_err(Fault::Rules)?)))
        });
        let read = read.map_err(|fault| (fault, span.clone()));
        let (notation, kind) = (Notation::Puzzle, GridKind::WithRules);
        FoundBoard {
            span,
            notation,
            kind,
            read,
            cells: Vec::new(),
            remark: None,
            is_matrix: false,
            likelihood: self.likelihood,
        }
    }
}

/// Those in the line at this span.
pub fn puzzles_in(line: Span, text: &[u8]) -> Vec<FoundBoard> {
    let bytes = &text[line.clone()];
    // Every form has one of these.
    if !bytes.iter().any(|byte| b":/=#".contains(byte)) && !link::may_be_bare(bytes) {
        return Vec::new();
    }
    let is_sign = |byte: &u8| byte.is_ascii_graphic() && !b"\"'`<>()[]|;".contains(byte);
    let is_alone = !bytes.trim_ascii().iter().any(u8::is_ascii_whitespace);
    let words = bytes.split(|byte| !is_sign(byte)).filter_map(|word| str::from_utf8(word).ok());
    let puzzle = |word: &str| {
        let found =
            sumocue::find(word).or_else(|| solo::find(word)).or_else(|| link::find(word, is_alone));
        Some(found?.found(line.start + (word.as_ptr().addr() - bytes.as_ptr().addr())))
    };
    words
        .filter(|word| word.bytes().any(|byte| byte.is_ascii_digit() || byte == b'/'))
        .filter_map(puzzle)
        .collect()
}

/// `None` unless the JSON object at this span is one of f-puzzles.
pub fn fpuzzles_object(span: Span, text: &[u8]) -> Option<FoundBoard> {
    let read = fpuzzles::read(&serde_json::from_slice(&text[span.clone()]).ok()?)?;
    Some(Match::sure(span, read).found(0))
}
