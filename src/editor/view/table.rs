//! The table of results: which rows it lists, and what each says.

use std::rc::Rc;

use super::totals::{Filter, Total};
use super::{Results, SolutionCount, Standing, Tone, Totals};
use crate::check::{Check, Role, Verdict};
use crate::contest::judge::{Judge, PLAIN};
use crate::document::Document;
use crate::editor::Work;
use crate::editor::files::Files;
use crate::editor::rows::Row;
use crate::notation::{Outcome, Span};
use crate::sudoku::AnyRules;
use crate::wording::Language::{self, English};
use crate::wording::table::Record;
use crate::wording::{Thousands, phrases};

/// Rows that are this close are found in one go.
const NEAR_ROWS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Table {
    files: Files,
    /// `None` while they are being found, and where the outcomes say all.
    results: Option<Rc<Results>>,
    /// No text is still being read, and no grid is still to be checked.
    is_final: bool,
}

/// Some of the rows, in order.
#[derive(Debug, PartialEq, Eq)]
pub enum Listed {
    All(usize),
    Only(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub row: usize,
    pub name: String,
    pub verdict: &'static str,
    pub tone: Tone,
    pub reason: String,
}

impl Listed {
    pub fn len(&self) -> usize {
        match self {
            Self::All(rows) => *rows,
            Self::Only(rows) => rows.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<usize> {
        match self {
            Self::All(rows) => (index < *rows).then_some(index),
            Self::Only(rows) => rows.get(index).copied(),
        }
    }

    /// How many of them come before this row.
    pub fn before(&self, row: usize) -> usize {
        match self {
            Self::All(rows) => row.min(*rows),
            Self::Only(rows) => rows.partition_point(|&other| other < row),
        }
    }

    /// So many rows down from this one, which the filter may leave out. It stops at the ends.
    pub fn moved(&self, row: Option<usize>, rows: isize) -> Option<usize> {
        let index = match row {
            Some(row) if rows < 0 => self.before(row).saturating_add_signed(rows),
            _ => row.map_or(0, |row| self.before(row + 1)).saturating_add_signed(rows.max(1) - 1),
        };
        self.get(index.min(self.len().checked_sub(1)?))
    }

    /// The next one after this row, going round to the first.
    pub fn after(&self, row: Option<usize>) -> Option<usize> {
        row.and_then(|row| self.get(self.before(row + 1))).or(self.get(0))
    }
}

impl Table {
    pub fn new(work: &Work, results: Option<Rc<Results>>, needs_results: bool) -> Self {
        let is_final = work.files().unread().is_none() && (results.is_some() || !needs_results);
        Self { files: work.files().clone(), results, is_final }
    }

    pub fn is_final(&self) -> bool {
        self.is_final
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The judge whose words are used. Several files may not share one, so they get verdicts.
    fn speaker(&self) -> &'static Judge {
        if self.files.are_several() { PLAIN } else { self.files.judge(0) }
    }

    /// Those of a lone text of classic grids that have no puzzles.
    fn outcomes(&self) -> Option<&[Outcome]> {
        let document = &self.files.list()[0].document;
        let is_plain = !self.files.are_several() && !document.is_paired() && document.is_classic();
        is_plain.then(|| &**document.outcomes())
    }

    pub fn standing(&self, row: usize) -> Standing {
        let known = match &self.results {
            Some(results) => results.standings().get(row).copied(),
            None => self.outcomes().and_then(|outcomes| Some((*outcomes.get(row)?).into())),
        };
        known.unwrap_or(Standing::Pending)
    }

    /// `None` until they are known. `of_outcomes` are those of the first file.
    pub fn totals<'a>(&'a self, of_outcomes: &'a Totals) -> Option<&'a Totals> {
        let is_known = self.outcomes().is_some() && self.files.unread().is_none();
        self.results.as_deref().map(Results::totals).or(is_known.then_some(of_outcomes))
    }

    pub fn in_words(&self, totals: &Totals, language: Language) -> Vec<Total> {
        totals.in_words(self.results.as_deref(), self.speaker(), language)
    }

    pub fn has_rejected(&self, totals: &Totals) -> bool {
        totals.count(|it| it.is_rejected(self.speaker())) > 0
    }

    /// The next one after this row, going round to the first.
    pub fn next_rejected(&self, row: Option<usize>) -> Option<usize> {
        let start = row.map_or(0, |row| row + 1);
        let (mut rows, judge) = ((start..self.files.rows()).chain(0..start), self.speaker());
        rows.find(|&row| self.standing(row).is_rejected(judge))
    }

    pub fn listed(&self, filter: Option<Filter>) -> Listed {
        let (rows, judge) = (0..self.files.rows(), self.speaker());
        Listed::Only(match filter {
            None if !self.files.has_pairs() => return Listed::All(rows.end),
            None => rows.filter(|&row| !self.is_puzzle(row)).collect(),
            Some(Filter::Group(group)) => {
                rows.filter(|&row| self.standing(row).group(judge) == Some(group)).collect()
            }
            Some(Filter::Solutions(count)) => {
                self.results.as_ref().map(|it| it.rows_with(count).into()).unwrap_or_default()
            }
        })
    }

    /// Of a pair, and readable.
    fn is_puzzle(&self, row: usize) -> bool {
        match self.standing(row) {
            Standing::Pending => self.files.role(self.files.position(row)) == Some(Role::Puzzle),
            standing => standing == Standing::Puzzle,
        }
    }

    /// `rows` are in order.
    pub fn lines(&self, rows: &[usize], language: Language) -> Vec<Line> {
        let mut lines = Vec::new();
        for near in rows.chunk_by(|row, next| next - row < NEAR_ROWS) {
            let span = near[0]..near[near.len() - 1] + 1;
            let found = span.clone().zip(self.files.find(span, Document::named_entries));
            let wanted = found.filter(|(index, _)| near.contains(index));
            lines.extend(wanted.map(|(index, row)| self.line(index, &row, language)));
        }
        lines
    }

    fn line(&self, index: usize, row: &Row, language: Language) -> Line {
        let (check, judge) = (self.check(index, row), self.speaker());
        let standing = match self.standing(index) {
            Standing::Pending
                if !check.as_ref().is_some_and(Check::is_open) && self.is_read(row) =>
            {
                Standing::of(row.role, check.as_ref())
            }
            standing => standing,
        };
        // The puzzle of a pair may have the name. One that a whole class shares is no help.
        let of_pair = row.puzzle_name.as_deref().filter(|_| !self.files.are_answers());
        let name = self.files.list()[row.position.file].label(row.entry.as_ref(), of_pair);
        let line = Thousands(row.entry.as_ref().map_or(1, |entry| entry.line));
        let solutions =
            self.solutions(index).filter(|_| standing.verdict() == Some(Verdict::Unfinished));
        let reason = match solutions {
            _ if standing == Standing::Pending => String::new(),
            Some(SolutionCount::One) => language.say(&phrases::HAS_ONE_SOLUTION).into(),
            Some(SolutionCount::Many) => language.say(&phrases::HAS_MANY_SOLUTIONS).into(),
            _ => self.reason(row, check.as_ref(), language),
        };
        Line {
            row: index,
            name: name.unwrap_or_else(|| language.fill(&phrases::ON_LINE, &[&line])),
            verdict: match standing {
                Standing::Puzzle => language.say(&phrases::A_PUZZLE),
                _ => standing.group(judge).map_or("…", |group| group.word(judge, language)),
            },
            tone: standing.tone(judge),
            reason: match row.case.as_ref().and_then(|case| language.rules(case.grid.rules())) {
                Some(rules) if reason.is_empty() => rules,
                Some(rules) => language.fill(&phrases::ABOUT, &[&rules, &reason]),
                None => reason,
            },
        }
    }

    fn is_read(&self, row: &Row) -> bool {
        let own = &self.files.list()[row.position.file];
        self.files.puzzles().into_iter().chain([own]).all(|file| file.document.is_read())
    }

    fn solutions(&self, row: usize) -> Option<SolutionCount> {
        let results = self.results.as_ref()?;
        SolutionCount::ALL.into_iter().find(|&it| results.rows_with(it).binary_search(&row).is_ok())
    }

    /// With what the search has found, and without searching again.
    fn check(&self, index: usize, row: &Row) -> Option<Check<AnyRules>> {
        let check = Check::without_search(row.case.clone()?);
        Some(match self.standing(index).verdict().filter(|_| self.results.is_some()) {
            Some(verdict) => check.searched_before(verdict),
            None => check,
        })
    }

    fn reason(&self, row: &Row, check: Option<&Check<AnyRules>>, language: Language) -> String {
        let problem = row.entry.as_ref().and_then(|entry| entry.content.problem());
        match (check, problem) {
            (Some(_), _) if row.role == Some(Role::LonePuzzle) => {
                language.say(&phrases::LONE_PUZZLE).into()
            }
            (Some(check), _) => language.reasons(check),
            (None, Some(problem)) => language.fault(&problem.fault),
            (None, None) => self.files.list()[row.position.file].fault(language).into(),
        }
    }

    /// Appends these rows as the command's `--csv` has them.
    pub fn write_csv(&self, rows: Span, output: &mut String) {
        for (index, row) in rows.clone().zip(self.files.find(rows, Document::named_entries)) {
            if row.role == Some(Role::Puzzle) {
                continue;
            }
            let (entry, check) = (row.entry.as_ref(), self.check(index, &row));
            let verdict = check.as_ref().map(Check::verdict);
            let record = Record {
                name: entry.and_then(|entry| entry.name.as_deref()).or(row.puzzle_name.as_deref()),
                file: &self.files.list()[row.position.file].name,
                line: entry.map_or(1, |entry| entry.line),
                verdict: verdict.filter(|_| row.role != Some(Role::LonePuzzle)),
                reason: &self.reason(&row, check.as_ref(), English),
            };
            record.write(output);
        }
    }
}
