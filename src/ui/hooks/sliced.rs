//! A value that is worked out in the background.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::task::{Pacer, Task};

pub const PAUSE_MILLISECONDS: u32 = 200;

/// Does a little more of the work, and gives the value once it is known.
pub type Steps<T> = Box<dyn FnMut() -> Option<T>>;

#[derive(PartialEq)]
pub enum Sliced<T> {
    /// There is nothing to work out.
    Idle,
    Running,
    Done(Rc<T>),
}

impl<T> Sliced<T> {
    pub fn done(&self) -> Option<&T> {
        match self {
            Self::Done(value) => Some(value),
            _ => None,
        }
    }

    pub fn into_done(self) -> Option<Rc<T>> {
        if let Self::Done(value) = self { Some(value) } else { None }
    }
}

impl<T> Clone for Sliced<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Idle => Self::Idle,
            Self::Running => Self::Running,
            Self::Done(value) => Self::Done(value.clone()),
        }
    }
}

/// As `use_memo`, for work that may take long. The first step runs at once, so that a quick
/// answer is drawn together with its cause. A new input cancels the work on the old one.
#[hook]
pub fn use_sliced<I, T>(input: Option<I>, start: fn(&I) -> Steps<T>) -> Sliced<T>
where
    I: PartialEq + 'static,
    T: 'static,
{
    use_sliced_after_pause(false, input, start)
}

/// If it `waits`, no step runs before a pause in the typing, since the next key would throw the
/// work away.
#[hook]
pub fn use_sliced_after_pause<I, T>(
    waits: bool,
    input: Option<I>,
    start: fn(&I) -> Steps<T>,
) -> Sliced<T>
where
    I: PartialEq + 'static,
    T: 'static,
{
    let (redraw, delay) = (use_force_update(), waits.then_some(PAUSE_MILLISECONDS));
    let work =
        use_memo(input, |input| input.as_ref().map(|input| run(start(input), delay, redraw)));
    match &*work {
        Some((value, _running)) => value.get().cloned().map_or(Sliced::Running, Sliced::Done),
        None => Sliced::Idle,
    }
}

type Promised<T> = Rc<OnceCell<Rc<T>>>;

/// Dropping it cancels the work, whether that has started or not.
type Running = (Timeout, Rc<OnceCell<Task>>);

fn run<T: 'static>(
    mut step: Steps<T>,
    delay: Option<u32>,
    redraw: UseForceUpdateHandle,
) -> (Promised<T>, Option<Running>) {
    if delay.is_none()
        && let Some(value) = step()
    {
        return (Rc::new(Rc::new(value).into()), None);
    }
    let promised = Promised::default();
    let cell = promised.clone();
    let work = async move {
        let mut pacer = Pacer::start();
        let value = loop {
            match step() {
                Some(value) => break value,
                None => pacer.pace().await,
            };
        };
        cell.get_or_init(|| value.into());
        redraw.force_update();
    };
    // Most work that waits is cancelled by the next key, and so never needs its task.
    let task = Rc::new(OnceCell::new());
    let timer = Timeout::new(delay.unwrap_or(0), {
        let task = task.clone();
        move || _ = task.set(Task::spawn(Box::pin(work)))
    });
    (promised, Some((timer, task)))
}
