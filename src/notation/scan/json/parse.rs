//! One value at the start of a text, to a tree whose nodes know their places.
//!
//! The tokens are jsonc-parser's. Its own tree takes only a whole text, and nothing with a slip in it.

use std::borrow::Cow;

use jsonc_parser::Scanner;
use jsonc_parser::tokens::Token;

use crate::notation::Span;
use crate::notation::records::Key;

const DEEPEST: usize = 24;

/// One slip causes no more errors than this.
const LONGEST_STREAK: usize = 4;

/// An error this near the end of a text may be a token that is cut off.
const LONGEST_TOKEN: usize = 16;

pub struct Node<'a> {
    pub span: Span,
    pub json: Json<'a>,
}

pub enum Json<'a> {
    /// A number or a word.
    Scalar,
    Boolean,
    String(Cow<'a, str>),
    Array(Vec<Node<'a>>),
    Object(Vec<Member<'a>>),
    Error,
}

pub struct Member<'a> {
    pub key: Cow<'a, str>,
    pub start: usize,
    pub value: Node<'a>,
}

pub enum Failure {
    /// The text ends first, in the token that starts here.
    Unclosed(usize),
    /// The input ends first.
    CutOff,
    /// Up to here it is for the reader of plain text, which knows more about a slip in a row.
    Plain(usize),
}

/// A quick test, since most braces in a text open a block of code.
pub fn may_start(text: &[u8]) -> bool {
    let next = text[1..].iter().find(|byte| !byte.is_ascii_whitespace());
    text[0] == b'[' || next.is_none_or(|next| b"\"'/_".contains(next) || next.is_ascii_alphabetic())
}

/// The array or object at `start`. `is_whole` says that no more text follows.
pub fn parse(text: &str, start: usize, is_whole: bool) -> Result<Node<'_>, Failure> {
    let scanner = Scanner::new(&text[start..], &Default::default());
    let mut parser = Parser {
        text,
        scanner,
        offset: start,
        is_whole,
        has_ended: false,
        errors: 0,
        record_keys: 0,
        streak: Vec::new(),
        needs_parser: false,
    };
    let (token, span) = parser.next()?;
    let node = match (parser.value(token, span, 0), parser.streak.first()) {
        // The value has lost its end, and other text follows.
        (Err(Failure::Plain(_)), Some(&end))
            if parser.streak.len() > LONGEST_STREAK && end > start =>
        {
            return parse(&text[..end], start, true);
        }
        (node, _) => node?,
    };
    if parser.needs_parser { Ok(node) } else { Err(Failure::Plain(node.span.end)) }
}

struct Parser<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// Where the scanner started.
    offset: usize,
    is_whole: bool,
    /// Nothing but a string that is cut off is left of the input.
    has_ended: bool,
    errors: usize,
    record_keys: usize,
    /// Where each error since the last key of a record is.
    streak: Vec<usize>,
    /// It is more than a flat list, which may be one row among lines of plain text.
    needs_parser: bool,
}

impl<'a> Parser<'a> {
    /// `None` for what is no token. Its span is empty at the end of the text.
    fn next(&mut self) -> Result<(Option<Token<'a>>, Span), Failure> {
        loop {
            let scanned = self.scanner.scan();
            let start = self.offset + self.scanner.token_start();
            let end = match scanned {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {
                    self.needs_parser = true;
                    continue;
                }
                Ok(Some(token)) => {
                    return Ok((Some(token), start..self.offset + self.scanner.token_end()));
                }
                Ok(None) => self.text.len(),
                Err(error) => self.offset + error.range().end,
            };
            if !self.is_whole && end + LONGEST_TOKEN > self.text.len() {
                return Err(Failure::Unclosed(start));
            }
            // A comment without an end leaves nothing to parse, here or in a value further on.
            if self.text[start..].starts_with("/*") {
                return Err(Failure::Plain(self.text.len()));
            }
            self.has_ended |= self.text[start..].starts_with('"')
                && self.text[end..].trim_start().is_empty()
                || start == self.text.len();
            // All up to the next comma or bracket is one slip.
            let mut rest = self.text[start..].char_indices().skip(1);
            self.offset = rest
                .find(|(_, sign)| ",[]{}\r\n".contains(*sign))
                .map_or(self.text.len(), |(at, _)| start + at);
            self.scanner = Scanner::new(&self.text[self.offset..], &Default::default());
            return Ok((None, start..self.offset));
        }
    }

