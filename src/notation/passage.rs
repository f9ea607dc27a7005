//! Reads a passage: the text from where the reader stands to a place where no grid is under way.
//!
//! This is a function of the text alone, so where the chunks were cut cannot matter.

use super::board::{Company, FoundBoard, GridKind, Likelihood};
use super::grids::{self, Block, Lineup};
use super::passage_text::{Beyond, PassageText, Position};
use super::report::{self, Context, Count, ENDLESS, Leftover};
use super::scan::{self, Scan};
use super::strip::{ROW_LIKE, Strip};
use super::strips::Strips;
use super::template::{Period, Template};
use super::{Fault, Finding, Notation, Span, ending, shapes};
use crate::sudoku::Cell;

/// Enough text to tell the alignment of short grids, and of grids in any notation.
pub const SAMPLES: [usize; 2] = [3 << 10, 8 << 10];

pub struct Passage {
    pub findings: Vec<Finding>,
    pub length: usize,
    pub line_ends: usize,
    /// It ends inside a line whose rest is a comment, or more of the same problem.
    pub skips_line: bool,
    /// How the grids after it may be laid out too.
    pub template: Option<Template>,
}

/// The passage at the start of `text`. `None` if more text is needed. It has a template only if it `learns`.
pub fn read(
    text: &[u8],
    start: Position,
    beyond: Beyond,
    learns: bool,
    context: &mut Context,
) -> Option<Passage> {
    let (mut passage, is_first) =
        (PassageText { text, start, line_starts: Vec::new() }, context.entries == 0);
    let mut scan = |is_last_resort: bool, company: Company| {
        let strips = Strips::new(context.last.and_then(|(last, _)| last.lead), is_last_resort);
        let may_end = &|strips: &Strips, text: &[u8]| ending::is_plain(strips, text, is_first);
        scan::scan(
            &mut passage,
            beyond,
            scan::Start {
                strips,
                heading: context.record_heading,
                company,
                is_last_resort,
                may_end,
            },
        )
    };
    let mut scanned = scan(false, context.company);
    if let Some(company) = later_company(&scanned, is_first, beyond) {
        scanned = scan(false, company);
    }
    // Comments are read only if there is nothing else to read.
    if (start.offset, beyond, scanned.end) == (0, Beyond::Nothing, None)
        && scanned.strips.found.is_empty()
    {
        scanned = scan(true, context.company);
    }
    let Scan { strips, end, heading, passed_over, doubted } = scanned;
    let is_cut = end.is_none() && beyond != Beyond::Nothing;
    if is_cut && beyond == Beyond::Unknown && !SAMPLES.contains(&text.len()) {
        return None;
    }
    let mut lineup = Lineup::new(strips.found, &strips.empty_lines, context.known_mark);
    let starts_with_number =
        lineup.strips.first().is_some_and(|first| first.is_alone && (1..9).contains(&first.len()));
    lineup.is_counted = context.count.is_some() || (is_first && starts_with_number);
    let mut blocks = grids::blocks(&lineup, is_cut);
    let sure = if is_cut && beyond == Beyond::Unknown {
        Some(ending::aligned_blocks(&lineup, &blocks)?)
    } else {
        None
    };
    if is_first && context.count.is_none() {
        context.count = Count::find(&lineup, &blocks, &passage);
    }
    context.record_heading = heading.filter(|_| is_cut);

    // A template repeats the last block of a passage that is cut, and else all of it.
    let (length, period) = match end {
        _ if is_cut => ending::cut(&lineup, &mut blocks, sure, &passage),
        end => (end.unwrap_or(text.len()), end.filter(|_| !is_first).map(|end| 0..end)),
    };
    let settled = Settled {
        passage: &passage,
        lineup: &lineup,
        blocks: &blocks,
        passed_over: &passed_over,
        length,
        ends_input: beyond == Beyond::Nothing,
    };
    let (mut findings, leftover_lines) = settled.findings(context);
    for board in doubted.iter().filter(|board| board.span.end <= length) {
        warn_of(board, &passage, &mut findings);
        context.note_doubted(board, &passage);
    }
    let text_lines =
        |span: &Span| strips.text_lines.iter().filter(|start| span.contains(start)).count();
    context.skipped_lines += text_lines(&(0..length));
    let example = period.filter(|_| learns).and_then(|period| {
        let skipped_lines = text_lines(&period)
            + leftover_lines.iter().filter(|start| period.contains(start)).count();
        let first = start.offset + period.start;
        let in_period = findings.iter().filter_map(|finding| match finding {
            Finding::Grid(entry) => (entry.span.start >= first).then_some(Some(entry)),
            Finding::Warning(warning) => (warning.place.span.start >= first).then_some(None),
        });
        Some(Period { entries: in_period.collect::<Option<_>>()?, skipped_lines, span: period })
    });
    let template = example.and_then(|example| Template::learn(&passage, &example, !is_cut));

    let is_endless =
        blocks.last().is_some_and(|block| lineup.strips[block.strips.end - 1].len() >= ENDLESS);
    let is_in_comment = strips.is_in_comment && passage.line_starts.last() != Some(&length);
    let skips_line = is_cut && passage.next_line(length).is_none() && (is_endless || is_in_comment);
    Some(Passage {
        findings,
        length,
        line_ends: passage.line_of(length) - start.line,
        skips_line,
        template,
    })
}

