//! The page's state, the actions that change it, and its saved form. Knows no DOM.

pub mod examples;
pub mod link;
