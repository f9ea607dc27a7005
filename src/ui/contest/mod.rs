//! What only a contest programmer needs.

mod copy_as;
mod examples;
mod judge_picker;
mod tools;

pub use tools::ContestTools;
