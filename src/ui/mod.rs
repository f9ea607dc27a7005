//! The page: Yew function components, and hooks for what they do besides drawing.
//!
//! `app` holds the one state. Props go down, and `on_action` callbacks come up.

mod board;
mod earlier;
mod header;
mod hooks;
mod keypad;
mod menu;
mod notices;
mod progress;
mod reducer;
mod report;
mod texts;
mod tools;
