//! Uses the library as another crate does.
#![cfg(not(target_arch = "wasm32"))]

use std::io::{self, Read};

use sudoku_check::{
    Cell, Checked, Finding, Grid, Solutions, State, Unit, check_answers, check_pairs, read,
};

const SOLVED: &str =
    "581493762963712584274865931129546378436187295758329146892671453615934827347258619";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn kinds(input: impl Read) -> Vec<&'static str> {
    let kind = |finding| match finding {
        Ok(Finding::Grid { .. }) => "grid",
        Ok(Finding::UnreadableGrid(_)) => "unreadable",
        Ok(Finding::Warning(_)) => "warning",
        Ok(Finding::Problem(_)) => "problem",
        Ok(_) => "other",
        Err(_) => "error",
    };
    read(input).map(kind).collect()
}

#[test]
fn a_grid_reads_back_as_it_prints() {
    for grid in [Grid::default(), grid("5.3"), grid(SOLVED)] {
        assert_eq!(grid.to_string().parse(), Ok(grid));
        assert_eq!(format!("{grid:#}").parse(), Ok(grid));
    }
    let digit = |(row, column)| grid(SOLVED).digit(Cell { row, column });
    assert_eq!([(9, 9), (0, 1), (1, 10), (255, 255)].map(digit), [Some(9), None, None, None]);
}

#[test]
fn parsing_takes_exactly_one_clean_grid() {
    let line_of_problem = |text: &str| text.parse::<Grid>().unwrap_err().line;
    assert_eq!(line_of_problem(""), 1);
    assert_eq!(line_of_problem(&format!("\n{}", &SOLVED[1..])), 2);
    assert_eq!(line_of_problem(&format!("{SOLVED}\n\n{SOLVED}")), 3);
}

#[test]
fn the_rules_and_the_search_agree() {
    let twice_in_a_box = grid("5.........5");
    let units: Vec<_> = twice_in_a_box.violations().iter().map(|found| found.unit).collect();
    assert_eq!((twice_in_a_box.state(), units), (State::Conflict, vec![Unit::Box(1)]));
    assert_eq!(twice_in_a_box.solutions(), Solutions::None);
    assert!(twice_in_a_box.mistakes().is_tied);

    assert_eq!(grid("12345678.........9").solutions(), Solutions::None);
    assert_eq!(grid(SOLVED).solutions(), Solutions::One(grid(SOLVED)));
    assert!(matches!(grid("5").solutions(), Solutions::Many([one, other]) if one != other));
    assert_eq!(grid(SOLVED).mistakes().cells, []);
    assert!(grid(SOLVED).mistakes_against(&twice_in_a_box).in_clues);
}

#[test]
fn reading_gives_grids_and_problems_in_order() {
    let vijos = std::fs::read_to_string("tests/cases/contest/vijos-sample.txt").unwrap();
    assert_eq!(kinds(vijos.as_bytes()), ["grid", "grid"]);
    assert_eq!(kinds(vijos.replacen('2', "3", 1).as_bytes()), ["grid", "grid", "problem"]);
    assert_eq!(kinds(vijos.replacen("5 8", "5", 1).as_bytes()), ["unreadable", "grid"]);
    assert_eq!(kinds(format!("{SOLVED}\n\n1 2 3 4 5 6\n").as_bytes()), ["grid", "warning"]);
    assert_eq!(kinds(&b"%PDF-1.7\n"[..]), ["problem"]);
}

#[test]
fn reading_is_lazy_and_ends_with_an_error_of_the_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let lines = format!("{SOLVED}\n").repeat(10_000);
    assert_eq!(kinds(lines.as_bytes().chain(Broken)).last(), Some(&"error"));

    let mut unread = lines.as_bytes();
    assert!(matches!(read(&mut unread).next(), Some(Ok(Finding::Grid { line: 1, .. }))));
    assert!(unread.len() > lines.len() / 2);
}

