//! The module that the page's worker runs. static/picture-worker.js calls it.

fn main() {}

#[cfg(picture_worker)]
mod exports {
    use js_sys::{Array, Function, Uint8Array};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = isDamaged)]
    pub fn is_damaged(file: &[u8]) -> bool {
        sudoku_check::is_damaged(file)
    }

    /// Gives the answers as a text, and then the pixels of each straightened board.
    #[wasm_bindgen]
    pub fn read(
        pixels: Vec<u8>,
        width: u32,
        height: u32,
        corners: &[f32],
        on_found: &Function,
    ) -> Array {
        let on_found = || drop(on_found.call0(&JsValue::NULL));
        let (answers, squares) =
            sudoku_check::answer_page(pixels, (width, height), corners, on_found);
        let squares = squares.iter().map(|bytes| Uint8Array::from(&bytes[..]).into());
        [JsValue::from(answers)].into_iter().chain(squares).collect()
    }
}
