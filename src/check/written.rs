//! Decides under which rules a grid is checked: its puzzle's, its own, or those that the user gave.

use super::Case;
#[cfg(command)]
use super::{Check, Verdict};
use crate::notation::{Board, Content, Entry, Fault, Notation, Problem, Stated};
use crate::sudoku::{
    Alphabet, AnyRules, BoxShape, Classic, Description, Partition, Rules, Signs, Variant,
};

/// A grid as the input has it, with what that says of its rules.
#[derive(Clone)]
pub enum Written {
    Classic {
        case: Box<Case>,
        states_rules: bool,
    },
    Board(Box<Board>),
    /// From a picture that shows other rules than the classic ones.
    Shown(Box<Case<AnyRules>>),
}

/// The rules for grids that do not state theirs.
#[derive(Clone, Default, PartialEq)]
pub struct DefaultRules {
    pub partition: Option<Partition>,
    pub diagonals: bool,
    pub windows: bool,
    /// For the grids of their size, in the place of all the above.
    pub whole: Option<AnyRules>,
}

/// A case under other rules than the classic ones.
#[derive(Clone)]
pub struct OtherCase {
    pub case: Case<AnyRules>,
    pub source: RuleSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSource {
    /// The grid or its puzzle states them all, so that no others can be given.
    Stated,
    /// The text draws its boxes, or the user gave them.
    Given,
    /// Nothing said which way the boxes lie.
    Assumed,
}

impl From<Case> for Written {
    fn from(case: Case) -> Self {
        Self::Classic { case: case.into(), states_rules: false }
    }
}

impl Written {
    /// Or else why it is no board of digits.
    pub fn of(entry: &Entry) -> Result<Self, &Problem> {
        match &entry.content {
            Content::Grid(grid) => {
                let states_rules = entry.notation == Notation::Puzzle;
                Ok(Self::Classic { case: Box::new((*grid).into()), states_rules })
            }
            Content::Board { board, .. } if board.out_of_range.is_empty() => {
                Ok(Self::Board(board.clone()))
            }
            Content::OutOfRange { as_slip: problem, .. }
            | Content::Board { as_slip: problem, .. }
            | Content::Unreadable(problem) => Err(problem),
        }
    }

    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "the page keeps those rules with the file")
    )]
    pub fn in_picture(case: Case<AnyRules>) -> Self {
        case.to_classic().map_or_else(|| Self::Shown(case.into()), Self::from)
    }

    pub fn classic(&self) -> Option<&Case> {
        if let Self::Classic { case, .. } = self { Some(case) } else { None }
    }

    fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    fn size(&self) -> usize {
        let other = self.board().map(Board::size).or(self.shown().map(AnyRules::size));
        other.unwrap_or(Classic.size())
    }

    fn shown(&self) -> Option<&AnyRules> {
        if let Self::Shown(case) = self { Some(case.grid.rules()) } else { None }
    }

    fn stated(&self) -> Stated {
        match self {
            Self::Classic { states_rules: true, .. } => Stated::All(AnyRules::default()),
            Self::Classic { .. } | Self::Shown(_) => Stated::Nothing,
            Self::Board(board) => board.stated.clone(),
        }
    }

    /// `partner` is the other of a puzzle and its answer, which may show how this one counts.
    fn under(&self, rules: &AnyRules, partner: Option<&Self>) -> Case<AnyRules> {
        let board = match self {
            Self::Classic { case, .. } => return case.under(rules),
            Self::Shown(case) => return case.under(rules),
            Self::Board(board) => board,
        };
        let from_zero = Signs { alphabet: Alphabet::FiguresFromZero, ..board.signs };
        let partners = partner.and_then(Self::board).map(|partner| partner.signs.alphabet);
        let shift = u8::from(board.may_count_from_zero && partners == Some(from_zero.alphabet));
        let rules = rules.clone().with_signs(if shift == 0 { board.signs } else { from_zero });
        let values = board.values.iter().map(|&value| if value == 0 { 0 } else { value + shift });
        Case { out_of_range: board.out_of_range.clone(), ..rules.grid(values.collect()).into() }
    }
}

