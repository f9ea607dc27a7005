//! The JSON of f-puzzles: a `size`, a `grid` of cells, and a member for each kind of rule.

use serde_json::{Map, Value};

use super::Written;
use crate::notation::passage_text::quote;
use crate::notation::{Fault, Form};
use crate::sudoku::{
    AnyRules, BoxShape, Cage, Cell, CellSet, Description, Partition, RuleFault, SIZES,
};

/// The members that are no rules. Any other is one, even if it only draws a line.
const NO_RULES: [&str; 10] = [
    "author",
    "disabledlogic",
    "grid",
    "highlightConflicts",
    "ruleset",
    "size",
    "solution",
    "successMessage",
    "title",
    "truecandidatesoptions",
];

/// A cell with another member comes from another program.
const OF_A_CELL: [&str; 10] = [
    "c",
    "cArray",
    "candidates",
    "centerPencilMarks",
    "cornerPencilMarks",
    "given",
    "givenPencilMarks",
    "highlight",
    "region",
    "value",
];

type Object = Map<String, Value>;

/// `None` if it is JSON of another kind.
pub fn read(json: &Value) -> Option<Result<Written, Fault>> {
    let puzzle = json.as_object()?;
    let rows =
        puzzle.get("grid")?.as_array()?.iter().map(Value::as_array).collect::<Option<Vec<_>>>()?;
    let cells: Vec<&Object> =
        rows.iter().copied().flatten().map(Value::as_object).collect::<Option<_>>()?;
    let size = integer(puzzle.get("size")?).filter(|_| !cells.is_empty())?;
    let has_rules = ["diagonal+", "diagonal-", "killercage", "ruleset"]
        .iter()
        .any(|it| puzzle.contains_key(*it));
    if !has_rules
        && !cells.iter().flat_map(|cell| cell.keys()).all(|key| OF_A_CELL.contains(&key.as_str()))
    {
        return None;
    }
    let is_square = rows.len() == size && rows.iter().all(|row| row.len() == size);
    Some(match SIZES.contains(&size) {
        true => written(puzzle, &cells, size)
            .filter(|_| is_square)
            .ok_or(Fault::Damaged(Form::FPuzzles)),
        false => Err(Fault::Rules(RuleFault::Size(size))),
    })
}

/// A number, or a string of one.
fn integer(value: &Value) -> Option<usize> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

/// `None` for what is absent, null, false or empty.
fn member<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.get(key).filter(|value| match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    })
}

fn written(puzzle: &Object, cells: &[&Object], size: usize) -> Option<Written> {
    let digit = |value| integer(value).filter(|&number| number <= size).map(|number| number as u8);
    let values = cells
        .iter()
        .map(|cell| member(cell, "value").map_or(Some(0), digit))
        .collect::<Option<_>>()?;
    // A cell gives its region only if that is not its usual box, and null if it is in none.
    let region = |(cell, usual): (&&Object, usize)| {
        cell.get("region").map_or(usual, |it| integer(it).unwrap_or(Partition::NO_REGION))
    };
    let labels = cells.iter().zip(BoxShape::usual(size).labels()).map(region).collect();

    let mut description =
        Description { partition: Partition::of_labels(labels, size), ..Description::plain(size) };
    for (key, value) in puzzle.iter().filter(|(key, _)| !NO_RULES.contains(&key.as_str())) {
        if member(puzzle, key).is_some() && !apply(key, value, &mut description)? {
            description.unchecked.push(quote(key.as_bytes()));
        }
    }
    let has_candidates = cells.iter().any(|cell| member(cell, "givenPencilMarks").is_some());
    description.unchecked.extend(has_candidates.then(|| "givenPencilMarks".into()));
    Some(Written { description, values })
}

/// Whether the rule is now checked in full. `None` if it is damaged.
fn apply(key: &str, value: &Value, description: &mut Description) -> Option<bool> {
    let (size, items) = (description.size, value.as_array().map_or(&[][..], Vec::as_slice));
    let mut is_checked = true;
    match key {
        "diagonal-" => description.diagonals[0] = true,
        "diagonal+" => description.diagonals[1] = true,
        "killercage" => {
            for cage in value.as_array()? {
                let label = member(cage.as_object()?, "value");
                let (cells, sum) = (cells_of(cage, size)?, label.and_then(integer));
                // Such as `>10`.
                is_checked &= label.is_none() || sum.is_some();
                description.cages.extend((!cells.is_empty()).then_some(Cage { cells, sum }));
            }
        }
        "extraregion" => {
            let regions =
                items.iter().map(|region| Some(CellSet::from_iter(cells_of(region, size)?)));
            let (regions, windows) = (
                regions.collect::<Option<Vec<_>>>()?,
                description.window_cells().unwrap_or_default(),
            );
            description.windows =
                !windows.is_empty() && windows.iter().all(|it| regions.contains(it));
            is_checked = description.windows && regions.iter().all(|it| windows.contains(it));
        }
        // Without cells, it only carries a note.
        "cage" => {
            is_checked =
                items.iter().all(|cage| cells_of(cage, size).is_none_or(|it| it.is_empty()))
        }
        _ => is_checked = value.is_string() || value.is_number(),
    }
    Some(is_checked)
}

/// They are written as `R1C2`.
fn cells_of(item: &Value, size: usize) -> Option<Vec<Cell<AnyRules>>> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < size);
    let cell = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Cell::at(index(row)?, index(column)?))
    };
    item.get("cells")?.as_array()?.iter().map(cell).collect()
}
