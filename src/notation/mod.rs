//! Text to grids, with the place of each cell, or to problems; and grids to text.
//!
//! One reader serves every notation. `docs/architecture.md` follows an input through it.
//!
//! 1. A format with a grammar is parsed, not guessed.
//! 2. In plain text, the rows of a grid share one skeleton. Readings compete, and a tie is reported.
//! 3. A cell that says where it belongs goes there.
//! 4. What is laid out like a grid and was not read is reported, whatever its signs are.
//!
//! | stage | job |
//! |---|---|
//! | `file`, `stream` | a file or a pipe to chunks of text, or what it is instead |
//! | `reader`, `passage`, `ending` | cut the input where no grid is under way, and drive the stages below |
//! | `scan` | hands each section to its parser: JSON, markup, or plain lines |
//! | `lex`, `strips` | a line to tokens, and those to sequences of cells, each with its role |
//! | `sizes`, `rules`, `board` | boards of other sizes, and puzzles that state their rules |
//! | `records` | cells with a row and a column to a grid |
//! | `grids`, `alignment` | strips to blocks, by the cheapest reading |
//! | `report`, `shapes` | blocks to entries and problems; an account of all else |
//! | `template` | the fast path: more grids with the skeleton of the last |
//! | `names` | what the text calls each grid |

mod alignment;
mod board;
mod distinct;
mod ending;
mod entry;
mod file;
mod grids;
mod html;
mod lex;
mod names;
mod numbers;
mod passage;
mod passage_text;
mod pattern;
mod reader;
mod records;
mod report;
#[cfg_attr(command, allow(unused))]
mod rewrite;
mod rules;
mod scan;
mod shapes;
mod sizes;
mod stream;
mod strip;
mod strips;
mod template;
#[cfg(all(test, command))]
mod tests;
mod write;

pub use board::{Board, Stated};
pub use entry::{
    Content, Entry, Fault, Finding, Form, Notation, Outcome, Place, Problem, Sink, Span, Summary,
};
#[cfg(workbook_worker)]
pub use file::workbook::answer_workbook;
pub use file::{NotText, PictureFormat, WORKBOOK_LIMIT};
pub use names::{NamedReader, Naming};
pub use numbers::Numbers;
pub use reader::{LINE_LIMIT, Reader, StateList};
#[cfg_attr(command, allow(unused))]
pub use rewrite::rewritings;
pub use rules::UNPACKED_LIMIT;
#[cfg(command)]
pub use rules::read_map;
#[cfg(command)]
pub use stream::{CHUNK_BYTES, Stream};
pub use stream::{End, Queue};
#[cfg(command)]
pub use write::spell_values;
#[cfg_attr(command, allow(unused))]
pub use write::{Format, from_any_line, from_line, in_signs, to_line};
