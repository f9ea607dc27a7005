//! The one use of html5gum. Each type of callback would put its tokenizer in the page once more.

use html5gum::Tokenizer;
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};

use super::Span;

pub type Event<'a> = CallbackEvent<'a>;

/// Passes on each event with its place, until `on_event` gives an offset.
pub fn tokenize(
    text: &[u8],
    on_event: &mut dyn FnMut(Event, Span) -> Option<usize>,
) -> Option<usize> {
    let mut emitter = CallbackEmitter::new(|event: Event<'_>, span: html5gum::Span<usize>| {
        on_event(event, span.start..span.end.max(span.start))
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(text, emitter).flatten().next()
}

/// The character that an entity such as `&#53;` stands for.
pub fn character(entity: &[u8]) -> Option<char> {
    let mut character = None;
    tokenize(entity, &mut |event, _| {
        if let Event::String { value } = event {
            character = str::from_utf8(value).ok()?.parse().ok();
        }
        None
    });
    character
}
