//! The page that `editor`, `browser` and `ui` replace.

#[cfg(target_arch = "wasm32")]
mod browser;
mod editor;
#[cfg(target_arch = "wasm32")]
pub mod ui;
