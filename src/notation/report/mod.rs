//! Blocks to entries, and an account of every strip that is in no block.

mod count;
mod diagnose;
mod ledger;
mod reading;
mod stray;

pub use count::Count;
pub use ledger::Ledger;
pub use reading::{ENDLESS, warning};
pub use stray::Stray;
