//! Tells the count before the grids from a size, and from the number of the first grid.

use crate::notation::grids::{Block, Lineup};
use crate::notation::passage_text::PassageText;
use crate::notation::strip::Strip;
use crate::notation::{Fault, Problem, lex};

/// So many lines above the first grid, a lone number is the output in some code's manual.
const FURTHEST: usize = 20;

#[derive(Clone)]
pub struct Count {
    /// `None` if it is mistyped.
    declared: Option<u64>,
    pub if_mistyped: Problem,
}

impl Count {
    /// The first lone number before the first block, unless it is a size or starts a numbering.
    pub fn find(lineup: &Lineup, blocks: &[Block], passage: &PassageText) -> Option<Self> {
        let before =
            |block: usize| blocks.get(block).map_or(lineup.len(), |block| block.strips.start);
        let first_line = passage.line_of(lineup.strips[blocks.first()?.strips.start].span.start);
        let is_near = |strip: &&Strip| first_line - passage.line_of(strip.span.start) <= FURTHEST;
        // Also `2O` and `l0`.
        let is_number = |word: String| {
            word.contains(|sign: char| sign.is_ascii_digit())
                && word.chars().all(|sign| "0123456789OoIl".contains(sign))
        };
        let mut above = lineup.strips[..before(0)].iter().filter(is_near);
        let strip = above.find(|strip| lone_word(strip, passage.text).is_some_and(is_number))?;
        let between =
            blocks.get(1).map_or(&[][..], |_| &lineup.strips[blocks[0].strips.end..before(1)]);
        let declared = Self::number(strip, passage.text);
        let next = between.iter().rev().find_map(|strip| Self::number(strip, passage.text));
        let is_other = matches!(
            (declared, next, blocks.len()),
            (Some(0), Some(1), _) | (Some(1), Some(2), _) | (Some(9), Some(9), _) | (Some(9), _, 1)
        ) || declared.is_some_and(|it| lineup.strips[before(0)].has_size(it));
        // A second number is the size or the first grid's, so that the first is the count.
        (!is_other || above.any(|strip| Self::number(strip, passage.text).is_some()))
            .then(|| Self { declared, if_mistyped: passage.quoting(Fault::NotACount, &strip.span) })
    }

    /// The integer that has a line to itself.
    pub fn number(strip: &Strip, text: &[u8]) -> Option<u64> {
        lone_word(strip, text)?.parse().ok()
    }

    pub fn problem(self, found: usize) -> Option<Problem> {
        let Some(declared) = self.declared else { return Some(self.if_mistyped) };
        (declared != found as u64).then_some(Problem {
            fault: Fault::CountDiffers { declared, found },
            ..self.if_mistyped
        })
    }
}

fn lone_word(strip: &Strip, text: &[u8]) -> Option<String> {
    let span = strip.used().first()?.span.start..strip.used().last()?.span.end;
    let is_word = strip.is_alone && (strip.is_packed() || strip.len() < 9) && span.len() < 80;
    is_word.then(|| lex::glyphs(&text[span], 0).iter().map(|glyph| glyph.character).collect())
}
