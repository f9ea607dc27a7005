//! The verdict on a case, and the reasons for it.

use super::{Case, Puzzle};
use crate::sudoku::{Analysis, Classic, Rules, STEP_BUDGET, Solutions, State};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Whatever its doubtful cells hold.
    Wrong,
    Unsure,
    Unfinished,
    Right,
}

/// Of a grid without a puzzle or doubts, before any search. A million of them need no [`Check`].
impl From<State> for Verdict {
    fn from(state: State) -> Self {
        match state {
            State::Solved => Self::Right,
            State::Incomplete => Self::Unfinished,
            State::Conflict => Self::Wrong,
        }
    }
}

/// Why a grid is not right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OutOfRange,
    Violations,
    ChangedClues,
    NoSolution,
    Doubts,
    /// Each of them takes a doubtful cell.
    DoubtfulViolations,
    DoubtfulClues,
    NoPuzzle,
    Unchecked,
    UnfinishedRules,
    EmptyCells,
    Supplied,
}

impl Reason {
    /// From worst to least.
    const ALL: [Self; 12] = [
        Self::OutOfRange,
        Self::Violations,
        Self::ChangedClues,
        Self::NoSolution,
        Self::Doubts,
        Self::DoubtfulViolations,
        Self::DoubtfulClues,
        Self::NoPuzzle,
        Self::Unchecked,
        Self::UnfinishedRules,
        Self::EmptyCells,
        Self::Supplied,
    ];

    fn verdict(self) -> Verdict {
        match self {
            Self::OutOfRange | Self::Violations | Self::ChangedClues | Self::NoSolution => {
                Verdict::Wrong
            }
            Self::Doubts
            | Self::DoubtfulViolations
            | Self::DoubtfulClues
            | Self::NoPuzzle
            | Self::Unchecked
            | Self::UnfinishedRules => Verdict::Unsure,
            Self::EmptyCells | Self::Supplied => Verdict::Unfinished,
        }
    }
}

/// A case, and what has been found out about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check<R: Rules = Classic> {
    pub(super) case: Case<R>,
    pub(super) state: State,
    pub(super) solutions: Option<Solutions<R>>,
    pub(super) is_dead_end: bool,
}

impl<R: Rules> Check<R> {
    /// Searches if `wants_solutions`. An answer, or a grid with doubts, is searched in any case.
    pub fn of(case: Case<R>, wants_solutions: bool) -> Self {
        let check = Self::without_search(case);
        let is_wanted = wants_solutions || check.case.puzzle != Puzzle::None || check.has_doubts();
        if is_wanted && check.is_open() { check.searched().finish() } else { check }
    }

    /// What shows at once. While it [is open](Self::is_open), a search may still find it wrong.
    pub fn without_search(case: Case<R>) -> Self {
        let state = if case.out_of_range.is_empty() { case.grid.state() } else { State::Conflict };
        Self { case, state, solutions: None, is_dead_end: false }
    }

    /// Whether a search would tell more than the rules and clues do.
    pub fn is_open(&self) -> bool {
        self.state == State::Incomplete || (self.has_doubts() && self.verdict() != Verdict::Wrong)
    }

    pub fn searched(mut self) -> Analysis<Self> {
        Analysis::new(STEP_BUDGET * self.case.grid.rules().patience(), async move |mut budget| {
            if self.state == State::Incomplete {
                self.solutions = Some(Solutions::count_sound(&self.case.grid, &mut budget).await);
            }
            if self.verdict() != Verdict::Wrong {
                let sure = self.case.sure_grid().overlaid(&self.case.sure_clues());
                self.is_dead_end = match &self.solutions {
                    Some(solutions) if sure == self.case.grid => *solutions == Solutions::None,
                    _ => Solutions::count(&sure, &mut budget).await == Solutions::None,
                };
            }
            self
        })
    }

    /// As the search left it that gave this verdict, but for the solutions.
    #[cfg_attr(command, allow(unused))]
    pub fn searched_before(self, verdict: Verdict) -> Self {
        Self { is_dead_end: verdict < self.verdict(), ..self }
    }

    pub fn case(&self) -> &Case<R> {
        &self.case
    }

    /// Of the grid as it is written, which is all that a judge looks at.
    pub fn state(&self) -> State {
        self.state
    }

    /// Of an incomplete grid as it is written, once it has been searched.
    pub fn solutions(&self) -> Option<Solutions<R>> {
        self.solutions.clone()
    }

    pub fn verdict(&self) -> Verdict {
        self.reasons().next().map_or(Verdict::Right, Reason::verdict)
    }

    /// The worst first. None for a grid that is right.
    pub fn reasons(&self) -> impl Iterator<Item = Reason> {
        Reason::ALL.into_iter().filter(|&reason| self.has(reason))
    }

    pub fn has(&self, reason: Reason) -> bool {
        let case = &self.case;
        let has_repeat = self.state == State::Conflict && case.out_of_range.is_empty();
        let has_sure_repeat = || !self.has_doubts() || case.sure_grid().state() == State::Conflict;
        match reason {
            Reason::OutOfRange => !case.out_of_range.is_empty(),
            Reason::Violations => has_repeat && has_sure_repeat(),
            Reason::ChangedClues => !case.changed_clues().is_empty(),
            Reason::NoSolution => self.is_dead_end,
            Reason::Doubts => self.has_doubts(),
            Reason::DoubtfulViolations => has_repeat && !has_sure_repeat(),
            Reason::DoubtfulClues => !case.doubtful_clues().is_empty(),
            Reason::NoPuzzle => case.puzzle == Puzzle::Missing,
            Reason::Unchecked => !case.grid.rules().unchecked().is_empty(),
            Reason::UnfinishedRules => !case.grid.rules().gaps().is_empty(),
            Reason::EmptyCells => self.state == State::Incomplete && !self.is_dead_end,
            Reason::Supplied => !case.supplied.is_empty(),
        }
    }

    fn has_doubts(&self) -> bool {
        !self.case.doubtful.is_empty()
    }
}
