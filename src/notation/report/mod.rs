//! Blocks to entries, and an account of every strip that is in no block.

mod context;
mod count;
mod diagnose;
mod leftover;
mod reading;

pub use context::Context;
pub use count::Count;
pub use leftover::Leftover;
pub use reading::{ENDLESS, warning};
