//! What it costs to read some strips as one block, or to leave one out.

use std::ops::Range;

use super::Lineup;
use super::cells::{flaw, numbers_of, values_of};
use crate::notation::alignment::Fit;
use crate::notation::strip::{Gap, Item, ROW_LIKE, Separator, Strip, near};
use crate::notation::strips::{Role, is_set_apart};

/// The slips that a reading supposes, and what else is unusual about it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cost {
    pub damage: i32,
    pub doubt: i32,
}

const SLIP: i32 = 100;
/// In a sheet, a different number of rows between two grids than between the others.
pub const UNEVEN: i32 = 120;
/// Some contests allow such numbers, in any number of grids.
const OUT_OF_RANGE: i32 = 10;
/// Each row that a block has too few or too many.
const ODD_ROW: i32 = 40;
/// One gap in a block that is wider than all others, in it or around it.
const PARTING: i32 = 150;
/// Nine rows from two grids are not solved by chance, and seldom fit well.
const SOLVED: i32 = -60;
pub const GOOD_FIT: i32 = -8;
/// A row that stands twice may have pushed an empty one out of the grid, to be left out as room.
const DOUBLED_ROW: i32 = 400;
/// The doubt in taking a blank strip as a row, and in leaving it out.
const BLANK_ROW: i32 = 30;
const ROOM: i32 = 10;
/// Leaving out as many cells as half a row has. Five such strips cost more than the grid they would make.
const LONG_TEXT: i32 = 55;
const LONG_SCRAP: i32 = 105;

/// Two grids that a slip has joined, with a row to spare.
pub const LONGEST_BLOCK: usize = 19;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub end: usize,
    pub grids: usize,
    pub cost: Cost,
}

/// How much of a row a strip is, in ninths, and whether it has the usual width.
type Size = (usize, bool);

/// What it takes to weigh readings with slips.
pub struct Slips {
    sizes: Vec<Size>,
    start: usize,
    /// There are enough grids for those that fit to show where a row is missing.
    pub weighs_fit: bool,
}

impl Slips {
    pub fn new(lineup: &Lineup, stretch: Range<usize>) -> Self {
        let sizes = stretch.clone().map(|at| size(lineup, at)).collect();
        Self { sizes, start: stretch.start, weighs_fit: stretch.len() > 100 }
    }
}

fn size(lineup: &Lineup, at: usize) -> Size {
    let (strip, widths) = (&lineup.strips[at], near(&lineup.strips, at, 4).iter().map(Strip::len));
    let is_shared = |&width: &usize| widths.clone().filter(|&other| other == width).count() > 1;
    let usual = widths.clone().filter(|&width| width >= 9).filter(is_shared).min().unwrap_or(9);
    let may_be_trimmed =
        strip.is_tabbed() && matches!(lineup.roles[at], Role::Row | Role::Blank | Role::Number);
    let is_whole = strip.len() == usual || (may_be_trimmed && strip.len() < usual);
    let is_about_whole = is_whole || strip.len().abs_diff(usual) <= 2;
    (if is_about_whole { 9 } else { (strip.len() * 9 / usual).min(45) }, is_whole)
}

/// `None` if the strip must be part of a block.
pub fn of_leaving_out(lineup: &Lineup, at: usize) -> Option<Cost> {
    let strip = &lineup.strips[at];
    let is_border = || {
        (strip.is_packed() && strip.skeleton.frame.is_none()) || is_set_apart(&lineup.strips, at)
    };
    let is_beside = |other: usize| {
        lineup.gap_before(other.max(at)) < Gap::TEXT && lineup.strips[other].len() >= 5
    };
    let is_long = || strip.invalid() <= 2 && strip.written() + strip.invalid() >= 5;
    // Above a CSV or a frame, `3.14159` is no damaged row.
    let layout = |strip: &Strip| (strip.skeleton.separator, strip.skeleton.frame.is_some());
    let mut beside = near(&lineup.strips, at, 1).iter().zip(near(&lineup.roles, at, 1));
    let is_row_like_it = |(row, role)| role == &Role::Row && layout(row) == layout(strip);
    let ends_bare_table = (strip.skeleton.separator, strip.len()) == (Separator::Cells, 9)
        && lineup.gap_before(at + 1) >= Gap::TEXT;
    let (damage, doubt) = match lineup.roles[at] {
        Role::Run | Role::Row => return None,
        // Only sheets have room around a grid. Elsewhere, a row too many is likelier.
        Role::Blank if ends_bare_table || !(strip.is_in_sheet() || is_border()) => (2 * SLIP, 0),
        Role::Blank | Role::Number => (0, ROOM),
        Role::Heading => (0, 0),
        _ if !is_beside(at + 1) && (at == 0 || !is_beside(at - 1)) => (0, 0),
        Role::Fragment => (2 * SLIP, 0),
        Role::Scrap if is_long() && beside.any(is_row_like_it) => (LONG_SCRAP, 0),
        _ if is_long() => (LONG_TEXT, 0),
        _ => (0, if strip.len() >= 9 { ROOM } else { 0 }),
    };
    Some(Cost { damage, doubt })
}

