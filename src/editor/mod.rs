//! The page's state, the actions that change it, and its saved form. Knows no DOM.

mod action;
pub mod answers;
pub mod batch;
mod clues;
mod cursor;
mod doubts;
pub mod drawing;
pub mod examples;
pub mod excerpt;
mod file;
mod files;
mod history;
pub mod import;
pub mod keys;
pub mod link;
mod marks;
pub mod notice;
mod overtyping;
pub mod pairs;
pub mod refusal;
mod rows;
mod rules;
mod rules_code;
pub mod saved;
pub mod shown;
pub mod spoilers;
mod state;
pub mod taps;
#[cfg(all(test, command))]
mod tests;
pub mod text_marks;
pub mod trail;
pub mod typing;
pub mod view;
mod work;

pub use action::{Action, RuleChange, Spotlight};
pub use file::{File, Picture};
pub use state::{Editor, Mode};
pub use work::{Binding, Origin, PieceId, Work};
