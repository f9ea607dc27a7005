//! SumoCue's two forms, which are both 9 x 9.

use super::{Match, Written};
use crate::notation::{Fault, Form};
use crate::sudoku::{Cage, Classic, Description, Partition, Rules};

const SIZE: usize = Classic::WIDTH;

pub fn find(word: &str) -> Option<Match> {
    let forms: [(_, fn(&str) -> _); 3] =
        [("3x3::k:", killer), ("3x3:d:k:", diagonal_killer), ("SumoCueV1", version_1)];
    forms.into_iter().find_map(|(head, read)| {
        let start = word.find(head)?;
        let end = word[start..].find(',').map_or(word.len(), |length| start + length);
        let read = read(&word[start + head.len()..end]).ok_or(Fault::Damaged(Form::SumoCue));
        Some(Match::sure(start..end, read))
    })
}

/// For each cell, 256 times its cage's sum plus the cage's number. A cell without a sum is in no cage.
fn killer(body: &str) -> Option<Written> {
    let numbers = body.trim_end_matches([':', '.']).split(':').map(|number| number.parse().ok());
    let numbers: Vec<usize> =
        numbers.collect::<Option<_>>().filter(|all: &Vec<_>| all.len() == SIZE * SIZE)?;
    // Cells with one number and two sums would else pass for two cages.
    let agree = |one: &usize| {
        numbers
            .iter()
            .all(|other| one % 256 != other % 256 || one == other || one.min(other) < &256)
    };
    numbers.iter().all(agree).then(|| caged(&numbers, |label| label / 256))
}

fn diagonal_killer(body: &str) -> Option<Written> {
    let mut written = killer(body)?;
    written.description.diagonals = [true; 2];
    Some(written)
}

/// For each cell, `=` and the sum of the cage that it starts, or `+` and the index of a cell of its
/// cage. `J` and its region may follow. A cage of one cell is a clue.
fn version_1(body: &str) -> Option<Written> {
    let (mut labels, mut sums, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    let signs = body.matches(['=', '+']);
    for (sign, cell) in signs.zip(body.strip_prefix('=')?.split(['=', '+'])) {
        let (number, region) =
            cell.split_once('J').map_or((cell, None), |(it, region)| (it, Some(region)));
        let number: usize = number.parse().ok()?;
        labels.push(if sign == "=" { labels.len() } else { *labels.get(number)? });
        sums.push(number);
        regions.extend(region.map(str::parse::<usize>).transpose().ok()?);
    }
    if labels.len() != SIZE * SIZE || ![0, labels.len()].contains(&regions.len()) {
        return None;
    }
    let Written { mut description, mut values } = caged(&labels, |label| sums[label]);
    let is_clue = |cage: &mut Cage| cage.cells.len() == 1 && cage.sum <= Some(SIZE);
    for clue in description.cages.extract_if(.., is_clue).collect::<Vec<_>>() {
        values[description.position(clue.cells[0])] = clue.sum? as u8;
    }
    if !regions.is_empty() {
        description.partition = Partition::of_labels(regions, SIZE);
    }
    Some(Written { description, values })
}

fn caged(labels: &[usize], sum_of: impl Fn(usize) -> usize) -> Written {
    let mut description = Description::plain(SIZE);
    for cells in description.areas(labels) {
        let sum = sum_of(labels[description.position(cells[0])]);
        description.cages.extend((sum > 0).then_some(Cage { cells, sum: Some(sum) }));
    }
    Written { description, values: vec![0; labels.len()] }
}
