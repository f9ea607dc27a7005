//! The rows of a long table that are in sight. Only those are drawn.
//!
//! Browsers lay out nothing as tall as a million rows. The style sheet caps the height, and past
//! that a pixel of scrolling stands for several.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::listener::use_listener;
use crate::notation::Span;

/// A table this short is drawn whole, so that a search of the page finds every name.
const FEW_ROWS: usize = 100;

/// `node` scrolls, and holds a table with a heading as tall as each row. The window starts and ends
/// at a multiple of `block`. The callback is for the node's `scroll` event.
#[hook]
pub fn use_row_window(
    node: &NodeRef,
    rows: usize,
    block: usize,
    followed: Option<usize>,
) -> (Span, Callback<Event>) {
    let in_sight = use_state_eq(|| 0..block);
    let window = match rows {
        0..=FEW_ROWS => 0..rows,
        _ => in_sight.start.min((rows - 1) / block * block)..in_sight.end.min(rows),
    };
    let update = use_callback(
        (node.clone(), rows, window.start, in_sight.setter()),
        move |(), (node, rows, start, setter)| {
            if let Some(scroller) = Scroller::of(node, *rows) {
                let Span { start: first, end } = scroller.in_sight();
                setter.set((first / block).saturating_sub(1) * block..(end / block + 2) * block);
                scroller.place_table(*start);
            }
        },
    );
    use_effect_with((node.clone(), rows, followed), {
        let update = update.clone();
        move |(node, rows, followed)| {
            if let Some(node) = node.cast::<HtmlElement>() {
                let _ = node.style().set_property("--rows", &rows.to_string());
            }
            Scroller::of(node, *rows).zip(*followed).inspect(|(scroller, row)| scroller.show(*row));
            update.emit(());
        }
    });
    use_effect_with(update.clone(), |update| update.emit(()));
    use_listener("resize", {
        let update = update.clone();
        move |_: &Event| update.emit(())
    });
    (window, update.reform(|_| ()))
}

/// Lengths are in pixels of the whole table.
struct Scroller {
    node: Element,
    table: HtmlElement,
    row: f64,
    /// Under the heading.
    height: f64,
    /// For each pixel that the node scrolls.
    scale: f64,
}

impl Scroller {
    fn of(node: &NodeRef, rows: usize) -> Option<Self> {
        let node: Element = node.cast()?;
        let table: HtmlElement = node.query_selector("table").ok()??.unchecked_into();
        let row = table.first_element_child()?.get_bounding_client_rect().height().max(1.0);
        let height = f64::from(node.client_height()) - row;
        let scrolled = f64::from(node.scroll_height() - node.client_height());
        let hidden = rows as f64 * row - height;
        let scale = if scrolled > 0.0 && hidden > scrolled + row { hidden / scrolled } else { 1.0 };
        Some(Self { node, table, row, height, scale })
    }

    fn top(&self) -> f64 {
        f64::from(self.node.scroll_top()) * self.scale
    }

    fn in_sight(&self) -> Span {
        (self.top() / self.row) as usize..((self.top() + self.height) / self.row) as usize
    }

    fn show(&self, row: usize) {
        let start = row as f64 * self.row;
        if start < self.top() {
            self.node.set_scroll_top((start / self.scale) as i32);
        } else if start + self.row > self.top() + self.height {
            self.node.set_scroll_top(((start + self.row - self.height) / self.scale).ceil() as i32);
        }
    }

    /// `first` is the first row that is drawn.
    fn place_table(&self, first: usize) {
        let margin = f64::from(self.node.scroll_top()) - self.top() + first as f64 * self.row;
        let _ = self.table.style().set_property("margin-top", &format!("{}px", margin as i32));
    }
}
