//! Keys outside the board, and double taps.

use super::*;
use crate::editor::keys::Focus;
use crate::editor::taps::Tap;

#[test]
fn a_key_outside_the_board_erases_no_cell_of_a_text() {
    use Focus::*;
    let reaches_board_from = |key: &str, has_text| {
        let stroke = Stroke { key: key.into(), ..Stroke::default() };
        let places = [Start, ClickedTool, ClickedButton, ClickedElsewhere, Tabbed, TextField];
        places
            .into_iter()
            .filter(|&focus| stroke.off_board(focus, has_text, false).is_some())
            .collect::<Vec<_>>()
    };
    for key in [" ", "Backspace", "Delete"] {
        assert_eq!(reaches_board_from(key, true), [ClickedTool]);
        assert_eq!(
            reaches_board_from(key, false),
            [Start, ClickedTool, ClickedButton, ClickedElsewhere]
        );
    }
    assert_eq!(
        reaches_board_from("5", true),
        [Start, ClickedTool, ClickedButton, ClickedElsewhere, Tabbed]
    );
    assert_eq!(reaches_board_from("ArrowDown", true), [Start, ClickedTool, ClickedButton]);
}

#[test]
fn a_finger_doubles_a_tap_by_time_and_place_and_a_mouse_by_its_count() {
    let first = Tap { milliseconds: 1000.0, place: [100, 100], clicks: 1, is_touch: true };
    let second = Tap { milliseconds: 1200.0, place: [110, 95], ..first };
    assert!(second.doubles(&first));
    assert!(!Tap { milliseconds: 1600.0, ..second }.doubles(&first));
    assert!(!Tap { place: [160, 100], ..second }.doubles(&first));
    assert!(!Tap { is_touch: false, ..second }.doubles(&first));
    assert!(Tap { is_touch: false, clicks: 2, ..second }.doubles(&first));
}
