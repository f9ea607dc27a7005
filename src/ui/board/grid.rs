//! The board as one control.
//!
//! It keeps the focus and names the cursor as its active descendant: moving the focus from cell
//! to cell would make each keystroke cost half as much again.

use std::rc::Rc;

use yew::prelude::*;

use super::announcer::Announcer;
use super::cells::{Row, cell_id};
use super::outlines::Outlines;
use crate::browser::keyboard::stroke;
use crate::editor::Action;
use crate::editor::view::Looks;
use crate::sudoku::Cell;
use crate::ui::focus::focus_in_place;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    pub looks: Rc<Looks>,
    pub cursor: Cell,
    pub is_dimmed: bool,
    pub has_clues: bool,
    pub is_marking: bool,
    pub on_action: Callback<Action>,
    /// What lies under the cells.
    pub children: Html,
}

#[function_component]
pub fn Board(props: &Props) -> Html {
    let Props { node, looks, cursor, is_dimmed, has_clues, is_marking, on_action, children } =
        props;
    let language = use_language();
    let on_pick = use_callback((node.clone(), on_action.clone()), |cell, (node, on_action)| {
        focus_in_place(node);
        on_action.emit(Action::MoveTo(cell));
    });
    let on_tap =
        use_callback(on_action.clone(), |cell, on_action| on_action.emit(Action::ToggleClue(cell)));
    let onkeydown = use_callback(on_action.clone(), |event: KeyboardEvent, on_action| {
        if let Some(key) = stroke(&event).on_board() {
            event.prevent_default();
            on_action.emit(Action::Press(key));
        }
    });
    let (stale, has_clues) = (is_dimmed.then_some("stale"), *has_clues || *is_marking);
    html! {
        <div class={classes!("board", stale, has_clues.then_some("with-clues"))}>
            { children.clone() }
            <div
                ref={node}
                role="grid"
                tabindex="0"
                aria-label={language.say(&phrases::BOARD)}
                aria-activedescendant={cell_id(*cursor)}
                {onkeydown}
            >
                for row in looks.cells.chunks(9) {
                    <Row looks={row.to_vec()} on_pick={&on_pick} on_tap={is_marking.then(|| on_tap.clone())} />
                }
            </div>
            <Outlines offending={looks.offending.clone()} chosen={looks.chosen} />
            <Announcer cursor={looks.cells[cursor.index()]} />
        </div>
    }
}
