//! Shows a picture, or one cell of it. The page's policy allows no image but its own files.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};
use yew::prelude::*;

use crate::sudoku::Cell;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub picture: ImageBitmap,
    /// Of a straightened picture.
    #[prop_or_default]
    pub cell: Option<Cell>,
}

#[function_component]
pub fn Canvas(Props { class, picture, cell }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), picture.clone(), *cell), |(node, picture, cell)| {
        node.cast().and_then(|canvas| draw(&canvas, picture, *cell));
    });
    html! { <canvas ref={node} class={*class} /> }
}

fn draw(canvas: &HtmlCanvasElement, picture: &ImageBitmap, cell: Option<Cell>) -> Option<()> {
    let parts = if cell.is_some() { 9 } else { 1 };
    let (width, height) = (picture.width() / parts, picture.height() / parts);
    canvas.set_width(width);
    canvas.set_height(height);
    let index = cell.map_or(0, Cell::index) as u32;
    let (left, top) = (f64::from(index % 9 * width), f64::from(index / 9 * height));
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_image_bitmap(picture, -left, -top).ok()
}
