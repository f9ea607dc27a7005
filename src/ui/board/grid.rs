//! The board as one control.
//!
//! It keeps the focus and names the cursor as its active descendant: moving the focus from cell
//! to cell would make each keystroke cost half as much again.

use std::rc::Rc;

use yew::prelude::*;

use super::announcer::Announcer;
use super::cells::{Row, cell_id};
use super::look::Looks;
use super::outlines::Outlines;
use crate::browser::keyboard::stroke;
use crate::editor::{Action, Work};
use crate::sudoku::{Cell, Solutions, Violation};
use crate::ui::focus::focus;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    pub work: Rc<Work>,
    pub cursor: Cell,
    pub spotlight: Option<Violation>,
    pub solutions: Option<Solutions>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Board(Props { node, work, cursor, spotlight, solutions, on_action }: &Props) -> Html {
    let language = use_language();
    let looks = Looks::of(work, *cursor, *spotlight, *solutions);
    let on_pick = use_callback((node.clone(), on_action.clone()), |cell, (node, on_action)| {
        focus(node);
        on_action.emit(Action::MoveTo(cell));
    });
    let onkeydown = use_callback(on_action.clone(), |event: KeyboardEvent, on_action| {
        if let Some(key) = stroke(&event).on_board() {
            event.prevent_default();
            on_action.emit(Action::Press(key));
        }
    });
    html! {
        <div class={classes!("board", work.is_stale().then_some("stale"))}>
            <div
                ref={node}
                role="grid"
                tabindex="0"
                aria-label={language.say(&phrases::BOARD)}
                aria-activedescendant={cell_id(*cursor)}
                {onkeydown}
            >
                for row in looks.cells.chunks(9) {
                    <Row looks={row.to_vec()} on_pick={&on_pick} />
                }
            </div>
            <Outlines offending={looks.outlined} />
            <Announcer cursor={looks.cells[cursor.index()]} />
        </div>
    }
}
