//! Shows a picture, or one cell of it. The page's policy allows no image but its own files.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};
use yew::prelude::*;

use crate::sudoku::any::Cell;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub picture: ImageBitmap,
    /// Of a straightened picture, with the size of its board.
    #[prop_or_default]
    pub cell: Option<(Cell, usize)>,
}

#[function_component]
pub fn Canvas(Props { class, picture, cell }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), picture.clone(), *cell), |(node, picture, cell)| {
        node.cast().and_then(|canvas| draw(&canvas, picture, *cell));
    });
    html! { <canvas ref={node} class={*class} /> }
}

fn draw(
    canvas: &HtmlCanvasElement,
    picture: &ImageBitmap,
    cell: Option<(Cell, usize)>,
) -> Option<()> {
    let (cell, parts) = cell.unwrap_or((Cell::default(), 1));
    let (width, height) = (picture.width() / parts as u32, picture.height() / parts as u32);
    canvas.set_width(width);
    canvas.set_height(height);
    let start = |number: usize, side: u32| f64::from((number as u32 - 1) * side);
    let (left, top) = (start(cell.column_number(), width), start(cell.row_number(), height));
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_image_bitmap(picture, -left, -top).ok()
}
