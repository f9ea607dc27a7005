//! Finds whole grids, 81 cells in a run, among whatever else a record holds.

use super::Fault;
use super::glyph::{self, Class, Glyph};
use super::row::{Field, Record};

/// More than half a grid was meant as one. Less is a number, unless it has the line to itself.
pub const NEAR_MISS: usize = 41;
const NEAR_MISS_ALONE: usize = 17;

pub fn find(glyphs: &[Glyph]) -> Vec<Record> {
    let cells = glyphs.iter().filter(|glyph| glyph.is_cell()).count();
    if cells < NEAR_MISS_ALONE {
        return Vec::new();
    }
    let words = glyph::words(glyphs, |glyph| !glyph.is_cell() && glyph.class != Class::Letter);
    let is_alone = glyph::trim(glyphs, Glyph::is_space).len() == cells;
    if is_alone && words.len() == 1 {
        return run(glyph::trim(glyphs, Glyph::is_space)).into_iter().collect();
    }

    let mut found = Vec::new();
    for similar in words.chunk_by(|one, next| is_group(one) && is_group(next)) {
        match similar {
            [word] => found.extend(within_word(word, words.len() > 1)),
            groups => found.extend(from_groups(groups)),
        }
    }
    found
}

/// A part of a grid written with separators: a cell, three cells, a row or a band.
fn is_group(word: &[Glyph]) -> bool {
    let letters = glyph::count(word, Class::Letter);
    word.len() < NEAR_MISS && (letters == 0 || (letters == 1 && word.len() == 9))
}

fn within_word(word: &[Glyph], has_neighbours: bool) -> Vec<Record> {
    let letters = glyph::count(word, Class::Letter);
    if word.len() - letters < NEAR_MISS {
        return Vec::new();
    }
    let mut stretches = glyph::words(word, |glyph| !glyph.is_cell());
    stretches.retain(|stretch| stretch.len() >= NEAR_MISS);
    if has_neighbours || letters > 0 {
        stretches.iter_mut().for_each(|stretch| *stretch = without_punctuation(stretch));
    }
    // A few letters are slips of the pen. Many make a hash or an address.
    if (1..=4).contains(&letters) && stretches.iter().all(|stretch| stretch.len() != 81) {
        return run(word).into_iter().collect();
    }
    stretches.into_iter().filter_map(run).collect()
}

/// Drops the `?` before a run or the full stop after it, if no cell in it is written that way.
fn without_punctuation(stretch: &[Glyph]) -> &[Glyph] {
    let [first, inner @ .., last] = stretch else { return stretch };
    // Without this, a mark would make up for a missing cell.
    let has_empty_cells = inner.iter().any(|cell| cell.value() == 0);
    let is_punctuation = |end: &Glyph, length: usize| {
        end.class == Class::Mark
            && inner.iter().all(|cell| cell.character != end.character)
            && (length > 81 || has_empty_cells || end.character == '?')
    };
    let start = usize::from(is_punctuation(first, stretch.len()));
    &stretch[start..stretch.len() - usize::from(is_punctuation(last, stretch.len() - start))]
}

/// Groups of three, nine or 27 cells; or single cells with something else beside them.
fn from_groups(groups: &[&[Glyph]]) -> Option<Record> {
    let groups_of = |size: usize| groups.iter().filter(|group| group.len() == size).count();
    let size = [1, 3, 9, 27].into_iter().max_by_key(|&size| groups_of(size) * size)?;
    let regular = groups_of(size);
    if regular * size < NEAR_MISS {
        return None;
    }
    // An odd group at either end is an index or a rating, if the rest is a whole grid.
    let start = groups.iter().position(|group| group.len() == size)?;
    let inner = &groups[start..start + regular];
    if regular * size == 81 && inner.iter().all(|group| group.len() == size) {
        return run(&inner.concat());
    }
    // Single cells may have empty fields or `null` between them, which `classify` counts.
    if size == 1 {
        return None;
    }
    let cells = groups.concat();
    if cells.len() == 81 {
        let problem = glyph::problem(Fault::UnevenRun, &cells);
        return Some(Record::Run(glyph::place(&cells), Err(problem)));
    }
    run(&cells)
}

/// `None` for a row of dashes or the like, which is decoration.
fn run(cells: &[Glyph]) -> Option<Record> {
    let has_digit = glyph::count(cells, Class::Digit) > 0;
    let is_empty_grid = cells.len() == 81 && cells.iter().all(|cell| cell.character == '.');
    if !has_digit && !is_empty_grid {
        return None;
    }
    let field = |cell: &Glyph| Field { value: cell.value(), written: true, span: cell.span() };
    let fields = match cells.iter().position(|glyph| !glyph.is_cell()) {
        _ if cells.len() == 256 => Err(glyph::problem(Fault::BoardSize(16), cells)),
        Some(at) => Err(glyph::not_a_cell(&cells[at..=at])),
        None if cells.len() == 81 => Ok(cells.iter().map(field).collect()),
        None => Err(glyph::problem(Fault::RunLength(cells.len()), cells)),
    };
    Some(Record::Run(glyph::place(cells), fields))
}
