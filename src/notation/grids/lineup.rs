//! The strips of a passage with their roles, and the test of whether some of them are a grid.

use std::ops::Range;

use super::cells::values_of;
use super::columns;
use super::neighbours::{self, SEVERAL_GRIDS};
use crate::notation::Notation;
use crate::notation::alignment::Fit;
use crate::notation::distinct::distinct;
use crate::notation::lex::Value;
use crate::notation::strip::{Gap, Item, Separator, Strip, near};
use crate::notation::strips::{self, Role, counts_from, dressing, is_set_apart};
use crate::sudoku::{Grid, State};

pub struct Lineup {
    pub strips: Vec<Strip>,
    pub roles: Vec<Role>,
    /// A count stands before the grids, so no heading is expected.
    pub is_counted: bool,
}

impl Lineup {
    /// `known_mark` is what the grid before these strips has for an empty cell.
    pub fn new(mut strips: Vec<Strip>, empty_lines: &[usize], known_mark: Option<Value>) -> Self {
        strips::mark_slips(&mut strips);
        neighbours::drop_rules(&mut strips, known_mark);
        neighbours::join_side_by_side(&mut strips);
        let is_trimmed = neighbours::are_trimmed(strips.iter());
        if is_trimmed {
            neighbours::restore_trimmed_rows(&mut strips, empty_lines);
        }
        let roles: Vec<Role> =
            (0..strips.len()).map(|at| Role::of(&strips, at, is_trimmed)).collect();
        for at in (1..strips.len()).filter(|&at| roles[at - 1..=at].contains(&Role::Run)) {
            strips[at].gap = Gap::EDGE;
        }
        Self { strips, roles, is_counted: false }
    }

    pub fn len(&self) -> usize {
        self.strips.len()
    }

    /// Whether a row with only a 1 starts it, and one with only a 2 stands where a second grid would.
    pub fn is_numbered(&self) -> bool {
        let is_only = |at: usize, number: u8| {
            self.roles[at] == Role::Number && self.strips[at].items[0].value.number() == number
        };
        is_only(0, 1) && (self.len() < 18 || (9..15).any(|at| is_only(at, 2)))
    }

    pub fn gap_before(&self, at: usize) -> Gap {
        if at > 0 && at < self.len() { self.strips[at].gap } else { Gap::EDGE }
    }

    /// The narrower of the gaps before and after these strips.
    pub fn gap_around(&self, strips: Range<usize>) -> Gap {
        self.gap_before(strips.start).min(self.gap_before(strips.end))
    }

    /// The cells of each grid in these strips, if they are laid out as one row of grids: nine, or
    /// eleven with a blank one between the bands.
    pub fn cells(&self, strips: Range<usize>) -> Option<Vec<Vec<Item>>> {
        let roles = &self.roles[strips.clone()];
        let rows = match roles {
            [_, _, _, Role::Blank, _, _, _, Role::Blank, _, _, _] => [0, 1, 2, 4, 5, 6, 8, 9, 10],
            _ if roles.len() == 9 => [0, 1, 2, 3, 4, 5, 6, 7, 8],
            _ => return None,
        };
        let rows = rows.map(|row| &self.strips[strips.start + row]);
        // An empty line at either end may just as well be no row.
        let has_ends = (rows[0].len() > 0 && rows[8].len() > 0) || self.len() > SEVERAL_GRIDS;
        let is_parted = || self.stray_gap(strips.clone()).is_some() || self.is_wrapped(strips.end);
        if !has_ends || odd_row(&rows).is_some() || is_parted() {
            return None;
        }
        let is_under_heading = self.roles[..strips.start].last() == Some(&Role::Heading);
        // Where the boxes have room between them, a blank row is room between the bands.
        let may_space_boxes = roles.len() > 9 || !roles.contains(&Role::Blank);
        let grids = columns::cells(&rows, is_under_heading, may_space_boxes)?;
        let borrows_heading = self.starts_with_heading(strips.start, &grids[0])
            || strips.skip(1).any(|at| self.is_next_heading(at));
        (!borrows_heading).then_some(grids)
    }

    /// Whether the nine strips from `start` on are a grid, with a wider gap after it than any within.
    pub fn starts_whole_grid(&self, start: usize) -> bool {
        let end = start + 9;
        (start + 1..end).all(|at| self.gap_before(at) < self.gap_before(end))
            && self.cells(start..end).is_some()
    }

    /// The first gap that sets rows apart as much as the grid is, and that no band or heading explains.
    pub fn stray_gap(&self, strips: Range<usize>) -> Option<usize> {
        let (around, rows) = (self.gap_around(strips.clone()), &self.strips[strips.clone()]);
        let gaps = || rows[1..].iter().map(|row| row.gap);
        let is_most = |gap: &Gap| gaps().filter(|other| other <= gap).count() * 2 >= rows.len();
        let usual = gaps().filter(is_most).min()?;
        let has_bands = rows.len() == 9 && rows[3].gap > usual && rows[6].gap > usual;
        let is_stray = |&row: &usize| match rows[row].gap {
            gap if gap <= usual || (has_bands && row % 3 == 0) => false,
            Gap::RULE if row == 1 => false,
            // An empty line that parts no bands is more likely an accident than the end of a grid.
            gap if gap == around && gap > Gap::RULE && row % 3 != 0 => gap >= Gap::TEXT,
            gap => gap >= around.min(Gap::TEXT),
        };
        (1..rows.len()).find(is_stray).map(|row| strips.start + row)
    }

