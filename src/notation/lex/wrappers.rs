//! Quotes, brackets or tags around one value are that value, and around nothing an empty cell.
//!
//! So `"5"`, `Some(5)`, `{"value": 5}` and `<td>5</td>` need no rules of their own.

use super::glyph::Class;
use super::token::{Kind, Token};
use super::value::Value;

/// Far more than a cell takes, even as an object with many fields.
const MOST_TOKENS: usize = 100;

impl Token<'_> {
    /// Whether it is what objects call the field that holds a cell's digit.
    pub fn is_value_key(&self) -> bool {
        self.spells_any(&["value", "val", "v", "digit", "number", "num", "n"])
    }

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
                    content.span = name.span.start..token.span.end;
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
    let mut recent = before.iter().enumerate().rev();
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
            // Tags such as `<input>` are never closed.
            let is_pair = |open: &Token| !close.is_tag() || name(open).eq(name(close));
            let (at, open) = recent.by_ref().take(MOST_TOKENS).find(|(_, token)| {
                token.kind == Kind::Close || (token.kind == Kind::Open && is_pair(token))
            })?;
            (open.kind == Kind::Open && open.is_tag() == close.is_tag()).then_some(at)
        }
        _ => None,
    }
}

fn name<'a>(tag: &Token<'a>) -> impl Iterator<Item = char> + 'a {
    let letters = tag.glyphs.iter().skip_while(|glyph| glyph.class != Class::Letter);
    letters.take_while(|glyph| glyph.class == Class::Letter).map(|glyph| glyph.character)
}

/// The one token that `group`, from its opening on, comes to.
fn content<'a>(group: &[Token<'a>], close: &Token) -> Option<Token<'a>> {
    let (open, inside) = group.split_first()?;
    let is_quoted = close.kind == Kind::Quote;
    let visible: Vec<&Token> = inside
        .iter()
        .filter(|token| token.kind != Kind::Space && !(close.is_tag() && token.is_tag()))
        .collect();
    let cells = || visible.iter().filter(|token| token.is_cell_like());
    let is_field = |three: &&[&Token]| {
        three[0].is_value_key() && three[1].kind == Kind::Other && three[2].is_cell_like()
    };
    let content = match visible[..] {
        [] => {
            let span = inside.last().unwrap_or(open).span.end..close.span.start;
            let span = inside
                .last()
                .filter(|last| last.kind == Kind::Space)
                .map_or(span, |space| space.span.clone());
            Token { kind: Kind::Single(Value::BLANK), glyphs: &[], span }
        }
        [only] if is_quoted && (only.is_cell_like() || only.kind == Kind::Word) => only.clone(),
        _ if is_quoted => return None,
        [only] if only.kind == Kind::Word => only.clone(),
        // Alone, or under any key: `{"given": 5}`.
        [only] | [_, Token { kind: Kind::Other, .. }, only]
            if only.is_cell_like() && only.glyphs.len() < 5 && cells().count() == 1 =>
        {
            only.clone()
        }
        _ if cells().any(|cell| cell.glyphs.len() >= 9) => return None,
        _ => visible.windows(3).find(is_field)?[2].clone(),
    };
    let span = if is_quoted { open.span.start..close.span.end } else { content.span };
    Some(Token { span, ..content })
}
