//! The game IDs of Simon Tatham's Solo, such as `2x3x:e5b2c6j1c5b4e`.
//!
//! Before the colon stand the boxes' rows and columns, and `j` for a jigsaw, `x` for diagonals and
//! `k` for a killer. After it come the clues, the regions, the cages and their sums.

use percent_encoding::percent_decode_str;

use super::{Match, Written};
use crate::notation::{Fault, Form};
use crate::sudoku::{BoxShape, Cage, Description, Partition, SIZES};

pub fn find(word: &str) -> Option<Match> {
    let colon = word.rfind(':').max(word.rfind("%3A")).or(word.rfind('#'))?;
    let start =
        word[..colon].rfind(|sign: char| !sign.is_ascii_alphanumeric()).map_or(0, |at| at + 1);
    let (description, flags) = parameters(&word[start..colon])?;
    let body = percent_decode_str(&word[colon..]).decode_utf8_lossy();
    let parts: Vec<&str> = body[1..].trim_end_matches('.').split(',').collect();
    if body.starts_with('#') {
        return parts[0]
            .parse::<u64>()
            .is_ok()
            .then(|| Match::sure(start..word.len(), Err(Fault::OnlyNamed)));
    }
    // In `3x3:530070…`, the size is only the label of a run.
    if !parts[0].contains(|sign| matches!(sign, 'a'..='w' | 'y' | 'z')) && !is_parted(parts[0]) {
        return None;
    }
    // Further parts are other fields of a table.
    let own = 1 + usize::from(flags.contains('j')) + 2 * usize::from(flags.contains('k'));
    let others: usize = parts.iter().skip(own).map(|part| part.len() + 1).sum();
    let end = word.len().saturating_sub(others).max(colon);
    Some(Match::sure(
        start..end,
        read(description, flags, &parts).ok_or(Fault::Damaged(Form::Solo)),
    ))
}

/// As the clues of a full grid are.
fn is_parted(clues: &str) -> bool {
    clues.split('_').all(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
        && clues.len() > 2 * SIZES.start()
}

fn parameters(head: &str) -> Option<(Description, &str)> {
    let (rows, rest) = number(head)?;
    let (columns, flags) = rest.strip_prefix('x').and_then(number).unwrap_or((1, rest));
    let size = rows.checked_mul(columns).filter(|size| SIZES.contains(size))?;
    let is_known = flags.chars().all(|flag| "jxkradmtbieu248".contains(flag));
    let description = Description {
        partition: Partition::Boxes(BoxShape { rows, columns }),
        diagonals: [flags.contains('x'); 2],
        ..Description::plain(size)
    };
    (is_known && (columns > 1 || flags.contains('j'))).then_some((description, flags))
}

/// The one that the text starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok()?, rest))
}

fn read(mut description: Description, flags: &str, parts: &[&str]) -> Option<Written> {
    let (size, mut parts) = (description.size, parts.iter());
    let digit = |number| u8::try_from(number).ok().filter(|_| number <= size);
    let values = numbers(parts.next()?, size)?.into_iter().map(digit).collect::<Option<_>>()?;
    if flags.contains('j') {
        description.partition = Partition::Regions(labels(parts.next()?, size)?);
    }
    if flags.contains('k') {
        let (areas, sums) =
            (description.areas(&labels(parts.next()?, size)?), numbers(parts.next()?, size)?);
        for cells in areas {
            let sum_at = |&cell| sums[description.position(cell)];
            let sum = Some(cells.iter().map(sum_at).sum()).filter(|&sum| sum > 0);
            description.cages.push(Cage { cells, sum });
        }
    }
    Some(Written { description, values })
}

/// One for each cell. A letter stands for so many zeros, from `a` for one, and `_` only parts numbers.
fn numbers(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= size * size) {
        text = match first {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0);
                &text[1..]
            }
            _ => {
                let (number, rest) = number(text).filter(|&(number, _)| number < 1 << 16)?;
                numbers.push(number);
                rest
            }
        };
    }
    (numbers.len() == size * size).then_some(numbers)
}

/// A label for each cell, which those of one area share. The text goes through the borders within
/// rows and then those within columns. Each sign is so many open ones and a wall: none for `_`, one
/// for `a`. But `z` is 25 and no wall.
fn labels(text: &str, size: usize) -> Option<Vec<usize>> {
    let lines = || (0..size).flat_map(|line| (1..size).map(move |at| (line, at)));
    let in_rows = lines().map(|(row, at)| [row * size + at - 1, row * size + at]);
    let in_columns = lines().map(|(column, at)| [(at - 1) * size + column, at * size + column]);
    // A last wall ends the text.
    let mut borders = in_rows.chain(in_columns).map(Some).chain([None]);
    let mut labels: Vec<usize> = (0..size * size).collect();
    for sign in text.bytes() {
        let open = match sign {
            b'_' => 0,
            b'a'..=b'z' => (sign - b'a' + 1).min(25),
            _ => return None,
        };
        for _ in 0..open {
            let [kept, joined] = borders.next()??.map(|cell| labels[cell]);
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
        if sign != b'z' {
            borders.next()?;
        }
    }
    borders.next().is_none().then_some(labels)
}
