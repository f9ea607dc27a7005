//! Cells that say where they go: `{"row": 0, "col": 4, "value": 7}`, `r1c5=7`, `1,5,7` and the like.

mod fields;
mod grid;
mod lines;
mod lists;
mod record;
mod table;
mod terms;

pub use fields::{Fields, Key, are_out_of_order};
pub use grid::FEWEST_CLUES;
pub use lines::RecordLines;
pub use lists::Lists;
pub use record::{Address, Record};
pub use table::Heading;
