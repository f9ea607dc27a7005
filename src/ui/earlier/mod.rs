//! Saved work: the pieces that are not on screen, and what could not be saved.

mod item;
mod list;
mod thumbnail;
mod warning;

pub use list::EarlierWork;
pub use warning::SaveWarning;