impl DefaultRules {
    /// Whether [`Self::case`] is needed, and not the classic path.
    pub fn are_other(&self, grid: &Written, puzzle: Option<&Written>) -> bool {
        let both = || [grid].into_iter().chain(puzzle);
        both().any(|it| it.classic().is_none())
            || (*self != Self::default()
                && both().all(|it| matches!(it, Written::Classic { states_rules: false, .. })))
    }

    /// `puzzle` is `None` unless the grid is an answer, and `Some(None)` if that lacks its puzzle.
    pub fn case(
        &self,
        grid: &Written,
        puzzle: Option<Option<&Written>>,
    ) -> Result<OtherCase, Fault> {
        let (size, known) = (grid.size(), puzzle.flatten());
        if let Some(puzzle) = known.filter(|puzzle| puzzle.size() != size) {
            return Err(Fault::SizesDiffer([size, puzzle.size()]));
        }
        let stated = [known.map(Written::stated).unwrap_or_default(), grid.stated()];
        let whole = self.whole.clone().filter(|rules| rules.size() == size);
        let shown = known.and_then(Written::shown).or(grid.shown());
        let (rules, source) = match (stated, whole, shown) {
            ([Stated::All(rules), _] | [_, Stated::All(rules)], ..) => (rules, RuleSource::Stated),
            (_, Some(rules), _) => (rules, RuleSource::Given),
            (.., Some(shown)) => (self.with_shown(shown)?, RuleSource::Given),
            ([Stated::Boxes(shape), _] | [_, Stated::Boxes(shape)], ..) => {
                (self.rules(size, shape)?, RuleSource::Given)
            }
            _ => {
                let source =
                    if self.partition.is_some() { RuleSource::Given } else { RuleSource::Assumed };
                (self.rules(size, BoxShape::usual(size))?, source)
            }
        };
        let mut case = grid.under(&rules, known);
        if puzzle.is_some() {
            // An answer is told of its clues in its own signs.
            let clues =
                known.map(|puzzle| puzzle.under(&rules, Some(grid)).under(case.grid.rules()));
            case = case.answering(clues);
        }
        Ok(OtherCase { case, source })
    }

    fn rules(&self, size: usize, boxes: BoxShape) -> Result<AnyRules, Fault> {
        let description = Description {
            partition: self.partition.clone().unwrap_or(Partition::Boxes(boxes)),
            diagonals: [self.diagonals; 2],
            windows: self.windows,
            ..Description::plain(size)
        };
        AnyRules::new(description).map_err(Fault::Rules)
    }

    /// Added to those that a picture shows. Whoever gives rules has answered whether it has
    /// diagonals or windows, and whoever gives boxes or regions whether it is a jigsaw.
    fn with_shown(&self, shown: &AnyRules) -> Result<AnyRules, Fault> {
        let mut rules = shown.description().clone();
        rules.partition = self.partition.clone().unwrap_or(rules.partition);
        rules.diagonals = rules.diagonals.map(|has| has || self.diagonals);
        rules.windows |= self.windows;
        rules.unchecked.retain(|name| match Variant::named(name) {
            Some(Variant::Diagonal | Variant::Windows) => *self == Self::default(),
            Some(Variant::Jigsaw) => self.partition.is_none(),
            Some(Variant::Killer) | None => true,
        });
        AnyRules::draft(rules).map_err(Fault::Rules)
    }
}

#[cfg(command)]
impl OtherCase {
    /// Its boxes, if it is wrong with them, and would not be if they lay the other way.
    pub fn doubtful_boxes(&self, wants_solutions: bool) -> Option<BoxShape> {
        let rules = self.case.grid.rules();
        let turned = rules.with_turned_boxes().filter(|_| self.source == RuleSource::Assumed)?;
        let is_wrong = |case| Check::of(case, wants_solutions).verdict() == Verdict::Wrong;
        rules
            .box_shape()
            .filter(|_| !is_wrong(self.case.under(&turned)) && is_wrong(self.case.clone()))
    }
}
