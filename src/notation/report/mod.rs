//! Blocks to entries, and an account of every strip that is in no block.

mod diagnose;
mod ledger;
mod reading;

pub use ledger::Ledger;
