//! HTML and XML.

mod cells;
mod parse;
mod walk;

pub use cells::cell;
pub use parse::{Element, Node, may_start, parse};
pub use walk::walk;