    /// Parsing goes on only among records, which would else be read without the damaged one.
    fn error(&mut self, span: Span) -> Result<Node<'a>, Failure> {
        self.errors += 1;
        self.streak.extend((!self.has_ended).then_some(span.start));
        if !self.is_whole && span.end + LONGEST_TOKEN > self.text.len() {
            Err(Failure::Unclosed(span.start))
        } else if self.has_ended && self.needs_parser && self.errors > self.record_keys {
            Err(Failure::CutOff)
        } else if self.errors > self.record_keys || self.streak.len() > LONGEST_STREAK {
            Err(Failure::Plain(span.start))
        } else {
            Ok(Node { span, json: Json::Error })
        }
    }

    fn value(
        &mut self,
        token: Option<Token<'a>>,
        span: Span,
        depth: usize,
    ) -> Result<Node<'a>, Failure> {
        let json = match token {
            _ if depth > DEEPEST => return Err(Failure::Plain(span.start)),
            Some(Token::OpenBracket) => return self.array(span.start, depth),
            Some(Token::OpenBrace) => return self.object(span.start, depth),
            Some(Token::String(text)) => {
                self.needs_parser |= matches!(text, Cow::Owned(_));
                Json::String(text)
            }
            Some(Token::Boolean(_) | Token::Word("True" | "False")) => Json::Boolean,
            Some(Token::Number(_) | Token::Word(_) | Token::Null) => Json::Scalar,
            _ => return self.error(span),
        };
        Ok(Node { span, json })
    }

    fn array(&mut self, start: usize, depth: usize) -> Result<Node<'a>, Failure> {
        self.needs_parser |= depth > 0;
        let (mut items, mut is_after_comma) = (Vec::with_capacity(9), true);
        let end = loop {
            match self.next()? {
                (Some(Token::CloseBracket), span) => break span.end,
                (Some(Token::Comma), _) if !is_after_comma => is_after_comma = true,
                (token, span) => {
                    let (is_end, end) = (span.is_empty(), span.end);
                    if !std::mem::take(&mut is_after_comma) && !is_end {
                        items.push(self.error(span.clone())?);
                    }
                    items.push(self.value(token, span, depth + 1)?);
                    if is_end {
                        break end;
                    }
                }
            }
        };
        Ok(Node { span: start..end, json: Json::Array(items) })
    }

    fn object(&mut self, start: usize, depth: usize) -> Result<Node<'a>, Failure> {
        self.needs_parser = true;
        let (mut members, mut key, mut is_after_colon) = (Vec::new(), None, false);
        let end = loop {
            match (self.next()?, &key, is_after_colon) {
                ((Some(Token::CloseBrace), span), None, _) => break span.end,
                ((Some(Token::Comma), _), None, _) => {}
                ((Some(Token::String(name)), span), None, _) => key = Some((name, span.start)),
                ((Some(Token::Word(name) | Token::Number(name)), span), None, _) => {
                    key = Some((name.into(), span.start))
                }
                ((Some(Token::Colon), _), Some((name, _)), false) => {
                    if Key::of(name).is_of_record() {
                        self.record_keys += 1;
                        self.streak.clear();
                    }
                    is_after_colon = true;
                }
                ((token, span), ..) => {
                    let (is_end, end) =
                        (span.is_empty() || token == Some(Token::CloseBrace), span.end);
                    let (key, start) = key.take().unwrap_or(("".into(), span.start));
                    let value = if std::mem::take(&mut is_after_colon) {
                        self.value(token, span, depth + 1)
                    } else {
                        self.error(span)
                    }?;
                    members.push(Member { key, start, value });
                    if is_end {
                        break end;
                    }
                }
            }
        };
        Ok(Node { span: start..end, json: Json::Object(members) })
    }
}
