//! Mounts the page on wasm, and runs the command elsewhere.

#[cfg(any(command, page))]
fn main() -> impl std::process::Termination {
    sudoku_check::run()
}

#[cfg(not(any(command, page)))]
fn main() -> Result<(), &'static str> {
    Err("this was built without the feature `command`")
}
