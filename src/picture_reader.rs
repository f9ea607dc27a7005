//! The module that the page's worker runs. static/picture-worker.js calls it.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Array, Function, Uint8Array};
    use wasm_bindgen::prelude::*;

    /// Gives two arrays of bytes: the answer, and the straightened picture.
    #[wasm_bindgen]
    pub fn read(
        pixels: Vec<u8>,
        width: u32,
        height: u32,
        corners: &[f32],
        on_located: &Function,
    ) -> Array {
        let on_located = || drop(on_located.call0(&JsValue::NULL));
        let (answer, picture) =
            sudoku_check::answer_page(pixels, (width, height), corners, on_located);
        [answer, picture].iter().map(|bytes| Uint8Array::from(&bytes[..])).collect()
    }
}
