//! What the page shows of the work. It follows from what `check` decides, and the components draw it.

mod cautions;
mod diagnosis;
mod headline;
mod layout;
mod looks;
mod next_step;
mod results;
mod rule_notes;
pub mod shapes;
mod standing;
mod table;
mod tone;
mod totals;

pub use cautions::{Caution, cautions};
pub use diagnosis::Diagnosis;
pub use headline::Headline;
pub use layout::Layout;
pub use looks::{Look, Looks, Mark, Symbol, Writer};
pub use next_step::{Offer, caveat, clue_advice, other_judge, solvability};
pub use results::{Checker, Results, SolutionCount};
pub use rule_notes::{RuleNotes, RuleOffer};
pub use standing::Standing;
pub use table::{Line, Listed, Table};
pub use tone::Tone;
pub use totals::{Filter, Total, Totals};
