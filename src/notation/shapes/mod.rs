//! Finds what is laid out like a grid and was not read, whatever its signs are.
//!
//! A grid has 81 places and few different signs. Prose, code and tables of numbers have many.

mod threes;

use std::ops::RangeInclusive;

use crate::notation::distinct::distinct;
use crate::notation::lex::{self, Glyph, Value, fingerprint};
use crate::notation::passage_text::{is_line_end, quote};
use crate::notation::strip::Strip;
use crate::notation::{Fault, Span};

/// A grid with a row missing is still plainly one.
const FEWEST_ROWS: usize = 8;

/// Digits, of which a puzzle may lack a few, and some empty marks and slips.
const SIGNS: RangeInclusive<usize> = 6..=14;

/// No row is this long, in any dress.
const LONGEST_ROW: usize = 400;

/// Stands for any list of candidates.
const CANDIDATES: char = '\u{F0000}';

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NineSigns,
    /// Up to nine digits and nothing but spaces, as a PDF gives a row.
    LostGaps,
    NotUtf8,
}

struct Row {
    span: Span,
    kind: Kind,
    signs: Vec<char>,
}

/// Those in a part of the text that no block has, with its leftover strips.
pub fn unread_grids(text: &[u8], part: Span, leftovers: &[Strip]) -> Vec<(Span, Fault)> {
    let (mut found, mut rows, mut start) = (Vec::new(), Vec::new(), part.start);
    for line in text[part.clone()].split(is_line_end).filter(|_| part.len() >= 2 * 17) {
        let (span, visible) = (start..start + line.len(), line.trim_ascii_start());
        start = span.end + 1;
        if visible.is_empty() || visible.starts_with(b"#") || visible.starts_with(b"//") {
            continue;
        }
        if is_prose(line) {
            rows.push(None);
            continue;
        }
        let glyphs = lex::glyphs(line, span.start);
        let runs = if line.len() < 81 { Vec::new() } else { runs(&glyphs, text) };
        found.extend(runs.iter().map(|run| (run.clone(), fault(run, text, false))));
        match row(&glyphs, line, span) {
            _ if is_border(&glyphs) => {}
            row => rows.push(row.filter(|_| runs.is_empty())),
        }
    }
    let parsed =
        leftovers.iter().filter(|strip| strip.line_start == strip.span.start && !strip.is_alone);
    rows.push(None);
    rows.extend(parsed.map(|strip| {
        let signs = strip.items.iter().map(|item| match item.value {
            Value::Sign(sign) | Value::Filler(sign) => sign,
            _ => sign(&lex::glyphs(&text[item.span.clone()], 0)),
        });
        Some(Row { span: strip.span.clone(), kind: Kind::NineSigns, signs: signs.collect() })
            .filter(|_| strip.len() == 9)
    }));
    for rows in rows.split(Option::is_none) {
        let rows: Vec<&Row> = rows.iter().flatten().collect();
        // From below, since a title may look like a row.
        let mut end = rows.len();
        while end >= FEWEST_ROWS {
            let nine = &rows[end.saturating_sub(9)..end];
            if !is_grid(nine) {
                end -= 1;
                continue;
            }
            end -= nine.len();
            let span = nine[0].span.start..nine[nine.len() - 1].span.end;
            let has_candidates = nine.iter().any(|row| row.signs.contains(&CANDIDATES));
            let has_lost_gaps = nine.iter().any(|row| row.kind == Kind::LostGaps);
            let fault =
                if has_lost_gaps { Fault::LostGaps } else { fault(&span, text, has_candidates) };
            found.insert(
                found.partition_point(|(other, _)| other.start <= span.start),
                (span, fault),
            );
        }
    }
    for list in threes::lists(text, part) {
        let at = found.partition_point(|(other, _)| other.start < list.start);
        found.insert(at, (list, Fault::BareThrees));
    }
    found.dedup_by(|(next, _), (span, _)| next.start < span.end);
    found
}

/// Whether more lines could make a grid with this one.
pub fn may_be_row(line: &[u8]) -> bool {
    line.len() <= LONGEST_ROW
        && !line.trim_ascii().is_empty()
        && row(&lex::glyphs(line, 0), line, 0..0).is_some()
}

