//! What the page has to say about the board, the other grids and the user's output.

mod batch;
mod comparison;
mod findings;
mod grid_number;
mod judge_picker;
mod listing;
mod mistakes;
mod one_a_run;
mod outlook;
mod pair_offer;
mod range_offer;
mod side_by_side;
mod solution_counts;
mod totals;
mod verdict;
mod violations;
mod welcome;

pub use batch::Batch;
pub use comparison::ComparisonReport;
pub use findings::Findings;
pub use judge_picker::JudgePicker;
pub use totals::TotalsLine;
pub use verdict::Verdict;
