//! The input, and what belongs with it.

mod answers;
mod input;
mod notes;
mod text_box;

pub use input::Input;
pub use notes::Notes;
pub use text_box::{Bulk, TextBox};
