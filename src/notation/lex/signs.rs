//! Finds a sign that stands in the place of cells, by what the line would be with it as one.
//!
//! Whether it is a slip or the mark of an empty cell, only the whole grid can show.

use super::glyph::{Class, Glyph, fingerprint};
use super::value::Value;
use crate::notation::Span;

pub fn mark(line: &mut Vec<Glyph>) {
    if let Some(slip) = only_sign_in_row(line) {
        line[slip].class = Class::Sign;
        return;
    }
    if line.len() >= 81 {
        line.split_mut(Glyph::is_separator).for_each(mark_in_run);
    }
    // Without a digit, only a row of nine signs needs marking.
    let mut words = line.split(Glyph::is_separator).filter(|word| word.len() > 1);
    if !line.iter().any(|glyph| glyph.class == Class::Digit)
        && (words.clone().count() > 9 || words.any(|word| word.len() > 1000))
    {
        return;
    }
    let signs = repeated_signs(line);
    if signs.iter().all(|sign| sign.len() == 1) {
        return signs.iter().for_each(|sign| line[sign.start].class = Class::Sign);
    }
    // A word becomes one glyph.
    let (old, mut copied) = (std::mem::take(line), 0);
    for sign in signs {
        let (word, span) =
            (&old[sign.clone()], old[sign.start].span.start..old[sign.end - 1].span.end);
        let character = fingerprint(word.iter().map(|glyph| glyph.character));
        line.extend_from_slice(&old[copied..sign.start]);
        line.push(Glyph { character, class: Class::Sign, span });
        copied = sign.end;
    }
    line.extend_from_slice(&old[copied..]);
}

/// Whatever it is, as in `5 3 ( 6 7 8 9 1 2` and `|53.|.,.|...|`.
fn only_sign_in_row(line: &[Glyph]) -> Option<usize> {
    let is_framed = line.iter().filter(|glyph| glyph.is_bar()).nth(1).is_some();
    let is_room = |glyph: &Glyph| glyph.is_blank() || (is_framed && glyph.is_bar());
    let mut signs = (0..line.len()).filter(|&at| !is_room(&line[at]) && !line[at].is_cell());
    let sign = signs.next().filter(|_| signs.next().is_none())?;
    let groups = line.split(is_room).map(<[Glyph]>::len).filter(|&size| size > 0);
    (groups.clone().sum::<usize>() == 9 && is_even(groups)).then_some(sign)
}

/// Whether cells in groups of these sizes are spaced, in threes or packed.
fn is_even(mut groups: impl Iterator<Item = usize> + Clone) -> bool {
    groups.clone().all(|size| size == 1) || groups.all(|size| size % 3 == 0)
}

/// In a word that has 81 cells with one sign among them, after any `puzzle=`.
fn mark_in_run(word: &mut [Glyph]) {
    let Some(start) = word.len().checked_sub(81) else { return };
    let (before, run) = word.split_at_mut(start);
    let mut signs = run.iter().filter(|glyph| !glyph.is_cell()).map(|glyph| glyph.character);
    let Some(sign) = signs.next() else { return };
    let is_whole = before.last().is_none_or(|last| !last.is_cell() && last.character != sign);
    // The `=` of a link whose run is one short.
    let is_label = start > 0 && run[1..].iter().all(Glyph::is_cell);
    if is_whole && !is_label && signs.all(|other| other == sign) {
        run.iter_mut().filter(|glyph| !glyph.is_cell()).for_each(|glyph| glyph.class = Class::Sign);
    }
}

/// Digits and one sign, with only separators between them.
#[derive(Default)]
struct Stretch {
    /// The glyphs of each sign.
    signs: Vec<Span>,
    digits: usize,
    /// One word before eight digits is rather a label.
    starts_with_sign: bool,
    /// How many stand together each time.
    groups: Vec<usize>,
}

impl Stretch {
    fn add(&mut self, is_joined: bool) {
        match self.groups.last_mut().filter(|_| is_joined) {
            Some(size) => *size += 1,
            None => self.groups.push(1),
        }
    }

    /// Its signs, if it takes them to make a row or a run. A label may add one cell.
    fn signs_that_are_cells(self) -> Vec<Span> {
        let label = usize::from(self.groups.first() == Some(&1));
        let is_whole = match (self.digits, self.signs.len()) {
            (8, 1) => self.groups.len() == 9 && !self.starts_with_sign,
            (_, 0 | 1) => false,
            (0, signs) => signs == 9,
            (digits, signs) => matches!((digits, digits + signs), (..9, 9 | 10) | (..81, 81 | 82)),
        };
        if is_whole && is_even(self.groups[label..].iter().copied()) {
            self.signs
        } else {
            Vec::new()
        }
    }
}

/// As in `53~~7~~~~` and `5 3 missing missing 7 …`.
fn repeated_signs(line: &[Glyph]) -> Vec<Span> {
    let (mut found, mut stretch, mut end) = (Vec::new(), Stretch::default(), 0);
    let spelling = |sign: &Span| line[sign.clone()].iter().map(|glyph| glyph.character);
    while end < line.len() {
        let (first, is_joined) = (&line[end], end > 0 && !line[end - 1].is_separator());
        let part = end..end + part_length(&line[end..], is_joined);
        end = part.end;
        // `Some(5)` wraps a cell, and `null` and `.` are the row's marks already.
        let is_call = first.class == Class::Letter
            && line.get(end).is_some_and(|next| next.class == Class::Open);
        if first.is_separator() {
            continue;
        } else if first.class == Class::Digit {
            stretch.digits += 1;
        } else if is_call || Value::of_word(&line[part.clone()]).is_some() {
            stretch = Stretch::default();
            continue;
        } else {
            if stretch.signs.first().is_some_and(|sign| !spelling(sign).eq(spelling(&part))) {
                // The digits since the last sign may as well start this stretch: `A: 5 3 ~`.
                let since = &line[stretch.signs[stretch.signs.len() - 1].end..part.start];
                found.extend(std::mem::take(&mut stretch).signs_that_are_cells());
                stretch.groups = since
                    .split(Glyph::is_separator)
                    .map(<[Glyph]>::len)
                    .filter(|&size| size > 0)
                    .collect();
                stretch.digits = stretch.groups.iter().sum();
            }
            stretch.starts_with_sign |= stretch.groups.is_empty() && part.len() > 1;
            stretch.signs.push(part);
        }
        stretch.add(is_joined);
    }
    found.extend(stretch.signs_that_are_cells());
    found
}

/// A word such as `N/A` is one part, but each sign of `OOO` and of `53~` is its own.
fn part_length(line: &[Glyph], is_joined: bool) -> usize {
    let word =
        if is_joined { &[] } else { line.split(Glyph::is_separator).next().unwrap_or_default() };
    let is_word = word.iter().all(|glyph| glyph.class != Class::Digit)
        && word.iter().any(|glyph| glyph.character != word[0].character);
    if is_word { word.len() } else { 1 }
}
