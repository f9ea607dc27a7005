//! Mounts the page on wasm, and runs the command elsewhere.

fn main() -> impl std::process::Termination {
    sudoku_check::run()
}
