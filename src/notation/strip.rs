//! A strip is a sequence of cell-like items that one separator runs through: a row, a whole grid,
//! a piece of either, or a number that only looks like one.

use crate::notation::board::{Board, FoundBoard, GridKind};
use crate::notation::lex::Value;
use crate::notation::pattern::Pattern;
use crate::notation::{Fault, Notation, Span};

/// With this many items, a strip was probably meant as a row.
pub const ROW_LIKE: usize = 7;

/// More than half a grid in one strip was meant as a grid.
pub const HALF_A_GRID: usize = 41;

#[derive(Clone, Debug)]
pub struct Item {
    pub value: Value,
    pub span: Span,
    pub spacing: Spacing,
}

impl Item {
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, span, spacing: Spacing::Usual }
    }

    pub fn empty_field(at: usize) -> Self {
        Self::new(Value::EmptyField, at..at)
    }
}

/// How an item is parted from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    Usual,
    /// By more spaces than usual, which may mean nothing.
    Wide,
    /// By something other than the separator, as boxes and rows are.
    Break,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Packed,
    Space,
    Delimiter(char),
    /// The cells of a table in markup.
    Cells,
}

/// What stands between a strip and the one before it. The wider, the likelier that a grid ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap(u8);

impl Gap {
    pub const NONE: Self = Self(0);
    pub const RULE: Self = Self(1);
    /// Or a comment, or the end of a list of lists.
    pub const EMPTY_LINE: Self = Self(2);
    pub const TEXT: Self = Self(100);
    /// The start or end of the input, or a grid in a run.
    pub const EDGE: Self = Self(u8::MAX);

    /// No number of empty lines is as wide as text.
    pub fn widen(&mut self, by: Self) {
        *self = by.max(*self).max(Self(self.0.saturating_add(by.0).min(20)));
    }
}

/// What rows have in common when they belong to one grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skeleton {
    pub separator: Separator,
    /// Fingerprints of what stands before it on its line, and of the distances between its bars.
    pub lead: Option<char>,
    pub frame: Option<char>,
    pub follows_words: bool,
    pub is_list: bool,
}

/// A grid that a parser has put together, or has refused.
#[derive(Clone, Debug)]
pub enum Assembled {
    InOrder,
    Placed(Pattern),
    Refused(Fault, Span),
    Board(FoundBoard),
}

/// Punctuation that is joined to the first or last item, as in `8/5 3 0` or `@,3,0`.
#[derive(Clone, Debug)]
pub struct Attached {
    pub sign: char,
    /// It and the item, if they may be one mistyped cell.
    pub slip: Option<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Strip {
    pub items: Vec<Item>,
    pub skeleton: Skeleton,
    pub span: Span,
    pub line_start: usize,
    pub gap: Gap,
    pub attached: [Option<Attached>; 2],
    pub assembled: Option<Box<Assembled>>,
    pub is_under_coci_rule: bool,
    /// Whether its line has words, has nothing else, and has nothing after it.
    pub has_words: bool,
    pub is_alone: bool,
    pub ends_line: bool,
    /// Or an equals sign, or any other punctuation.
    pub follows_colon: bool,
}

impl Strip {
    /// A row or run that a parser has found.
    pub fn parsed(items: Vec<Item>, span: Span, separator: Separator) -> Self {
        let skeleton =
            Skeleton { separator, is_list: separator != Separator::Cells, ..Skeleton::default() };
        Self { items, skeleton, line_start: span.start, span, ..Self::default() }
    }

    pub fn assembled(cells: Vec<Item>, span: Span, how: Assembled) -> Self {
        Self { assembled: Some(how.into()), ..Self::parsed(cells, span, Separator::Cells) }
    }

    pub fn refused(fault: Fault, at: Span, span: Span) -> Self {
        Self::in_place_of_grid(at.clone(), span, Assembled::Refused(fault, at))
    }

    pub fn of_board(board: FoundBoard) -> Self {
        Self::in_place_of_grid(board.span.clone(), board.span.clone(), Assembled::Board(board))
    }

    /// The later stages pass it on as one run.
    fn in_place_of_grid(at: Span, span: Span, how: Assembled) -> Self {
        Self::assembled(vec![Item::new(Value::Invalid, at); 81], span, how)
    }

    pub fn board(&self) -> Option<&FoundBoard> {
        if let Assembled::Board(board) = self.assembled.as_deref()? { Some(board) } else { None }
    }

    /// Whether a line with only this number may give the size of this board, or of its boxes.
    pub fn has_size(&self, number: u64) -> bool {
        let kind = self.board().map(|board| board.kind);
        matches!(kind, Some(GridKind::Sized(size)) if Board::is_size_line(size, number))
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.items.iter().map(|item| item.value)
    }

    pub fn written(&self) -> usize {
        self.values().filter(|value| value.is_written()).count()
    }

    pub fn invalid(&self) -> usize {
        self.values().filter(|value| value.is_invalid()).count()
    }

    pub fn has_digit(&self) -> bool {
        self.values().any(|value| matches!(value, Value::Digit(_)))
    }

    pub fn ends_blank(&self) -> bool {
        self.items.last().is_some_and(|last| last.value.is_blank())
    }

