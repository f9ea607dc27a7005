//! A file to text: what kind it is, its encoding, and the cells of a workbook.

mod kind;
mod open;
#[cfg(any(not(target_arch = "wasm32"), feature = "workbook"))]
pub mod workbook;

pub use kind::{NotText, PictureFormat, WORKBOOK_LIMIT};
pub use open::Opened;
#[cfg(not(target_arch = "wasm32"))]
pub use open::text_of;
