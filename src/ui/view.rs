//! What every part of the page draws from, and the pieces that they share.

use std::fmt::Display;

use yew::prelude::*;

use super::app::{App, Command, Message};
use crate::editor::Work;
use crate::judge::Judge;
use crate::sudoku::{State, Violation};
use crate::wording::Phrase;

pub struct View<'a> {
    pub app: &'a App,
    pub work: &'a Work,
    pub judge: &'static Judge,
    /// Empty while the board is left over from an earlier grid.
    pub violations: Vec<Violation>,
}

pub struct Button {
    text: AttrValue,
    command: Command,
    class: Classes,
    /// Its accessible name, where the text alone would not do.
    name: Option<AttrValue>,
    is_enabled: bool,
    is_current: bool,
    is_tab_stop: bool,
}

impl<'a> View<'a> {
    pub fn of(app: &'a App) -> Self {
        let work = app.editor.work();
        let violations = if work.is_stale() { Vec::new() } else { work.board().violations() };
        Self { app, work, judge: app.editor.judge(), violations }
    }

    pub fn say(&self, phrase: &Phrase) -> &'static str {
        self.app.language.say(phrase)
    }

    pub fn fill(&self, phrase: &Phrase, arguments: &[&dyn Display]) -> String {
        self.app.language.fill(phrase, arguments)
    }

    /// A listener that sends the message, if any, that `read` makes of the event.
    pub fn on<E: 'static>(&self, read: fn(E) -> Option<Message>) -> Callback<E> {
        let send = self.app.send.clone();
        Callback::from(move |event| read(event).into_iter().for_each(|message| send.emit(message)))
    }

    pub fn button(&self, phrase: &Phrase, command: Command) -> Html {
        Button::new(self.say(phrase), command).view(self)
    }

    pub fn link_button(&self, text: impl Into<AttrValue>, command: Command) -> Html {
        Button::new(text, command).class("link").view(self)
    }

    /// The class that colours and marks a verdict.
    pub fn tone(&self, state: Option<State>) -> &'static str {
        match state {
            None => "unreadable",
            _ if !self.judge.accepts(state) => "bad",
            Some(State::Incomplete) if self.judge.is_plain() => "open",
            _ => "good",
        }
    }
}

impl Button {
    pub fn new(text: impl Into<AttrValue>, command: Command) -> Self {
        let (text, class) = (text.into(), Classes::new());
        Self {
            text,
            command,
            class,
            name: None,
            is_enabled: true,
            is_current: false,
            is_tab_stop: true,
        }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    pub fn named(self, name: impl Into<AttrValue>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn current(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }

    /// For a button whose job a key or another control does as well.
    pub fn without_tab_stop(self) -> Self {
        Self { is_tab_stop: false, ..self }
    }

    pub fn view(self, view: &View) -> Html {
        let (send, command) = (view.app.send.clone(), self.command);
        // Not `disabled`, which would drop the keyboard's focus after the last Undo.
        let onclick =
            self.is_enabled.then(|| Callback::from(move |_| send.emit(Message::Run(command))));
        html! {
            <button
                type="button"
                class={self.class}
                aria-label={self.name}
                aria-disabled={(!self.is_enabled).then_some("true")}
                aria-current={self.is_current.then_some("true")}
                tabindex={(!self.is_tab_stop).then_some("-1")}
                {onclick}
            >
                { self.text }
            </button>
        }
    }
}

/// An element with only a class and children. One function is smaller than the macro at each use.
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = yew::virtual_dom::VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    element(tag, class, vec![yew::virtual_dom::VText::new(text.into()).into()])
}

/// Draws nothing unless `is_shown`, and keeps its siblings in their places either way.
pub fn when(is_shown: bool, draw: impl FnOnce() -> Html) -> Html {
    if is_shown { draw() } else { Html::default() }
}
