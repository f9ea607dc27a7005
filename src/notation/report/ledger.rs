//! Reports the blocks of each passage, and accounts for the strips that are in none.
//!
//! Such a strip is a count, a title, a grid that was cut short, or a scrap that the user is told of.

use super::reading::{self, Reading};
use crate::notation::grids::{self, Block, Role, Sheet};
use crate::notation::lex::{self, Value};
use crate::notation::source::Source;
use crate::notation::strips::{Separator, Skeleton, Strip};
use crate::notation::{Entry, Fault, Finding, Notation, Place, Problem, Sink, Span, Summary};

/// All that one passage needs to know of those before it.
#[derive(Clone, Default)]
pub struct Ledger {
    pub entries: usize,
    pub skipped_lines: usize,
    /// What the count declares, and the problem if that is not what is found.
    count: Option<(Option<u64>, Problem)>,
    last: Option<LastBlock>,
}

#[derive(Clone)]
struct LastBlock {
    skeleton: Skeleton,
    is_run: bool,
    mark: Option<Value>,
    problem: Option<Problem>,
    /// If it was unreadable, its last line and how many items it had.
    remnant: Option<(usize, usize)>,
}

impl Ledger {
    pub fn is_counted(&self) -> bool {
        self.count.is_some()
    }

    pub fn known_lead(&self) -> u32 {
        self.last.as_ref().map_or(0, |last| last.skeleton.lead)
    }

    pub fn known_mark(&self) -> Option<Value> {
        self.last.as_ref()?.mark
    }

    /// Whether only what follows the first grid can show that this strip is a count.
    pub fn is_unclear_count(&self, strip: &Strip, source: &Source) -> bool {
        self.entries == 0 && matches!(number(strip, source), Some(0 | 1 | 9))
    }

    /// Takes the first number before the first grid as the count, unless it starts a numbering
    /// or gives the size.
    pub fn find_count(&mut self, sheet: &Sheet, blocks: &[Block], source: &Source) {
        if self.entries > 0 || self.is_counted() {
            return;
        }
        let start = |at: usize| blocks.get(at).map_or(sheet.len(), |block| block.strips.start);
        let Some(strip) = sheet.strips[..start(0)]
            .iter()
            .find(|strip| number(strip, source).is_some() || is_mistyped_number(strip, source))
        else {
            return;
        };
        let first = number(strip, source);
        let between = blocks.first().map_or(0, |block| block.strips.end)..start(1);
        let second = blocks.get(1).and_then(|_| {
            sheet.strips[between].iter().rev().find_map(|strip| number(strip, source))
        });
        let is_only =
            sheet.strips[..start(0)].iter().filter_map(|strip| number(strip, source)).count() == 1;
        let is_numbering = matches!((first, second), (Some(0), Some(1)) | (Some(1), Some(2)));
        let is_size = first == Some(9) && (second == first || blocks.len() == 1);
        if !(is_only && (is_numbering || is_size)) {
            self.count = Some((
                first,
                source.problem(Fault::NotACount(source.quote(&strip.span)), &strip.span),
            ));
        }
    }

    /// Reports a block. Gives its entries, with the place of each cell.
    pub fn add_block(&mut self, block: &Block, sheet: &Sheet, source: &Source) -> Vec<Entry> {
        let strips = &sheet.strips[block.strips.clone()];
        let span = strips[0].span.start..strips[strips.len() - 1].span.end;
        self.add(
            strips,
            span,
            reading::notation(block, sheet),
            reading::of_block(block, sheet, source),
            source,
        )
    }

    fn add(
        &mut self,
        strips: &[Strip],
        span: Span,
        notation: Notation,
        readings: Vec<Reading>,
        source: &Source,
    ) -> Vec<Entry> {
        let items: usize = strips.iter().map(Strip::len).sum();
        let is_unreadable = readings.iter().all(Result::is_err);
        // A line break in a run leaves two pieces, which are one unreadable grid.
        let remnant = self.last.as_mut().and_then(|last| last.remnant.take());
        if is_unreadable
            && remnant.is_some_and(|(line, earlier)| {
                source.line_of(span.start) <= line + 1 && earlier + items <= 83
            })
        {
            return Vec::new();
        }
        let mut last_problem = self.last.take().and_then(|last| last.problem);
        let marks = readings.iter().flatten().flatten().map(|cell| cell.value);
        let mark = marks.into_iter().find(|value| matches!(value, Value::Mark(_)));
        let entries: Vec<Entry> = (readings.into_iter())
            .map(|reading| {
                let cells: Vec<Span> = reading.iter().flatten().map(|cell| source.in_input(&cell.span)).collect();
                let own = match &reading {
                    Ok(cells) if !matches!(notation, Notation::Triples { .. }) => cells[0].span.start..cells[80].span.end,
                    Ok(_) => span.start..source.end_of_line(span.end),
                    Err(_) => span.clone(),
                };
                let problem = reading.as_ref().err().cloned();
                let shares_problem = matches!((&last_problem, &problem), (Some(last), Some(this)) if last.is_same_slip(this));
                last_problem = problem;
                let grid = reading.map(|cells| grids::grid_of(&cells)).map_err(Box::new);
                Entry { line: source.line_of(own.start), span: source.in_input(&own), notation, counted: self.is_counted(), grid, shares_problem, cells }
            })
            .collect();
        self.entries += entries.len();
        self.last = Some(LastBlock {
            skeleton: strips[0].skeleton,
            is_run: notation == Notation::Line,
            mark,
            problem: last_problem,
            remnant: (is_unreadable && items < 81).then(|| (source.line_of(span.end), items)),
        });
        entries
    }

