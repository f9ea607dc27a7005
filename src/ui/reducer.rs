//! Lets Yew hold the editor, which knows nothing of Yew.

use std::rc::Rc;

use yew::Reducible;

use crate::editor::{Action, Editor};

impl Reducible for Editor {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut editor = Rc::unwrap_or_clone(self);
        editor.apply(action);
        editor.into()
    }
}
