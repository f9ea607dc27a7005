//! What a record turns out to be: the vocabulary between classifying and assembling.

use std::borrow::Cow;

use super::{Fault, Notation, Place, Problem, Span};

pub enum Record {
    Empty,
    Comment,
    Text,
    Rule(Rule),
    Row(Row),
    /// A whole grid, or what was meant as one.
    Run(Place, Result<Vec<Field>, Problem>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Coci,
    Other,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// A digit, or 0 for an empty cell.
    pub value: u8,
    /// False for an empty cell that is only the room between two separators.
    pub written: bool,
    pub span: Span,
}

/// Why a line that could be a row may be something else. Its neighbours decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Nine of `-`, `_` or `*`: an empty row or a rule.
    Dashes(char),
    /// Only separators: an empty row or a spacer.
    Void,
    /// Cells after some words: a row or a part of the sentence.
    AfterWords,
    /// A few cells: a broken row, or a date or number.
    Fragment,
}

/// A line that is, or may be, a row of a grid.
#[derive(Clone, Debug)]
pub struct Row {
    pub place: Place,
    /// How far it stands from the row before: empty lines, or [`Row::AFTER_TEXT`].
    pub gap: u8,
    pub rule_above: Option<Rule>,
    /// Column numbers stood above it, so its first field may well be a row number.
    pub under_heading: bool,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// Nine cells in a layout from `common`, which needs no allocation.
    Common(Nine, Layout),
    Parsed(Box<Parsed>),
}

/// Nine values. As two integers they move through registers, which is twice as fast as an array.
#[derive(Clone, Copy, Debug)]
pub struct Nine {
    pub first_eight: u64,
    pub ninth: u8,
}

impl Nine {
    #[inline(always)]
    pub fn write_to(self, [first_eight @ .., ninth]: &mut [u8; 9]) {
        (*first_eight, *ninth) = (self.first_eight.to_le_bytes(), self.ninth);
    }

    fn get(self, cell: usize) -> u8 {
        self.first_eight.to_le_bytes().get(cell).copied().unwrap_or(self.ninth)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Spaced,
    Packed,
    Framed,
}

#[derive(Clone, Debug)]
pub struct Parsed {
    pub notation: Notation,
    /// More than nine may be labels and padding, which only the whole grid can show.
    pub fields: Vec<Field>,
    pub flaw: Option<Problem>,
    pub doubt: Option<Doubt>,
    /// A row label, as the problem that it is unless every row has one.
    pub label: Option<Problem>,
    /// The first of `-`, `_` and `*` among its cells.
    pub dash: Option<char>,
    pub packed: bool,
    /// Its value, if it is a lone integer.
    pub number: Option<u64>,
}

impl Layout {
    fn offset_of(self, cell: usize) -> usize {
        match self {
            Self::Spaced => cell * 2,
            Self::Packed => cell,
            Self::Framed => 1 + cell + cell / 3,
        }
    }
}

impl Row {
    pub const AFTER_TEXT: u8 = u8::MAX;

    pub fn new(place: Place, body: Body) -> Self {
        Self { place, gap: 0, rule_above: None, under_heading: false, body }
    }

    pub fn parsed(&self) -> Option<&Parsed> {
        match &self.body {
            Body::Common(..) => None,
            Body::Parsed(parsed) => Some(parsed),
        }
    }

    pub fn fields(&self) -> Cow<'_, [Field]> {
        match &self.body {
            Body::Parsed(parsed) => Cow::Borrowed(&parsed.fields),
            Body::Common(values, layout) => (0..9)
                .map(|cell| {
                    let at = self.place.span.start + layout.offset_of(cell);
                    Field { value: values.get(cell), written: true, span: at..at + 1 }
                })
                .collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.parsed().map_or(9, |parsed| parsed.fields.len())
    }

    pub fn notation(&self) -> Notation {
        match &self.body {
            Body::Parsed(parsed) => parsed.notation,
            Body::Common(_, Layout::Framed) => Notation::Framed,
            Body::Common(..) => Notation::Rows,
        }
    }

    pub fn is_packed(&self) -> bool {
        match &self.body {
            Body::Parsed(parsed) => parsed.packed,
            Body::Common(_, layout) => *layout == Layout::Packed,
        }
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.parsed()?.doubt
    }

    pub fn is_sure(&self) -> bool {
        self.doubt().is_none()
    }

    /// Whether it may be a number or a sentence, rather than any part of a grid.
    pub fn is_stray(&self) -> bool {
        matches!(self.doubt(), Some(Doubt::Fragment | Doubt::AfterWords))
    }

    pub fn flaw(&self) -> Option<&Problem> {
        self.parsed()?.flaw.as_ref()
    }

    pub fn label(&self) -> Option<&Problem> {
        self.parsed()?.label.as_ref()
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        Problem { fault, place: self.place.clone() }
    }

    /// If it could be column numbers (1 to 9, or 0 to 8), the first of them.
    pub fn counts_from(&self) -> Option<u8> {
        let ends_like_numbers = match &self.body {
            Body::Common(values, _) => values.ninth == values.get(0) + 8,
            Body::Parsed(parsed) => parsed.flaw.is_none(),
        };
        let fields = ends_like_numbers.then(|| self.fields())?;
        let end = fields.iter().rposition(|field| field.written)? + 1;
        let (corner, numbers) = fields[..end].split_at(end.checked_sub(9)?);
        let first = numbers[0].value;
        let counts =
            numbers.iter().zip(first..).all(|(field, n)| field.written && field.value == n);
        (counts && corner.iter().all(|field| field.value == 0)).then_some(first)
    }
}
