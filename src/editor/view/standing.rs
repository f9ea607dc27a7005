//! How each grid of a text is listed and counted.

use super::Tone;
use crate::check::Verdict;
use crate::contest::judge::Judge;
use crate::notation::Outcome;
use crate::sudoku::State;
use crate::wording::{Language, Thousands, phrases};

/// Those that a judge may give the same word stand together.
const OUTCOMES: [Outcome; 5] = [
    Outcome::Read(State::Solved),
    Outcome::Read(State::Incomplete),
    Outcome::Read(State::Conflict),
    Outcome::OutOfRange,
    Outcome::Unreadable,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is listed by the judge's word. An unreadable one has no verdict.
    Grid(Outcome, Option<Verdict>),
    /// It is listed by its verdict, since a judge knows nothing of its puzzle.
    Answer(Verdict),
    /// It is not counted, since its answer is.
    Puzzle,
    LonePuzzle,
    /// It is in a pair that has yet to be checked.
    Pending,
}

/// Of a grid that has no puzzle and no marks, and has not been searched.
impl From<Outcome> for Standing {
    fn from(outcome: Outcome) -> Self {
        let verdict = match outcome {
            Outcome::Read(state) => Some(state.into()),
            Outcome::OutOfRange | Outcome::Unreadable => None,
        };
        Self::Grid(outcome, verdict)
    }
}

impl Standing {
    pub fn word(self, judge: &Judge, language: Language) -> &'static str {
        match self {
            Self::Grid(Outcome::Read(State::Solved), Some(verdict))
                if judge.is_plain() && verdict != Verdict::Right =>
            {
                language.verdict(verdict)
            }
            Self::Grid(outcome, _) => judge.word(outcome),
            Self::Answer(verdict) => language.verdict(verdict),
            Self::Puzzle => language.say(&phrases::A_PUZZLE),
            Self::LonePuzzle => language.say(&phrases::UNANSWERED),
            Self::Pending => "…",
        }
    }

    /// What a judge accepts is green only if it is right.
    pub fn tone(self, judge: &Judge) -> Tone {
        match self {
            Self::Grid(outcome, _) if judge.state(outcome).is_none() => Tone::Unreadable,
            Self::Grid(outcome, _) if !judge.accepts(outcome) => Tone::Bad,
            Self::Grid(_, Some(Verdict::Wrong)) => Tone::DeadEnd,
            Self::Grid(_, Some(verdict)) | Self::Answer(verdict) => verdict.into(),
            Self::LonePuzzle => Tone::Unreadable,
            Self::Grid(_, None) | Self::Puzzle | Self::Pending => Tone::Open,
        }
    }

    pub fn is_rejected(self, judge: &Judge) -> bool {
        match self {
            Self::Grid(outcome, verdict) => {
                !judge.accepts(outcome) || (judge.is_plain() && verdict == Some(Verdict::Wrong))
            }
            Self::Answer(verdict) => verdict != Verdict::Right,
            Self::LonePuzzle => true,
            Self::Puzzle | Self::Pending => false,
        }
    }

    /// The best come first.
    fn rank(self) -> (usize, usize) {
        match self {
            Self::Answer(verdict) => (0, Verdict::Right as usize - verdict as usize),
            Self::Grid(outcome, _) => {
                (1, OUTCOMES.iter().position(|&it| it == outcome).unwrap_or(0))
            }
            Self::Puzzle | Self::LonePuzzle | Self::Pending => (2, 0),
        }
    }
}

/// How many grids have each standing, by rank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals(Vec<(Standing, usize)>);

impl Totals {
    /// Quick enough for a million grids at each key.
    pub fn of(outcomes: &[Outcome]) -> Self {
        let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
        let counts = OUTCOMES.into_iter().map(|outcome| (outcome.into(), count(outcome)));
        Self(counts.filter(|(_, count)| *count > 0).collect())
    }

    pub(super) fn add(&mut self, standing: Standing) {
        match self.0.iter_mut().find(|(other, _)| *other == standing) {
            Some((_, count)) => *count += 1,
            None if standing == Standing::Puzzle => {}
            None => {
                let place = self.0.partition_point(|(other, _)| other.rank() <= standing.rank());
                self.0.insert(place, (standing, 1));
            }
        }
    }

    /// Such as "300 Right". A word whose grids differ in their tone gets a neutral one.
    pub fn in_words(&self, judge: &Judge, language: Language) -> Vec<(Tone, String)> {
        let mut totals: Vec<(&str, Tone, usize)> = Vec::new();
        for &(standing, count) in &self.0 {
            let (word, tone) = (standing.word(judge, language), standing.tone(judge));
            match totals.iter_mut().find(|(other, ..)| *other == word) {
                Some((_, shared, total)) => {
                    *shared = if *shared == tone { tone } else { Tone::Open };
                    *total += count;
                }
                None => totals.push((word, tone, count)),
            }
        }
        totals
            .into_iter()
            .map(|(word, tone, count)| (tone, format!("{} {word}", Thousands(count))))
            .collect()
    }

    pub fn count(&self, is_counted: impl Fn(Standing) -> bool) -> usize {
        self.0.iter().filter(|(standing, _)| is_counted(*standing)).map(|(_, count)| count).sum()
    }

    pub fn has_incomplete(&self) -> bool {
        self.count(|standing| {
            matches!(standing, Standing::Grid(Outcome::Read(State::Incomplete), _))
        }) > 0
    }
}
