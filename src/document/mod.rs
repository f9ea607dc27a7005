//! A text with its grids: loading it, finding a grid again, and editing it.

mod findings;
mod loader;
mod pairs;
mod read;
mod text;

pub use findings::Outcomes;
pub use loader::Loader;
pub use read::Document;
pub use text::Text;
