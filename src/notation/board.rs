//! A grid that is not a classic one, as the reader finds it.

use super::{Fault, Notation, Span};
use crate::sudoku::{AnyRules, BoxShape, Cell, Grid, Signs};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// In reading order, with 0 for an empty cell and for a number out of range.
    pub values: Vec<u8>,
    pub out_of_range: Vec<(Cell<AnyRules>, i64)>,
    pub signs: Signs,
    /// It has neither a 0 nor the greatest digit, so that its signs may also count from 0.
    pub may_count_from_zero: bool,
    pub stated: Stated,
}

/// What a text says of its rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stated {
    #[default]
    Nothing,
    Boxes(BoxShape),
    All(AnyRules),
}

impl Board {
    pub fn new(values: Vec<u8>, stated: Stated) -> Self {
        let (out_of_range, signs) = Default::default();
        Self { values, out_of_range, signs, may_count_from_zero: false, stated }
    }

    pub fn size(&self) -> usize {
        self.values.len().isqrt()
    }

    /// Whether a line with only this number may give its size, or the side of its boxes.
    pub fn is_size_line(size: usize, number: u64) -> bool {
        [Some(number), number.checked_mul(number)].contains(&Some(size as u64))
    }

    /// `None` unless it states the classic rules.
    pub fn to_classic(&self) -> Option<Grid> {
        let Stated::All(rules) = &self.stated else { return None };
        rules.grid(self.values.clone()).to_classic()
    }
}

/// A fault, and where it is in the passage.
pub type Slip = (Fault, Span);

/// A stretch of a passage that is a board, or was meant as one.
#[derive(Clone, Debug)]
pub struct FoundBoard {
    pub span: Span,
    pub notation: Notation,
    pub kind: GridKind,
    pub read: Result<Board, Slip>,
    /// Where each cell is written. None are, in a form that states its rules.
    pub cells: Vec<Span>,
    /// The first number that is out of range, if one is. Else what the user should be warned of.
    pub remark: Option<Slip>,
    pub likelihood: Likelihood,
    /// It is a small square, which is no part of a classic grid even if it is no board.
    pub is_matrix: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKind {
    Classic,
    Sized(usize),
    WithRules,
}

/// How surely a text is a board, and no matrix, number or piece of a 9 x 9 grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likelihood {
    Sure,
    /// Alone, or beside other boards. Elsewhere it is skipped, with a warning if `is_told`.
    Likely {
        is_told: bool,
    },
    /// Only beside its own kind.
    AmongItsKind,
    /// It is none, but its fault says why, if the input has no grid.
    Unlikely,
}

/// What a doubtful board stands beside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    Unknown,
    Nothing,
    Of(GridKind),
}

impl Company {
    pub fn takes(self, found: &FoundBoard) -> bool {
        match (found.likelihood, self) {
            (Likelihood::Sure, _) => true,
            (Likelihood::Likely { .. }, Self::Nothing) => true,
            (Likelihood::Likely { .. }, Self::Of(GridKind::Sized(_))) => {
                found.kind != GridKind::WithRules
            }
            (Likelihood::Likely { .. } | Likelihood::AmongItsKind, Self::Of(kind)) => {
                kind == found.kind
            }
            _ => false,
        }
    }
}
