//! The judges: each turns the state of a grid into one contest's exact output.

use crate::check::{Case, Check, Scope, Written};
use crate::document::Document;
use crate::notation::{Content, Entry, Format, Notation, Outcome, Problem, Span};
use crate::sudoku::{AnyRules, State};
use crate::wording::{Language, phrases};

#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    pub name: &'static str,
    /// The contest problem. Empty for `plain`.
    title: &'static str,
    pub accepts_incomplete: bool,
    /// How the contest writes its input.
    pub format: Format,
    /// In one input.
    pub most_grids: usize,
    /// The least and greatest that a test may hold, unless the contest promises digits.
    pub numbers: Option<[i64; 2]>,
    /// The sides of the boxes of its other boards, besides the classic one.
    pub other_sides: &'static [usize],
    /// What stands before and after the grid's number, if the answer has one.
    numbering: Option<[&'static str; 2]>,
    /// For a solved grid, an incomplete one and a conflict.
    words: [&'static str; 3],
    ending: &'static str,
}

const fn judge(
    name: &'static str,
    title: &'static str,
    [accepted, rejected]: [&'static str; 2],
    format: Format,
    most_grids: usize,
) -> Judge {
    let words = [accepted, rejected, rejected];
    Judge {
        name,
        title,
        accepts_incomplete: false,
        format,
        most_grids,
        numbers: None,
        other_sides: &[],
        numbering: None,
        words,
        ending: "\n",
    }
}

#[rustfmt::skip]
pub static JUDGES: [Judge; 10] = [
    judge("vijos",     "Vijos 1335",        ["Right", "Wrong"],       Format::Vijos,     20),
    judge("coci",      "COCI 2023/24",      ["OK", "GRESKA"],         Format::Coci,      1).lenient(),
    judge("plain",     "",                  ["solved", "conflict"],   Format::Line,      20).lenient().incomplete("incomplete"),
    judge("atcoder",   "AtCoder ABC327 C",  ["Yes", "No"],            Format::Spaced,    1),
    judge("baekjoon",  "Baekjoon 9291",     ["CORRECT", "INCORRECT"], Format::Vijos,     100).numbered("Case ", ": "),
    judge("beecrowd",  "beecrowd 1383",     ["SIM", "NAO"],           Format::Counted,   20).numbered("Instancia ", "\n").ending("\n\n").numbers(0, 99),
    judge("kickstart", "Kick Start 2013 B", ["Yes", "No"],            Format::KickStart, 100).numbered("Case #", ": ").numbers(1, 999).other_sides(&[4, 5, 6]),
    judge("pta",       "PTA L1-104",        ["1", "0"],               Format::Counted,   10).numbers(0, 99),
    judge("swea",      "SWEA 1974",         ["1", "0"],               Format::Counted,   10).numbered("#", " "),
    judge("leetcode",  "LeetCode 36",       ["true", "false"],        Format::Strings,   1).lenient(),
];

pub static VIJOS: &Judge = &JUDGES[0];
pub static COCI: &Judge = &JUDGES[1];
pub static PLAIN: &Judge = &JUDGES[2];

/// The answer of every judge to an unreadable grid.
pub const UNREADABLE: &str = "ERROR";

impl Judge {
    const fn lenient(self) -> Self {
        Self { accepts_incomplete: true, ..self.incomplete(self.words[0]) }
    }

    const fn incomplete(&self, word: &'static str) -> Self {
        Self { words: [self.words[0], word, self.words[2]], ..*self }
    }

    const fn numbered(self, before: &'static str, after: &'static str) -> Self {
        Self { numbering: Some([before, after]), ..self }
    }

    const fn ending(self, ending: &'static str) -> Self {
        Self { ending, ..self }
    }

    const fn numbers(self, least: i64, greatest: i64) -> Self {
        Self { numbers: Some([least, greatest]), ..self }
    }

    const fn other_sides(self, other_sides: &'static [usize]) -> Self {
        Self { other_sides, ..self }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        JUDGES.iter().find(|judge| judge.name == name)
    }

    /// The judge for an input whose first grid is in this notation, after a count or not.
    pub fn for_input(notation: Notation, counted: bool) -> &'static Self {
        match (notation, counted) {
            (Notation::Coci, _) => COCI,
            (_, true) => VIJOS,
            (_, false) => PLAIN,
        }
    }

    #[cfg_attr(command, allow(unused))]
    pub fn for_document(document: &Document) -> &'static Self {
        document
            .first_notation()
            .map_or(PLAIN, |(notation, counted)| Self::for_input(notation, counted))
    }

    pub fn title(&self, language: Language) -> &'static str {
        if self.is_plain() { language.say(&phrases::PLAIN_JUDGE) } else { self.title }
    }

    pub fn is_plain(&self) -> bool {
        std::ptr::eq(self, PLAIN)
    }

    pub fn is_numbered(&self) -> bool {
        self.numbering.is_some()
    }

    /// `None` for a grid that it cannot read.
    pub fn state(&self, outcome: Outcome) -> Option<State> {
        match outcome {
            Outcome::Read(state) => Some(state),
            Outcome::OutOfRange => self.numbers.map(|_| State::Conflict),
            Outcome::Unreadable => None,
        }
    }

    /// Only `plain` takes the `rules` that the user gives.
    pub fn scope(&self, rules: Option<&AnyRules>) -> Scope {
        match self.other_sides {
            _ if self.is_plain() => Scope::Any(rules.cloned()),
            [] => Scope::Classic,
            _ => Scope::Square,
        }
    }

    /// As [`Entry::outcome`], but also of the other boards that it takes.
    #[cfg(command)]
    pub fn outcome(&self, entry: &Entry) -> Outcome {
        match entry.content {
            Content::Board { .. } => self.scope(None).outcome(entry).0,
            _ => entry.outcome(),
        }
    }

    /// As [`Self::case`], but also of the other boards that it takes.
    pub fn written<'a>(&self, entry: &'a Entry) -> Result<Written, &'a Problem> {
        match &entry.content {
            Content::OutOfRange { .. } => self.case(entry).map(Written::from),
            _ => self.scope(None).written(entry),
        }
    }

    /// What there is to check in a classic grid, or else why this judge cannot read it.
    pub fn case<'a>(&self, entry: &'a Entry) -> Result<Case, &'a Problem> {
        match &entry.content {
            Content::Grid(grid) => Ok((*grid).into()),
            Content::OutOfRange { numbers, .. } if self.numbers.is_some() => {
                Ok((**numbers).clone().into())
            }
            Content::OutOfRange { as_slip: problem, .. }
            | Content::Board { as_slip: problem, .. }
            | Content::Unreadable(problem) => Err(problem),
        }
    }

    #[cfg_attr(command, allow(unused))]
    pub fn accepts(&self, outcome: Outcome) -> bool {
        outcome == Outcome::Read(State::Solved)
            || (outcome == Outcome::Read(State::Incomplete) && self.accepts_incomplete)
    }

    pub fn word(&self, outcome: Outcome) -> &'static str {
        self.state(outcome).map_or(UNREADABLE, |state| self.words[state as usize])
    }

    /// Every word that it can say.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.words.into_iter().chain([UNREADABLE])
    }

    /// Appends the answer to the grid with this index, without the reasons that `plain` gives.
    pub fn write_verdict(&self, index: usize, outcome: Outcome, output: &mut String) {
        let Some(state) = self.state(outcome) else { return output.extend([UNREADABLE, "\n"]) };
        if let Some([before, after]) = self.numbering {
            output.extend([before, &(index + 1).to_string(), after]);
        }
        output.push_str(self.words[state as usize]);
        output.push_str(self.ending);
    }

    /// The same for readable grids that follow each other, from the one with this index.
    #[cfg(command)]
    pub fn write_verdicts(&self, first: usize, states: &[State], output: &mut String) {
        if self.is_numbered() {
            let indexed = (first..).zip(states);
            indexed.for_each(|(index, &it)| self.write_verdict(index, Outcome::Read(it), output));
        } else {
            let answers = self.words.map(|word| [word, self.ending].concat());
            output.extend(states.iter().map(|&state| answers[state as usize].as_str()));
        }
    }

    /// As [`Self::write_verdict`], but as a text of its own.
    pub fn verdict(&self, index: usize, outcome: Outcome) -> String {
        let mut verdict = String::new();
        self.write_verdict(index, outcome, &mut verdict);
        verdict
    }

    /// Whether `text` could be this line of the answer to some grid with this index.
    #[cfg(command)]
    pub fn is_some_answer(&self, index: usize, line: usize, text: &str) -> bool {
        [State::Solved, State::Incomplete, State::Conflict].into_iter().any(|state| {
            let answer = self.verdict(index, Outcome::Read(state));
            answer.lines().nth(line).is_some_and(|expected| self.agrees(expected, text))
        })
    }

    /// The reasons that `plain` gives after a colon are not compared.
    pub fn agrees(&self, expected: &str, given: &str) -> bool {
        given == expected || (self.is_plain() && given.split(':').next() == Some(expected))
    }

    pub fn lines_per_answer(&self) -> usize {
        self.verdict(0, Outcome::Read(State::Solved)).lines().count()
    }

    /// The answers to the grids with these indexes.
    pub fn answers(&self, document: &Document, grids: Span) -> Vec<String> {
        if !self.is_plain() {
            return grids.map(|index| self.verdict(index, document.outcomes()[index])).collect();
        }
        let answer = |(entry, index)| {
            let mut answer = String::new();
            self.write_answer(index, &entry, document.scope(), &mut answer);
            answer
        };
        document.entries(grids.clone()).into_iter().zip(grids).map(answer).collect()
    }

    /// The same, as one text.
    #[cfg_attr(command, allow(unused))]
    pub fn output(&self, document: &Document, grids: Span) -> String {
        self.answers(document, grids).concat()
    }

    /// Appends the whole answer to the grid with this index. `scope` is the judge's own.
    pub fn write_answer(&self, index: usize, entry: &Entry, scope: &Scope, output: &mut String) {
        let (outcome, _) = scope.outcome(entry);
        self.write_verdict(index, outcome, output);
        if self.is_plain()
            && (!scope.is_classic(entry) || outcome == Outcome::Read(State::Conflict))
            && let Ok(written) = scope.written(entry)
            && let Ok(other) = scope.default_rules().case(&written, None)
        {
            add_reasons(
                &Language::English.beyond_state(&Check::without_search(other.case), false),
                output,
            );
        }
    }
}

/// Before the end of the last line.
fn add_reasons(reasons: &str, output: &mut String) {
    if !reasons.is_empty() {
        output.pop();
        output.extend([": ", reasons, "\n"]);
    }
}
