//! What the rows of several files leave unsaid, and the user must know to trust them.

use crate::editor::file::File;
use crate::editor::files::{Files, Position};
use crate::notation::Fault;
use crate::wording::text::harmless;
use crate::wording::{Language, Thousands, phrases};

#[derive(Clone, Debug, PartialEq)]
pub struct Caution {
    pub sentence: String,
    /// Where to look into it.
    pub position: Position,
}

pub fn cautions(files: &Files, language: Language) -> Vec<Caution> {
    let counts = files.counts_differ().map(|counts| Caution {
        sentence: language.fill(
            &phrases::COUNTS_CAUTION,
            &[&Thousands(counts.puzzles), &Thousands(counts.answers)],
        ),
        position: files.position(0),
    });
    let of_file = |(index, file): (usize, &File)| {
        let (name, said) = (harmless(&file.name), of_file(file, language)?);
        let sentence = if name.is_empty() {
            said
        } else {
            [&name, language.say(&phrases::COLON), &said].concat()
        };
        Some(Caution { sentence, position: Position { file: index, grid: 0 } })
    };
    let of_files = files.list().iter().enumerate().filter(|_| files.are_several());
    counts.into_iter().chain(of_files.filter_map(of_file)).collect()
}

fn of_file(File { document, .. }: &File, language: Language) -> Option<String> {
    let problem = document.problem().filter(|problem| problem.fault != Fault::NoGrid);
    problem.or(document.warnings().first()).map(|problem| language.problem(problem))
}
