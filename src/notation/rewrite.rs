//! Spells changed cells the way that their neighbours in the text are spelled.

use std::borrow::Cow;

use super::{Entry, Notation, Span};
use crate::sudoku::any::{Cell, Grid};
use crate::sudoku::{Alphabet, Classic, Digit, Rules, Signs};

/// `text`, which is the entry's own, with the new grid's cells in it, in each spelling worth trying.
///
/// The first can fail to read back: erasing the last digit among dashes leaves a rule.
pub fn rewritings(
    text: &[u8],
    entry: &Entry,
    old: &Grid,
    new: &Grid,
) -> impl Iterator<Item = Vec<u8>> {
    use Spelling::*;
    let spellings =
        [Usual, Mark("0"), Mark("."), Bare, Untrimmed, AllMarks("."), AllMarks("0"), Letter];
    spellings
        .into_iter()
        .map(move |spelling| Rewriter { text, entry, old, new, spelling }.rewrite())
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// As the other cells are.
    Usual,
    /// With this for an emptied cell.
    Mark(&'static str),
    /// A plain digit, where the others are entities such as `&#53;`.
    Bare,
    /// With the ends of trimmed lines put back, since one short row alone is a slip.
    Untrimmed,
    /// With this in every empty cell, since one `~` or `-1` alone is a slip too.
    AllMarks(&'static str),
    /// With `A` for 10, among packed cells that have no digit above 9 yet.
    Letter,
}

struct Rewriter<'a> {
    text: &'a [u8],
    entry: &'a Entry,
    old: &'a Grid,
    new: &'a Grid,
    spelling: Spelling,
}

impl Rewriter<'_> {
    fn rewrite(&self) -> Vec<u8> {
        // In the order of the text, which for records can be any.
        let mut cells: Vec<Cell> = Vec::new();
        for cell in self.cells() {
            let at =
                cells.partition_point(|&other| self.span(other).start <= self.span(cell).start);
            cells.insert(at, cell);
        }
        let (mut rewritten, mut copied, is_aligned) = (Vec::new(), 0, self.is_aligned());
        // Cells share a span if they are one ellipsis, or if the text leaves them out.
        for group in cells.chunk_by(|&one, &next| self.span(one) == self.span(next)) {
            if group.iter().any(|&cell| self.is_rewritten(cell)) {
                let span = self.span(group[0]);
                rewritten.extend_from_slice(&self.text[copied..span.start]);
                let spelled = self.spell_group(group);
                if is_aligned {
                    align(&mut rewritten, span.len(), spelled.len());
                }
                rewritten.extend_from_slice(spelled.as_bytes());
                copied = span.end;
            }
        }
        rewritten.extend_from_slice(&self.text[copied..]);
        rewritten
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.old.rules().description().cells()
    }

    /// Whether it has numbers of two figures, in columns that spaces keep straight.
    fn is_aligned(&self) -> bool {
        let size = self.old.rules().size();
        let end =
            |row, column| self.span(Cell::at(row, column)).end - self.span(Cell::at(row, 0)).end;
        let is_straight = |row| (1..size).all(|column| end(row, column) == end(0, column));
        size > Classic.size() && (1..size).all(is_straight) && end(0, size - 1) >= 3 * (size - 1)
    }

    fn is_rewritten(&self, cell: Cell) -> bool {
        self.old.get(cell) != self.new.get(cell)
            || (self.writes_all_empty() && self.new.get(cell).is_none())
    }

    fn writes_all_empty(&self) -> bool {
        matches!(self.spelling, Spelling::Untrimmed | Spelling::AllMarks(_))
    }

    fn span(&self, cell: Cell) -> Span {
        let span = &self.entry.cells[self.old.rules().position(cell)];
        span.start - self.entry.span.start..span.end - self.entry.span.start
    }

    fn written(&self, span: Span) -> Cow<'_, str> {
        String::from_utf8_lossy(self.text.get(span).unwrap_or_default())
    }

    /// What stands between the cell and the one before it in its row.
    fn before(&self, cell: Cell) -> Option<Cow<'_, str>> {
        let previous = Cell::at(cell.row_number() - 1, cell.column_number().checked_sub(2)?);
        Some(self.written(self.span(previous).end..self.span(cell).start))
    }

    fn spell_group(&self, group: &[Cell]) -> String {
        let is_ellipsis = self.written(self.span(group[0])) == "…";
        let is_left_out = |cell: Cell| {
            self.written(self.span(cell)).is_empty()
                && self.entry.pattern.is_none()
                && self
                    .before(cell)
                    .is_some_and(|text| text.is_empty() || self.entry.notation == Notation::Framed)
        };
        let last_filled = group.iter().rposition(|&cell| self.new.get(cell).is_some());
        let spell = |(at, &cell): (usize, &Cell)| match (&self.entry.pattern, self.new.get(cell)) {
            (_, digit) if is_ellipsis => self.sign(digit, "."),
            (Some(pattern), digit) if self.is_unlisted(cell) => {
                digit.map(|_| pattern.write(cell.cast(), &self.spell(cell))).unwrap_or_default()
            }
            // A trimmed line stays trimmed.
            _ if is_left_out(cell) && last_filled < Some(at) && !self.writes_all_empty() => {
                String::new()
            }
            _ if is_left_out(cell) => self.separator(cell) + &self.spell(cell),
            _ => self.spell(cell),
        };
        group.iter().enumerate().map(spell).collect()
    }

    /// Whether a list of records has none for it. Its place is then the list's end.
    fn is_unlisted(&self, cell: Cell) -> bool {
        self.entry.pattern.is_some() && self.span(cell) == (self.text.len()..self.text.len())
    }

    /// What other rows have before such a cell.
    fn separator(&self, cell: Cell) -> String {
        let width = self.old.rules().box_shape().map_or(3, |shape| shape.columns);
        let starts_box = |cell: Cell| cell.column_number() % width == 1;
        let alike = self.cells().filter(|&other| starts_box(other) == starts_box(cell));
        let separator = alike.filter_map(|other| self.before(other)).find(|text| !text.is_empty());
        // A line that ends in a bar has that already.
        let ends_in_bar = self.text[..self.span(cell).start].ends_with(b"|") && starts_box(cell);
        let separator = separator.unwrap_or_default();
        separator
            .rsplit(|character| ends_in_bar && character == '|')
            .next()
            .unwrap_or_default()
            .into()
    }

    fn sign(&self, digit: Option<Digit>, empty: &str) -> String {
        let signs = match self.spelling {
            Spelling::Letter => Signs { alphabet: Alphabet::Figures, ..Signs::default() },
            _ => self.old.rules().signs(),
        };
        digit.map_or(empty.into(), |digit| signs.of(digit))
    }

    fn spell(&self, cell: Cell) -> String {
        let written = |cell: Cell| self.written(self.span(cell));
        let respelled = |model: Cell, new: &str| {
            respell(&written(model), &self.sign(self.old.get(model), "0"), new)
        };
        let example = |is_filled: bool| {
            self.cells().find(|&other| {
                self.old.get(other).is_some() == is_filled
                    && (is_filled || written(other) != "…")
                    && !self.is_unlisted(other)
            })
        };
        match (self.new.get(cell), self.old.get(cell), self.spelling) {
            (digit, _, Spelling::Bare) => self.sign(digit, "0"),
            (digit @ Some(_), Some(_), _) => respelled(cell, &self.sign(digit, "")),
            (digit @ Some(_), None, _) => {
                respelled(example(true).unwrap_or(cell), &self.sign(digit, ""))
            }
            (None, _, Spelling::Mark(mark) | Spelling::AllMarks(mark)) => respelled(cell, mark),
            (None, ..) => match example(false) {
                Some(empty)
                    if self.entry.notation == Notation::Framed && written(empty).is_empty() =>
                {
                    " ".into()
                }
                Some(empty) => written(empty).into(),
                _ if self.old.rules().signs().alphabet != Alphabet::Numbers => respelled(cell, "."),
                _ => respelled(cell, usual_mark(self.entry.notation, &written(cell))),
            },
        }
    }
}

