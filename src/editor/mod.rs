//! The page's state, the actions that change it, and its saved form. Knows no DOM.

mod action;
pub mod batch;
pub mod census;
mod clues;
mod cursor;
mod doubts;
pub mod examples;
pub mod excerpt;
mod history;
pub mod import;
pub mod keys;
pub mod link;
mod marks;
pub mod notice;
pub mod saved;
pub mod shown;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text_marks;
mod work;

pub use action::{Action, Spotlight};
pub use marks::Marks;
pub use state::Editor;
pub use work::{Origin, PieceId, Work};
