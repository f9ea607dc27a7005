//! Reads a passage: the text from where the reader stands to a place where no grid is under way.
//!
//! This is a function of the text alone, so where the chunks were cut cannot matter.

use super::grids::{self, Block, Role, Sheet};
use super::report::Ledger;
use super::source::{Position, Source, is_line_end};
use super::strips::{Gap, ROW_LIKE, Strip, Strips};
use super::template::Template;
use super::{Finding, Sink};

/// What comes after the text that a passage is looked for in.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    /// It has not arrived yet.
    Unknown,
    /// More than the reader may hold, so some of the text must be settled now.
    TooMuch,
    Nothing,
}

pub struct Passage {
    pub length: usize,
    pub line_ends: usize,
    /// It ends inside a line whose rest is a comment, or more of the same problem.
    pub skips_line: bool,
    /// How the grids after it may be laid out too.
    pub template: Option<Template>,
}

/// Reports the passage at the start of `text`. `None` if more text is needed.
pub fn read(
    text: &[u8],
    start: Position,
    beyond: Beyond,
    ledger: &mut Ledger,
    sink: Sink,
) -> Option<Passage> {
    let mut source = Source { text, start, line_starts: Vec::new() };
    let (mut strips, mut settled) = scan(&mut source, beyond, ledger, false);
    if settled.is_none() && beyond == Beyond::Unknown {
        return None;
    }
    // Comments are read only if there is nothing else to read.
    if start.offset == 0 && beyond == Beyond::Nothing && strips.found.is_empty() {
        (strips, settled) = scan(&mut source, beyond, ledger, true);
        settled = settled.filter(|&end| end == text.len());
    }
    let is_cut = settled.is_none() && beyond == Beyond::TooMuch;
    let mut sheet = Sheet::new(strips.found, &strips.empty_lines, ledger.known_mark());
    let is_first = ledger.entries == 0;
    sheet.is_counted = ledger.is_counted()
        || (is_first
            && sheet.strips.first().is_some_and(|first| first.is_alone && first.len() < 9));
    let mut blocks = grids::blocks(&sheet, &strips.triple_headings, is_cut);
    ledger.find_count(&sheet, &blocks, &source);

    let mut ends: Vec<usize> =
        (0..blocks.len()).map(|at| end_after(&sheet, &blocks, at, &source)).collect();
    let length = if is_cut {
        keep_first_half(&sheet, &mut blocks, &mut ends, &source)
    } else {
        settled.unwrap_or(text.len())
    };
    // A template repeats the whole passage, or else its last block.
    let period = if is_cut {
        ends.len().checked_sub(2).map(|before| ends[before]..length)
    } else {
        settled.map(|_| 0..length)
    };
    let mut period = period.filter(|_| is_cut || !is_first);

    let (mut entries, mut skipped, mut next) = (Vec::new(), 0, blocks.iter().peekable());
    let mut at = 0;
    while sheet.strips.get(at).is_some_and(|strip| strip.span.start < length)
        || next.peek().is_some()
    {
        let is_in_period =
            period.as_ref().is_some_and(|period| sheet.strips[at].span.start >= period.start);
        if let Some(block) = next.next_if(|block| block.strips.start == at) {
            let found = ledger.add_block(block, &sheet, &source);
            entries.extend(found.iter().filter(|_| is_in_period).cloned());
            found.into_iter().for_each(|entry| sink(Finding::Grid(entry)));
            at = block.strips.end;
        } else {
            let before = ledger.skipped_lines;
            let ends_input = beyond == Beyond::Nothing
                && text[source.end_of_line(sheet.strips[at].span.end)..].trim_ascii().is_empty();
            let next = next.peek().map(|block| block.strips.start);
            ledger.add_stray(&sheet, at, next, ends_input, &source, &mut |finding| {
                period = None;
                sink(finding);
            });
            skipped += usize::from(is_in_period) * (ledger.skipped_lines - before);
            at += 1;
        }
    }
    let text_lines =
        |span: super::Span| strips.text_lines.iter().filter(|start| span.contains(start)).count();
    ledger.skipped_lines += text_lines(0..length);

    let is_in_line = is_cut && source.next_line(length).is_none();
    let has_failed =
        blocks.last().is_some_and(|block| sheet.strips[block.strips.end - 1].len() >= 2000);
    Some(Passage {
        length,
        line_ends: source.line_of(length) - start.line,
        skips_line: is_in_line
            && (has_failed || (strips.is_in_comment && source.line_starts.last() != Some(&length))),
        template: period.and_then(|period| {
            Template::learn(
                &source,
                period.clone(),
                &entries,
                skipped + text_lines(period),
                !is_cut,
            )
        }),
    })
}

