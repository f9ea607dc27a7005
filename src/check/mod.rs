//! Decides what a grid is worth. The page, the command and the library only show what it says.
//!
//! | file | job |
//! |---|---|
//! | `written` | under which rules a grid is checked |
//! | `scope` | which boards a judge takes |
//! | `case` | a grid with its puzzle and its doubts |
//! | `verdict` | a case to its verdict, with the reasons |
//! | `searches` | the quickest search for a case with any rules |
//! | `requirement` | what `--require` asks of a verdict |
//! | `pairs` | which grids of one text are a puzzle and its answer |
//! | `in_order` | which puzzle of one input an answer in another belongs to |

mod case;
mod in_order;
mod pairs;
#[cfg(command)]
mod requirement;
mod scope;
#[cfg_attr(command, allow(unused))]
pub mod searches;
#[cfg(all(test, command))]
mod tests;
mod verdict;
mod written;

pub use case::{Case, Puzzle};
#[cfg_attr(command, allow(unused))]
pub use in_order::{CountsDiffer, InOrder, puzzle_index};
#[cfg_attr(command, allow(unused))]
pub use pairs::{Pairer, Role, look_paired};
#[cfg(command)]
pub use requirement::{Requirement, Shortfall};
pub use scope::Scope;
pub use verdict::{Check, Reason, Verdict};
#[cfg_attr(command, allow(unused))]
pub use written::{DefaultRules, OtherCase, RuleSource, Written};
