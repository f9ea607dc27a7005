//! Tells the count before the grids from a size, and from the number of the first grid.

use crate::notation::grids::{Block, Sheet};
use crate::notation::lex::{self, Glyph};
use crate::notation::source::Source;
use crate::notation::strips::Strip;
use crate::notation::{Fault, Problem};

#[derive(Clone)]
pub struct Count {
    /// `None` if it is mistyped.
    declared: Option<u64>,
    pub if_mistyped: Problem,
}

impl Count {
    /// The first lone number before the first block, unless it is a size or starts a numbering.
    pub fn find(sheet: &Sheet, blocks: &[Block], source: &Source) -> Option<Self> {
        let before =
            &sheet.strips[..blocks.first().map_or(sheet.len(), |first| first.strips.start)];
        let mut numbers = before.iter().filter(|strip| looks_like_number(strip, source));
        let strip = numbers.next()?;
        let declared = number(strip, source);
        let next = match blocks {
            [first, second, ..] => sheet.strips[first.strips.end..second.strips.start]
                .iter()
                .rev()
                .find_map(|strip| number(strip, source)),
            _ => None,
        };
        let is_numbering = matches!((declared, next), (Some(0), Some(1)) | (Some(1), Some(2)));
        let is_size = declared == Some(9) && (next == declared || blocks.len() == 1);
        let if_mistyped = source.problem(Fault::NotACount(source.quote(&strip.span)), &strip.span);
        (numbers.next().is_some() || !(is_numbering || is_size))
            .then_some(Self { declared, if_mistyped })
    }

    /// Whether only what follows the first grid can show that this strip is a count.
    pub fn is_unclear(strip: &Strip, source: &Source) -> bool {
        matches!(number(strip, source), Some(0 | 1 | 9))
    }

    pub fn problem(self, found: usize) -> Option<Problem> {
        let Some(declared) = self.declared else { return Some(self.if_mistyped) };
        (declared != found as u64).then_some(Problem {
            fault: Fault::CountDiffers { declared, found },
            ..self.if_mistyped
        })
    }
}

/// The integer that has a line to itself.
pub fn number(strip: &Strip, source: &Source) -> Option<u64> {
    let append = |sum: u64, digit: &Glyph| {
        sum.checked_mul(10)?.checked_add(digit.character.to_digit(10)?.into())
    };
    lone_word(strip, source)?.iter().try_fold(0, append)
}

/// Also `2O` and `l0`.
fn looks_like_number(strip: &Strip, source: &Source) -> bool {
    lone_word(strip, source).is_some_and(|word| {
        word.iter().any(|glyph| glyph.character.is_ascii_digit())
            && word.iter().all(|glyph| matches!(glyph.character, '0'..='9' | 'O' | 'o' | 'I' | 'l'))
    })
}

fn lone_word(strip: &Strip, source: &Source) -> Option<Vec<Glyph>> {
    let used = strip.used();
    let span = used.first()?.span.start..used.last()?.span.end;
    let is_word = strip.is_alone && (strip.is_packed() || strip.len() < 9) && span.len() < 80;
    is_word.then(|| lex::glyphs(&source.text[span], 0))
}
