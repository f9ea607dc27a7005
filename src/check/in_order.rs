//! Gives each answer its puzzle from another input: the only one, or else the next.

pub struct InOrder<P> {
    current: Option<P>,
    puzzles: usize,
    answers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountsDiffer {
    pub puzzles: usize,
    pub answers: usize,
}

impl CountsDiffer {
    pub fn of(puzzles: usize, answers: usize) -> Option<Self> {
        (puzzles != 1 && puzzles != answers).then_some(Self { puzzles, answers })
    }
}

/// What [`InOrder`] gives the answer with this index, where the number of puzzles is known.
pub fn puzzle_index(puzzles: usize, answer: usize) -> usize {
    if puzzles == 1 { 0 } else { answer }
}

impl<P> Default for InOrder<P> {
    fn default() -> Self {
        Self { current: None, puzzles: 0, answers: 0 }
    }
}

impl<P> InOrder<P> {
    /// The puzzle of the next answer. `next` is the next in the input of puzzles, if it has more.
    pub fn advance(&mut self, next: Option<P>) -> Option<&P> {
        self.answers += 1;
        self.puzzles += usize::from(next.is_some());
        if next.is_some() || self.puzzles > 1 {
            self.current = next;
        }
        self.current.as_ref()
    }

    /// After the last answer, with the number of puzzles that are still unread.
    pub fn finish(&self, unread: usize) -> Option<CountsDiffer> {
        CountsDiffer::of(self.puzzles + unread, self.answers)
    }
}