    /// Whether the strip is a heading like the first, which a short grid above it must not take.
    fn is_next_heading(&self, at: usize) -> bool {
        let is_table_head = |at: usize| {
            let [above, gaps @ ..] = [at, at + 1, at + 2].map(|at| self.gap_before(at));
            self.strips[at].skeleton.separator == Separator::Delimiter('|')
                && above != Gap::RULE
                && matches!(gaps, [Gap::RULE, Gap::NONE | Gap::EDGE])
        };
        let are_headings = [self.roles[0], self.roles[at]] == [Role::Heading; 2];
        (are_headings && self.strips[at].values().eq(self.strips[0].values()))
            || (is_table_head(0) && is_table_head(at))
    }

    /// Whether the strip at `end` may be the last cells of the row above. Titles do not come singly.
    fn is_wrapped(&self, end: usize) -> bool {
        let is_piece = |strip: &&Strip| strip.len() < 9 && !strip.is_tabbed() && strip.has_digit();
        self.gap_before(end) == Gap::NONE
            && self.strips[end - 1].ends_blank()
            && self.strips[end - 1].ends_line
            && Some(&self.strips[end]).filter(is_piece).is_some_and(|piece| piece.len() <= 3)
            && near(&self.strips, end, 12).iter().filter(is_piece).count() == 1
    }

    /// Whether the first row is too like a heading to be taken for the one row that is missing.
    fn starts_with_heading(&self, start: usize, cells: &[Item]) -> bool {
        let (first, is_set_apart) = (&self.strips[start], is_set_apart(&self.strips, start));
        let has_label = |row: &Strip| matches!(dressing(row), [true, ..] | [.., true]);
        let is_expected =
            self.is_counted || first.is_packed() || first.notation() == Notation::Framed;
        let state = || Grid::from_values(values_of(cells)).state();
        // A ninth row follows under the header, which is not the header of the next table.
        let goes_on = self.roles.get(start + 9) == Some(&Role::Row)
            && self.gap_before(start + 9) == Gap::NONE
            && self.gap_before(start + 10) != Gap::RULE;
        match (self.roles[start], counts_from(first)) {
            (Role::Blank, _) => is_set_apart && (first.notation() != Notation::Table || goes_on),
            (Role::Heading, _) if !has_label(first) && has_label(&self.strips[start + 1]) => true,
            (Role::Heading, Some(0)) => is_set_apart || !is_expected,
            (Role::Heading, _) => is_set_apart && state() == State::Conflict,
            (_, None) => false,
            // The blank row below may be the ninth.
            _ => {
                self.roles.get(start + 9) == Some(&Role::Blank)
                    && Fit::of(&values_of(cells)) == Fit::Poor
            }
        }
    }

    /// The second of two equal rows in or next to these strips, unless most are equal.
    pub fn doubled_row(&self, strips: Range<usize>) -> Option<usize> {
        let is_twin = |&at: &usize| {
            let (row, role) = (&self.strips[at], self.roles[at]);
            (role == Role::Row || (role == Role::Number && !self.is_numbered()))
                && row.gap == Gap::NONE
                && row.values().eq(self.strips[at - 1].values())
                && row.values().any(|value| value.number() > 0)
        };
        let mut twins = (strips.start.max(1)..self.len().min(strips.end + 1)).filter(is_twin);
        twins.next().filter(|_| twins.count() < 2)
    }

    /// Whether the strips like these that stand together with them are no whole number of grids.
    pub fn has_odd_neighbours(&self, strips: Range<usize>) -> bool {
        let follows = |pair: &&[Strip]| {
            pair[1].gap <= Gap::RULE
                && (pair[0].len(), pair[0].notation()) == (pair[1].len(), pair[1].notation())
        };
        let above = self.strips[..=strips.start].windows(2).rev().take_while(follows).count();
        let below = self.strips[strips.start..].windows(2).take_while(follows).count();
        !(above + 1 + below).saturating_sub(strips.len()).is_multiple_of(9)
    }
}

/// The first row whose skeleton differs from most others'.
pub fn odd_row<'a>(rows: &[&'a Strip]) -> Option<&'a Strip> {
    let first = Some(rows.first()?)
        .filter(|first| rows.iter().any(|row| row.skeleton != first.skeleton))?;
    // The boxes' widths matter only where spaces are cells.
    let has_blanks = rows.iter().any(|row| row.values().any(|value| value == Value::BLANK));
    let is_introduced = first.skeleton.follows_words && is_introduced(rows);
    let shared = |row: &Strip| {
        let is_loose = row.is_tabbed() || (row.skeleton.is_list && !row.is_packed());
        let separator = if is_loose { Separator::Space } else { row.skeleton.separator };
        // Words may introduce the grid on its first line.
        let like =
            if is_introduced && std::ptr::eq(row, *first) { rows[rows.len() - 1] } else { row };
        let frame = row.skeleton.frame.map(|widths| has_blanks.then_some(widths));
        (separator, frame, like.skeleton.follows_words)
    };
    let sharing = |row: &&&Strip| rows.iter().filter(|other| shared(other) == shared(row)).count();
    let usual = shared(rows.iter().max_by_key(sharing)?);
    rows.iter().copied().find(|row| shared(row) != usual)
}

/// `Ann: 530070000` starts a grid, but `Call 555123456` is a phone number unless it fits the others.
fn is_introduced(rows: &[&Strip]) -> bool {
    let values: Vec<u8> = rows.iter().flat_map(|row| row.values()).map(Value::number).collect();
    let digits = rows[0].values().map(Value::number).filter(|&digit| digit > 0);
    let repeats = digits.clone().count() - distinct(digits).len();
    let fits = || values.try_into().is_ok_and(|values| Fit::of(&values) != Fit::Poor);
    !rows[0].is_packed() || (rows[0].follows_colon && repeats < 2) || fits()
}
