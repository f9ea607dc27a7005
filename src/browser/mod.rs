//! The browser's services, behind calls that never throw.

pub mod clipboard;
pub mod database;
pub mod download;
pub mod keyboard;
pub mod location;
pub mod picture;
pub mod source;
pub mod storage;
mod svg;
pub mod task;
pub mod text_area;
pub mod time;
pub mod transfer;
mod workbook;
mod worker;
