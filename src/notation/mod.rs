//! Text to grids, with the place of each cell, or to problems; and grids to text.
//!
//! One reader serves every notation. Bytes flow through these stages, in order:
//!
//! | stage | job |
//! |---|---|
//! | `decode` | UTF-16 to UTF-8 |
//! | `reader` | chunks to lines; `common` recognises the usual lines without the next three stages |
//! | `glyph` | a line to classified characters |
//! | `records` | characters to records: a line, or the inside of a pair of brackets |
//! | `runs`, `margins`, `split`, `bars`, `classify` | a record to whole grids, a row, a rule or text |
//! | `assemble`, `decoration`, `group`, `fit`, `columns`, `emit` | rows to grids |

mod assemble;
mod bars;
mod bytes;
mod classify;
mod columns;
mod common;
mod decoration;
mod emit;
mod entry;
mod fit;
mod glyph;
mod group;
mod margins;
mod reader;
mod records;
mod rewrite;
mod row;
mod runs;
mod split;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod write;

pub use bytes::binary::Binary;
pub use bytes::decode::Decoder;
pub use entry::{Entry, Fault, Notation, Place, Problem, Span, Summary};
pub use reader::{LINE_LIMIT, Reader};
pub use rewrite::rewritings;
pub use write::{Format, from_line, to_line};
