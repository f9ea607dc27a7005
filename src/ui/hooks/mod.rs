//! What components do besides drawing: listening, saving, reading files and searching.

mod copy;
mod derived;
mod diagnosis;
mod double_taps;
mod import;
mod job;
mod language;
mod links;
mod listener;
mod page_keys;
mod photos;
mod saving;
mod sliced;
mod transfers;

pub use copy::use_copy;
pub use derived::{use_comparison, use_read_document, use_reading_on, use_results};
pub use diagnosis::{use_diagnosis, use_verdict};
pub use double_taps::use_double_tap_guard;
pub use import::{ImportHandle, use_import};
pub use job::{JobHandle, use_job, use_job_for};
pub use language::{use_language, use_language_choice};
pub use links::use_links;
pub use listener::use_listener;
pub use page_keys::use_page_keys;
pub use photos::{Photo, Shot};
pub use saving::{ShelfAction, use_saving, use_shelf};
pub use sliced::Sliced;
pub use transfers::use_page_transfers;
