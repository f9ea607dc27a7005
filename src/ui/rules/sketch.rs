//! Follows a drag over the board, and shows it with the area in hand.

use web_sys::Element;
use yew::prelude::*;

use crate::editor::Action;
use crate::editor::drawing::{AreaKind, Drawing};
use crate::editor::trail::Trail;
use crate::editor::view::shapes::{CELL, corner, outline, view_box};
use crate::sudoku::any::{Cell, CellSet};
use crate::sudoku::{AnyRules, Gap, Rules};
use crate::ui::hooks::use_listener;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: NodeRef,
    pub rules: AnyRules,
    pub kind: AreaKind,
    pub cursor: Cell,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Sketch(&Props { ref grid, ref rules, kind, cursor, ref on_board_action }: &Props) -> Html {
    let dragged = use_drag(grid, rules.size(), on_board_action.reform(Action::Stroke));
    let drawing = Drawing::of(rules, kind);
    let in_hand = drawing
        .at(cursor)
        .filter(|_| dragged.is_empty())
        .map(|area| area.cells.iter().copied().collect());
    let of_gaps = |is_wanted: fn(&Gap) -> bool| {
        rules.gaps().iter().filter(move |gap| is_wanted(gap)).map(|gap| gap.cells())
    };
    let free = match kind {
        AreaKind::Region => {
            of_gaps(|gap| matches!(gap, Gap::NoRegion(_))).next().unwrap_or_default()
        }
        AreaKind::Cage => drawing.free_cells(),
    };
    let count = |cells: CellSet| {
        let [x, y] = corner(cells.first().unwrap_or_default()).map(|at| at + CELL / 10);
        html! { <text x={x.to_string()} y={(y + CELL / 5).to_string()}>{ format!("{}/{}", cells.len(), rules.size()) }</text> }
    };
    html! {
        <svg class="outlines sketch" viewBox={view_box(rules.size())} aria-hidden="true">
            <path class="free" d={outline(free, 0, 0)} />
            <path class="in-hand" d={outline(in_hand.unwrap_or(dragged), 4, 12)} />
            { for of_gaps(|gap| matches!(gap, Gap::RegionSize(_))).map(count) }
        </svg>
    }
}

/// The cells of the drag that is under way. A tap is a drag of one cell.
#[hook]
fn use_drag(grid: &NodeRef, size: usize, on_stroke: Callback<Vec<Cell>>) -> CellSet {
    let (trail, dragged) = (use_mut_ref(|| None::<Trail>), use_state_eq(CellSet::default));
    let is_on_grid = {
        let grid = grid.clone();
        move |event: &Event| {
            grid.get().is_some_and(|it| it.contains(event.target_dyn_into().as_ref()))
        }
    };
    let follow = {
        let (grid, dragged, is_on_grid) = (grid.clone(), dragged.setter(), is_on_grid.clone());
        move |event: &PointerEvent| {
            let Some(board) = grid.cast::<Element>().map(|it| it.get_bounding_client_rect()) else {
                return;
            };
            let place = [
                f64::from(event.client_x()) - board.left(),
                f64::from(event.client_y()) - board.top(),
            ];
            let (place, mut trail) =
                (place.map(|it| it * size as f64 / board.width()), trail.borrow_mut());
            match event.type_().as_str() {
                // A second finger is no stroke.
                _ if !event.is_primary() => *trail = None,
                "pointerdown" if event.button() == 0 && is_on_grid(event) => {
                    *trail = Trail::start(place, size)
                }
                "pointermove" => trail.iter_mut().for_each(|trail| trail.move_to(place)),
                "pointerup" => {
                    trail.take().iter().for_each(|trail| on_stroke.emit(trail.cells().into()))
                }
                _ => *trail = None,
            }
            dragged.set(trail.iter().flat_map(Trail::cells).copied().collect());
        }
    };
    use_listener("pointerdown", follow.clone());
    use_listener("pointermove", follow.clone());
    use_listener("pointerup", follow.clone());
    use_listener("pointercancel", follow);
    let prevent_default = move |event: &Event| {
        if is_on_grid(event) {
            event.prevent_default();
        }
    };
    // A cell that got the focus would take the cursor from the area in hand.
    use_listener("mousedown", prevent_default.clone());
    // Chrome would take a quick swipe for a fling, and the tap on the sum for its end.
    use_listener("touchmove", prevent_default);
    *dragged
}
