//! All that has been found out about the board so far, and which search is wanted next.

use std::rc::Rc;

use crate::check::{self, Case, Reason, Verdict};
use crate::editor::Work;
use crate::editor::spoilers::Spoilers;
use crate::sudoku::any::{Grid, Mistakes, Solutions, Violation, Witness};
use crate::sudoku::{AnyRules, State};

type Check = check::Check<AnyRules>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    /// `None` if the text gives no grid to check.
    pub check: Option<Rc<Check>>,
    /// Those that the board shows.
    pub violations: Rc<[Violation]>,
    /// The check is still to be searched.
    pub is_searching: bool,
    /// Those of the clues alone.
    pub puzzle_solutions: Option<Rc<Solutions>>,
    pub witness: Option<Rc<Witness>>,
    pub mistakes: Option<Rc<Mistakes>>,
    pub spoilers: Spoilers,
}

impl Diagnosis {
    /// What shows without any search.
    pub fn of(work: &Work, spoilers: Spoilers) -> Self {
        let check = work.case().map(Check::without_search).map(Rc::new);
        let is_open = |check: &Rc<Check>| check.is_open() && check.verdict() != Verdict::Wrong;
        let is_searching = !work.is_blank() && check.as_ref().is_some_and(is_open);
        let has_violations =
            |check: &&Rc<Check>| check.state() == State::Conflict && !check.has(Reason::OutOfRange);
        let violations =
            check.as_ref().filter(has_violations).map(|check| check.case().grid.violations());
        Self {
            check,
            violations: violations.unwrap_or_default().into(),
            is_searching,
            spoilers,
            ..Self::default()
        }
    }

    pub fn wanted_search(&self) -> Option<Rc<Check>> {
        self.check.clone().filter(|_| self.is_searching)
    }

    pub fn add_search(&mut self, searched: Rc<Check>) {
        (self.check, self.is_searching) = (Some(searched), false);
    }

    /// The clues whose solutions are to be counted.
    pub fn wanted_puzzle(&self) -> Option<Grid> {
        Some(self.check.as_ref()?.case().sure_clues()).filter(Grid::is_puzzle)
    }

    /// The dead end whose witness is to be found.
    pub fn wanted_witness(&self) -> Option<Grid> {
        let check = self.check.as_ref().filter(|_| self.is_dead_end() && !self.shows_mistakes())?;
        Some(check.case().grid.clone())
    }

    pub fn wanted_mistakes(&self) -> Option<Case<AnyRules>> {
        let check = self.check.as_ref().filter(|_| self.breaks_a_rule() || self.is_dead_end())?;
        Some(check.case().clone())
    }

    /// Of the board as it is drawn.
    pub fn solutions(&self) -> Option<Solutions> {
        self.check.as_ref()?.solutions()
    }

    pub fn has(&self, reason: Reason) -> bool {
        self.check.as_ref().is_some_and(|check| check.has(reason))
    }

    /// The board shows a repeat, or does not keep its clues.
    pub fn breaks_a_rule(&self) -> bool {
        [Reason::Violations, Reason::DoubtfulViolations, Reason::ChangedClues]
            .into_iter()
            .any(|it| self.has(it))
    }

    /// It breaks no rule, and yet cannot be finished as it is drawn.
    pub fn is_dead_end(&self) -> bool {
        self.solutions() == Some(Solutions::None) && !self.breaks_a_rule()
    }

    /// Even an empty board with its regions and cages has no solution.
    pub fn has_unsolvable_rules(&self) -> bool {
        let is_bare = self.check.as_ref().is_some_and(|check| check.case().sure_clues().is_empty());
        self.witness.as_ref().is_some_and(|witness| witness.cells.is_empty())
            || (is_bare && self.puzzle_solutions.as_deref() == Some(&Solutions::None))
    }

    /// Nothing is wrong with the board any more.
    pub fn is_mended(&self) -> bool {
        self.check.is_some() && !(self.is_searching || self.breaks_a_rule() || self.is_dead_end())
    }

    /// A broken rule shows by itself. The cause of a dead end waits to be asked for.
    pub fn shows_mistakes(&self) -> bool {
        self.breaks_a_rule()
            || (self.spoilers.shows_mistakes && (self.is_dead_end() || self.is_searching))
    }

    pub fn shown_mistakes(&self) -> Option<&Rc<Mistakes>> {
        self.mistakes.as_ref().filter(|_| self.shows_mistakes())
    }

    /// The puzzle's one solution, if every digit of an unfinished board is known to agree with it.
    pub fn solution_in_reach(&self) -> Option<Grid> {
        let is_sound = self.check.as_ref()?.verdict() == Verdict::Unfinished;
        match (self.puzzle_solutions.as_deref(), self.solutions()) {
            (Some(Solutions::One(_)), Some(Solutions::One(solution))) if is_sound => Some(solution),
            _ => None,
        }
    }
}
