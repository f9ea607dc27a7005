//! JSON, with comments, and the literals of Python and JavaScript that keep to its grammar.

mod parse;
mod walk;

pub use parse::{Failure, Json, Node, may_start, parse};
pub use walk::walk;
