//! The input, the two outputs, and what belongs with them.

mod input;
mod judge_output;
mod notes;
mod text_box;
mod your_output;

pub use input::Input;
pub use judge_output::JudgeOutput;
pub use notes::Notes;
pub use your_output::YourOutput;
