//! Whether the board can be finished and, if not, which cells to change.

use yew::prelude::*;

use super::sliced::{Sliced, use_sliced, use_sliced_after_pause};
use crate::editor::Work;
use crate::sudoku::{Mistakes, Solutions, State, Witness};

/// Enough for most grids, so that their findings are drawn once, together with the key.
const SEARCH_STEPS: usize = 2000;

/// With more repeated digits than this, the search for mistakes is likely to be long. It waits
/// for a pause in the typing.
const MANY_REPEATS: usize = 24;

#[derive(Clone, PartialEq)]
pub struct Diagnosis {
    pub solutions: Sliced<Solutions>,
    pub witness: Sliced<Witness>,
    pub mistakes: Sliced<Mistakes>,
    /// A repeat shows by itself. The cause of a dead end would spoil the puzzle, so it waits to
    /// be asked for.
    pub shows_mistakes: bool,
    pub on_show: Callback<bool>,
}

impl Diagnosis {
    pub fn shown_mistakes(&self) -> Option<&Mistakes> {
        self.mistakes.done().filter(|_| self.shows_mistakes)
    }
}

#[hook]
pub fn use_diagnosis(work: &Work) -> Diagnosis {
    let solutions = use_solutions(work);
    let may_be_dead_end =
        solutions == Sliced::Running || matches!(solutions.done(), Some(Solutions::None));
    let (board, clues, breaks_a_rule) = (*work.board(), work.marks().clues, work.breaks_a_rule());

    let waits = board.repeats().count() > MANY_REPEATS;
    let input = (breaks_a_rule || may_be_dead_end).then_some((board, clues, work.marks().doubtful));
    let mistakes = use_sliced_after_pause(waits, input, |&(board, clues, doubtful)| {
        let mut analysis = Mistakes::of(board, clues.only(clues.filled() - doubtful), doubtful);
        Box::new(move || analysis.advance(SEARCH_STEPS))
    });

    // Having asked holds for one grid, until it is mended.
    let (asked_about, grid) = (use_state_eq(|| None), (work.piece, work.chosen()));
    let is_mended = input.is_none() && !work.is_stale();
    use_effect_with(is_mended, {
        let asked_about = asked_about.setter();
        move |&is_mended| {
            if is_mended {
                asked_about.set(None);
            }
        }
    });
    let on_show = use_callback((asked_about.setter(), grid), |shows: bool, (asked_about, grid)| {
        asked_about.set(shows.then_some(*grid));
    });
    let shows_mistakes = breaks_a_rule || (may_be_dead_end && *asked_about == Some(grid));
    let witness =
        use_sliced((solutions.done() == Some(&Solutions::None)).then_some(board), |&board| {
            let mut analysis = Witness::of(board);
            Box::new(move || analysis.advance(SEARCH_STEPS))
        });
    Diagnosis { solutions, witness, mistakes, shows_mistakes, on_show }
}

/// Whether a board that breaks no rule can be finished.
#[hook]
pub fn use_solutions(work: &Work) -> Sliced<Solutions> {
    let is_open = work.board().state() == State::Incomplete
        && !(work.is_stale() || work.is_blank() || work.breaks_a_rule());
    use_sliced(is_open.then(|| *work.board()), |&board| {
        let mut analysis = Solutions::of(board);
        Box::new(move || analysis.advance(SEARCH_STEPS))
    })
}