fn in_short(checked: impl Iterator<Item = io::Result<Checked>>) -> Vec<String> {
    let describe = |checked: io::Result<Checked>| match checked.unwrap() {
        Checked::Answer { name, check, .. } => {
            format!("{} {}", name.unwrap_or_default(), check.verdict)
        }
        Checked::NoAnswer { name, problem, .. } => {
            format!("{} line {}", name.unwrap_or_default(), problem.line)
        }
        Checked::PuzzleProblem(problem) => format!("puzzle on line {}", problem.line),
        Checked::Problem(problem) => problem.message.split(',').next().unwrap().into(),
        other => format!("{other:?}"),
    };
    checked.map(describe).collect()
}

#[test]
fn answers_are_checked_against_one_puzzle_or_each_against_its_own() {
    let answers = format!("Ann,{SOLVED}\nBo,\nCy,{SOLVED}\n");
    let checked = |puzzles: String| in_short(check_answers(puzzles.as_bytes(), answers.as_bytes()));
    let (fits, other) = (grid("58"), grid("85"));
    assert_eq!(checked(format!("{fits}")), ["Ann right", "Bo line 2", "Cy right"]);
    assert_eq!(checked(format!("{fits}\n{fits}\n{other}")), ["Ann right", "Bo line 2", "Cy wrong"]);
    assert_eq!(
        checked(format!("{}\n{fits}", &SOLVED[1..])),
        [
            "puzzle on line 1",
            "Ann unsure",
            "Bo line 2",
            "Cy unsure",
            "found 2 puzzles and 3 answers"
        ]
    );
}

#[test]
fn pairs_take_their_names_from_either_grid() {
    let text = format!("Ann\n{0}\n{SOLVED}\nBo\n{0}\nCy\n{0}\n{1}\n", grid("58"), grid("588"));
    assert_eq!(in_short(check_pairs(text.as_bytes())), ["Ann right", "Bo line 5", "Cy wrong"]);
}

#[test]
fn another_size_keeps_its_place_among_grids_and_is_read_as_a_puzzle() {
    let text = format!("2x2:a1a3h2a1a\n{SOLVED}\n");
    assert_eq!(kinds(text.as_bytes()), ["unreadable", "grid"]);
    let puzzle = |finding| match finding {
        Ok(Finding::Puzzle { puzzle, .. }) => puzzle,
        other => panic!("{other:?}"),
    };
    let puzzles: Vec<_> = sudoku_check::read_puzzles(text.as_bytes()).map(puzzle).collect();
    assert_eq!(puzzles[0].to_string(), ".1.3........2.1.");
    assert_eq!(puzzles[1], grid(SOLVED).into());
    assert_eq!(
        puzzles.iter().map(sudoku_check::Puzzle::to_grid).collect::<Vec<_>>(),
        [None, Some(grid(SOLVED))]
    );
}

#[test]
fn an_answer_is_checked_under_the_rules_of_its_puzzle() {
    let found: Vec<_> =
        check_answers("3x3x:5zzzb".as_bytes(), SOLVED.as_bytes()).map(Result::unwrap).collect();
    let [Checked::VariantAnswer { answer, check, .. }] = &found[..] else { panic!("{found:?}") };
    assert_eq!(
        (answer.variants(), check.verdict),
        (vec!["diagonal"], sudoku_check::Verdict::Wrong)
    );
}

#[test]
fn no_size_or_cell_makes_building_a_puzzle_panic() {
    use sudoku_check::Puzzle;
    for size in [0, 1, 3, 7, 37, usize::MAX] {
        assert!(Puzzle::new(size).is_err(), "{size}");
    }
    assert!(Puzzle::jigsaw(&[]).is_err() && Puzzle::jigsaw(&[0; 17]).is_err());
    let (puzzle, outside) = (Puzzle::new(6).unwrap(), Cell { row: 7, column: 1 });
    assert!(puzzle.with_boxes(usize::MAX, 2).is_err() && puzzle.with_windows().is_err());
    assert!(
        puzzle.with_digit(outside, Some(1)).is_err() && puzzle.with_cage(&[outside], None).is_err()
    );
    assert!(
        puzzle.with_digit(Cell { row: 1, column: 1 }, Some(7)).is_err()
            && puzzle.digit(outside).is_none()
    );
}
