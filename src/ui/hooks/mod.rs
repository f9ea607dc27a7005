//! What components do besides drawing: listening, saving, reading files and searching.

mod copy;
mod derived;
mod import;
mod job;
mod listener;
mod sliced;

pub use copy::use_copy;
pub use derived::{use_comparison, use_read_document, use_reading_on, use_solutions};
pub use import::{ImportHandle, use_import};
pub use job::{JobHandle, use_job};
pub use listener::use_listener;
pub use sliced::Sliced;
