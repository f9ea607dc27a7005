//! What the page has to say about the board.

mod clues;
mod findings;
mod listing;
mod mistakes;
mod pair_offer;
mod problem_offer;
mod solvability;
mod verdict;
mod violations;
mod welcome;

pub use findings::Findings;
pub use verdict::Verdict;
pub use welcome::Welcome;
