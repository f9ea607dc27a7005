//! Lines to strips, each with the gap before it and its role. Nothing here cuts them into grids.

mod attached;
mod collect;
mod cut;
mod flow;
mod items;
mod line;
mod role;

pub use attached::mark_slips;
pub use collect::Strips;
pub use role::{PART_OF_A_RUN, Role, counts_from, dressing, is_set_apart};
