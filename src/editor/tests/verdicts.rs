//! What the page says of a board, and how sure it is.

use super::*;
use crate::editor::link::Link;
use crate::editor::marks::Marks;
use crate::editor::notice::Notice;
use crate::editor::spoilers::Secret;
use crate::editor::view::{Looks, Mark, Offer, Tone, Writer, caveat, solvability};
use crate::notation::to_line;
use crate::sudoku::any::Solutions;
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, changed};

fn board(cells: &str, clues: &str, doubtful: &[usize]) -> Editor {
    let doubtful = doubtful.iter().copied().map(cell).collect();
    Editor::new(
        Link { board: grid(cells), marks: Marks { doubtful, ..Marks::of_clues(grid(clues)) } }
            .work(None),
    )
}

fn listed(editor: &Editor) -> Vec<String> {
    let (found, clues) = (diagnosis(editor), editor.work().marks().clues.clone());
    let Some(mistakes) = found.shown_mistakes() else { return Vec::new() };
    let words =
        |cell| English.mistake(mistakes, cell, &clues, found.spoilers.shows_digit(mistakes, cell));
    mistakes.cells.iter().map(words).collect()
}

fn offers(editor: &Editor) -> Vec<Offer> {
    solvability(&diagnosis(editor), English).unwrap_or_default().1
}

#[track_caller]
fn check(editor: &Editor, tone: Tone, start: &str) {
    let headline = headline(editor);
    assert!(headline.tone == tone && headline.sentence.starts_with(start), "{headline:?}");
}

#[test]
fn a_miscopied_clue_is_named_and_not_the_right_entries() {
    let mut editor = blank();
    type_all(&mut editor, &changed(NEWSPAPER, 79, "1"));
    editor.apply(Action::LockClues);
    type_all(&mut editor, &to_line(&Solutions::of(grid(NEWSPAPER)).finish().first().unwrap(), '.'));
    assert_eq!(listed(&editor), ["Row 9, column 8: this 1 may be the clue to check"]);
    let mistakes = diagnosis(&editor).mistakes.unwrap();
    assert!(English.miscopy(&mistakes).unwrap().contains("probably miscopied"));

    editor
        .apply(Action::Mend { right: mistakes.mending(cell(79)), are_clues: mistakes.are_clues() });
    check(&editor, Tone::Good, "Solved");
    assert_eq!(editor.work().marks().clues, grid(NEWSPAPER));
}

#[test]
fn with_a_clue_unmarked_no_slip_gives_certainty() {
    let clues = changed(PUZZLE, 1, ".");
    assert!(matches!(Solutions::of(grid(&clues)).finish(), Solutions::Many(_)));
    for (at, slip) in [(2, "2"), (3, "1"), (11, "2"), (42, "8")] {
        let mut editor = board(&changed(PUZZLE, at, slip), &clues, &[]);
        editor.apply(Action::ShowMistakes(true));
        let items = listed(&editor);
        assert!(!items.is_empty() && items.iter().all(|item| item.contains("may be")), "{items:?}");
        assert!(caveat(&diagnosis(&editor), English).unwrap().contains("several solutions"));
    }
    check(&board(PUZZLE, &clues, &[]), Tone::Open, "No repeats so far");
}

#[test]
fn doubtful_cells_come_first_unless_they_cannot_be_the_cause() {
    let misread = changed(SOLVED, 42, "8");
    for clues in ["", PUZZLE] {
        let editor = board(&misread, clues, &[3, 42]);
        check(&editor, Tone::Unsure, "Check these cells first");
        assert_eq!(listed(&editor), ["Row 5, column 7: this 8 may be misread"]);
        check(&board(SOLVED, clues, &[3]), Tone::Unsure, "Check this cell first");
        check(&board(&misread, clues, &[3]), Tone::Bad, "Not valid");
    }
    let misread_clue = board(&changed(SOLVED, 0, "1"), &changed(PUZZLE, 0, "1"), &[0]);
    assert_eq!(listed(&misread_clue), ["Row 1, column 1: this 1 may be misread"]);
}

#[test]
fn what_the_page_filled_in_stays_the_pages_until_it_is_typed() {
    let mut editor = board(PUZZLE, "", &[]);
    for action in [Action::Complete(grid(SOLVED)), Action::LockClues, Action::ToggleClue(cell(2))] {
        editor.apply(action);
        check(&editor, Tone::Open, "The page filled in 51 cells");
    }
    assert_eq!(editor.work().marks().clues, grid(PUZZLE));
    editor.apply(Action::MoveTo(cell(0)));
    type_all(&mut editor, SOLVED);
    check(&editor, Tone::Good, "Solved");
}

#[test]
fn a_sound_puzzle_has_no_mistakes_so_far_and_reveals_one_cell() {
    let mut editor = board(&changed(PUZZLE, 2, "1"), PUZZLE, &[]);
    check(&editor, Tone::Open, "No mistakes so far, with 50 cells");
    assert_eq!(offers(&editor), [Offer::Reveal(grid(SOLVED)), Offer::Complete(grid(SOLVED))]);
    editor.apply(Action::Reveal(grid(SOLVED)));
    assert_eq!(editor.notice().map(AsRef::as_ref), Some(&Notice::NothingToReveal));

    editor.apply(Action::MoveTo(cell(3)));
    editor.apply(Action::Reveal(grid(SOLVED)));
    check(&editor, Tone::Open, "No mistakes so far, with 49 cells");
    let looks = Looks::of(editor.work(), cell(3), None, &diagnosis(&editor));
    let writers = [0, 2, 3].map(|at| looks.cells[at].writer);
    assert_eq!(writers, [Writer::Puzzle, Writer::User, Writer::Page]);

    for unsure in [board(PUZZLE, "", &[]), board(PUZZLE, PUZZLE, &[2])] {
        assert_eq!(offers(&unsure), [Offer::Complete(grid(SOLVED))]);
    }
}

#[test]
fn a_dead_end_marks_its_cause_only_once_it_is_asked_to() {
    let mut editor = board(&changed(PUZZLE, 2, "2"), PUZZLE, &[]);
    let marked = |editor: &Editor, mark| -> CellSet {
        let looks = Looks::of(editor.work(), cell(0), None, &diagnosis(editor)).cells;
        looks.iter().filter(|look| look.mark == Some(mark)).map(|look| look.cell).collect()
    };
    check(&editor, Tone::DeadEnd, "This cannot be finished");
    assert!(
        marked(&editor, Mark::Mistake).is_empty() && marked(&editor, Mark::Witness).has_several()
    );
    editor.apply(Action::ShowMistakes(true));
    assert_eq!(
        [Mark::Mistake, Mark::Witness].map(|it| marked(&editor, it)),
        [CellSet::of(cell(2)), CellSet::EMPTY]
    );
    press(&mut editor, "ArrowRight ArrowRight 1");
    assert!(diagnosis(&editor).is_mended());
}

#[test]
fn a_swap_is_named_only_once_its_digit_is_asked_for_which_moves_the_cursor() {
    let mut editor = board(&changed(&changed(SOLVED, 27, "2"), 28, "1"), "", &[]);
    assert_eq!(listed(&editor)[0], "Row 4, column 1: this 2 is the one to change");
    editor.apply(Action::ShowDigit(Secret::of(&diagnosis(&editor).mistakes.unwrap(), cell(28))));
    assert_eq!(
        listed(&editor)[0],
        "Row 4, column 1: this 2 is swapped with the 1 in row 4, column 2"
    );
    assert_eq!(editor.cursor().cell(), cell(28));
}