/// The blocks that can start `rest`. Without `slips`, only those of nine rows.
pub fn candidates(lineup: &Lineup, rest: Range<usize>, slips: Option<&Slips>) -> Vec<Candidate> {
    let (mut found, start, mut doubt, mut has_row) = (Vec::new(), rest.start, 0, false);
    for end in (start + 1..=rest.end).take(if slips.is_some() { LONGEST_BLOCK } else { 11 }) {
        let rows = &lineup.strips[start..end];
        doubt += match lineup.roles[end - 1] {
            Role::Blank => BLANK_ROW,
            Role::Number if may_be_title(lineup, end - 1) => BLANK_ROW * 2,
            Role::Number => BLANK_ROW / 2,
            _ => 0,
        };
        has_row |= lineup.roles[end - 1] == Role::Row;
        // Scraps with text between them do not add up to a grid, nor take a whole one with them.
        let follows_text = lineup.gap_before(end - 1) == Gap::TEXT && rows.len() > 1;
        if follows_text && (!has_row || lineup.starts_whole_grid(end - 1)) {
            break;
        }
        let long = rows.iter().filter(|row| row.len() >= ROW_LIKE && !row.is_decimal());
        let odd_cells = rows.iter().map(|row| row.len().abs_diff(9));
        if let Some(grids) = lineup.cells(start..end) {
            let damage = of_cells(&grids, slips.is_some_and(|slips| slips.weighs_fit));
            found.push(whole(lineup, start..end, Cost { damage, doubt }));
        } else if let Some(slips) = slips.filter(|_| has_row || long.count() >= 5) {
            let sizes = &slips.sizes[start - slips.start..end - slips.start];
            found.push(damaged(lineup, start..end, sizes, doubt));
        } else if rows.len() == 9 && has_row && odd_cells.sum::<usize>() == 1 {
            found.push(Candidate { end, grids: 1, cost: Cost { damage: SLIP, doubt } });
        }
    }
    found
}

fn of_cells(grids: &[Vec<Item>], weighs_fit: bool) -> i32 {
    match Fit::of(&values_of(&grids[0])) {
        _ if grids.iter().any(|cells| flaw(cells).is_some()) => {
            if grids.iter().all(|cells| numbers_of(cells).is_some()) { OUT_OF_RANGE } else { SLIP }
        }
        Fit::Solved => SOLVED,
        Fit::Good if weighs_fit => GOOD_FIT,
        _ => 0,
    }
}

fn whole(lineup: &Lineup, strips: Range<usize>, mut cost: Cost) -> Candidate {
    // Blank strips that stand alone are an empty grid, and those between bands are no rows.
    let is_empty = lineup.roles[strips.clone()].iter().all(|role| *role == Role::Blank);
    let stands_alone = is_empty && lineup.gap_around(strips.clone()) > Gap::NONE;
    cost.doubt -= (strips.len() - if stands_alone { 0 } else { 9 }) as i32 * BLANK_ROW;
    if lineup.doubled_row(strips.clone()).is_some() && lineup.has_odd_neighbours(strips.clone()) {
        cost = Cost { damage: cost.damage + 1, doubt: cost.doubt + DOUBLED_ROW };
    }
    Candidate { end: strips.end, grids: 1, cost }
}

/// A lone 1 is a title only at the start.
fn may_be_title(lineup: &Lineup, at: usize) -> bool {
    lineup.is_numbered() && (at == 0 || lineup.strips[at].items[0].value.number() > 1)
}

fn damaged(lineup: &Lineup, strips: Range<usize>, sizes: &[Size], doubt: i32) -> Candidate {
    let rows = (sizes.iter().map(|(ninths, _)| ninths).sum::<usize>() + 4) / 9;
    let grids = ((rows + 4) / 9).max(1);
    let is_joined = sizes.get(8).is_some_and(|&(ninths, _)| ninths > 13);
    let slips = if is_joined { 1 } else { grids as i32 * 2 - 1 };
    // A text is cut short in one slip, however many rows that loses.
    let ends_early = strips.end == lineup.len() && strips.start > 0 && rows < 9;
    let width = |at: usize| lineup.strips[at].len();
    let odd_rows = match rows.abs_diff(grids * 9) as i32 {
        _ if ends_early && width(strips.end - 1) < width(strips.end - 2) => 0,
        _ if ends_early && lineup.gap_before(strips.start) > Gap::NONE => 1,
        // A row of another length is a slip of its own.
        odd => odd + i32::from(odd > 0 && sizes.iter().any(|(_, is_whole)| !is_whole)),
    };
    let around = lineup.gap_around(strips.clone());
    let gaps = (strips.start + 1..strips.end).map(|at| lineup.gap_before(at));
    let widest = gaps.clone().max().filter(|&widest| widest > around.max(Gap::RULE));
    // A row that was rubbed out or wrapped leaves such a gap.
    let parting = match widest.map(|widest| gaps.filter(|gap| *gap == widest).count()) {
        Some(1) if matches!(rows, 8 | 9) => PARTING / 2,
        Some(1) => PARTING,
        _ => 0,
    };
    // Of two blocks that are otherwise equal, the one without a stray number is the better.
    let damage = slips * SLIP
        + (odd_rows - 1).max(0) * ODD_ROW
        + parting
        + strips.len().saturating_sub(rows) as i32;
    let doubt = doubt + odd_rows.min(1) * ODD_ROW;
    Candidate { end: strips.end, grids, cost: Cost { damage, doubt } }
}
