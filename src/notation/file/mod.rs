//! A file to text: what kind it is, its encoding, and the cells of a workbook.

mod kind;
mod open;
#[cfg(feature = "workbooks")]
pub mod workbook;

pub use kind::{NotText, PictureFormat, WORKBOOK_LIMIT};
pub use open::Opened;
#[cfg(command)]
pub use open::text_of;
