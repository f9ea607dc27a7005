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
#[cfg(command)]
mod kinds;
#[cfg(command)]
mod range;
mod recipe;
mod ring;
#[cfg_attr(command, allow(unused))]
pub mod showcase;
#[cfg(command)]
mod sized;
mod sound;
mod sparse;
#[cfg(command)]
mod suite;
#[cfg(all(test, command))]
mod tests;
mod totals;

#[cfg(command)]
pub use suite::Suite;