fn fault(span: &Span, text: &[u8], has_candidates: bool) -> Fault {
    let text = text[span.clone()].trim_ascii_start();
    match str::from_utf8(text) {
        Err(_) => Fault::NotUtf8,
        Ok(_) if has_candidates => Fault::PencilMarks(quote(text)),
        Ok(_) => Fault::UnknownSigns(quote(text)),
    }
}

/// A quick test that spares most lines the rest: a row has few different letters, and a run is long.
fn is_prose(line: &[u8]) -> bool {
    let letters = line
        .iter()
        .filter(|byte| byte.is_ascii_lowercase())
        .fold(0_u32, |all, letter| all | 1 << (letter - b'a'));
    let words = line.split(|byte| b" ,;\t".contains(byte));
    (letters.count_ones() > 16 || words.clone().filter(|word| word.len() > 1).count() > 11)
        && words.clone().all(|word| word.len() < 81)
        && words.count() < 81
}

fn is_border(line: &[Glyph]) -> bool {
    line.iter().all(|glyph| !glyph.character.is_alphanumeric())
        && cuts(line).iter().all(|fields| fields.len() != 9)
}

/// The ways to cut a line into cells. The later ones allow for `'` as a sign, and for empty fields.
fn cuts(line: &[Glyph]) -> [Vec<&[Glyph]>; 3] {
    let at = |ends: &'static str| line.split(move |glyph| ends.contains(glyph.character));
    let is_filled = |field: &&[Glyph]| !field.is_empty();
    [
        line.split(Glyph::is_separator).filter(is_filled).collect(),
        at(",;\t []\"").filter(is_filled).collect(),
        at(",;\t").map(trimmed).collect(),
    ]
}

fn trimmed(field: &[Glyph]) -> &[Glyph] {
    let start = field.iter().take_while(|glyph| glyph.is_separator()).count();
    &field[start
        ..field.iter().rposition(|glyph| !glyph.is_separator()).map_or(start, |last| last + 1)]
}

fn sign(field: &[Glyph]) -> char {
    let characters = field.iter().map(|glyph| glyph.character);
    match field {
        [only] => only.character,
        _ if is_list_of_candidates(characters.clone().collect::<String>().as_bytes()) => CANDIDATES,
        _ => fingerprint(characters),
    }
}

/// The signs of so many fields, or of so many characters in all. A label may come first.
fn signs(line: &[Glyph], count: usize) -> Option<Vec<char>> {
    let signs = |fields: &[&[Glyph]]| {
        let is_packed = fields.iter().all(|field| field.len() % 3 == 0)
            && fields.iter().map(|field| field.len()).sum::<usize>() == count;
        let characters = || fields.iter().copied().flatten().map(|glyph| glyph.character).collect();
        (fields.len() == count)
            .then(|| fields.iter().copied().map(sign).collect())
            .or_else(|| is_packed.then(characters))
    };
    let cuts = cuts(line);
    (0..=2).find_map(|label| cuts.iter().find_map(|fields| signs(fields.get(label..)?)))
}

fn row(glyphs: &[Glyph], line: &[u8], span: Span) -> Option<Row> {
    let digits = || glyphs.iter().filter(|glyph| !glyph.is_blank()).map(|glyph| glyph.character);
    let (kind, signs) = if line.len() > LONGEST_ROW {
        return None;
    } else if str::from_utf8(line).is_err()
        && !glyphs.iter().any(|glyph| glyph.character.is_ascii_alphabetic())
    {
        (Kind::NotUtf8, line.iter().copied().map(char::from).collect())
    } else if digits().count() < 9 && digits().all(|digit| matches!(digit, '1'..='9')) {
        (Kind::LostGaps, digits().chain(line.trim_ascii().contains(&b' ').then_some(' ')).collect())
    } else {
        (Kind::NineSigns, signs(glyphs, 9)?)
    };
    Some(Row { span, kind, signs })
}

