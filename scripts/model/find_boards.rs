//! For training: prints a line of JSON for each picture, with the corners of its board's cells.

// It takes the reader's own source, since the library does not make that public.
#![allow(dead_code, unused_imports)]

#[path = "../../src/picture/reader/find/mod.rs"]
mod find;
#[path = "../../src/picture/reader/grey.rs"]
mod grey;

fn main() -> Result<(), image::ImageError> {
    for path in std::env::args_os().skip(1) {
        let picture = find::Pyramid::new(grey::grey(&image::open(path)?.into_rgb8()));
        let boards = picture.iter().flat_map(|picture| find::boards(picture).boards);
        let largest = boards.max_by(|a, b| a.cell_size().total_cmp(&b.cell_size()));
        let corners = largest.map(|mesh| mesh.corners.map(|row| row.map(|at| [at.x, at.y])));
        println!("{}", serde_json::json!(corners));
    }
    Ok(())
}
