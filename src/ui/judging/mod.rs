//! The judge, its output, and how the user's compares with it.

mod comparison;
mod judge_output;
mod judge_picker;
mod one_a_run;
mod outputs;
mod side_by_side;
mod your_output;

pub use judge_picker::JudgePicker;
pub use outputs::Outputs;
pub use side_by_side::SideBySide;
