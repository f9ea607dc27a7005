//! What is said under the headline: whether the board can be finished, and how far to trust its mistakes.

use super::{Diagnosis, Layout};
use crate::check::{Reason, Verdict};
use crate::contest::judge::{JUDGES, Judge, PLAIN};
use crate::editor::{Binding, Work};
use crate::notation::Content;
use crate::sudoku::any::{Grid, Solutions};
use crate::sudoku::{Certainty, Grounds, Rules, State};
use crate::wording::{Language, Phrase, phrases};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    ShowMistakes,
    HideMistakes,
    /// The cursor's cell of this solution.
    Reveal(Grid),
    Complete(Grid),
}

/// A sentence and what can be done about it, for a board that breaks no rule.
pub fn solvability(diagnosis: &Diagnosis, language: Language) -> Option<(String, Vec<Offer>)> {
    let check = diagnosis.check.as_ref().filter(|_| !diagnosis.breaks_a_rule())?;
    let (case, shows) = (check.case(), diagnosis.shows_mistakes());
    let say = |phrase| language.say(phrase).to_string();
    if diagnosis.has_unsolvable_rules() {
        return Some((say(&phrases::MISCOPIED_RULES), Vec::new()));
    } else if diagnosis.is_dead_end() || shows {
        let is_sure = check.verdict() != Verdict::Unsure;
        let phrase = if is_sure { &phrases::HIDDEN_MISTAKE } else { &phrases::DEAD_END_AS_READ };
        return Some((
            say(phrase),
            vec![if shows { Offer::HideMistakes } else { Offer::ShowMistakes }],
        ));
    }
    let rules = case.grid.rules();
    if let Some(solutions) = check.solutions().filter(|_| rules.are_all_checked()) {
        let mut sentence = language.solutions(&case.grid, &solutions);
        if check.has(Reason::Doubts) {
            sentence = language.fill(&phrases::AS_READ, &[&sentence]);
        }
        let reveal = diagnosis.solution_in_reach().map(Offer::Reveal);
        return Some((
            sentence,
            reveal.into_iter().chain(solutions.first().map(Offer::Complete)).collect(),
        ));
    }
    let sentence = match (check.verdict(), case.sure_clues().filled().len()) {
        _ if check.state() == State::Solved && check.has(Reason::Supplied) => {
            say(&phrases::SUPPLIED_HINT)
        }
        (Verdict::Right, 0) => language.all_checked(rules),
        (Verdict::Right, clues) => language.fill(&phrases::CLUES_KEPT, &[&clues]),
        _ => return None,
    };
    Some((sentence, Vec::new()))
}

/// How far the findings can be trusted.
pub fn caveat(diagnosis: &Diagnosis, language: Language) -> Option<&'static str> {
    let has_open_clues = matches!(diagnosis.puzzle_solutions.as_deref(), Some(Solutions::Many(_)));
    match diagnosis.shown_mistakes() {
        Some(mistakes) => language.caveat(mistakes),
        None if diagnosis.shows_mistakes() => Some(language.say(&phrases::SEEKING_MISTAKES)),
        None if diagnosis.has(Reason::Doubts) || diagnosis.solutions().is_none() => None,
        None => has_open_clues.then(|| language.say(&phrases::OPEN_CLUES)),
    }
}

/// Why to give the board clues, if it has none and they would help.
pub fn clue_advice(work: &Work, diagnosis: &Diagnosis) -> Option<&'static Phrase> {
    let may_mislead = diagnosis.shown_mistakes().is_some_and(|found| {
        found.certainty == Certainty::Tied || found.grounds == Grounds::NoClues
    });
    match diagnosis.solutions() {
        _ if diagnosis.has(Reason::Doubts) || work.marks().has_clues() => None,
        // A killer needs none.
        _ if matches!(
            diagnosis.puzzle_solutions.as_deref(),
            Some(Solutions::One(_) | Solutions::None)
        ) =>
        {
            None
        }
        Some(Solutions::None) => Some(&phrases::SUGGEST_MARKING),
        _ if Layout::of(work) != Layout::OneGrid => None,
        Some(Solutions::One(_) | Solutions::Many(_)) => Some(&phrases::SUGGEST_LOCKING),
        _ => may_mislead.then_some(&phrases::SUGGEST_MARKING),
    }
}

/// The judge to pick for a board that the chosen one does not take: after a count, the contest's.
pub fn other_judge(work: &Work) -> Option<&'static Judge> {
    let Binding::Stale(Some(entry)) = work.binding() else { return None };
    let is_counted = work.document().first_notation().is_some_and(|(_, counted)| counted);
    let of_contests = JUDGES.iter().filter(|judge| is_counted && !judge.other_sides.is_empty());
    let is_board = matches!(entry.content, Content::Board { .. });
    of_contests.chain([PLAIN]).find(|judge| is_board && judge.written(entry).is_ok())
}
