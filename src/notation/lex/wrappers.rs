//! Quotes, brackets or tags around one value are that value, and around nothing an empty cell.
//!
//! So `"5"`, `Some(5)`, `{5}` and `[td]5[/td]` need no rules of their own.

use super::token::{Kind, Token};
use super::value::Value;

/// More than a wrapped cell takes.
const MOST_TOKENS: usize = 6;

impl Token<'_> {
    pub fn is_tag(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close) && self.glyphs.len() > 1
    }
}

pub fn unwrap(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        match opening(&kept, &token).and_then(|open| Some((open, content(&kept[open..], &token)?)))
        {
            Some((open, mut content)) => {
                let is_call = kept[open].starts_with('(');
                kept.truncate(open);
                if let Some(name) = kept.pop_if(|name| is_call && name.kind == Kind::Word) {
                    (content.span, content.is_call) = (name.span.start..token.span.end, true);
                }
                kept.push(content);
            }
            None => kept.push(token),
        }
    }
    kept
}

/// The index of the token that `close` pairs with, if no other pair stands between.
fn opening(before: &[Token], close: &Token) -> Option<usize> {
    let recent = before.iter().enumerate().rev();
    match close.kind {
        Kind::Quote => {
            let (at, open) = recent.take(4).find(|(_, token)| token.kind == Kind::Quote)?;
            // A quote straight after a word closes a longer string.
            let follows_word = before[..at]
                .last()
                .is_some_and(|word| word.is_cell_like() || word.kind == Kind::Word);
            (open.starts_with(close.glyphs[0].character) && !follows_word).then_some(at)
        }
        Kind::Close => {
            let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
            let (at, open) = recent.take(MOST_TOKENS).find(|(_, token)| is_bracket(token))?;
            (open.kind == Kind::Open && open.is_tag() == close.is_tag()).then_some(at)
        }
        _ => None,
    }
}

/// The one token that `group`, from its opening on, comes to.
fn content<'a>(group: &[Token<'a>], close: &Token) -> Option<Token<'a>> {
    let (open, inside) = group.split_first()?;
    let is_quoted = close.kind == Kind::Quote;
    let mut visible = inside.iter().filter(|token| token.kind != Kind::Space);
    let content = match (visible.next(), visible.next()) {
        // `f()` is a call.
        (None, _) if open.starts_with('(') && inside.is_empty() => return None,
        (None, _) => {
            let span = inside.last().unwrap_or(open).span.end..close.span.start;
            let span = inside
                .last()
                .filter(|last| last.kind == Kind::Space)
                .map_or(span, |space| space.span.clone());
            Token { kind: Kind::Single(Value::BLANK), glyphs: &[], is_call: false, span }
        }
        (Some(only), None) if only.kind == Kind::Word => only.clone(),
        (Some(only), None) if only.is_cell_like() && (is_quoted || only.glyphs.len() < 5) => {
            only.clone()
        }
        _ => return None,
    };
    let span = if is_quoted { open.span.start..close.span.end } else { content.span };
    Some(Token { span, ..content })
}
