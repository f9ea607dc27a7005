//! A jigsaw's map: a grid with one sign for each region.

use crate::notation::file::text_of;
use crate::notation::lex::{self, Class, Glyph, fingerprint};
use crate::notation::{Fault, Place, Problem};
use crate::sudoku::{AnyRules, Description, Partition};

pub fn read_map(file: &[u8]) -> Result<Partition, Problem> {
    let text = text_of(file);
    let lines = text
        .split(|&byte| byte == b'\n')
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    let lines: Vec<_> = lines.map(|line| lex::glyphs(line, 0)).collect();
    let is_row = |(_, line): &(usize, &Vec<Glyph>)| {
        let is_comment = line.first().is_some_and(|it| it.character == '#')
            && line.get(1).is_some_and(Glyph::is_blank);
        !is_comment
            && line
                .iter()
                .any(|it| !it.is_separator() && it.class != Class::Stroke && it.character != '-')
    };
    let rows: Vec<(usize, &Vec<Glyph>)> = (1..).zip(&lines).filter(is_row).collect();
    let at = |line: usize, fault| Problem { fault, place: Place::start_of_line(line, 0) };
    let &(first_line, _) = rows.first().ok_or(at(1, Fault::NoGrid))?;

    let signs: Vec<Vec<usize>> = rows.iter().map(|(_, line)| signs(line, rows.len())).collect();
    let size =
        if let [run] = &signs[..] { run.len().isqrt() } else { signs[signs.len() / 2].len() };
    let odd_row = rows.iter().zip(&signs).find(|(_, signs)| signs.len() != size);
    let fault = match (&signs[..], odd_row) {
        ([run], _) => (run.len() != size * size)
            .then(|| at(first_line, Fault::BoardRun { cells: run.len(), size })),
        (_, Some((&(line, _), signs))) => {
            Some(at(line, Fault::BoardRow { cells: signs.len(), size }))
        }
        _ => (rows.len() != size)
            .then(|| at(first_line, Fault::BoardRows { rows: rows.len(), size })),
    };
    fault.map_or(Ok(()), Err)?;
    let partition = Partition::Regions(signs.concat());
    match AnyRules::new(Description { partition: partition.clone(), ..Description::plain(size) }) {
        Ok(_) => Ok(partition),
        Err(fault) => Err(at(first_line, Fault::Rules(fault))),
    }
}

/// Its words, unless they are too few for a map of so many rows. Then its characters.
fn signs(line: &[Glyph], rows: usize) -> Vec<usize> {
    let words: Vec<_> = line.split(Glyph::is_separator).filter(|word| !word.is_empty()).collect();
    let is_packed = words.len() * 2 <= rows
        || words.iter().all(|word| word.len() > 2) && words.len() != rows.max(2);
    let signs =
        if is_packed { words.iter().flat_map(|word| word.chunks(1)).collect() } else { words };
    signs
        .iter()
        .map(|sign| fingerprint(sign.iter().map(|glyph| glyph.character)) as usize)
        .collect()
}
