//! Where a passage ends: at a place that nothing further on can change the reading of.

use super::Span;
use super::alignment::{self, Alignment};
use super::grids::{Block, Lineup, Shape, values_of};
use super::lex::Value;
use super::passage_text::{PassageText, is_line_end};
use super::report::Count;
use super::shapes::{may_be_candidates, may_be_row};
use super::strip::{Gap, ROW_LIKE, Strip};
use super::strips::{Role, Strips};

/// A stretch of text without a cell is settled once it is this long.
const LONGEST_TEXT: usize = 4 << 10;

/// Whether the passage plainly ends after `text`, which has these strips.
pub fn is_plain(strips: &Strips, text: &[u8], is_first: bool) -> bool {
    let Some(found) = strips.settled() else { return false };
    if found.is_empty() {
        // With CRLF, these are the last two.
        let mut last_lines = text.rsplit(is_line_end).take(5);
        return text.len() >= LONGEST_TEXT && !strips.is_list_open && !last_lines.any(may_be_row);
    }
    // Only what follows the first grid shows whether these are a count, a size or its number.
    let is_unclear = |strip: &Strip| matches!(Count::number(strip, text), Some(0 | 1 | 9));
    let awaits_second = || {
        is_first
            && found.iter().take(3).any(is_unclear)
            && found.iter().map(Strip::len).sum::<usize>() < 2 * 81
    };
    let is_grid = |grid: &[Strip]| {
        let values = grid.iter().flat_map(Strip::values).map(Value::number);
        !may_be_candidates(values.clone())
            || (grid.len() == found.len() && values.clone().all(|value| value > 0))
    };
    last_grid(found, strips.gap).is_some_and(is_grid) && !awaits_second()
}

/// The last strip if it is a run, or the last nine if they stand further from the rest than from each other.
fn last_grid(strips: &[Strip], gap_after: Gap) -> Option<&[Strip]> {
    if let [.., run] = strips
        && run.is_run()
    {
        return (run.only_dashes().is_none() && run.used().len() > 11 || run.assembled.is_some())
            .then(|| std::slice::from_ref(run));
    }
    let (before, nine) = strips.split_last_chunk::<9>().filter(|_| gap_after > Gap::RULE)?;
    let inner = nine[1..].iter().map(|row| row.gap).max()?;
    // Three lines of three rows may be a band of three grids.
    let lines = nine.chunk_by(|row, next| row.line_start == next.line_start).count();
    // If the rows before them make no whole grids and are parted as widely, the gaps may part bands.
    let rows = || before.iter().filter(|strip| strip.len() >= ROW_LIKE);
    let follows_band =
        || rows().count() % 9 != 0 && rows().skip(1).any(|row| row.gap >= nine[0].gap);
    let is_row = |row: &Strip| {
        (9..12).contains(&row.len())
            && row.only_dashes().is_none()
            && !row.skeleton.follows_words
            && (row.len() == 9 || !row.used().is_empty())
    };
    let is_grid = gap_after > inner
        && (before.is_empty() || nine[0].gap > inner)
        && (lines == 1 || lines == 9 || nine[0].skeleton.is_list)
        && nine.iter().all(is_row)
        && !follows_band();
    is_grid.then_some(nine)
}

/// How many blocks of a text that goes on are sure, since the digits of those after them show that
/// no row was lost.
pub fn aligned_blocks(lineup: &Lineup, blocks: &[Block]) -> Option<usize> {
    let (sure, rest) = blocks.split_last_chunk::<{ alignment::GRIDS }>()?;
    let values = |block: &Block| {
        Some(values_of(
            &lineup.cells(block.strips.clone()).filter(|_| block.shape == Shape::Rows(1))?[0],
        ))
    };
    let grids: Vec<_> = rest.iter().filter_map(values).collect();
    (!sure.is_empty() && Alignment::of(&grids) == Alignment::Right && values(&rest[0]).is_some())
        .then_some(sure.len())
}

/// Where reading can go on after a block: past the room under it, but before the next heading.
fn end_after(lineup: &Lineup, blocks: &[Block], at: usize, passage: &PassageText) -> usize {
    let room = blocks[at].strips.end
        ..blocks.get(at + 1).map_or(blocks[at].strips.end, |next| next.strips.start);
    let is_room = |&at: &usize| lineup.roles[at] == Role::Blank;
    let last = room.clone().rfind(is_room).unwrap_or(room.start - 1);
    let end = lineup.strips[last].span.end;
    let next_line = passage.next_line(end);
    next_line
        .filter(|&line| lineup.strips.get(last + 1).is_none_or(|next| next.span.start >= line))
        .unwrap_or(end)
}

/// Of a text that goes on, keeps so many blocks, or else those in its first half. Gives the length
/// that is settled, and the last block's share of it if another comes before.
pub fn cut(
    lineup: &Lineup,
    blocks: &mut Vec<Block>,
    sure: Option<usize>,
    passage: &PassageText,
) -> (usize, Option<Span>) {
    let mut ends: Vec<usize> =
        (0..blocks.len()).map(|at| end_after(lineup, blocks, at, passage)).collect();
    let half = passage.text.len() / 2;
    let first = blocks.first().map_or(half, |block| {
        let strip = &lineup.strips[block.strips.start];
        if strip.span.start > half { half } else { strip.line_start }
    });
    // Without a block in the first half, what is dropped is the text before the first one.
    let before_first =
        passage.line_starts.iter().copied().rfind(|&start| start <= first).unwrap_or(first);
    let kept = sure
        .unwrap_or(ends.partition_point(|&end| end <= half).max(usize::from(before_first == 0)));
    blocks.truncate(kept);
    ends.truncate(kept);
    let period = ends.last_chunk().map(|&[start, end]| start..end);
    (ends.last().copied().unwrap_or(before_first).max(1), period)
}
