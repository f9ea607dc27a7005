//! A Sudoku validator that reads what people paste, and explains every violation.
//!
//! Parse a [`Grid`] and ask for its verdict, violations, solutions or mistakes. [`read`] takes a
//! whole file, and [`check_answers`] a file of answers with their puzzles. A [`Puzzle`] has any
//! size and rules. Rows, columns and boxes count from 1.
//!
//! ```
//! use sudoku_check::{Grid, State};
//!
//! let grid: Grid = "1 2 3 4 5 6 7 8 9\n".repeat(9).parse()?;
//! assert_eq!(grid.state(), State::Conflict);
//! for violation in grid.violations() {
//!     println!("{violation}");
//! }
//! # Ok::<(), sudoku_check::Problem>(())
//! ```

// docs/architecture.md has the map of the modules.

#![warn(missing_docs)]
// The library alone and the workers use only a part of what the command and the page share.
#![cfg_attr(not(any(command, page)), allow(dead_code, unused_imports))]

mod api;
#[cfg(page)]
mod browser;
mod check;
#[cfg(command)]
mod cli;
mod contest;
#[cfg(command)]
mod cores;
#[cfg_attr(command, allow(unused))]
mod document;
#[cfg(any(page, all(test, command)))]
#[cfg_attr(command, allow(unused))]
mod editor;
#[cfg(all(any(test, fuzzing), command))]
mod invariants;
mod notation;
mod picture;
mod sudoku;
#[cfg(all(test, command))]
mod testing;
#[cfg(page)]
mod ui;
mod wording;

pub use api::puzzle::{self, Puzzle};
pub use api::{
    Cell, Check, Checked, Finding, Findings, Grid, Mistakes, Problem, Solutions, State, Unit,
    Verdict, Violation, check_answers, check_pairs, read, read_puzzles,
};

/// The judge's answers to a text, as the command prints them on standard output without options.
///
/// An unreadable grid gives the line `ERROR`. The command's messages are left out; [`read`] has
/// those. A picture gives nothing, and neither does a text with a line over the limit.
///
/// ```
/// let input = format!("1\n{}", "1 2 3 4 5 6 7 8 9\n".repeat(9));
/// assert_eq!(sudoku_check::judge_output(input.as_bytes()), "Wrong\n");
/// ```
pub fn judge_output(input: &[u8]) -> String {
    use notation::{End, Fault, Finding, Problem};
    let (mut output, mut judge, mut index) = (String::new(), None, 0);
    for found in notation::Queue::new(input, None) {
        match found {
            Ok(Finding::Grid(entry)) => {
                let first = || contest::judge::Judge::for_input(entry.notation, entry.counted);
                let judge = *judge.get_or_insert_with(first);
                judge.write_answer(index, &entry, &judge.scope(None), &mut output);
                index += 1;
            }
            Err(End::Read(Some(Problem { fault: Fault::LineTooLong, .. }))) => output.clear(),
            Ok(Finding::Warning(_)) | Err(_) => {}
        }
    }
    output
}

/// Keeps the manual's example compiling.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

/// The binary's entry point, and no part of the library's interface.
#[doc(hidden)]
#[cfg(command)]
pub use cli::run;
#[doc(hidden)]
#[cfg(fuzzing)]
pub use invariants::check_all;
#[doc(hidden)]
#[cfg(workbook_worker)]
pub use notation::answer_workbook;
#[doc(hidden)]
#[cfg(picture_worker)]
pub use picture::{damage::is_damaged, reader::answer_page};
#[doc(hidden)]
#[cfg(page)]
pub use ui::run;
