//! Choosing and drawing rules.

mod form;
mod menu;
mod notes;
mod pad;
mod sketch;

pub use menu::RuleMenu;
pub use notes::RuleNotesView;
pub use pad::DrawingPad;
pub use sketch::Sketch;
