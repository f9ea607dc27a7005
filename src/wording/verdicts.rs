//! Verdicts and their reasons, in the few words that a line or a table has room for.

use super::phrases::*;
use super::{Language, Thousands};
use crate::check::{Case, Check, CountsDiffer, Puzzle, Reason, Role, Verdict};
use crate::sudoku::{Cell, CellSet, Grid, Impasse, Rules, State};

impl Language {
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        self.say(match verdict {
            Verdict::Wrong => &WRONG,
            Verdict::Unsure => &UNSURE,
            Verdict::Unfinished => &UNFINISHED,
            Verdict::Right => &RIGHT,
        })
    }

    pub fn place<R: Rules>(self, cell: Cell<R>) -> String {
        self.fill(&PLACE, &[&cell.row_number(), &cell.column_number()])
    }

    /// All of them. Empty for a grid that is right.
    pub fn reasons<R: Rules>(self, check: &Check<R>) -> String {
        let reasons = check.reasons().map(|reason| self.reason(check.case(), reason));
        reasons.collect::<Vec<_>>().join(self.say(&SEMICOLON))
    }

    pub fn reason<R: Rules>(self, case: &Case<R>, reason: Reason) -> String {
        let grid = &case.grid;
        match reason {
            Reason::OutOfRange => self.out_of_range(grid, &case.out_of_range),
            Reason::Violations => self.fill(&REASON_CONFLICT, &[&self.violations(grid)]),
            Reason::ChangedClues => self.changed_clues(case),
            Reason::NoSolution => match Impasse::of(&case.sure_grid()) {
                Some(impasse) => {
                    self.fill(&REASON_IMPASSE, &[&self.impasse(impasse, grid.rules().signs())])
                }
                None => self.say(&REASON_NO_SOLUTION).into(),
            },
            Reason::Doubts => self.fill(&REASON_DOUBTS, &[&self.as_read(grid, case.doubtful)]),
            Reason::DoubtfulViolations => {
                self.fill(&REASON_CONFLICT_AS_READ, &[&self.violations(grid)])
            }
            Reason::DoubtfulClues => {
                let clues =
                    if let Puzzle::Known { clues, .. } = &case.puzzle { clues } else { grid };
                self.fill(&REASON_DOUBTFUL_CLUES, &[&self.as_read(clues, case.doubtful_clues())])
            }
            Reason::NoPuzzle => self.say(&REASON_NO_PUZZLE).into(),
            Reason::Unchecked => {
                self.fill(&REASON_UNCHECKED, &[&self.rule_names(grid.rules().unchecked())])
            }
            Reason::UnfinishedRules => {
                let gaps =
                    grid.rules().gaps().iter().map(|&gap| self.gap(gap, grid.rules().size()));
                self.fill(
                    &REASON_UNFINISHED_RULES,
                    &[&gaps.collect::<Vec<_>>().join(self.say(&SEMICOLON))],
                )
            }
            Reason::EmptyCells => {
                let empty = grid.empty_cells();
                let phrase =
                    if empty.has_several() { &REASON_EMPTY_CELLS } else { &REASON_EMPTY_CELL };
                self.fill(phrase, &[&self.place(empty.first().unwrap_or_default()), &empty.len()])
            }
            Reason::Supplied => self.fill(&REASON_SUPPLIED, &[&case.supplied.len()]),
        }
    }

    /// What the plain judge says after the grid's state: its violations, and all that those leave
    /// unsaid. That it has no solution is left out if `tells_solutions` elsewhere.
    pub fn beyond_state<R: Rules>(self, check: &Check<R>, tells_solutions: bool) -> String {
        let (case, state) = (check.case(), check.state());
        let is_said = |reason: &Reason| match reason {
            Reason::Violations | Reason::DoubtfulViolations | Reason::EmptyCells => true,
            Reason::NoSolution => state == State::Incomplete && tells_solutions,
            _ => false,
        };
        let violations = (state == State::Conflict).then(|| self.violations(&case.grid));
        let unsaid = check.reasons().filter(|it| !is_said(it)).map(|it| self.reason(case, it));
        let rest =
            violations.into_iter().chain(unsaid).collect::<Vec<_>>().join(self.say(&SEMICOLON));
        if state == State::Solved && check.verdict() != Verdict::Right {
            self.fill(&BUT, &[&rest])
        } else {
            rest
        }
    }

    /// Names the first of them.
    fn changed_clues<R: Rules>(self, case: &Case<R>) -> String {
        let changed = case.changed_clues();
        let first = changed.first().unwrap_or_default();
        let written = match case.grid.get(first) {
            Some(_) => self.fill(&HAS_DIGIT, &[&self.sign(&case.grid, first)]),
            None => self.say(&IS_EMPTY).into(),
        };
        let phrase = if changed.has_several() { &REASON_CLUES } else { &REASON_CLUE };
        self.fill(
            phrase,
            &[&self.place(first), &written, &self.sign(&case.sure_clues(), first), &changed.len()],
        )
    }

    fn as_read<R: Rules>(self, grid: &Grid<R>, cells: CellSet<R>) -> String {
        let one = |cell| self.fill(&READ_AS, &[&self.place(cell), &self.sign(grid, cell)]);
        cells.iter().map(one).collect::<Vec<_>>().join(self.say(&SEMICOLON))
    }

    /// The problem with a grid that has no partner.
    pub fn unpaired(self, role: Role) -> Option<&'static str> {
        match role {
            Role::LonePuzzle => Some(self.say(&LONE_PUZZLE)),
            Role::LoneAnswer => Some(self.say(&LONE_ANSWER)),
            Role::Puzzle | Role::Answer => None,
        }
    }

    pub fn counts_differ(self, CountsDiffer { puzzles, answers }: CountsDiffer) -> String {
        self.fill(&COUNTS_DIFFER, &[&Thousands(puzzles), &Thousands(answers)])
    }
}
