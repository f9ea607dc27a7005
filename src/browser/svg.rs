//! Turns an SVG into pixels. Only the page can: a worker has no `img`.

use gloo::utils::document;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

/// In pixels. Enough for a page of twelve grids.
const LONGER_SIDE: f64 = 2000.0;

/// As a PNG. An SVG in an `img` runs no script, and fetches nothing.
pub async fn rendered(file: &Blob) -> Result<Blob, JsValue> {
    let typed = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), "image/svg+xml")?;
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&typed)?);
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&address)?;
    decoded?;

    // One without a size of its own gets a square.
    let sides = [image.natural_width(), image.natural_height()].map(|it| f64::from(it.max(1)));
    let [width, height] = sides.map(|side| (side * LONGER_SIDE / sides[0].max(sides[1])).ceil());
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        _ = canvas
            .to_blob(&resolve)
            .map_err(|error| reject.apply(&JsValue::NULL, &Array::of1(&error)));
    });
    JsFuture::from(encoded).await?.dyn_into()
}
