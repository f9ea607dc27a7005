//! `find` gives a board's mesh, `network` what each `view` holds, and `doubt` says which to ask about.

mod board;
mod doubt;
mod find;
mod grey;
mod guess;
mod network;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod worker;

pub use board::locate;
pub use grey::grey;
pub use worker::answer_page;
