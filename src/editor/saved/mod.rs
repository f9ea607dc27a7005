//! Saved work. Every released version must keep opening; `docs/storage.md` has the formats.
//!
//! | file | job |
//! |---|---|
//! | `store` | what the browser's two stores offer |
//! | `piece` | the saved form of one piece of work |
//! | `version_1` | reads the form that came before |
//! | `slots` | the pieces in the store that all tabs share |
//! | `visit` | what the next visit or reload starts with |
//! | `homes` | which slot each of this tab's pieces replaces |
//! | `overview` | what the page shows of it |
//! | `shelf` | puts these together for one tab |

mod homes;
mod overview;
mod piece;
mod shelf;
mod slots;
mod store;
mod version_1;
mod visit;

pub use overview::{Earlier, Overview, Trouble};
pub use shelf::Shelf;
pub use slots::SlotKey;
pub use store::Store;
