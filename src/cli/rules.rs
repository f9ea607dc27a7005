//! `--rules`, `--boxes` and `--regions`: the rules for grids that do not state theirs.

use std::io::Read;

use clap::ValueEnum;

use super::console::Console;
use super::open;
use super::options::Options;
use super::problems::Problems;
use crate::check::DefaultRules;
use crate::notation::{End, read_map};
use crate::sudoku::{BoxShape, Partition, SIZES};

/// Far more than the largest map takes, in any notation.
const MAP_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Rule {
    /// No digit repeats on either long diagonal (Sudoku X)
    #[value(alias = "diagonals")]
    Diagonal,
    /// No digit repeats in the four extra boxes (Windoku, Hyper Sudoku)
    Windows,
}

/// `None`, after a message, if the map of regions cannot be used.
pub fn of(options: &Options, console: &mut Console) -> Option<DefaultRules> {
    let mut partition = options.boxes.map(Partition::Boxes);
    if let Some(path) = &options.regions {
        let mut bytes = Vec::new();
        let map =
            match open::open(path).and_then(|file| file.take(MAP_BYTES).read_to_end(&mut bytes)) {
                Ok(_) => read_map(&bytes).map_err(|problem| End::Read(Some(problem))),
                Err(error) => Err(End::Failed(error)),
            };
        partition =
            Some(map.map_err(|end| Problems::new(&open::name(path)).of_end(end, console)).ok()?);
    }
    let has = |rule| options.rules.contains(&rule);
    Some(DefaultRules {
        partition,
        diagonals: has(Rule::Diagonal),
        windows: has(Rule::Windows),
        whole: None,
    })
}

pub fn box_shape(text: &str) -> Result<BoxShape, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (2..*SIZES.end()).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
    let shape = sides.map(|(rows, columns)| BoxShape { rows, columns });
    let shape = shape.filter(|shape| SIZES.contains(&(shape.rows * shape.columns)));
    shape.ok_or(format!(
        "expected a box's rows and columns, such as 3x2, for up to {} cells",
        SIZES.end()
    ))
}
