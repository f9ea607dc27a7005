//! The one place that decides whether a strip is a row: first by its line, then by its neighbours.

use super::line::Line;
use crate::notation::lex::{LineKind, Value};
use crate::notation::strip::{Gap, ROW_LIKE, Separator, Spacing, Strip, near};

/// So many cells in one strip are a part of a run, and not a row or a number.
pub const PART_OF_A_RUN: usize = 17;

/// So many rows stand together in any grid, and one slip leaves so many alike.
const BAND: usize = 3;
const ROWS_TOGETHER: usize = 4;

/// With so many invalid items, a strip is column letters or sums.
const MOSTLY_INVALID: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A whole grid, sound or not.
    Run,
    /// Sound or not, it must be part of a grid.
    Row,
    /// An empty row, or room between grids.
    Blank,
    /// A row with only its first cell filled, or a grid's number.
    Number,
    /// A row that counts up, or column numbers.
    Heading,
    /// A few cells between bars or delimiters, which a grid beside it has lost.
    Fragment,
    /// A damaged row if a grid needs one, and else worth a warning.
    Scrap,
    /// The same, but numbers in a sentence or in code need no warning.
    Text,
}

/// Which strips of a line can be cells at all. `is_expected` says if rows near by start as one does.
pub fn may_be_cells(
    line: &Line,
    kind: LineKind,
    is_expected: impl Fn(&Strip) -> bool,
) -> Vec<bool> {
    let strips = &line.strips;
    let has_whole =
        strips.iter().any(|strip| strip.is_run() || (strip.skeleton.is_list && strip.len() >= 9));
    let has_row = strips.iter().any(|strip| strip.len() >= ROW_LIKE);
    // A list that the line before began, or that the next one ends.
    let flows = |at: usize, strip: &Strip| {
        let is_begun = at == 0 && !line.starts_with_bracket && !strip.has_words;
        let goes_on = line.is_list_open && (!strip.has_words || strip.written() >= 3);
        strips.get(at + 1).map_or(is_begun || goes_on, |next| is_begun && next.gap > Gap::NONE)
    };
    let is_kept = |(at, strip): (usize, &Strip)| match (strip.len(), kind) {
        (_, LineKind::Rule { has_strokes, .. }) if !strip.has_digit() => {
            !has_strokes && matches!(strip.used().len(), 9 | 10 | 81)
        }
        (length, LineKind::Rule { .. }) => length >= 9,
        _ if is_row_of_integers(strip) || (strip.skeleton.is_list && flows(at, strip)) => true,
        _ if strip.written() == 0 && strip.invalid() >= MOSTLY_INVALID => false,
        (PART_OF_A_RUN.., _) => true,
        _ if has_whole && !strip.skeleton.is_list => false,
        (ROW_LIKE.., _) => !is_number_in_text(strip) || is_expected(strip),
        _ if has_row => false,
        _ => is_expected(strip) || (at + 1 == strips.len() && at < 2 && !strip.has_words),
    };
    strips.iter().enumerate().map(is_kept).collect()
}

/// Among words, `555-0123`, `0.0012345` and `1 2 3 4 5 6 7` are rows only if nothing is wrong with them.
fn is_number_in_text(strip: &Strip) -> bool {
    (strip.has_words && is_bare_number(strip) && strip.written() < 9)
        || (strip.skeleton.follows_words && (strip.is_decimal() || !matches!(strip.len(), 8..=10)))
}

/// Without a frame, packed cells look like any number.
fn is_bare_number(strip: &Strip) -> bool {
    strip.is_packed() && strip.skeleton.frame.is_none()
}

/// Nine integers between spaces, as a contest writes a row.
fn is_row_of_integers(strip: &Strip) -> bool {
    (strip.len(), strip.is_alone, strip.skeleton.separator) == (9, true, Separator::Space)
        && strip.values().all(|value| value.integer().is_some())
}

impl Role {
    /// `is_trimmed` says that the rows of this sheet have lost the tabs at their ends.
    pub fn of(strips: &[Strip], at: usize, is_trimmed: bool) -> Self {
        let strip = &strips[at];
        let is_wide = strip.len() >= 9 || (is_trimmed && strip.is_tabbed());
        let is_laid_out = strip.skeleton.frame.is_some() || strip.values().any(Value::is_blank);
        let is_indented = strip.is_tabbed() && strip.used().len() == 1;
        let is_in_sentence = strip.has_words && strip.len() < PART_OF_A_RUN;
        let has_number = strip.values().any(|value| value.integer().is_some());
        // A sheet can be 81 columns wide.
        let narrow_rows =
            || near(strips, at, 8).iter().filter(|row| row.used().len() <= 11).count();
        let starts_with_digit = strip.values().take(1).any(|first| first.number() > 0);
        match strip.used().len() {
            used if strip.is_run() && (used > 11 || narrow_rows() < 9) => Self::Run,
            0 if is_wide => Self::Blank,
            _ if strip.only_dashes().is_some() => Self::Blank,
            1 if is_wide && strip.is_in_sheet() && starts_with_digit => Self::Number,
            _ if may_be_heading(strips, at) => Self::Heading,
            _ if has_shape_of_row(strip, is_wide) && has_company(strips, at) => Self::Row,
            _ if is_in_sentence || !has_number || strip.invalid() >= MOSTLY_INVALID => Self::Text,
            _ if !is_beside_row(strips, at) && !is_worth_a_warning(strip) => Self::Text,
            _ if strip.len() < 9 && is_laid_out && !is_indented => Self::Fragment,
            _ => Self::Scrap,
        }
    }
}

