//! The strips of a passage with their roles, and the test of whether some of them are a grid.

use std::ops::Range;

use super::cells::grid_of;
use super::role::{self, Role};
use super::{columns, neighbours};
use crate::notation::Notation;
use crate::notation::lex::Value;
use crate::notation::strips::{Gap, Item, Separator, Strip};
use crate::sudoku::State;

pub struct Sheet {
    pub strips: Vec<Strip>,
    pub roles: Vec<Role>,
    /// For each strip, how many like it stand together with it.
    alike: Vec<usize>,
    /// A count stands before the grids, so no heading is expected.
    pub is_counted: bool,
}

impl Sheet {
    /// `known_mark` is what the grid before these strips has for an empty cell.
    pub fn new(strips: Vec<Strip>, empty_lines: &[usize], known_mark: Option<Value>) -> Self {
        let strips = neighbours::drop_rules(strips, known_mark);
        let strips = neighbours::join_side_by_side(strips);
        let mut strips = neighbours::restore_trimmed_rows(strips, empty_lines);
        let is_trimmed = neighbours::are_trimmed(strips.iter());
        let roles: Vec<Role> =
            (0..strips.len()).map(|at| role::role(&strips, at, is_trimmed)).collect();
        for at in (1..strips.len()).filter(|&at| roles[at - 1..=at].contains(&Role::Run)) {
            strips[at].gap = Gap::EDGE;
        }
        let follows = |one: &Strip, next: &Strip| {
            next.gap <= Gap::RULE && one.len() == next.len() && one.notation() == next.notation()
        };
        let alike =
            strips.chunk_by(follows).flat_map(|rows| vec![rows.len(); rows.len()]).collect();
        Self { strips, roles, alike, is_counted: false }
    }

    pub fn len(&self) -> usize {
        self.strips.len()
    }

