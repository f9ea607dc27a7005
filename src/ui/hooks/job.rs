//! A long job that the user starts, watches and may cancel.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::task::Task;
use crate::editor::PieceId;

/// One job runs at a time. It ends with its component.
#[derive(Clone)]
pub struct JobHandle {
    task: Rc<RefCell<Option<Task>>>,
    percent: Option<usize>,
    set_percent: UseStateSetter<Option<usize>>,
}

impl PartialEq for JobHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.task, &other.task) && self.percent == other.percent
    }
}

impl JobHandle {
    /// `None` unless a job is running, and has taken long enough to be worth showing.
    pub fn percent(&self) -> Option<usize> {
        self.percent
    }

    /// `job` is given the function that shows its progress.
    pub fn start(&self, job: impl AsyncFnOnce(&dyn Fn(usize)) + 'static) {
        self.cancel();
        let set_percent = self.set_percent.clone();
        self.task.replace(Some(Task::spawn(Box::pin(async move {
            job(&|percent| set_percent.set(Some(percent))).await;
            set_percent.set(None);
        }))));
    }

    pub fn cancel(&self) {
        self.task.take();
        self.set_percent.set(None);
    }
}

/// For a job that is cancelled when another piece of work comes on screen.
#[hook]
pub fn use_job_for(piece: PieceId) -> JobHandle {
    let job = use_job();
    use_effect_with(piece, {
        let job = job.clone();
        move |_| job.cancel()
    });
    job
}

#[hook]
pub fn use_job() -> JobHandle {
    let percent = use_state_eq(|| None);
    JobHandle { task: use_mut_ref(|| None), percent: *percent, set_percent: percent.setter() }
}
