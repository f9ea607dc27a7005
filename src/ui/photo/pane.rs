//! The straightened picture, with the board's cursor on it.

use std::rc::Rc;

use web_sys::{Element, ImageBitmap};
use yew::prelude::*;

use super::canvas::Canvas;
use crate::editor::Action;
use crate::sudoku::any::Cell;
use crate::ui::hooks::{Photo, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub photo: Rc<Photo>,
    pub straightened: ImageBitmap,
    pub size: usize,
    pub cursor: Cell,
    pub is_on_board: UseStateHandle<bool>,
    pub on_corners: Callback<Option<Rc<Photo>>>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn PhotoPane(props: &Props) -> Html {
    let &Props {
        ref photo,
        ref straightened,
        size,
        cursor,
        ref is_on_board,
        ref on_corners,
        ref on_board_action,
    } = props;
    let language = use_language();
    // The board takes the focus, which on a phone brings it into view.
    let toggle = on_board_action.reform({
        let is_on_board = is_on_board.clone();
        move |_| {
            is_on_board.set(!*is_on_board);
            Action::MoveTo(cursor)
        }
    });
    let pick = on_board_action
        .reform(move |click| Action::MoveTo(cell_at(&click, size).unwrap_or(cursor)));
    let set_corners = on_corners.reform({
        let photo = photo.clone();
        move |_| Some(photo.clone())
    });
    html! {
        <div class="photo">
            <div class="pane-head">
                <button class="link" aria-pressed={is_on_board.to_string()} onclick={toggle}>
                    { language.say(&phrases::ON_THE_BOARD) }
                </button>
                <button class="link" onclick={set_corners}>{ language.say(&phrases::SET_CORNERS) }</button>
            </div>
            <div class="frame" role="img" aria-label={language.say(&phrases::STRAIGHTENED)} onclick={pick}>
                <Canvas picture={straightened.clone()} />
                <svg viewBox={format!("1 1 {size} {size}")}>
                    <rect x={cursor.column_number().to_string()} y={cursor.row_number().to_string()} width="1" height="1" />
                </svg>
            </div>
        </div>
    }
}

fn cell_at(click: &MouseEvent, size: usize) -> Option<Cell> {
    let frame =
        click.target_dyn_into::<Element>()?.closest(".frame").ok()??.get_bounding_client_rect();
    let line = |place: i32, start: f64| {
        (((f64::from(place) - start) * size as f64 / frame.width()) as usize).min(size - 1)
    };
    Some(Cell::at(line(click.client_y(), frame.top()), line(click.client_x(), frame.left())))
}