    /// Whether a row with only a 1 starts it, and one with only a 2 stands where a second grid would.
    pub fn is_numbered(&self) -> bool {
        let is_only = |at: usize, number: u8| {
            self.roles[at] == Role::Number && self.strips[at].items[0].value == Value::Digit(number)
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

    /// The rows of nine strips, or of eleven with a blank one between the bands.
    pub fn nine_rows(&self, strips: Range<usize>) -> Option<Vec<&Strip>> {
        let is_spacer = |at: usize| strips.len() == 11 && (at - strips.start) % 4 == 3;
        let is_shaped = strips.len() == 9
            || (strips.len() == 11
                && strips.clone().all(|at| !is_spacer(at) || self.roles[at] == Role::Blank));
        is_shaped.then(|| {
            strips.clone().filter(|&at| !is_spacer(at)).map(|at| &self.strips[at]).collect()
        })
    }

    /// The cells of each grid in these strips, if they are laid out as one row of grids.
    pub fn cells(&self, strips: Range<usize>) -> Option<Vec<Vec<Item>>> {
        let rows = self.nine_rows(strips.clone())?;
        // An empty line at either end may just as well be no row.
        let has_ends = rows[0].len() > 0 && rows[8].len() > 0;
        if !has_ends || odd_row(&rows).is_some() || self.stray_gap(strips.clone()).is_some() {
            return None;
        }
        let is_under_heading = strips.start > 0 && self.roles[strips.start - 1] == Role::Heading;
        // Where the boxes have room between them, a blank row is room between the bands.
        let may_space_boxes =
            strips.len() == 11 || !self.roles[strips.clone()].contains(&Role::Blank);
        let grids = columns::cells(&rows, is_under_heading, may_space_boxes)?;
        let borrows_heading = self.starts_with_heading(strips.start, &grids[0])
            || (strips.start + 1..strips.end).any(|at| self.is_next_heading(at));
        (!borrows_heading && !self.is_wrapped(strips.end)).then_some(grids)
    }

    /// The first gap that sets rows apart as much as the grid is, and that no band or heading explains.
    pub fn stray_gap(&self, strips: Range<usize>) -> Option<usize> {
        let around = self.gap_around(strips.clone());
        let gap = |row: usize| self.gap_before(strips.start + row);
        let gaps = || (1..strips.len()).map(gap);
        let usual = gaps()
            .filter(|gap| gaps().filter(|other| other <= gap).count() * 2 >= strips.len())
            .min()?;
        let has_bands = strips.len() == 9 && gap(3) > usual && gap(6) > usual;
        let is_stray = |&row: &usize| match gap(row) {
            gap if gap <= usual || (has_bands && row % 3 == 0) => false,
            Gap::RULE if row == 1 => false,
            // An empty line that parts no bands is more likely an accident than the end of a grid.
            gap if gap == around && gap > Gap::RULE && row % 3 != 0 => gap >= Gap::TEXT,
            gap => gap >= around.min(Gap::TEXT),
        };
        (1..strips.len()).find(is_stray).map(|row| strips.start + row)
    }

    /// Whether the strip is a heading like the first, which a short grid above it must not take.
    fn is_next_heading(&self, at: usize) -> bool {
        let (strip, first) = (&self.strips[at], &self.strips[0]);
        let is_table_head = |at: usize| {
            self.strips[at].skeleton.separator == Separator::Delimiter('|')
                && self.gap_before(at + 1) == Gap::RULE
                && matches!(self.gap_before(at + 2), Gap::NONE | Gap::EDGE)
        };
        let is_heading = [0, at].map(|at| self.roles[at]) == [Role::Heading; 2] && !self.is_counted;
        (is_heading && strip.values().eq(first.values())) || (is_table_head(0) && is_table_head(at))
    }

    /// Whether the strip at `end` may be the last cell of the row above. Titles do not come singly.
    fn is_wrapped(&self, end: usize) -> bool {
        let is_piece = |strip: &Strip| {
            strip.len() < 9 && !strip.is_tabbed() && strip.has_digit() && !strip.has_words
        };
        self.gap_before(end) == Gap::NONE
            && self.strips[end - 1].values().next_back() == Some(Value::Void)
            && is_piece(&self.strips[end])
            && self.strips[end.saturating_sub(12)..self.len().min(end + 12)]
                .iter()
                .filter(|strip| is_piece(strip))
                .count()
                == 1
    }

    /// Whether the first row is too like a heading to be taken for the one row that is missing.
    fn starts_with_heading(&self, start: usize, cells: &[Item]) -> bool {
        let (first, second) = (&self.strips[start], &self.strips[start + 1]);
        let is_set_apart = role::is_set_apart(&self.strips, start);
        match (self.roles[start], role::counts_from(first)) {
            (Role::Blank, _) => is_set_apart && first.notation() != Notation::Table,
            (Role::Heading, _) if first.skeleton.lead == 0 && second.skeleton.lead != 0 => true,
            (Role::Heading, _)
                if first.len() > 9
                    && first.items[0].value.is_blank()
                    && second.values().take(1).any(|label| !label.is_blank()) =>
            {
                true
            }
            (Role::Heading, Some(0)) => {
                is_set_apart || !(self.is_counted || first.is_packed() || first.skeleton.frame != 0)
            }
            (Role::Heading, _) => is_set_apart && grid_of(cells).state() == State::Conflict,
            _ => false,
        }
    }

    /// The second of two equal rows in or next to these strips, unless most are equal.
    pub fn doubled_row(&self, strips: Range<usize>) -> Option<usize> {
        let is_twin = |&at: &usize| {
            let is_row = self.roles[at] == Role::Row
                || (self.roles[at] == Role::Number && !self.is_numbered());
            let values = self.strips[at].values();
            is_row
                && self.strips[at].gap == Gap::NONE
                && values.clone().eq(self.strips[at - 1].values())
                && values.clone().any(|value| value.number() > 0)
        };
        let mut twins = (strips.start.max(1)..self.len().min(strips.end + 1)).filter(is_twin);
        twins.next().filter(|_| twins.count() < 2)
    }

    /// Whether the strips like these that follow on from them are no whole number of grids.
    pub fn has_odd_neighbours(&self, strips: Range<usize>) -> bool {
        !self.alike[strips.start].saturating_sub(strips.len()).is_multiple_of(9)
    }
}

/// The first row whose skeleton differs from most others'.
pub fn odd_row<'a>(rows: &[&'a Strip]) -> Option<&'a Strip> {
    let has_blanks = rows.iter().any(|row| row.values().any(|value| value == Value::BLANK));
    let shared = |row: &Strip| {
        let skeleton = row.skeleton;
        let separator = if row.is_tabbed() { Separator::Space } else { skeleton.separator };
        let separator = if skeleton.is_list && skeleton.separator != Separator::Packed {
            Separator::Space
        } else {
            separator
        };
        // The boxes' widths matter only where spaces are cells.
        (separator, if has_blanks { skeleton.frame } else { skeleton.frame.min(1) })
    };
    let is_usual = |row: &&&Strip| {
        rows.iter().filter(|other| shared(other) == shared(row)).count() * 2 > rows.len()
    };
    let most = rows.iter().find(is_usual).or(rows.last())?;
    let follow_words =
        rows.iter().filter(|row| row.skeleton.follows_words).count() * 2 > rows.len();
    // Words may introduce the grid on its first line.
    let is_odd = |(at, row): &(usize, &&Strip)| {
        shared(row) != shared(most)
            || (row.skeleton.follows_words != follow_words && (*at > 0 || follow_words))
    };
    rows.iter().enumerate().find(is_odd).map(|(_, row)| *row)
}
