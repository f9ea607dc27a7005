//! What the page shows of the work. It follows from what `check` decides, and the components draw it.

mod diagnosis;
mod headline;
mod looks;
mod next_step;
mod results;
mod standing;
mod tone;

pub use diagnosis::Diagnosis;
pub use headline::Headline;
pub use looks::{Look, Looks, Mark, Writer};
pub use next_step::{Offer, advice, outlook};
pub use results::{Checker, Results, SolutionCount};
pub use standing::{Standing, Totals};
pub use tone::Tone;
