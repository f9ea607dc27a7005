//! Saved work. Every released version must keep opening; `docs/storage.md` has the formats.
//!
//! | file | job |
//! |---|---|
//! | `store` | what the browser's two stores offer |
//! | `piece`, `file`, `text` | the saved form of one piece of work |
//! | `versions`, `version_1` | read each version of that form |
//! | `large`, `catalogue` | the texts that go to the database |
//! | `slots` | the pieces in the store that all tabs share |
//! | `visit` | what the next visit or reload starts with |
//! | `piece_slots` | which slot each of this tab's pieces replaces |
//! | `overview` | what the page shows of it |
//! | `shelf` | puts these together for one tab |

mod catalogue;
mod file;
mod large;
mod overview;
mod piece;
mod piece_slots;
mod shelf;
mod slots;
mod store;
mod text;
mod version_1;
mod versions;
mod visit;

pub use large::{LargeText, LargeTexts};
pub use overview::{Earlier, Overview, Trouble};
pub use shelf::Shelf;
pub use slots::SlotKey;
pub use store::Store;
pub use text::TextKey;
