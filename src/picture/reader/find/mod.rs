//! Finds boards by their lines, or by the gaps between their tiles. It reads no digits.
//!
//! Any shape like a cell is a seed. A lattice grows from it along the lines, and is a board if it
//! ends after nine, six or four cells each way. One that ends after three may be a board's boxes.
//! Where none grows, the shapes may still stand as nine by nine tiles.

mod extent;
mod frame;
mod guided;
mod junction;
mod lattice;
mod mesh;
mod pyramid;
mod search;
mod seeds;
mod shapes;
mod tiles;

pub use self::guided::within;
pub use self::mesh::Mesh;
pub use self::pyramid::{Point, Pyramid};
pub use self::search::{Evidence, Found, Search};
// By a relative path, since scripts/model/find_boards.rs takes this folder too.
use super::statistics;
