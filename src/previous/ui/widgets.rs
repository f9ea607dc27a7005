//! The pieces that every part of the page is made of.

use std::fmt::Display;

use yew::prelude::*;

use super::message::{Command, Message};
use crate::wording::{Language, Phrase};

/// How a part speaks, and where it sends messages.
#[derive(Clone, PartialEq)]
pub struct Ui {
    pub language: Language,
    pub send: Callback<Message>,
}

impl Ui {
    pub fn say(&self, phrase: &Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub fn fill(&self, phrase: &Phrase, arguments: &[&dyn Display]) -> String {
        self.language.fill(phrase, arguments)
    }

    /// A listener that sends the message, if any, that `read` makes of the event.
    pub fn on<E: 'static>(&self, read: fn(E) -> Option<Message>) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| read(event).into_iter().for_each(|message| send.emit(message)))
    }

    pub fn button(&self, phrase: &Phrase, command: Command) -> Html {
        Button::new(self.say(phrase), command).view(self)
    }

    pub fn link_button(&self, text: impl Into<AttrValue>, command: Command) -> Html {
        Button::new(text, command).class("link").view(self)
    }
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

    pub fn view(self, ui: &Ui) -> Html {
        let (send, command) = (ui.send.clone(), self.command);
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
    html! { <@{tag} {class}>{ Html::from_iter(children) }</@> }
}

/// Screen readers announce what appears in it.
pub fn announced(class: &'static str, content: Html) -> Html {
    html! { <div {class} aria-live="polite">{ content }</div> }
}

pub fn label(field: &'static str, text: &'static str) -> Html {
    html! { <label for={field}>{ text }</label> }
}

/// `text_boxes` writes its text.
pub fn text_box(
    id: &'static str,
    placeholder: &'static str,
    readonly: bool,
    oninput: Callback<InputEvent>,
) -> Html {
    html! {
        <textarea
            {id}
            {placeholder}
            {readonly}
            {oninput}
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
        />
    }
}

pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    element(tag, class, vec![yew::virtual_dom::VText::new(text.into()).into()])
}

/// Draws nothing unless `is_shown`, and keeps its siblings in their places either way.
pub fn when(is_shown: bool, draw: impl FnOnce() -> Html) -> Html {
    if is_shown { draw() } else { Html::default() }
}
