//! A large board, either whole or with larger cells that scroll.

use web_sys::Element;
use yew::prelude::*;

use super::cells::cell_id;
use crate::sudoku::any::Cell;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

/// With smaller cells, a board starts zoomed.
const LEAST_CELL_PIXELS: usize = 21;

const FRAME: &str = "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6";
const LENS: &str = "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub viewport: NodeRef,
    pub size: usize,
    /// The viewport follows this cell, and the one that is pointed at.
    pub cursor: Cell,
    pub pointed: Option<Cell>,
}

/// The style sheet zooms the viewport after it while it is pressed.
#[function_component]
pub fn Zoom(&Props { ref viewport, size, cursor, pointed }: &Props) -> Html {
    let (name, zoomed) = (use_language().say(&phrases::ZOOM), use_state_eq(|| false));
    use_effect_with((viewport.clone(), size), {
        let zoomed = zoomed.setter();
        move |(viewport, size)| {
            let width = viewport.cast::<Element>().map_or(0, |it| it.client_width() as usize);
            zoomed.set(width < LEAST_CELL_PIXELS * size);
        }
    });
    let is_zoomed = *zoomed;
    use_in_sight(viewport, Some(cursor).filter(|_| is_zoomed));
    use_in_sight(viewport, pointed.filter(|_| is_zoomed));
    html! {
        <button class="zoom" aria-label={name} title={name} aria-pressed={is_zoomed.to_string()} onclick={move |_| zoomed.set(!is_zoomed)}>
            <svg viewBox="0 0 24 24"><path d={if is_zoomed { FRAME } else { LENS }} /></svg>
        </button>
    }
}

#[hook]
fn use_in_sight(viewport: &NodeRef, cell: Option<Cell>) {
    use_effect_with((viewport.clone(), cell), |(viewport, cell)| {
        _ = cell.zip(viewport.cast()).and_then(|(cell, viewport)| scroll_to(cell, &viewport));
    });
}

/// With its neighbours. `scrollIntoView` would also scroll the page, under the finger.
fn scroll_to(cell: Cell, viewport: &Element) -> Option<()> {
    let cell =
        viewport.query_selector(&format!("#{}", cell_id(cell))).ok()??.get_bounding_client_rect();
    let (view, room) = (viewport.get_bounding_client_rect(), cell.width());
    // The numbers cover the start.
    let by = |start: f64, end: f64| (start - 1.5 * room).min(0.0) + (end + room).max(0.0);
    viewport.scroll_by_with_x_and_y(
        by(cell.left() - view.left(), cell.right() - view.right()),
        by(cell.top() - view.top(), cell.bottom() - view.bottom()),
    );
    Some(())
}