fn usual_mark(notation: Notation, written: &str) -> &'static str {
    match notation {
        Notation::Coci | Notation::Framed | Notation::Line if written.chars().count() == 1 => ".",
        Notation::Array | Notation::Line if written.starts_with(['"', '\'']) => ".",
        _ => "0",
    }
}

/// Adds or takes a space at the end of `text`, where a cell of another length is about to follow.
fn align(text: &mut Vec<u8>, old_length: usize, new_length: usize) {
    if new_length < old_length {
        text.push(b' ');
    } else if new_length > old_length
        && matches!(text[..], [.., b' ' | b'\n' | b'[', b' '] | [b' '])
    {
        text.pop();
    }
}

/// `new` in place of the digit `old` in `model`, keeping its quotes, its `.0` and its width.
fn respell(model: &str, old: &str, new: &str) -> String {
    let full_width = |sign: &str| -> String {
        sign.chars().filter_map(|character| char::from_u32(character as u32 + 0xFEE0)).collect()
    };
    let is_wide = model.contains(&full_width(old));
    let [old_sign, new_sign] =
        [old, new].map(|sign| if is_wide { full_width(sign) } else { sign.into() });
    // The digit is the last of its kind in `np.int64(4)`, and the first in `0.00`.
    let parts = if old == "0" { model.split_once(&old_sign) } else { model.rsplit_once(&old_sign) };
    let quote = if model.starts_with(['"', '\'']) { &model[..1] } else { "" };
    let (before, after) = parts.unwrap_or((quote, quote));
    [before.trim_end_matches('+'), &new_sign, after].concat()
}
