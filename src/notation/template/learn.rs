//! Makes a template of a text whose grids have just been read.

use super::{Fixed, Label, MOST_GRIDS, Step, Template, Word, trimmed};
use crate::notation::passage_text::PassageText;
use crate::notation::write::character;
use crate::notation::{Entry, Notation, Span};
use crate::sudoku::{Cell, Digit};

/// Of a longer text, too little would be cells for a template to gain much.
const LONGEST: usize = 8 << 10;

/// A stretch of text that may repeat, and what was found in it.
pub struct Period<'a> {
    pub span: Span,
    pub entries: Vec<&'a Entry>,
    pub skipped_lines: usize,
}

impl Template {
    /// `None` unless the example has only readable grids, and each cell has a place of its own.
    pub fn learn(passage: &PassageText, example: &Period, is_closed: bool) -> Option<Self> {
        let Period { span: period, entries, skipped_lines } = example;
        if period.len() > LONGEST || !(1..=MOST_GRIDS).contains(&entries.len()) {
            return None;
        }
        let mut cells = Vec::with_capacity(81 * entries.len());
        for entry in entries {
            let grid = entry
                .grid()
                .filter(|_| !matches!(entry.notation, Notation::Records | Notation::Puzzle))?;
            let offset = passage.start.offset;
            let spans = entry.cells.iter().map(|span| span.start - offset..span.end - offset);
            cells.extend(Cell::all().map(|cell| grid.get(cell)).zip(spans));
        }
        let is_sheet = matches!(entries[..], [Entry { notation: Notation::Spreadsheet, .. }]);
        let is_run = entries.iter().all(|entry| entry.span.len() == 81);
        let trimmed = (is_sheet && !is_closed).then(|| trimmed_steps(passage.text, period, &cells));
        let steps = trimmed.flatten().or_else(|| steps(passage.text, period, &cells, is_run))?;

        let line_ends = |line: usize| line - passage.line_of(period.start);
        let template = Self {
            fixed: Fixed::of(&steps),
            steps,
            grids: entries.iter().map(|entry| (entry.notation, line_ends(entry.line))).collect(),
            line_ends: line_ends(passage.line_of(period.end)),
            skipped_lines: *skipped_lines,
            is_closed,
        };
        // It fails on its own text if the cells are not all spelled alike.
        (template.walk(&passage.text[period.clone()], |_, _, _| {}) == Ok(period.len()))
            .then_some(template)
    }
}

type Cells = [(Option<Digit>, Span)];

fn trimmed_steps(text: &[u8], period: &Span, cells: &Cells) -> Option<Vec<Step>> {
    let (mut steps, grid) = (Vec::new(), cells[0].1.start..cells[80].1.end);
    let rows = trimmed::steps(&text[grid.clone()])
        .filter(|_| cells.iter().any(|(digit, _)| digit.is_none()))?;
    push_outside(text, period.start..grid.start, false, &mut steps);
    steps.extend(rows);
    push_outside(text, (grid.end < period.end).then_some(grid.end..period.end)?, false, &mut steps);
    Some(steps)
}

fn steps(text: &[u8], period: &Span, cells: &Cells, is_run: bool) -> Option<Vec<Step>> {
    let spelling = |span: &Span| &text[span.clone()];
    let (digit, filled) =
        cells.iter().find_map(|(digit, span)| Some(((*digit)?, spelling(span))))?;
    let hole = filled.iter().rposition(|&byte| char::from(byte) == character(digit))?;
    let empty = cells.iter().find(|(digit, _)| digit.is_none()).map(|(_, span)| spelling(span));
    let room = 8_usize.checked_sub(filled.len().max(empty.map_or(0, <[u8]>::len)))?;
    // Another digit in `&#53;` need not give a digit.
    if filled.contains(&b'&') {
        return None;
    }

    let (mut steps, mut at) = (Vec::with_capacity(2 * cells.len()), period.start);
    for (index, (_, span)) in cells.iter().enumerate() {
        let skeleton = text
            .get(at..span.start)
            .filter(|skeleton| index == 0 || skeleton.len() + span.len() > 0)?;
        // The end of the skeleton is compared together with the cell.
        let is_outside = index % 81 == 0;
        let may_change =
            |byte: &u8| byte.is_ascii_digit() || (is_outside && byte.is_ascii_alphabetic());
        let lead = skeleton.iter().rev().take(room).take_while(|byte| !may_change(byte)).count();
        let before = at..span.start - lead;
        let lead = Word::new(&text[before.end..span.start], None)?;
        if is_outside {
            push_outside(text, before, is_run, &mut steps);
        } else {
            push_text(&text[before], &mut steps);
        }
        let empty =
            empty.map_or(Some(Word::NEVER), |empty| Some(lead.then(Word::new(empty, None)?)))?;
        let filled = lead.then(Word::new(filled, Some(hole))?);
        steps.push(Step::Cell { filled, empty, lead: lead.length, hole: lead.length + hole });
        at = span.end;
    }
    push_outside(text, (at <= period.end).then_some(at..period.end)?, is_run, &mut steps);
    Some(steps)
}

/// Labels may change only outside a grid: inside, they number its rows.
fn push_outside(text: &[u8], outside: Span, is_beside_run: bool, steps: &mut Vec<Step>) {
    let is_wall = |at: usize| text.get(at).is_none_or(|byte| b" \t\r\n,;:|\"'()[]".contains(byte));
    let (mut start, is_in_word) = (outside.start, u8::is_ascii_alphanumeric);
    for part in text[outside].chunk_by(|one, next| is_in_word(one) == is_in_word(next)) {
        let stands_alone = is_wall(start.wrapping_sub(1)) && is_wall(start + part.len());
        start += part.len();
        if let Some(label) = Label::of(part, is_beside_run).filter(|_| stands_alone) {
            steps.push(Step::Label(label));
            continue;
        }
        // As in `4.5`, `#12` or `grid7`.
        for piece in part.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            match Label::of(piece, false) {
                Some(Label::Number) => steps.push(Step::Label(Label::Number)),
                _ => push_text(piece, steps),
            }
        }
    }
}

fn push_text(text: &[u8], steps: &mut Vec<Step>) {
    steps.extend(text.chunks(8).filter_map(|eight| Word::new(eight, None)).map(Step::Text));
}