    /// Accounts for a strip that is in no block. `next` is where the next block starts, and
    /// `ends_input` says that no text follows the strip's line.
    pub fn add_stray(
        &mut self,
        sheet: &Sheet,
        at: usize,
        next: Option<usize>,
        ends_input: bool,
        source: &Source,
        sink: Sink,
    ) {
        let strip = &sheet.strips[at];
        let is_count = self
            .count
            .as_ref()
            .is_some_and(|(_, problem)| problem.place.span == source.in_input(&strip.span));
        let has_digit =
            strip.has_digit() || source.text[strip.span.clone()].iter().any(u8::is_ascii_digit);
        let line = source.line_of(strip.span.start);
        let remnant = self
            .last
            .as_mut()
            .and_then(|last| last.remnant.as_mut())
            .filter(|(end, _)| line <= *end + 1);
        if let Some((end, _)) = remnant {
            return *end = source.line_of(strip.span.end);
        }
        if is_count || sheet.roles[at] == Role::Blank {
            return;
        }
        if has_digit
            && sheet.roles[at] == Role::Scrap
            && self.is_cut_short(strip, ends_input, source)
        {
            let problem = source.problem(Fault::CutShort(source.quote(&strip.span)), &strip.span);
            let entries = self.add(
                std::slice::from_ref(strip),
                strip.span.clone(),
                strip.notation(),
                vec![Err(problem)],
                source,
            );
            return entries.into_iter().for_each(|entry| sink(Finding::Grid(entry)));
        }
        self.skipped_lines += 1;
        let is_above_grid = next.is_some_and(|next| next <= at + 2);
        let is_title = match (sheet.roles[at], number(strip, source)) {
            (Role::Heading, _) => is_above_grid || sheet.roles[at.saturating_sub(1)] == Role::Row,
            // A size or the grid's number. Another digit may be a cell that a line break cut off.
            (_, Some(digit @ 0..10)) => {
                is_above_grid && [3, 9, self.entries, self.entries + 1].contains(&(digit as usize))
            }
            _ => {
                is_above_grid
                    && (strip.used().len() <= 2
                        || (strip.is_packed()
                            && strip.values().any(|value| matches!(value, Value::Mark(_)))))
            }
        };
        let starts_as_grid = strip.skeleton.lead != 0 && strip.skeleton.lead == self.known_lead();
        let is_text = !starts_as_grid
            && strip.has_words
            && strip.len() < 17
            && (strip.len() < 9 || strip.is_packed() || !ends_line(strip, source));
        if has_digit && !is_title && !is_text && strip.strangers() < 5 {
            sink(Finding::Scrap(
                source.problem(Fault::Scrap(source.quote(&strip.span)), &strip.span),
            ));
        }
    }

    /// Whether the strip starts as the last grid did, where a grid can have been cut off.
    fn is_cut_short(&self, strip: &Strip, ends_input: bool, source: &Source) -> bool {
        let Some(last) =
            self.last.as_ref().filter(|last| last.skeleton.lead == strip.skeleton.lead)
        else {
            return false;
        };
        let is_alike = strip.is_packed() == (last.skeleton.separator == Separator::Packed);
        let is_long = |least: usize| {
            strip.skeleton.lead != 0
                || (is_alike && strip.len() >= least && strip.written() * 2 > strip.strangers())
        };
        ends_line(strip, source)
            && ((ends_input && is_long(if strip.is_packed() { 5 } else { 3 }))
                || (last.is_run && is_long(9)))
    }

    pub fn summary(self) -> Summary {
        let found = self.entries;
        let problem = match self.count {
            _ if found == 0 => {
                Some(Problem { fault: Fault::NoGrid, place: Place::start_of_line(1, 0) })
            }
            Some((None, problem)) => Some(problem),
            Some((Some(declared), problem)) if declared != found as u64 => {
                Some(Problem { fault: Fault::CountDiffers { declared, found }, ..problem })
            }
            _ => None,
        };
        Summary { skipped_lines: self.skipped_lines, problem }
    }
}

fn ends_line(strip: &Strip, source: &Source) -> bool {
    let rest = &source.text[strip.span.end..source.end_of_line(strip.span.end)];
    rest.iter().all(|byte| b" \t,".contains(byte))
}

/// The integer that has a line to itself.
fn number(strip: &Strip, source: &Source) -> Option<u64> {
    let glyphs = lone_word(strip, source)?;
    let append = |sum: u64, digit: &lex::Glyph| {
        sum.checked_mul(10)?.checked_add(digit.character.to_digit(10)?.into())
    };
    glyphs.iter().try_fold(0, append)
}

/// `2O` or `l0`.
fn is_mistyped_number(strip: &Strip, source: &Source) -> bool {
    lone_word(strip, source).is_some_and(|word| {
        word.iter().any(|glyph| glyph.character.is_ascii_digit())
            && word.iter().all(|glyph| matches!(glyph.character, '0'..='9' | 'O' | 'o' | 'I' | 'l'))
    })
}

fn lone_word(strip: &Strip, source: &Source) -> Option<Vec<lex::Glyph>> {
    let used = strip.used();
    let span = used.first()?.span.start..used.last()?.span.end;
    (strip.is_alone && (strip.is_packed() || strip.len() < 9) && span.len() < 80)
        .then(|| lex::glyphs(&source.text[span], 0))
}
