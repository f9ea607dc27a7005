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
use crate::editor::view::{Diagnosis, Looks};
use crate::editor::{Action, Spotlight, Work};
use crate::sudoku::Cell;
use crate::ui::focus::focus_in_place;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    pub work: Rc<Work>,
    pub cursor: Cell,
    pub is_marking: bool,
    pub spotlight: Option<Spotlight>,
    pub diagnosis: Diagnosis,
    pub on_action: Callback<Action>,
    /// What lies under the cells.
    pub children: Html,
}

#[function_component]
pub fn Board(props: &Props) -> Html {
    let Props { node, work, cursor, is_marking, spotlight, diagnosis, on_action, children } = props;
    let language = use_language();
    let looks = Looks::of(work, *cursor, *spotlight, diagnosis);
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
    let (stale, has_clues) =
        (work.grid().is_none().then_some("stale"), work.marks().has_clues() || *is_marking);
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
            <Outlines offending={looks.offending} chosen={looks.chosen} />
            <Announcer cursor={looks.cells[cursor.index()]} />
        </div>
    }
}
