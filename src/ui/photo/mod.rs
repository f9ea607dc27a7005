//! A picture beside the board: its straightened grid, its doubtful cells, and its corners.

mod canvas;
mod corners;
mod doubts;
mod pane;
mod remarks;

pub use canvas::Canvas;
pub use corners::CornerDialog;
pub use doubts::Doubts;
pub use pane::PhotoPane;
pub use remarks::PictureRemarks;
