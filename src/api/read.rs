//! Text to grids and problems.

use std::iter::FusedIterator;
use std::str::FromStr;
use std::{error, fmt, io};

use super::grid::Grid;
use crate::notation::{self, Content, End, Entry, Fault, Naming, Queue};
use crate::wording::Language::English;

/// Something wrong with a text, and where. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// In English, for people. Its words may change.
    pub message: String,
}

/// What [`read`] finds, in the order of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// A readable grid.
    #[non_exhaustive]
    Grid {
        /// It may break the rules.
        grid: Grid,
        /// The line of its first row, from 1.
        line: usize,
        /// What the text calls it: a field beside it, or a title just above.
        name: Option<String>,
    },
    /// Stands in the place of one grid, so that later ones keep their numbers.
    UnreadableGrid(Problem),
    /// Something that was skipped or is unusual, though every grid could be read.
    Warning(Problem),
    /// A problem of the input as a whole, such as a wrong count or no grid at all. It comes last.
    Problem(Problem),
}

/// The iterator that [`read`] returns.
pub struct Findings<R> {
    queue: Queue<R>,
}

/// Reads grids in any notation that the command reads, in bounded memory. `input` needs no buffer.
///
/// An error of `input` is the last item.
///
/// ```
/// use sudoku_check::{Finding, read};
///
/// let text = format!("{:.<81}\n{:.<80}\n{:.<81}\n", 1, 2, 33);
/// let mut report = Vec::new();
/// for finding in read(text.as_bytes()) {
///     match finding? {
///         Finding::Grid { grid, line, .. } => report.push(format!("{line}: {:?}", grid.state())),
///         Finding::UnreadableGrid(problem) => report.push(format!("{}: unreadable", problem.line)),
///         other => eprintln!("{other:?}"),
///     }
/// }
/// assert_eq!(report, ["1: Incomplete", "2: unreadable", "3: Conflict"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read<R: io::Read>(input: R) -> Findings<R> {
    Findings { queue: Queue::new(input, Some(Naming::Grids)) }
}

impl<R: io::Read> Iterator for Findings<R> {
    type Item = io::Result<Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.queue.next()? {
            Ok(found) => Some(Ok(finding(found))),
            Err(end) => last_problem(end).map(|problem| problem.map(Finding::Problem)).transpose(),
        }
    }
}

impl<R: io::Read> FusedIterator for Findings<R> {}

impl<R> fmt::Debug for Findings<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Findings").finish_non_exhaustive()
    }
}

fn finding(found: notation::Finding) -> Finding {
    match found {
        notation::Finding::Grid(Entry { content, line, name, .. }) => match content {
            Content::Grid(grid) => {
                Finding::Grid { grid: Grid(grid), line, name: name.map(String::from) }
            }
            Content::OutOfRange { as_slip: problem, .. } | Content::Unreadable(problem) => {
                Finding::UnreadableGrid(Problem::of(&problem))
            }
        },
        notation::Finding::Warning(warning) => Finding::Warning(Problem::of(&warning)),
    }
}

/// The problem of the input as a whole, if it has one.
pub(super) fn last_problem(end: End) -> io::Result<Option<Problem>> {
    Ok(match end {
        End::Read(problem) => problem.as_ref().map(Problem::of),
        End::NotText(kind) => Some(Problem::on_line(1, English.binary(kind))),
        End::Failed(error) => return Err(error),
    })
}

/// The text must hold exactly one grid. A warning is an error here; [`read`] tells them apart.
///
/// ```
/// let rows = "1 2 3 4 5 6 7 8 9\n".repeat(9).replacen(" 9\n", "\n", 1);
/// assert_eq!(rows.parse::<sudoku_check::Grid>().unwrap_err().line, 1);
/// ```
impl FromStr for Grid {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let mut first = None;
        for finding in read(text.as_bytes()).map_while(Result::ok) {
            match finding {
                Finding::Grid { grid, .. } if first.is_none() => first = Some(grid),
                Finding::Grid { line, .. } => {
                    return Err(Problem::on_line(line, "found a second grid, expected one"));
                }
                Finding::UnreadableGrid(problem)
                | Finding::Warning(problem)
                | Finding::Problem(problem) => return Err(problem),
            }
        }
        first.ok_or_else(|| Problem::on_line(1, &English.fault(&Fault::NoGrid)))
    }
}

impl Problem {
    pub(super) fn of(notation::Problem { fault, place }: &notation::Problem) -> Self {
        Self { line: place.line, column: place.column, message: English.fault(fault) }
    }

    pub(super) fn on_line(line: usize, message: &str) -> Self {
        Self { line, column: 1, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl error::Error for Problem {}
