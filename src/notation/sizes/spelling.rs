//! Cells to digits. A 16 x 16 board may be written in 1 to 16, 1 to G, 0 to F or A to P.

use super::CLASSIC;
use super::row::{Sign, Token};
use crate::notation::board::{Board, Slip, Stated};
use crate::notation::passage_text::quote;
use crate::notation::{Fault, Span};
use crate::sudoku::{Alphabet, Cell, Signs};

/// A wrong grid may have a digit so many times too often.
const EXTRA: usize = 2;

pub struct Spelling {
    size: usize,
    signs: Signs,
    doubt: Option<Doubt>,
    is_x_empty: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// The two ways to count differ only in what the digits are called.
    Names,
    /// The zeros were taken as empty cells, and could all be one digit.
    LikelyEmptyZeros,
    Zeros,
}

impl Spelling {
    pub fn of<'a>(cells: impl Iterator<Item = &'a Token> + Clone, size: usize) -> Self {
        let count = |is_counted: &dyn Fn(Sign) -> bool| {
            cells.clone().filter(|it| is_counted(it.sign)).count()
        };
        let is_x = |sign| matches!(sign, Sign::Letter('x' | 'X'));
        let letters = count(&|sign| matches!(sign, Sign::Letter(_)) && !is_x(sign));
        let [figures, numbers] = [1..10, 10..i64::MAX]
            .map(|range| count(&|sign| matches!(sign, Sign::Number(it) if range.contains(&it))));
        let is_lower_case = count(&|sign| matches!(sign, Sign::Letter('a'..='w'))) * 2 > letters;
        let has_figures = letters > numbers || (size == 10 && numbers == 0);
        let zeros = count(&|sign| sign == Sign::Number(0));
        // Beside a mark, as in `0F..`, a zero is a figure.
        let written_zeros =
            if count(&|sign| matches!(sign, Sign::Mark(_))) > 0 { zeros } else { 0 };
        let alphabet = match size {
            ..CLASSIC => Alphabet::Numbers,
            _ if letters > 8 * (figures + numbers + written_zeros) => Alphabet::Letters,
            _ if has_figures => Alphabet::Figures,
            _ => Alphabet::Numbers,
        };
        let signs = Signs { alphabet, is_lower_case };
        let mut spelling = Self { size, signs, doubt: None, is_x_empty: false };
        spelling.is_x_empty =
            spelling.value(Sign::Letter('x')).is_none() || count(&is_x) > size + EXTRA;
        if size < CLASSIC || alphabet == Alphabet::Letters {
            return spelling;
        }

        let greatest = count(&|sign| spelling.value(sign) == Some(size as u8));
        let has_marks = count(&|sign| spelling.value(sign) == Some(0)) > zeros;
        let fill_a_digit = zeros + EXTRA >= size;
        match (zeros, greatest) {
            (0, 0) if letters > 0 && has_figures => spelling.doubt = Some(Doubt::Names),
            (0, _) => {}
            _ if zeros > size + EXTRA => {}
            (_, 0) if has_figures => spelling.signs.alphabet = Alphabet::FiguresFromZero,
            (_, 0) if has_marks => spelling.signs.alphabet = Alphabet::NumbersFromZero,
            (_, 0) if fill_a_digit => spelling.doubt = Some(Doubt::LikelyEmptyZeros),
            _ if has_figures && (has_marks || (fill_a_digit && greatest == 1)) => {
                spelling.doubt = Some(Doubt::Zeros)
            }
            _ => {}
        }
        spelling
    }

    /// 0 for an empty cell, and `None` for what is no cell of this board.
    pub fn value(&self, sign: Sign) -> Option<u8> {
        use Alphabet::*;
        let figure = |letter: char| letter.to_digit(36).map(i64::from);
        let value = match (sign, self.signs.alphabet) {
            (Sign::Letter('x' | 'X'), _) if self.is_x_empty => 0,
            (Sign::Blank | Sign::Mark(_), _) | (Sign::Number(0), Letters) => 0,
            (Sign::Number(number), Numbers) | (Sign::Number(number @ 0..10), Figures) => number,
            (Sign::Number(number @ 0..100), NumbersFromZero)
            | (Sign::Number(number @ 0..10), FiguresFromZero) => number + 1,
            (Sign::Letter(letter), Figures) => figure(letter)?,
            (Sign::Letter(letter), FiguresFromZero) => figure(letter)? + 1,
            (Sign::Letter(letter), Letters) => figure(letter)? - figure('a')? + 1,
            _ => return None,
        };
        u8::try_from(value).ok().filter(|&value| usize::from(value) <= self.size)
    }

    /// Whether these cells have digits of this board that no classic grid has. One may be a slip.
    pub fn is_beyond_classic<'a>(&self, cells: impl Iterator<Item = &'a Token>) -> bool {
        let is_high = |sign| {
            matches!(sign, Sign::Number(10..) | Sign::Letter(_)) && self.value(sign) > Some(0)
        };
        cells.filter(|cell| is_high(cell.sign)).nth(1).is_some()
    }

    /// From all its cells, with its remark. `span` is the board's.
    pub fn board(
        &self,
        cells: &[&Token],
        span: &Span,
        text: &[u8],
    ) -> Result<(Board, Option<Slip>), Slip> {
        let [first, last] = self.signs.range(self.size);
        let slip = |cell: &Token| {
            let found = quote(&text[cell.span.clone()]);
            (
                Fault::NotADigit { found, first: first.clone(), last: last.clone() },
                cell.span.clone(),
            )
        };
        let mut board = Board { signs: self.signs, ..Board::new(Vec::new(), Stated::Nothing) };
        let mut out_of_range = None;
        for (at, cell) in cells.iter().enumerate() {
            match (self.value(cell.sign), cell.sign, self.signs.alphabet) {
                (Some(value), ..) => board.values.push(value),
                (None, Sign::Number(number), Alphabet::Numbers) => {
                    board.values.push(0);
                    board.out_of_range.push((Cell::at(at / self.size, at % self.size), number));
                    out_of_range.get_or_insert_with(|| slip(cell));
                }
                (None, ..) => return Err(slip(cell)),
            }
        }
        board.may_count_from_zero = self.doubt == Some(Doubt::Names);
        let zero = || {
            cells
                .iter()
                .find(|cell| cell.sign == Sign::Number(0))
                .map_or(span, |it| &it.span)
                .clone()
        };
        let warning = match self.doubt {
            Some(Doubt::Zeros) => return Err((Fault::UnclearZero(last), zero())),
            Some(Doubt::LikelyEmptyZeros) => Some((Fault::ZerosTakenAsEmpty(last), zero())),
            Some(Doubt::Names) => Some((Fault::CountedFromOne(last), span.clone())),
            None => None,
        };
        Ok((board, out_of_range.or(warning)))
    }
}
