//! What a text calls its grids: a field beside one, or a title just above it.
//!
//! Names never change what is read. They are looked for afterwards, in the text around each grid.

mod named_reader;
mod namer;
mod row;
#[cfg(all(test, command))]
mod tests;
mod title;
mod words;

pub use named_reader::NamedReader;
pub use namer::Naming;