/// Reads lines until a grid plainly ends, and gives where, or until the text does.
fn scan(
    source: &mut Source,
    beyond: Beyond,
    ledger: &Ledger,
    reads_comments: bool,
) -> (Strips, Option<usize>) {
    let (text, mut start) = (source.text, 0);
    let mut strips = Strips::new(ledger.known_lead(), reads_comments);
    source.line_starts.clear();
    while start < text.len() {
        let end = source.end_of_line(start);
        let next = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
        let is_whole = text.get(end).is_some_and(is_line_end) && text[end..] != *b"\r";
        if !is_whole && beyond == Beyond::Unknown {
            break;
        }
        strips.add_line(&text[start..end], start);
        source.line_starts.extend(is_whole.then_some(next));
        if is_whole
            && !reads_comments
            && ends_with_grid(&strips)
            && !awaits_second_grid(&strips.found, ledger, source)
        {
            return (strips, Some(next));
        }
        start = next;
    }
    strips.end_chain();
    (strips, None)
}

/// Whether the last strip is a run, or the last nine stand further from the rest than from each other.
fn ends_with_grid(strips: &Strips) -> bool {
    if !strips.is_between_strips() {
        return false;
    }
    if let Some(run) = strips.found.last().filter(|last| last.is_run()) {
        return run.only_dashes().is_none() && run.used().len() > 11;
    }
    let Some((before, nine)) = strips.found.split_last_chunk::<9>() else { return false };
    let inner = nine[1..].iter().map(|row| row.gap).max().unwrap_or(Gap::NONE);
    // Three lines of three rows may be a band of three grids.
    let lines = nine.chunk_by(|row, next| row.line_start == next.line_start).count();
    // If the rows before them make no whole grids and are parted as widely, the gaps may part bands.
    let rows = || before.iter().filter(|strip| strip.len() >= ROW_LIKE);
    let follows_band =
        || rows().count() % 9 != 0 && rows().skip(1).any(|row| row.gap >= nine[0].gap);
    strips.gap > inner.max(Gap::RULE)
        && (before.is_empty() || nine[0].gap > inner)
        && (lines == 1 || lines == 9 || nine[0].skeleton.is_list)
        && nine.iter().all(|row| {
            (9..12).contains(&row.len())
                && row.only_dashes().is_none()
                && !row.skeleton.follows_words
        })
        && nine.iter().all(|row| row.len() == 9 || !row.used().is_empty())
        && !follows_band()
}

fn awaits_second_grid(strips: &[Strip], ledger: &Ledger, source: &Source) -> bool {
    let cells = || strips.iter().map(Strip::len).sum::<usize>();
    strips.iter().take(3).any(|strip| ledger.is_unclear_count(strip, source)) && cells() < 2 * 81
}

/// Where reading can go on after a block: past the room under it, but before the next heading.
fn end_after(sheet: &Sheet, blocks: &[Block], at: usize, source: &Source) -> usize {
    let room = blocks[at].strips.end
        ..blocks.get(at + 1).map_or(blocks[at].strips.end, |next| next.strips.start);
    let is_room = |&at: &usize| sheet.roles[at] != Role::Heading && sheet.strips[at].len() >= 9;
    let last = room.clone().rfind(is_room).unwrap_or(room.start - 1);
    let end = sheet.strips[last].span.end;
    let shares_line = sheet.strips.get(last + 1).is_some_and(|next| next.line_start < end);
    source.next_line(end).filter(|_| !shares_line).unwrap_or(end)
}

/// Drops the blocks that the text beyond could still change, and gives the length that is settled.
fn keep_first_half(
    sheet: &Sheet,
    blocks: &mut Vec<Block>,
    ends: &mut Vec<usize>,
    source: &Source,
) -> usize {
    let half = source.text.len() / 2;
    let first = blocks.first().map_or(half, |block| {
        let strip = &sheet.strips[block.strips.start];
        if strip.span.start > half { half } else { strip.line_start }
    });
    // Without a block in the first half, what is dropped is the text before the first one.
    let before_first =
        source.line_starts.iter().copied().rfind(|&start| start <= first).unwrap_or(first);
    let kept = ends.partition_point(|&end| end <= half).max(usize::from(before_first == 0));
    blocks.truncate(kept);
    ends.truncate(kept);
    ends.last().copied().unwrap_or(before_first).max(1)
}
