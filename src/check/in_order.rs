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
        let (puzzles, answers) = (self.puzzles + unread, self.answers);
        (puzzles != 1 && puzzles != answers).then_some(CountsDiffer { puzzles, answers })
    }
}
