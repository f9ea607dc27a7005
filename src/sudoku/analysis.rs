//! Long searches that their caller can pause.
//!
//! A search is an `async` function that awaits [`Budget::spend`] before each step. No runtime is
//! involved: `async` only keeps its place, so that it can be written as plain loops.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The work of finding a `T`, which can be done in slices.
pub struct Analysis<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    slice: Rc<Cell<usize>>,
}

impl<T> Analysis<T> {
    pub fn new<F>(steps: usize, work: impl FnOnce(Budget) -> F) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        let slice = Rc::new(Cell::new(0));
        Self { work: Box::pin(work(Budget { steps, left: steps, slice: slice.clone() })), slice }
    }

    /// Takes at most `steps` steps. Once it has given the answer, it must not be called again.
    pub fn advance(&mut self, steps: usize) -> Option<T> {
        self.slice.set(steps);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U + 'static) -> Analysis<U>
    where
        T: 'static,
    {
        let Self { work, slice } = self;
        Analysis { work: Box::pin(async move { change(work.await) }), slice }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(answer) = self.advance(usize::MAX) {
                return answer;
            }
        }
    }
}

/// Counts steps and not time, so that every machine gives the same answer.
pub struct Budget {
    /// For each stage.
    steps: usize,
    left: usize,
    /// The steps that are left before the next pause.
    slice: Rc<Cell<usize>>,
}

pub struct OutOfSteps;

impl Budget {
    pub async fn spend(&mut self, steps: usize) -> Result<(), OutOfSteps> {
        if self.left == 0 {
            return Err(OutOfSteps);
        }
        poll_fn(|_| if self.slice.get() == 0 { Poll::Pending } else { Poll::Ready(()) }).await;
        self.slice.update(|left| left.saturating_sub(steps));
        self.left = self.left.saturating_sub(steps);
        Ok(())
    }

    /// For a stage that has a budget of its own.
    pub fn renew(&mut self) {
        self.renew_times(1);
    }

    pub fn renew_times(&mut self, times: usize) {
        self.left = self.steps * times;
    }
}
