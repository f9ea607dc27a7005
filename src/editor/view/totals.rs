//! The line of totals. Each is also a filter for the table.

use super::standing::Group;
use super::{Results, SolutionCount, Standing, Tone};
use crate::check::Verdict;
use crate::contest::judge::Judge;
use crate::notation::Outcome;
use crate::sudoku::State;
use crate::wording::{Language, Thousands, phrases};

const OUTCOMES: [Outcome; 5] = [
    Outcome::Read(State::Solved),
    Outcome::Read(State::Incomplete),
    Outcome::Read(State::Conflict),
    Outcome::OutOfRange,
    Outcome::Unreadable,
];

/// How many rows have each standing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals(Vec<(Standing, usize)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Group(Group),
    Solutions(SolutionCount),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    pub filter: Filter,
    pub tone: Tone,
    /// Such as "300 Right".
    pub words: String,
}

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
            None => self.0.push((standing, 1)),
        }
    }

    pub fn count(&self, is_counted: impl Fn(Standing) -> bool) -> usize {
        self.0.iter().filter(|(standing, _)| is_counted(*standing)).map(|(_, count)| count).sum()
    }

    pub fn has_incomplete(&self) -> bool {
        self.count(|it| matches!(it, Standing::Grid(Outcome::Read(State::Incomplete), _))) > 0
    }

    /// With the counts of solutions, if there are `results`. A verdict that those say all of, or
    /// soon will, is left out.
    pub fn in_words(
        &self,
        results: Option<&Results>,
        judge: &Judge,
        language: Language,
    ) -> Vec<Total> {
        let with = |count| results.map_or(0, |results| results.rows_with(count).len());
        let solvable =
            with(SolutionCount::One) + with(SolutionCount::Unknown) + with(SolutionCount::Many);
        let of_group = |group| {
            let count = self.count(|it| it.group(judge) == Some(group));
            let is_said = !self.has_answers()
                && match group {
                    Group::Verdict(Verdict::Unfinished) => results.is_none() || count == solvable,
                    Group::Verdict(Verdict::Wrong) => count == with(SolutionCount::None),
                    _ => false,
                };
            (count > 0 && !is_said).then(|| self.of_group(group, count, judge, language))
        };
        let of_solutions = |it| (with(it) > 0).then(|| of_solutions(it, with(it), language));
        let groups = Group::ALL.into_iter().filter_map(of_group);
        groups.chain(SolutionCount::ALL.into_iter().filter_map(of_solutions)).collect()
    }

    fn has_answers(&self) -> bool {
        self.count(|it| matches!(it, Standing::Answer(_))) > 0
    }

    /// A word whose grids differ in their tone gets a neutral one.
    fn of_group(&self, group: Group, count: usize, judge: &Judge, language: Language) -> Total {
        let members = self.0.iter().filter(|(it, _)| it.group(judge) == Some(group));
        let tones = members.map(|(it, _)| it.tone(judge));
        let tone = tones.reduce(|one, other| if one == other { one } else { Tone::Open });
        let word = group.word(judge, language);
        // PTA's words are 1 and 0, which would read as a part of the count.
        let phrase = match group {
            Group::Accepted if word.parse::<u8>().is_ok() => &phrases::SO_MANY_ACCEPTED,
            Group::Rejected if word.parse::<u8>().is_ok() => &phrases::SO_MANY_REJECTED,
            _ if word.is_ascii() => &phrases::JUDGES_TOTAL,
            _ => &phrases::TOTAL,
        };
        let words = language.fill(phrase, &[&Thousands(count), &word]);
        Total { filter: Filter::Group(group), tone: tone.unwrap_or(Tone::Open), words }
    }
}

fn of_solutions(count: SolutionCount, grids: usize, language: Language) -> Total {
    let (phrase, tone) = match count {
        SolutionCount::One => (&phrases::WITH_ONE_SOLUTION, Tone::Good),
        SolutionCount::Unknown => (&phrases::WITH_UNKNOWN_SOLUTIONS, Tone::Open),
        SolutionCount::Many => (&phrases::WITH_MANY_SOLUTIONS, Tone::Open),
        SolutionCount::None => (&phrases::WITH_NO_SOLUTION, Tone::DeadEnd),
    };
    Total {
        filter: Filter::Solutions(count),
        tone,
        words: language.fill(phrase, &[&Thousands(grids)]),
    }
}
