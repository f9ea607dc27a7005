//! For several grids: their totals, the table of results, and the ways to move among them.

mod cautions;
mod csv;
mod grid_number;
mod overview;
mod rows;
mod steps;
mod table;
mod totals;

pub use overview::Overview;
