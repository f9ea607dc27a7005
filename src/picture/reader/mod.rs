//! Reads the boards of a picture.
//!
//! | file | job |
//! |---|---|
//! | `picture` | colours, and what shows through where they are transparent |
//! | `find` | the mesh of each board |
//! | `view`, `network`, `guess` | one cell: its pixels, a network's outputs, and what they mean |
//! | `cells` | a guess for each cell of a board |
//! | `pencil_marks`, `ghosts` | small or faint digits that are none, by the board's others |
//! | `surface` | each cell's shade and ink, and the weight of each line |
//! | `variant` | the rules that a board shows |
//! | `clues` | print beside handwriting, and two inks on a screen |
//! | `doubt` | the cells to ask about |
//! | `board` | those steps for one board |
//! | `boards` | which of a picture's boards count, and their order |
//! | `worker` | the same for the page |

mod board;
mod boards;
mod cells;
mod clues;
mod doubt;
mod find;
mod ghosts;
mod guess;
mod network;
mod pencil_marks;
mod picture;
mod statistics;
mod surface;
#[cfg(all(test, command))]
mod tests;
mod variant;
mod view;
#[cfg(picture_worker)]
mod worker;

#[cfg(command)]
pub use self::{boards::read, picture::opaque};
#[cfg(picture_worker)]
pub use worker::answer_page;
