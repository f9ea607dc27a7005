//! The judges, comparing a program's output with theirs, and making and shrinking tests.

pub mod compare;
pub mod judge;
#[cfg(command)]
pub mod shrink;
// The page needs only the showcase's recipes.
#[cfg(any(command, page))]
#[cfg_attr(page, allow(dead_code))]
pub mod tricky;
