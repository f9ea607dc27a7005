//! The rules that the user chooses for a piece of work, and how far they carry over to the next.

use super::files::Choices;
use super::work::{Binding, Work};
use crate::check::RuleSource;
use crate::sudoku::{AnyRules, BoxShape, Partition, Rules, Variant};

impl Work {
    /// With these rules, which have its size, for the board and for the like grids of its texts.
    /// If its text or its judge insists on others, the board stands alone.
    pub fn with_rules(&self, rules: AnyRules) -> Self {
        let rules = without_answered(rules);
        let (board, marks) = (self.board().under(&rules), self.marks().under(&rules));
        let work = match self.file().rules {
            Some(_) => self.with_file_rules(rules),
            None => self.choosing_rules(rules),
        };
        if self.takes_rules() { work } else { work.with_lone_board(board, marks) }
    }

    /// Whether the board is a grid of a text that leaves its rules to the user.
    fn takes_rules(&self) -> bool {
        matches!(self.binding(), Binding::InStep { source, .. } if *source != RuleSource::Stated)
            && self.judge().is_plain()
    }

    /// A new piece with an empty board.
    pub fn of_size(&self, size: usize) -> Option<Self> {
        let rules =
            with_switches(AnyRules::of_size(size).ok()?, self.files().choices().rules.as_ref());
        Some(Self::new(rules.empty_grid(), self.picked_judge()).with_rules(rules))
    }

    /// What "Clear" leaves: the size and the switches that the user chose. A second one takes those too.
    pub fn cleared(&self) -> Self {
        let chosen = self
            .files()
            .choices()
            .rules
            .as_ref()
            .filter(|_| self.has_text() || !self.board().is_bare());
        let kept = chosen.and_then(|chosen| {
            let work = self.of_size(chosen.size())?;
            Some(work.with_rules(work.rules().clone().with_signs(chosen.signs())))
        });
        kept.unwrap_or_else(|| Self::new(Default::default(), self.picked_judge()))
    }

    /// This new text, with the rules that the user chose for the work before it. Regions and cages
    /// carry over only to their own puzzle: if no digit had been typed, or most of them are here too.
    pub fn following(self, before: &Self) -> Self {
        let Some(chosen) = &before.files().choices().rules else { return self };
        let is_same_puzzle = chosen.size() == self.rules().size()
            && before.rules().size() == chosen.size()
            && (before.board().is_empty() || before.board().is_mostly_in(self.board()));
        if let Some(shown) = &self.file().rules {
            // The cages that the user drew are worth more than a picture's hint of them.
            let is_drawn = is_same_puzzle && chosen.description().has_areas();
            let own = if is_drawn { chosen.clone() } else { adding_switches(shown, chosen) };
            let of_others = with_switches(AnyRules::default(), Some(chosen));
            return self.with_file_rules(own).choosing_rules(of_others);
        }
        let rules = match self.binding() {
            Binding::Stale(_) | Binding::NoText => chosen.clone(),
            _ if !self.takes_rules() => return self,
            _ if is_same_puzzle && chosen.description().has_areas() => chosen.clone(),
            _ => with_switches(self.rules().clone(), Some(chosen)),
        };
        if self.is_in_step() && rules == *self.rules() {
            return self;
        }
        self.choosing_rules(rules)
    }

    /// The classic ones are no choice, so that they keep their fast path.
    fn choosing_rules(&self, rules: AnyRules) -> Self {
        let rules = Some(rules).filter(|rules| !rules.is_classic());
        self.with_choices(Choices { judge: self.picked_judge(), rules })
    }
}

/// A rule that was only suspected is no longer unchecked once the user has given it.
fn without_answered(rules: AnyRules) -> AnyRules {
    // A jigsaw's gaps say what its regions lack.
    let is_given = |variant| variant == Variant::Jigsaw || rules.description().has(variant);
    let changed =
        rules.changed(|it| it.unchecked.retain(|name| !Variant::named(name).is_some_and(is_given)));
    changed.unwrap_or(rules)
}

/// With the diagonals, the windows and the unusual boxes of the `chosen` ones, as far as they fit.
fn with_switches(rules: AnyRules, chosen: Option<&AnyRules>) -> AnyRules {
    let Some(chosen) = chosen.map(AnyRules::description) else { return rules };
    let usual = BoxShape::usual(chosen.size);
    let shape = chosen.box_shape().filter(|&it| chosen.size == rules.size() && it != usual);
    let changed = rules.changed(|it| {
        it.diagonals = chosen.diagonals;
        it.windows = chosen.windows && it.window_cells().is_some();
        it.partition = shape.map_or(it.partition.clone(), Partition::Boxes);
    });
    changed.unwrap_or(rules)
}

/// A picture may not mark the diagonals or the windows that its puzzle has.
fn adding_switches(shown: &AnyRules, chosen: &AnyRules) -> AnyRules {
    let chosen = chosen.description();
    let changed = shown.changed(|it| {
        it.diagonals = it.diagonals.max(chosen.diagonals);
        it.windows |= chosen.windows && it.window_cells().is_some();
    });
    without_answered(changed.unwrap_or(shown.clone()))
}
