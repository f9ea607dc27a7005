//! What components do besides drawing: listening, saving, reading files and searching.

mod album;
mod copy;
mod derived;
mod diagnosis;
mod double_taps;
mod import;
mod job;
mod language;
mod latest;
mod links;
mod listener;
mod page_keys;
mod photos;
mod row_window;
mod saving;
mod sliced;
mod steady;
mod transfers;

pub use album::{Photo, Shot, WholePhoto};
pub use copy::use_copy;
pub use derived::{use_comparison, use_read_work, use_reading_on, use_table};
pub use diagnosis::{use_diagnosis, use_verdict};
pub use double_taps::use_double_tap_guard;
pub use import::{ImportHandle, use_import};
pub use job::{JobHandle, use_job, use_job_for};
pub use language::{use_language, use_language_choice};
pub use latest::use_latest;
pub use links::use_links;
pub use listener::use_listener;
pub use page_keys::use_page_keys;
pub use row_window::use_row_window;
pub use saving::{SharedShelf, ShelfAction, use_saving};
pub use sliced::Sliced;
pub use steady::use_steady_while_focused;
pub use transfers::use_page_transfers;
