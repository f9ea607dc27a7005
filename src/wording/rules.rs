//! Rules in words: what they are, and what they lack.

use super::Language;
use super::phrases::*;
use crate::sudoku::any::{Cell, possible_sums};
use crate::sudoku::{AnyRules, BoxShape, Gap, Rules, Signs, UnitKind, Variant};

impl Language {
    /// Such as "6 x 6 killer Sudoku with diagonals". `None` for the classic ones.
    pub fn rules(self, rules: &AnyRules) -> Option<String> {
        let (stated, size) = (rules.description(), rules.size());
        let say = |has: bool, phrase| has.then(|| self.say(phrase).to_string());
        let kinds = [
            (size != AnyRules::default().size()).then(|| self.fill(&SIZED, &[&size])),
            say(!stated.cages.is_empty(), &KILLER),
            say(stated.box_shape().is_none(), &JIGSAW),
        ];
        let boxes = stated.box_shape().filter(|&shape| shape != BoxShape::usual(size));
        let extras = [
            boxes.map(|shape| self.fill(&SHAPED_BOXES, &[&shape.rows, &shape.columns])),
            say(stated.diagonals == [true; 2], &BOTH_DIAGONALS),
            say(stated.diagonals[0] != stated.diagonals[1], &ONE_DIAGONAL),
            say(stated.windows, &WITH_WINDOWS),
        ];
        let name = self.fill(&SUDOKU, &[&kinds.into_iter().flatten().collect::<String>()]);
        match &extras.into_iter().flatten().collect::<Vec<_>>()[..] {
            _ if rules.is_classic() => None,
            [] => Some(name),
            extras => Some(self.fill(&SUDOKU_WITH, &[&name, &self.list(extras)])),
        }
    }

    /// With those that were not checked.
    pub fn rules_in_full(self, rules: &AnyRules) -> Option<String> {
        let name = self.rules(rules)?;
        Some(match rules.unchecked() {
            [] => name,
            unchecked => self.fill(&WITH_UNCHECKED, &[&name, &self.rule_names(unchecked)]),
        })
    }

    /// Those that an input made up stay as they are.
    pub fn rule_names(self, names: &[String]) -> String {
        let phrases = [&VARIANT_DIAGONAL, &VARIANT_WINDOWS, &VARIANT_JIGSAW, &VARIANT_KILLER];
        let own =
            |name: &String| Variant::named(name).map(|it| self.say(phrases[it as usize]).into());
        self.list(&Vec::from_iter(names.iter().map(|name| own(name).unwrap_or(name.clone()))))
    }

    /// "1 to G".
    #[cfg_attr(command, allow(unused))]
    pub fn digit_range(self, size: usize, signs: Signs) -> String {
        let [first, last] = signs.range(size);
        self.fill(&DIGIT_RANGE, &[&first, &last])
    }

    /// The headline for a grid that is right.
    #[cfg_attr(command, allow(unused))]
    pub fn solved(self, rules: &AnyRules) -> String {
        let every =
            [&EVERY_ROW, &EVERY_COLUMN, &EVERY_BOX, &EVERY_REGION, &EVERY_DIAGONAL, &EVERY_WINDOW];
        let kinds = rules.units().chunk_by(|one, next| one.kind() == next.kind());
        let kinds: Vec<String> = kinds
            .filter_map(|same| Some(self.say(every.get(same[0].kind() as usize)?).into()))
            .collect();
        let has_sums = rules.units().iter().any(|unit| unit.sum().is_some());
        let digits = self.digit_range(rules.size(), rules.signs());
        self.fill(if has_sums { &SOLVED_KILLER } else { &SOLVED }, &[&self.list(&kinds), &digits])
    }

    #[cfg_attr(command, allow(unused))]
    pub fn all_checked(self, rules: &AnyRules) -> String {
        self.fill(&ALL_CHECKED, &[&self.unit_counts(rules.units())])
    }

    /// Those that its row and column do not tell, for a screen reader. Its cage may be unfinished.
    #[cfg_attr(command, allow(unused))]
    pub fn units_of(self, cell: Cell, rules: &AnyRules) -> Vec<String> {
        if rules.is_classic() {
            return Vec::new();
        }
        let is_drawn =
            |kind| matches!(kind, UnitKind::Region | UnitKind::Diagonal | UnitKind::Window);
        let units =
            rules.units_of(cell).filter(|unit| is_drawn(unit.kind())).map(|&unit| self.unit(unit));
        let undrawn = rules.gaps().iter().filter(|gap| gap.cells().contains(cell)).filter_map(
            |gap| match gap {
                Gap::RegionSize(cells) => Some(self.fill(&REGION_SO_FAR, &[&cells.len()])),
                Gap::NoRegion(_) => Some(self.say(&NO_REGION_YET).into()),
                _ => None,
            },
        );
        let cage =
            rules.description().cages.iter().find(|cage| cage.cells.contains(&cell)).map(|cage| {
                let first =
                    cage.cells.iter().copied().min_by_key(|cell| cell.index()).unwrap_or(cell);
                let (place, cells) = (self.place(first), cage.cells.len());
                match cage.sum {
                    Some(sum) => self.fill(&CAGE_WITH_SUM, &[&place, &cells, &sum]),
                    None => self.fill(&CAGE_WITHOUT_SUM, &[&place, &cells]),
                }
            });
        undrawn.chain(units).chain(cage).collect()
    }

    /// On a board of this size.
    pub fn gap(self, gap: Gap, size: usize) -> String {
        let (first, cells) =
            (self.place(gap.cells().first().unwrap_or_default()), gap.cells().len());
        match gap {
            Gap::RegionSize(_) => self.fill(&ODD_REGION, &[&first, &cells, &size]),
            Gap::NoRegion(_) => self.fill(&IN_NO_REGION, &[&cells]),
            Gap::CageSize(_) => self.fill(&LARGE_CAGE, &[&first, &cells, &size]),
            Gap::CageSum(_, sum) => {
                let possible = possible_sums(cells, size);
                self.fill(&ODD_SUM, &[&first, &sum, possible.start(), possible.end()])
            }
            Gap::NoSum(_) => self.fill(&HAS_NO_SUM, &[&first]),
            Gap::NoCage(_) => self.fill(&IN_NO_CAGE, &[&cells]),
        }
    }
}
