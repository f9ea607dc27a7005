//! Rules as one word, for links and saved work. `docs/storage.md` has its fields.
//!
//! Cells are written in letters, so that no reader of grids takes a part of it for one.

use crate::sudoku::any::Cell;
use crate::sudoku::{
    Alphabet, AnyRules, BoxShape, Cage, Classic, Description, Partition, Rules, SIZES, Signs,
};
use crate::wording::text::harmless;

const LETTERS: &[u8; 37] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJK";

const ALPHABETS: [(Alphabet, &str); 5] = [
    (Alphabet::Numbers, "1"),
    (Alphabet::NumbersFromZero, "0"),
    (Alphabet::Figures, "1A"),
    (Alphabet::FiguresFromZero, "0A"),
    (Alphabet::Letters, "A"),
];

/// A letter for each, from `a` for 0. None is above 36.
pub fn letters(numbers: &[u8]) -> String {
    numbers.iter().map(|&number| char::from(LETTERS[usize::from(number)])).collect()
}

pub fn numbers(letters: &str) -> Option<Vec<u8>> {
    letters.bytes().map(|letter| Some(LETTERS.iter().position(|&it| it == letter)? as u8)).collect()
}

pub fn write(rules: &AnyRules) -> String {
    let (stated, signs) = (rules.description(), rules.signs());
    let mut code = stated.size.to_string();
    let mut add = |key: &str, value: &str| code.extend(["-", key, "=", value]);
    match stated.box_shape() {
        Some(shape) if shape == BoxShape::usual(stated.size) => {}
        Some(BoxShape { rows, columns }) => add("boxes", &format!("{rows}x{columns}")),
        None => {
            let regions = stated.regions().into_iter().map(|cells| Cage { cells, sum: None });
            add("regions", &write_areas(regions.collect()));
        }
    }
    match stated.diagonals {
        [false, false] => {}
        [true, false] => add("diagonals", "1"),
        [false, true] => add("diagonals", "2"),
        [true, true] => add("diagonals", "12"),
    }
    if stated.windows {
        add("windows", "1");
    }
    if !stated.cages.is_empty() {
        add(
            if stated.needs_cages { "allcages" } else { "cages" },
            &write_areas(stated.cages.clone()),
        );
    }
    for name in &stated.unchecked {
        add("unchecked", &name.replace(|sign: char| !sign.is_ascii_alphanumeric(), "_"));
    }
    for (alphabet, name) in &ALPHABETS[1..] {
        if signs.alphabet == *alphabet {
            add("signs", &if signs.is_lower_case { name.to_lowercase() } else { name.to_string() });
        }
    }
    code
}

/// `None` if it is damaged.
pub fn read(code: &str) -> Option<AnyRules> {
    let mut fields = code.split('-');
    let size = fields.next()?.parse().ok().filter(|size| SIZES.contains(size))?;
    let (mut stated, mut signs) = (Description::plain(size), Signs::default());
    for field in fields {
        match field.split_once('=')? {
            ("boxes", shape) => {
                let (rows, columns) = shape.split_once('x')?;
                let shape = BoxShape { rows: rows.parse().ok()?, columns: columns.parse().ok()? };
                stated.partition = Partition::Boxes(shape);
            }
            ("regions", areas) => {
                stated.set_regions(read_areas(areas, size)?.into_iter().map(|area| area.cells));
            }
            ("diagonals", which @ ("1" | "2" | "12")) => {
                stated.diagonals = ['1', '2'].map(|number| which.contains(number));
            }
            ("windows", "1") => stated.windows = true,
            (key @ ("cages" | "allcages"), areas) => {
                (stated.cages, stated.needs_cages) = (read_areas(areas, size)?, key == "allcages");
            }
            ("unchecked", name) => stated.unchecked.push(harmless(name)),
            ("signs", name) if size > Classic.size() => {
                let (alphabet, _) = *ALPHABETS.iter().find(|it| it.1.eq_ignore_ascii_case(name))?;
                signs = Signs { alphabet, is_lower_case: name.ends_with('a') };
            }
            _ => return None,
        }
    }
    Some(AnyRules::draft(stated).ok()?.with_signs(signs))
}

/// Each is its sum, if it has one, and a letter for the row and one for the column of each cell.
fn write_areas(mut areas: Vec<Cage>) -> String {
    areas.iter_mut().for_each(|area| area.cells.sort_unstable_by_key(|cell| cell.index()));
    areas.sort_unstable_by_key(|area| area.cells[0].index());
    let write = |Cage { cells, sum }: &Cage| {
        let places = cells.iter().flat_map(|cell| [cell.row_number(), cell.column_number()]);
        let places: Vec<u8> = places.map(|number| number as u8 - 1).collect();
        sum.map(|sum| sum.to_string()).unwrap_or_default() + &letters(&places)
    };
    areas.iter().map(write).collect::<Vec<_>>().join(".")
}

fn read_areas(text: &str, size: usize) -> Option<Vec<Cage>> {
    let read = |area: &str| {
        let (sum, places) = area.split_at(area.find(|sign: char| !sign.is_ascii_digit())?);
        let cell = |place: &[u8]| match *place {
            [row, column] if usize::from(row.max(column)) < size => {
                Some(Cell::at(row.into(), column.into()))
            }
            _ => None,
        };
        let cells = numbers(places)?.chunks(2).map(cell).collect::<Option<_>>()?;
        Some(Cage { cells, sum: if sum.is_empty() { None } else { Some(sum.parse().ok()?) } })
    };
    text.split_terminator('.').map(read).collect()
}
