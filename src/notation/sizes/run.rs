//! A whole board in one word, line or list.

use super::likeness::Likeness;
use super::row::{Row, Sign, Token};
use super::spelling::Spelling;
use super::{CLASSIC, is_other_size};
use crate::notation::board::{FoundBoard, GridKind, Likelihood};
use crate::notation::lex::{Class, Glyph};
use crate::notation::{Fault, Notation};
use crate::sudoku::{BoxShape, SIZES};

/// The size of the board that so many cells are, with up to a row too few or too many. Of two such
/// sizes, the one with squarer boxes is the commoner.
fn size_for(cells: usize) -> Option<usize> {
    let sizes = [cells.isqrt(), cells.isqrt() + 1].into_iter();
    let near = sizes.filter(|size| cells.abs_diff(size * size) <= *size);
    near.min_by_key(|&size| BoxShape::usual(size).columns).filter(|&size| is_other_size(size))
}

/// Those among the words of a line, or else the one that its words or fields make together.
pub fn runs_in(line: &[Glyph], text: &[u8]) -> Vec<FoundBoard> {
    let is_end = |glyph: &Glyph| glyph.is_separator() || ":=/".contains(glyph.character);
    let words = || line.split(is_end).filter(|word| !word.is_empty());
    let may_be_run = |word: &[Glyph]| {
        let may_be_cell = |glyph: &&Glyph| {
            glyph.is_cell() || (word.len() > CLASSIC.pow(2) && glyph.class == Class::Letter)
        };
        word.len() > CLASSIC && word.iter().filter(may_be_cell).count() + 1 >= word.len()
    };
    let (mut runs, mut count, mut shortest, mut longest) = (Vec::new(), 0, usize::MAX, 0);
    for word in words() {
        (count, shortest, longest) = (count + 1, shortest.min(word.len()), longest.max(word.len()));
        if may_be_run(word) && size_for(word.len()).is_some() {
            runs.extend(run(&Token::each_of(word).collect::<Vec<_>>(), text));
        }
    }
    let fields = 1 + line.iter().filter(|glyph| ",;\t".contains(glyph.character)).count();
    let has_rows = count >= *SIZES.start()
        && longest >= *SIZES.start()
        && longest - shortest <= 1
        && count.abs_diff(longest) <= 1;
    let is_square = [shortest, longest] == [count; 2];
    let of_rows = has_rows
        .then(|| run(&words().flat_map(Token::each_of).collect::<Vec<_>>(), text))
        .flatten()
        .filter(|it| is_square || it.read.is_err());
    if let Some(board) = of_rows.filter(|it| {
        it.likelihood == Likelihood::Sure
            || runs.iter().all(|run| run.likelihood != Likelihood::Sure)
    }) {
        vec![board]
    } else if !runs.is_empty() {
        runs
    } else if longest <= "null".len() && (size_for(count).is_some() || size_for(fields).is_some()) {
        Vec::from_iter(Row::of(line).and_then(|row| run(&row.cells, text)))
    } else {
        Vec::new()
    }
}

pub fn run(cells: &[Token], text: &[u8]) -> Option<FoundBoard> {
    let size = size_for(cells.len())?;
    let spelling = Spelling::of(cells.iter(), size);
    let values = |row: &[Token]| row.iter().map(|cell| spelling.value(cell.sign)).collect();
    let likeness = Likeness::of(&cells.chunks(size).map(values).collect::<Vec<_>>(), size);
    let has = |is_wanted: fn(Sign) -> bool| cells.iter().any(|cell| is_wanted(cell.sign));
    let (is_whole, has_blanks) = (cells.len() == size * size, has(|sign| sign == Sign::Blank));
    let is_decimal = has(|sign| sign == Sign::Mark('.')) && has(|sign| sign == Sign::Number(0));

    let likelihood = if !likeness.is_mostly_in_range() || (has_blanks && likeness.filled < size) {
        return None;
    } else if size > CLASSIC {
        // Four classic grids have as many cells as an 18 x 18 board.
        match (is_whole, spelling.is_beyond_classic(cells.iter())) {
            (true, true) if likeness.repeats * 2 <= likeness.filled => Likelihood::Sure,
            (true, true) => Likelihood::Likely { is_told: false },
            // A hash has few zeros, and no marks.
            (false, true)
                if likeness.strays == 0
                    && (cells.len() - likeness.filled) * 4 >= cells.len()
                    && has(|sign| matches!(sign, Sign::Mark(_)) || sign == Sign::Number(0)) =>
            {
                Likelihood::Sure
            }
            (true, false) if likeness.is_sound_without_high_digits() => Likelihood::Sure,
            (true, false) if likeness.filled <= size && likeness.strays == 0 => {
                Likelihood::Likely { is_told: false }
            }
            _ => Likelihood::AmongItsKind,
        }
    } else {
        // The first 16 cells of a classic puzzle may be `0000000104000000`.
        let is_puzzle = likeness.repeats == 0
            && likeness.different + 1 >= size
            && likeness.filled * 5 >= cells.len();
        let is_answer = likeness.is_nearly_sound() && likeness.filled * 4 >= cells.len() * 3;
        match is_whole && likeness.strays == 0 {
            _ if is_decimal || (likeness.filled == 0 && !is_whole) => return None,
            true if is_puzzle || is_answer => Likelihood::Sure,
            true if size + 1 < CLASSIC && !has_blanks => {
                Likelihood::Likely { is_told: likeness.has_most_digits() }
            }
            _ => Likelihood::AmongItsKind,
        }
    };

    let span = cells[0].span.start..cells[cells.len() - 1].span.end;
    let read = match is_whole {
        true => spelling.board(&cells.iter().collect::<Vec<_>>(), &span, text),
        false => Err((Fault::BoardRun { cells: cells.len(), size }, span.clone())),
    };
    let remark = read.as_ref().ok().and_then(|(_, remark)| remark.clone());
    let (kind, read) = (GridKind::Sized(size), read.map(|(board, _)| board));
    Some(FoundBoard {
        span,
        notation: Notation::Line,
        kind,
        read,
        cells: cells.iter().map(|cell| cell.span.clone()).collect(),
        remark,
        likelihood,
        is_matrix: false,
    })
}
