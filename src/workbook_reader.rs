//! The module that the page's worker for workbooks runs. static/workbook-worker.js calls it.

fn main() {}

#[cfg(workbook_worker)]
mod exports {
    use wasm_bindgen::prelude::*;

    /// Gives the answer that `browser::workbook` takes.
    #[wasm_bindgen]
    pub fn read(packed: &[u8]) -> String {
        sudoku_check::answer_workbook(packed)
    }
}