/// The company of the doubted boards, if what follows them gives them another than what came before.
fn later_company(scanned: &Scan, is_first: bool, beyond: Beyond) -> Option<Company> {
    let Scan { strips, doubted, end, .. } = scanned;
    let is_doubted = |strip: &Strip| {
        let next = doubted.partition_point(|board| board.span.end <= strip.span.start);
        doubted.get(next).is_some_and(|board| board.span.start < strip.span.end)
    };
    let mut grids =
        strips.found.iter().filter(|strip| strip.len() >= ROW_LIKE && !is_doubted(strip));
    match grids.next() {
        _ if doubted.is_empty() => None,
        Some(grid) => grid.board().map(|board| Company::Of(board.kind)).filter(|_| is_first),
        None => {
            (is_first && end.is_none() && beyond != Beyond::Unknown).then_some(Company::Nothing)
        }
    }
}

/// Says that a board was skipped, unless its text is already reported.
fn warn_of(board: &FoundBoard, passage: &PassageText, findings: &mut Vec<Finding>) {
    let fault = match (&board.read, board.kind) {
        _ if board.likelihood != (Likelihood::Likely { is_told: true }) => return,
        (_, GridKind::Sized(size)) => Fault::Matrix(size),
        (Err((fault, _)), _) => fault.clone(),
        (Ok(_), _) => return,
    };
    let warning = passage.problem(fault, &board.span);
    let span_of = |finding: &Finding| match finding {
        Finding::Grid(entry) => entry.span.clone(),
        Finding::Warning(warning) => warning.place.span.clone(),
    };
    let at = findings.partition_point(|finding| span_of(finding).end <= warning.place.span.start);
    if findings.get(at).is_none_or(|next| span_of(next).start >= warning.place.span.end) {
        findings.insert(at, Finding::Warning(warning));
    }
}

/// The part of a text whose reading nothing further can change.
struct Settled<'a> {
    passage: &'a PassageText<'a>,
    lineup: &'a Lineup,
    blocks: &'a [Block],
    passed_over: &'a [Span],
    length: usize,
    ends_input: bool,
}

impl Settled<'_> {
    /// In the order of the text. Also gives where each strip starts that was skipped as text.
    fn findings(&self, context: &mut Context) -> (Vec<Finding>, Vec<usize>) {
        let Self { passage, lineup, .. } = *self;
        let (mut findings, mut skipped, mut at, mut offset) = (Vec::new(), Vec::new(), 0, 0);
        let last = lineup.strips.partition_point(|strip| strip.span.start < self.length);
        for block in self.blocks.iter().map(Some).chain([None]) {
            let next_block = block.map(|block| block.strips.start);
            let (leftovers, end) = next_block.map_or((at..last.max(at), self.length), |next| {
                (at..next, lineup.strips[next].line_start)
            });
            let mut unread = shapes::unread_grids(
                passage.text,
                offset.min(end)..end,
                &lineup.strips[leftovers.clone()],
            )
            .into_iter()
            .filter(|(shape, _)| {
                self.passed_over
                    .iter()
                    .all(|span| span.end <= shape.start || shape.end <= span.start)
            })
            .peekable();
            let mut refused_until = 0;
            for at in leftovers.map(Some).chain([None]) {
                let span = at.map_or(end..end, |at| lineup.strips[at].span.clone());
                while let Some((shape, fault)) =
                    unread.next_if(|(shape, _)| shape.start <= span.start)
                {
                    let problem =
                        passage.not_utf8(&shape).unwrap_or_else(|| passage.problem(fault, &shape));
                    let mut entry = passage.unreadable(problem, &shape, Notation::Rows);
                    context.note(&mut entry);
                    findings.push(Finding::Grid(entry));
                    refused_until = shape.end;
                }
                let Some(at) = at.filter(|_| span.start >= refused_until) else { continue };
                let ends_input = self.ends_input
                    && passage.text[passage.end_of_line(span.end)..].trim_ascii().is_empty();
                let before = context.skipped_lines;
                findings.extend(
                    context.add_leftover(&Leftover { lineup, at, next_block, ends_input }, passage),
                );
                skipped.extend((context.skipped_lines > before).then_some(span.start));
            }
            let Some(block) = block else { break };
            findings.extend(report::warning(block, lineup, passage).map(Finding::Warning));
            findings
                .extend(context.add_block(block, lineup, passage).into_iter().map(Finding::Grid));
            self.refuse_candidates(&mut findings, context);
            (at, offset) = (block.strips.end, lineup.strips[block.strips.end - 1].span.end);
        }
        (findings, skipped)
    }

    /// Makes one refusal of the last nine grids, if they are the candidates of one.
    fn refuse_candidates(&self, findings: &mut Vec<Finding>, context: &mut Context) {
        let candidates = |finding: &Finding| {
            let Finding::Grid(entry) = finding else { return None };
            let grid = entry.grid()?;
            let values =
                Cell::all().map(move |cell| grid.get(cell).map_or(0, |digit| digit.number()));
            shapes::may_be_candidates(values.collect::<Vec<_>>().into_iter())
                .then(|| (entry.span.clone(), grid))
        };
        let Some(nine) = findings
            .last_chunk::<9>()
            .and_then(|nine| nine.iter().rev().map(candidates).collect::<Option<Vec<_>>>())
        else {
            return;
        };
        // A test of a checker may well repeat one such grid.
        if nine.iter().any(|(_, grid)| *grid != nine[0].1) {
            let span = nine[8].0.start - self.passage.start.offset
                ..nine[0].0.end - self.passage.start.offset;
            let mut entry = self.passage.unreadable(
                self.passage.quoting(Fault::PencilMarks, &span),
                &span,
                Notation::Line,
            );
            findings.truncate(findings.len() - 9);
            context.entries -= 9;
            context.note(&mut entry);
            findings.push(Finding::Grid(entry));
        }
    }
}