    /// The items from the first to the last that is not blank.
    pub fn used(&self) -> &[Item] {
        let start = self.values().position(|value| !value.is_blank()).unwrap_or(0);
        let end = self.values().rposition(|value| !value.is_blank()).map_or(0, |last| last + 1);
        &self.items[start..end]
    }

    pub fn is_packed(&self) -> bool {
        self.skeleton.separator == Separator::Packed
    }

    pub fn is_tabbed(&self) -> bool {
        self.skeleton.separator == Separator::Delimiter('\t')
    }

    pub fn is_in_sheet(&self) -> bool {
        !self.skeleton.is_list
            && matches!(
                self.skeleton.separator,
                Separator::Delimiter('\t' | ',' | ';') | Separator::Cells
            )
    }

    /// The sign, if it has only dashes or the like: it is then a rule, unless they are empty cells here.
    pub fn only_dashes(&self) -> Option<Value> {
        let cells = if self.used().len() < 9 { &self.items } else { self.used() };
        let values = cells.iter().map(|item| item.value);
        let is_dash =
            |last: &Value| matches!(last, Value::Mark('-' | '_' | '*') | Value::Filler(_));
        let dash = values.clone().next_back().filter(is_dash)?;
        let mut others = values.filter(|value| *value != dash);
        (others.next().is_none_or(Value::is_invalid) && others.next().is_none()).then_some(dash)
    }

    /// Or an address. A row marks its empty cells with dots or with zeros, but not with both.
    pub fn is_decimal(&self) -> bool {
        let has = |mark: Value| self.values().any(|value| value == mark);
        self.is_packed() && has(Value::Mark('.')) && has(Value::Digit(0)) && self.len() < 72
    }

    /// Whether it was meant as a whole grid. A list of versions or codes has more invalid items.
    pub fn is_run(&self) -> bool {
        let is_long = || {
            self.used().len() >= HALF_A_GRID
                && self.invalid() * 8 < self.len()
                && self.has_digit()
                && !self.is_decimal()
        };
        self.len() >= HALF_A_GRID
            && (self.assembled.is_some()
                || is_long()
                || (self.len() == 81 && self.written() > self.invalid()))
    }

    pub fn notation(&self) -> Notation {
        match self.skeleton.separator {
            _ if matches!(self.assembled.as_deref(), Some(Assembled::Placed(_))) => {
                Notation::Records
            }
            _ if self.is_run() => Notation::Line,
            _ if self.skeleton.is_list => Notation::Array,
            Separator::Delimiter('\t') => Notation::Spreadsheet,
            Separator::Delimiter(',' | ';') => Notation::Csv,
            Separator::Delimiter(_) | Separator::Cells => Notation::Table,
            _ if self.skeleton.frame.is_some() => Notation::Framed,
            _ => Notation::Rows,
        }
    }

    /// Makes fillers of a sign that stands several times, if nothing else stands for an empty cell.
    pub fn find_fillers(&mut self) {
        let signs = self.values().filter(|value| matches!(value, Value::Sign(_)));
        // The first may be the row's label.
        let Some(sign @ Value::Sign(spelling)) = signs.clone().next_back() else { return };
        let has_marks = self
            .used()
            .iter()
            .skip(1)
            .any(|item| item.value.number() == 0 && !item.value.is_invalid());
        if signs.filter(|other| *other == sign).count() > 1 && !has_marks && self.written() != 9 {
            self.items
                .iter_mut()
                .filter(|item| item.value == sign)
                .for_each(|item| item.value = Value::Filler(spelling));
        }
    }

    /// Takes in the items of a later strip.
    pub fn extend(&mut self, mut next: Self, spacing: Spacing) {
        next.items.iter_mut().take(1).for_each(|first| first.spacing = spacing);
        self.items.append(&mut next.items);
        (self.span.end, self.ends_line) = (next.span.end, next.ends_line);
        self.attached[1] = next.attached[1].take();
    }

    /// A strip like this one with these items, which are not none.
    pub fn part(&self, items: &[Item]) -> Self {
        let Self { skeleton, line_start, gap, has_words, .. } = *self;
        let span = items[0].span.start..items[items.len() - 1].span.end;
        Self {
            items: items.to_vec(),
            span,
            skeleton,
            line_start,
            gap,
            has_words,
            ..Self::default()
        }
    }
}

/// Drops the other strips. Their gaps, each widened `by` this, pass to the next, or else are given.
pub fn retain(strips: &mut Vec<Strip>, are_kept: &[bool], by: Gap) -> Gap {
    let (mut are_kept, mut gap) = (are_kept.iter(), Gap::NONE);
    strips.retain_mut(|strip| {
        let is_kept = are_kept.next() == Some(&true);
        gap.widen(strip.gap);
        if is_kept {
            strip.gap = std::mem::take(&mut gap)
        } else {
            gap.widen(by)
        }
        is_kept
    });
    gap
}

/// The one at `at`, and up to `reach` on either side of it.
pub fn near<T>(all: &[T], at: usize, reach: usize) -> &[T] {
    &all[at.saturating_sub(reach)..all.len().min(at + reach + 1)]
}
