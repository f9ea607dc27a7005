//! What the page says of the rules themselves: what they may be or lack, and what looks miscopied.

use crate::check::RuleSource;
use crate::editor::drawing::AreaKind;
use crate::editor::{Binding, Editor, RuleChange, Work};
use crate::sudoku::any::possible_sums;
use crate::sudoku::{AnyRules, Gap, Rules, State, Variant};
use crate::wording::{Language, phrases};

const LISTED_GAPS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleNotes {
    pub sentences: Vec<String>,
    pub offers: Vec<RuleOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleOffer {
    Draw(AreaKind),
    Change(RuleChange),
}

impl RuleNotes {
    pub fn of(editor: &Editor, language: Language) -> Self {
        let (work, mut notes) = (editor.work(), Self::default());
        if work.grid().is_some() {
            notes.add_questions(editor, language);
            notes.add_gaps(editor, language);
            notes.sentences.extend(wrong_total(work.rules(), language));
            notes.add_turned_boxes(work, language);
        }
        notes
    }

    /// About the rules that a picture only hints at.
    fn add_questions(&mut self, editor: &Editor, language: Language) {
        let suspected = editor.work().rules().description().suspected();
        for variant in suspected.filter(|_| editor.mode().drawn().is_none()) {
            let (question, yes) = match variant {
                Variant::Diagonal => {
                    (&phrases::ASK_DIAGONALS, RuleOffer::Change(RuleChange::Diagonals(true)))
                }
                Variant::Windows => {
                    (&phrases::ASK_WINDOWS, RuleOffer::Change(RuleChange::Windows(true)))
                }
                Variant::Jigsaw => (&phrases::ASK_JIGSAW, RuleOffer::Draw(AreaKind::Region)),
                Variant::Killer => (&phrases::ASK_KILLER, RuleOffer::Draw(AreaKind::Cage)),
            };
            self.sentences.push(language.say(question).into());
            self.offers.extend([yes, RuleOffer::Change(RuleChange::RuleOut(variant))]);
        }
    }

    fn add_gaps(&mut self, editor: &Editor, language: Language) {
        let (rules, cursor) = (editor.work().rules(), editor.cursor().cell());
        // The 1 of 17 is no wrong sum.
        let is_being_typed = |gap: &Gap| {
            matches!(*gap, Gap::CageSum(cells, sum) if editor.is_typing_sum()
                && cells.contains(cursor)
                && possible_sums(cells.len(), rules.size()).any(|it| it / 10 == sum || it / 100 == sum))
        };
        let mut gaps: Vec<Gap> =
            rules.gaps().iter().copied().filter(|gap| !is_being_typed(gap)).collect();
        // What is left to draw stays on the first line, and the area in hand comes next.
        gaps.sort_by_key(|gap| {
            (!matches!(gap, Gap::NoRegion(_) | Gap::NoCage(_)), !gap.cells().contains(cursor))
        });
        let listed = gaps.iter().take(LISTED_GAPS).map(|&gap| language.gap(gap, rules.size()));
        self.sentences.extend(listed.map(|gap| language.fill(&phrases::SENTENCE, &[&gap])));
        if editor.mode().drawn().is_some() {
            return;
        }
        let is_of_regions = |gap: &Gap| matches!(gap, Gap::RegionSize(_) | Gap::NoRegion(_));
        let may_be_meant = |gap: &Gap| matches!(gap, Gap::NoSum(_) | Gap::NoCage(_));
        let offers = [
            (gaps.iter().any(is_of_regions), RuleOffer::Draw(AreaKind::Region)),
            (!gaps.iter().all(is_of_regions), RuleOffer::Draw(AreaKind::Cage)),
            (gaps.iter().any(may_be_meant), RuleOffer::Change(RuleChange::FinishCages)),
        ];
        for (is_due, offer) in offers {
            if is_due && !self.offers.contains(&offer) {
                self.offers.push(offer);
            }
        }
    }

    /// If a text does not say which way its boxes lie, and has repeats only with the usual ones.
    fn add_turned_boxes(&mut self, work: &Work, language: Language) {
        if matches!(work.binding(), Binding::InStep { source: RuleSource::Assumed, .. })
            && let Some(turned) = work.rules().with_turned_boxes()
            && let Some(shape) = turned.box_shape()
            && work.board().state() == State::Conflict
            && work.board().under(&turned).state() != State::Conflict
        {
            self.sentences
                .push(language.fill(&phrases::TURNED_BOXES, &[&shape.rows, &shape.columns]));
            self.offers.push(RuleOffer::Change(RuleChange::Boxes(shape)));
        }
    }
}

/// Of cages that cover the board. It shows at once that one of them was miscopied.
fn wrong_total(rules: &AnyRules, language: Language) -> Option<String> {
    let cages = || rules.units().iter().filter_map(|unit| Some((unit.sum()?, unit.cells().len())));
    let (total, cells) = cages().fold((0, 0), |all, cage| (all.0 + cage.0, all.1 + cage.1));
    let expected = rules.size() * (1..=rules.size()).sum::<usize>();
    (cells == rules.size().pow(2) && total != expected)
        .then(|| language.fill(&phrases::WRONG_TOTAL, &[&total, &expected]))
}
