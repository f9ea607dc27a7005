//! Passing messages and progress, at the foot of the window.

use yew::prelude::*;

use super::message::Command;
use super::view::View;
use super::widgets::{announced, element, text};
use crate::notation::Problem;
use crate::previous::browser::files::INPUT_LIMIT;
use crate::previous::editor::window::EDITABLE_BYTES;
use crate::wording::Phrase;
use crate::wording::phrases::*;

pub enum Notice {
    /// Goes away by itself. The others stay until they are dismissed.
    Done(&'static Phrase),
    Warning(&'static Phrase),
    TooLarge,
    Refused(Problem),
    CopyByHand(String),
}

pub fn view(view: &View) -> Html {
    let progress = view.app.transfer.progress().map(|(phrase, percent)| {
        let bar = html! { <progress max="100" value={percent.to_string()} aria-label={view.say(phrase)} /> };
        element("div", "notice", vec![text("p", "", view.say(phrase)), bar, view.button(&CANCEL, Command::Cancel)])
    });
    let notice = view.app.notice.as_ref().map(|notice| {
        let (words, to_copy) = match notice {
            Notice::Done(phrase) => {
                return element("div", "notice", vec![text("p", "", view.say(phrase))]);
            }
            Notice::Warning(phrase) => (view.say(phrase).into(), None),
            Notice::TooLarge => (view.fill(&TOO_LARGE, &[&(INPUT_LIMIT >> 20)]), None),
            Notice::Refused(problem) => {
                (view.fill(&REFUSED, &[&view.language.problem(problem)]), None)
            }
            Notice::CopyByHand(long) if long.len() > EDITABLE_BYTES => {
                (view.say(&COPY_FAILED).into(), None)
            }
            Notice::CopyByHand(short) => {
                (view.say(&COPY_BY_HAND).into(), Some(text("pre", "", short.clone())))
            }
        };
        let parts = vec![
            text("p", "", words),
            view.button(&DISMISS, Command::Dismiss),
            to_copy.unwrap_or_default(),
        ];
        element("div", "notice", parts)
    });
    announced("notices", Html::from_iter([progress, notice].map(Option::unwrap_or_default)))
}
