//! Seeded tests that catch wrong programs, by kinds of fault.
//!
//! A program is only wrong where it disagrees with the judge. So a grid breaks as little as it can,
//! and leaves a program that overlooks one thing nothing else to find.
//!
//! | file | job |
//! |---|---|
//! | `recipe` | randomness, and grids that are made on demand |
//! | `sound` | grids without a repeat |
//! | `sparse` | repeats in grids that may have empty cells |
//! | `ring` | the smallest sets of units that a full grid can break |
//! | `full` | full grids that break them |
//! | `totals` | full grids whose repeats keep sums, products and the like |
//! | `range` | numbers that are no digits |
//! | `sized` | boards of other sizes |
//! | `kinds` | a recipe for every unit, position and digit |
//! | `suite` | whole inputs for a judge |
//! | `showcase` | one input with as many kinds as fit |

mod full;
#[cfg(not(target_arch = "wasm32"))]
mod kinds;
#[cfg(not(target_arch = "wasm32"))]
mod range;
mod recipe;
mod ring;
pub mod showcase;
#[cfg(not(target_arch = "wasm32"))]
mod sized;
mod sound;
mod sparse;
#[cfg(not(target_arch = "wasm32"))]
mod suite;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod totals;

#[cfg(not(target_arch = "wasm32"))]
pub use suite::Suite;
