//! Finds the spaces that stand for empty cells: in a frame by their distance from its bars, and in a
//! string by its length.

use super::glyph::{Class, Glyph};
use crate::notation::Span;

/// Makes each such space a mark.
pub fn mark_in_frame(line: &mut [Glyph]) {
    make_bars_of_hashes(line);
    if line.iter().filter(|glyph| glyph.is_bar()).nth(1).is_none() {
        return;
    }
    let Some([left, middle, right]) = boxes(line) else { return };
    let step = (middle.len() + 1) / 3;
    let slack = middle.len() - (2 * step + 1);
    // An odd space beside the cells can be on either side.
    for before in [slack / 2, slack.div_ceil(2)] {
        // The outer boxes are measured from the inner bars, since an open frame has no others.
        let leftwards = left.clone().rev().skip(slack - before).step_by(step).take(3);
        let rightwards = |part: &Span| part.clone().skip(before).step_by(step);
        let slots: Vec<usize> =
            leftwards.chain(rightwards(&middle)).chain(rightwards(&right)).collect();
        let written = |at: &usize| !line[*at].is_blank() && !line[*at].is_bar();
        if (left.start..right.end).filter(written).count()
            == slots.iter().copied().filter(written).count()
        {
            for slot in slots {
                if line[slot].class == Class::Space {
                    (line[slot].class, line[slot].character) = (Class::Mark, ' ');
                }
            }
            return;
        }
    }
}

/// For a whole string, such as `53  7    `. In `5 3 7 1 2` and in a run that is cut short after
/// `534678912 672195348 …`, the spaces only part cells, boxes or rows.
pub fn mark_in_string(string: &mut [Glyph]) {
    let sizes = || string.split(Glyph::is_blank).map(<[Glyph]>::len);
    let are_most =
        |size: usize| sizes().filter(|&other| other != size).count() * 4 < sizes().count();
    if matches!(string.len(), 9 | 81)
        && string.iter().all(|glyph| matches!(glyph.character, '1'..='9' | ' '))
        && ![1, 3, 9].into_iter().any(are_most)
        && (string.len() == 9 || !string.iter().all(Glyph::is_blank))
    {
        string
            .iter_mut()
            .filter(|glyph| glyph.is_blank())
            .for_each(|space| space.class = Class::Mark);
    }
}

/// Where the three boxes are, if the line is drawn evenly enough for spaces to count.
fn boxes(line: &[Glyph]) -> Option<[Span; 3]> {
    let mut gaps: Vec<Span> = Vec::new();
    let mut start = 0;
    for gap in line.split(Glyph::is_bar) {
        // `||` is one thick bar.
        if !gap.is_empty() || start == 0 || start == line.len() {
            gaps.push(start..start + gap.len());
        }
        start += gap.len() + 1;
    }
    let first = match &gaps[..] {
        [_, _, _] => 0,
        [left, middle, _, right] if right.is_empty() && left.len() + 2 >= middle.len() => 0,
        [_, _, _, _] | [_, _, _, _, _] => 1,
        _ => return None,
    };
    let width = gaps[first + 1].len();
    let is_open = |at: usize| at == 0 || at + 1 == gaps.len();
    let has_marks = line.iter().any(|glyph| glyph.class == Class::Mark);
    let is_aligned = |at: usize| if is_open(at) { !has_marks } else { gaps[at].len() == width };
    ((3..20).contains(&width) && (first..first + 3).all(is_aligned))
        .then(|| [0, 1, 2].map(|at| gaps[first + at].clone()))
}

/// A line that `#` both starts and ends, with more between, is a frame's and not a comment.
fn make_bars_of_hashes(line: &mut [Glyph]) {
    let is_hash = |glyph: &Glyph| glyph.character == '#';
    let mut visible = line.iter().filter(|glyph| !glyph.is_blank());
    // So long is a row with `#` for its empty cells, packed or spaced.
    if !matches!(line.len(), 9 | 17)
        && visible.next().is_some_and(is_hash)
        && visible.next_back().is_some_and(is_hash)
        && visible.filter(|glyph| is_hash(glyph)).count() >= 2
        && !line.windows(2).any(|pair| pair.iter().all(is_hash))
    {
        for hash in line.iter_mut().filter(|glyph| is_hash(glyph)) {
            hash.class = Class::Delimiter;
        }
    }
}
