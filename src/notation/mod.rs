//! Text to grids, with the place of each cell, or to problems; and grids to text.
//!
//! One reader serves every notation. It rests on three principles:
//!
//! 1. The rows of a grid share one skeleton, whatever that is.
//! 2. Every cell-like token is in a grid, a label or a count, is plainly text, or is reported.
//! 3. Readings compete, and a tie is reported.
//!
//! | stage | job |
//! |---|---|
//! | `bytes` | names files that are not text; UTF-16 to UTF-8 |
//! | `stream` | a file or a pipe to chunks |
//! | `reader`, `passage` | cut the input where no grid is under way, and drive the stages below |
//! | `lex` | a line to tokens |
//! | `strips` | tokens to sequences of cells, each with its skeleton |
//! | `grids` | strips to blocks, by the cheapest reading |
//! | `report` | blocks to entries and problems; an account of the other strips |
//! | `template` | the fast path: more grids with the skeleton of the last |
//! | `names` | what the text calls each grid |

mod bytes;
mod entry;
mod grids;
mod lex;
mod names;
mod numbers;
mod passage;
mod reader;
mod report;
mod rewrite;
mod source;
mod stream;
mod strips;
mod template;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod write;

pub use bytes::binary::{Binary, PictureFormat};
pub use bytes::decode::Decoder;
pub use entry::{
    Content, Entry, Fault, Finding, Notation, Outcome, Place, Problem, Sink, Span, Summary,
};
pub use names::Naming;
pub use numbers::Numbers;
pub use reader::{LINE_LIMIT, Reader};
pub use rewrite::rewritings;
#[cfg(not(target_arch = "wasm32"))]
pub use stream::Stream;
pub use stream::{End, Queue};
pub use write::{Format, from_line, to_line};