fn has_shape_of_row(strip: &Strip, is_wide: bool) -> bool {
    let (written, invalid) = (strip.written(), strip.invalid());
    let is_part_of_run = written >= PART_OF_A_RUN && invalid * 8 < strip.len();
    let is_labelled = strip.len() == 10 && strip.items[1].spacing == Spacing::Break;
    let is_lettered =
        strip.items.first().is_some_and(|first| first.value.is_invalid() && first.span.len() == 1);
    if strip.skeleton.separator == Separator::Delimiter('\n') && !strip.skeleton.is_list {
        is_part_of_run
    } else if is_bare_number(strip) {
        (written == 9 && (strip.len() == 9 || is_labelled)) || (is_part_of_run && strip.is_alone)
    } else {
        let is_long = is_wide || (strip.len() >= ROW_LIKE && written >= 2 && !strip.has_words);
        is_long && (written > invalid || invalid == usize::from(is_lettered))
    }
}

/// Far from any row: `5 3 4 6 7` on a line of its own and a part of a run are, but not a long number.
fn is_worth_a_warning(strip: &Strip) -> bool {
    let empty = strip.values().filter(|value| value.number() == 0).count();
    let is_part_of_run = strip.len() >= PART_OF_A_RUN && (empty * 3 > strip.len() || empty == 0);
    strip.invalid() == 0
        && !strip.is_decimal()
        && (is_part_of_run || (strip.is_alone && !strip.is_packed() && strip.len() >= 5))
}

/// `DIGITS = [1, …, 9]`, `127.0.0.1` and `====2====` have a row's shape too, but stand alone.
fn has_company(strips: &[Strip], at: usize) -> bool {
    let (strip, Strip { skeleton, has_words, is_alone, .. }) = (&strips[at], &strips[at]);
    let is_laid_out = skeleton.frame.is_some()
        || matches!(skeleton.separator, Separator::Cells | Separator::Delimiter('\n'));
    let is_bare = (*is_alone || is_laid_out) && !skeleton.is_list && strip.invalid() == 0;
    // The last few may be all that is left of a grid.
    let is_sure = !skeleton.follows_words && (is_bare || (!has_words && at + BAND >= strips.len()));
    let together = |count: usize| near(strips, at, count - 1).windows(count);
    let parting = if *has_words { Gap::EMPTY_LINE } else { Gap::TEXT };
    let is_band = |rows: &[Strip]| {
        !skeleton.follows_words
            && rows.iter().all(|row| row.len() >= ROW_LIKE)
            && rows[1..].iter().all(|row| row.gap < parting)
    };
    let are_alike = |rows: &[Strip]| {
        let is_even = |row: &Strip| {
            if skeleton.follows_words { row.gap < Gap::TEXT } else { row.gap == rows[1].gap }
        };
        rows.iter().all(|row| (row.skeleton, row.len(), row.invalid()) == (*skeleton, 9, 0))
            && rows[1..].iter().all(is_even)
    };
    let is_ornament =
        strip.is_packed() && strip.values().any(|value| matches!(value, Value::Filler(_)));
    !is_ornament
        && !strip.is_decimal()
        && (is_sure || together(BAND).any(is_band) || together(ROWS_TOGETHER).any(are_alike))
}

fn is_beside_row(strips: &[Strip], at: usize) -> bool {
    let is_row =
        |at: usize| has_shape_of_row(&strips[at], strips[at].len() >= 9) && has_company(strips, at);
    let is_joined = |at: usize| at > 0 && strips.get(at).is_some_and(|row| row.gap < Gap::TEXT);
    (is_joined(at) && is_row(at - 1)) || (is_joined(at + 1) && is_row(at + 1))
}

/// 0 or 1, if the strip counts up from there through nine cells. A corner may stand before them.
pub fn counts_from(strip: &Strip) -> Option<u8> {
    let numbers =
        strip.values().skip_while(|value| !value.is_written()).filter(|value| !value.is_blank());
    [0, 1].into_iter().find(|&first| numbers.clone().eq((first..first + 9).map(Value::Digit)))
}

/// Many grids start with 1 to 9, so those are column numbers only if something sets them apart.
fn may_be_heading(strips: &[Strip], at: usize) -> bool {
    let strip = &strips[at];
    let Some(first) = counts_from(strip).filter(|_| !strip.skeleton.is_list) else { return false };
    let is_unlike = |row: &Strip| {
        let has_more = dressing(row).into_iter().zip(dressing(strip)).any(|(its, own)| its & !own);
        row.len() >= 9 && (row.len() > strip.len() || has_more)
    };
    let above = at.checked_sub(1).filter(|_| strip.gap <= Gap::RULE).map(|above| &strips[above]);
    let mut beside = strips.get(at + 1).into_iter().chain(above);
    beside.clone().all(|other| other.line_start != strip.line_start)
        && (first == 0 || is_set_apart(strips, at) || beside.any(is_unlike))
}

/// Whether it has a label, a frame, and anything else before it.
pub fn dressing(strip: &Strip) -> [bool; 3] {
    let has_label = strip.len() > 9 && !strip.items[0].value.is_blank();
    [has_label, strip.skeleton.frame.is_some(), strip.skeleton.lead.is_some()]
}

/// Whether a rule stands under it, but not under the next row.
pub fn is_set_apart(strips: &[Strip], at: usize) -> bool {
    matches!(strips.get(at + 1..at + 3), Some([second, third]) if second.gap == Gap::RULE && third.gap == Gap::NONE)
}