fn is_grid(rows: &[&Row]) -> bool {
    let all = || rows.iter().flat_map(|row| row.signs.iter().copied());
    let has = |kind: Kind| rows.iter().any(|row| row.kind == kind);
    // Lines of code repeat their words in the same places.
    let is_constant =
        |&at: &usize| rows.iter().all(|row| row.signs.get(at) == rows[0].signs.get(at));
    rows.len() >= FEWEST_ROWS
        && if has(Kind::NotUtf8) {
            distinct(all()).len() <= 2 * SIGNS.end()
        } else if has(Kind::LostGaps) {
            // Rows of one length are a table of numbers.
            rows.iter().any(|row| row.signs.len() != rows[0].signs.len())
                && are_cells(all())
                && all().filter(|sign| *sign == ' ').count() * 2 > rows.len()
        } else {
            are_cells(all()) && (0..9).filter(is_constant).count() <= 3
        }
}

/// Most of a grid's signs are letters or numerals, of whatever script.
fn are_cells(signs: impl Iterator<Item = char>) -> bool {
    let signs = distinct(signs);
    let numerals = signs
        .iter()
        .filter(|sign| !sign.is_ascii_punctuation() && !matches!(sign, '\u{2500}'..='\u{259F}'));
    numerals.count() >= *SIGNS.start() && signs.len() <= *SIGNS.end()
}

/// The words of 81 signs on a line, or all of it if its fields are so many.
fn runs(line: &[Glyph], text: &[u8]) -> Vec<Span> {
    let span = |word: &[Glyph]| word[0].span.start..word[word.len() - 1].span.end;
    let is_misencoded = |word: &[Glyph]| {
        let has = |is_wanted: fn(&char) -> bool| {
            word.iter().filter(|glyph| is_wanted(&glyph.character)).count()
        };
        has(char::is_ascii_digit) >= 17
            && has(char::is_ascii_alphabetic) == 0
            && str::from_utf8(&text[span(word)]).is_err()
    };
    let is_run = |word: &&[Glyph]| {
        (41..81 * 9).contains(&word.len())
            && (is_misencoded(word)
                || signs(word, 81).is_some_and(|signs| are_cells(signs.into_iter())))
    };
    let words = line.split(|glyph| " \t,;[](){}\"=:<>".contains(glyph.character));
    // A link may hold anything, as the page's own do in letters.
    let is_in_link = |run: &Span| {
        let word = text[run.end.saturating_sub(LONGEST_ROW)..run.end]
            .rsplit(u8::is_ascii_whitespace)
            .next();
        word.is_some_and(|word| word.windows(3).any(|three| three == b"://"))
    };
    let mut runs: Vec<Span> = words.filter(is_run).map(span).collect();
    if runs.is_empty() && is_run(&line) {
        runs.push(span(line));
    }
    runs.retain(|run| !is_in_link(run));
    runs
}

/// Candidates are listed in rising order, as in `147`, `[1, 4, 7]` or `1..4..7..`.
pub fn is_list_of_candidates(text: &[u8]) -> bool {
    let digits = text.iter().filter(|byte| byte.is_ascii_digit());
    digits.clone().count() > 0
        && digits.is_sorted_by(|one, next| one < next)
        && !text.iter().any(|byte| byte.is_ascii_alphabetic() || *byte == b'0')
}

/// Whether a grid may rather be the candidates of nine cells, with a place for each digit.
/// Nine such grids are one grid's pencil marks.
pub fn may_be_candidates(values: impl Iterator<Item = u8> + Clone) -> bool {
    let mut digits = values.clone().enumerate().filter(|(_, value)| *value > 0);
    digits.clone().all(|(at, digit)| usize::from(digit) == at % 9 + 1)
        && (0..9).all(|cell| digits.any(|(at, _)| at / 9 == cell))
}

/// Whether a grid may rather be an 8 x 8 board with its rows and columns numbered, as under
/// `,0,1,2,3,4,5,6,7`. No sound grid is, since its first box then has two 1s.
pub fn may_be_numbered_board(values: &[u8; 81]) -> bool {
    let counts_up = |step: usize| {
        let labels = values.iter().copied().step_by(step).skip(1).take(8);
        labels.clone().eq(0..8) || labels.eq(1..9)
    };
    values[0] == 0 && counts_up(1) && counts_up(9) && !values.contains(&9)
}
