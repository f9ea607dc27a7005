//! Reads a passage: the text from where the reader stands to a place where no grid is under way.
//!
//! This is a function of the text alone, so where the chunks were cut cannot matter.

use super::grids::{self, Block, Role, Sheet};
use super::report::{self, Count, ENDLESS, Ledger, Stray};
use super::source::{Position, Source, is_line_end};
use super::strips::{Gap, ROW_LIKE, Strip, Strips};
use super::template::{Lesson, Template};
use super::{Finding, Sink, Span};

const LONGEST_TEXT: usize = 4 << 10;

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
    let (mut strips, mut plain_end) = scan(&mut source, beyond, ledger, false);
    if plain_end.is_none() && beyond == Beyond::Unknown {
        return None;
    }
    // Comments are read only if there is nothing else to read.
    if start.offset == 0
        && beyond == Beyond::Nothing
        && plain_end.is_none()
        && strips.found.is_empty()
    {
        (strips, plain_end) = scan(&mut source, beyond, ledger, true);
    }
    let (is_cut, is_first) =
        (plain_end.is_none() && beyond == Beyond::TooMuch, ledger.entries == 0);
    let mut sheet = Sheet::new(strips.found, &strips.empty_lines, ledger.known_mark);
    let starts_with_number =
        sheet.strips.first().is_some_and(|first| first.is_alone && first.len() < 9);
    sheet.is_counted = ledger.count.is_some() || (is_first && starts_with_number);
    let mut blocks = grids::blocks(&sheet, &strips.triple_headings, is_cut);
    if is_first && ledger.count.is_none() {
        ledger.count = Count::find(&sheet, &blocks, &source);
    }

    // A template repeats the last block of a passage that is cut, and else all of it.
    let (length, period) = if is_cut {
        keep_first_half(&sheet, &mut blocks, &source)
    } else {
        (plain_end.unwrap_or(text.len()), plain_end.filter(|_| !is_first).map(|end| 0..end))
    };
    let settled = Settled {
        source: &source,
        sheet: &sheet,
        blocks: &blocks,
        text_lines: &strips.text_lines,
        length,
        ends_input: beyond == Beyond::Nothing,
    };
    let lesson = settled.report(period, ledger, sink);

    let is_endless =
        blocks.last().is_some_and(|block| sheet.strips[block.strips.end - 1].len() >= ENDLESS);
    let is_in_comment = strips.is_in_comment && source.line_starts.last() != Some(&length);
    Some(Passage {
        length,
        line_ends: source.line_of(length) - start.line,
        skips_line: is_cut && source.next_line(length).is_none() && (is_endless || is_in_comment),
        template: lesson.and_then(|lesson| Template::learn(&source, &lesson, !is_cut)),
    })
}

/// The part of a text whose reading nothing further can change.
struct Settled<'a> {
    source: &'a Source<'a>,
    sheet: &'a Sheet,
    blocks: &'a [Block],
    text_lines: &'a [usize],
    length: usize,
    ends_input: bool,
}

impl Settled<'_> {
    /// Reports its blocks and strays in order. Gives what `period` holds, unless there was more
    /// to report than grids.
    fn report(&self, period: Option<Span>, ledger: &mut Ledger, sink: Sink) -> Option<Lesson> {
        let Self { source, sheet, .. } = *self;
        let text_lines =
            |span: &Span| self.text_lines.iter().filter(|start| span.contains(start)).count();
        ledger.skipped_lines += text_lines(&(0..self.length));
        let mut lesson = period.map(|period| Lesson {
            skipped_lines: text_lines(&period),
            period,
            entries: Vec::new(),
        });

        let (mut blocks, mut at) = (self.blocks.iter().peekable(), 0);
        while blocks.peek().is_some()
            || sheet.strips.get(at).is_some_and(|strip| strip.span.start < self.length)
        {
            let (span, skipped) = (&sheet.strips[at].span, ledger.skipped_lines);
            let in_period = lesson.as_mut().filter(|lesson| span.start >= lesson.period.start);
            if let Some(block) = blocks.next_if(|block| block.strips.start == at) {
                let entries = ledger.add_block(block, sheet, source);
                in_period.into_iter().for_each(|lesson| lesson.entries.extend_from_slice(&entries));
                if let Some(warning) = report::warning(block, sheet, source) {
                    lesson = None;
                    sink(Finding::Warning(warning));
                }
                entries.into_iter().for_each(|entry| sink(Finding::Grid(entry)));
                at = block.strips.end;
            } else {
                let ends_input = self.ends_input
                    && source.text[source.end_of_line(span.end)..].trim_ascii().is_empty();
                let next_block = blocks.peek().map(|block| block.strips.start);
                let finding =
                    ledger.add_stray(&Stray { sheet, at, next_block, ends_input }, source);
                in_period
                    .into_iter()
                    .for_each(|lesson| lesson.skipped_lines += ledger.skipped_lines - skipped);
                lesson = lesson.filter(|_| finding.is_none());
                finding.into_iter().for_each(&mut *sink);
                at += 1;
            }
        }
        lesson
    }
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
        let end = start + text[start..].iter().take_while(|byte| !is_line_end(byte)).count();
        let next = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
        let is_whole = text.get(end).is_some_and(is_line_end) && text[end..] != *b"\r";
        // A line that the window cuts off is read only if it takes up most of it.
        if !is_whole
            && (beyond == Beyond::Unknown
                || (beyond == Beyond::TooMuch && start > text.len() * 3 / 4))
        {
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
        // A long stretch of text alone need not be held.
        if is_whole && !reads_comments && next >= LONGEST_TEXT && strips.is_idle() {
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
    ledger.entries == 0
        && strips.iter().take(3).any(|strip| Count::is_unclear(strip, source))
        && cells() < 2 * 81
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

/// Drops the blocks that the text beyond could still change. Gives the length that is settled, and
/// the last block's share of it if another comes before.
fn keep_first_half(
    sheet: &Sheet,
    blocks: &mut Vec<Block>,
    source: &Source,
) -> (usize, Option<Span>) {
    let mut ends: Vec<usize> =
        (0..blocks.len()).map(|at| end_after(sheet, blocks, at, source)).collect();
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
    let period = ends.last_chunk().map(|&[start, end]| start..end);
    (ends.last().copied().unwrap_or(before_first).max(1), period)
}
