//! For training: prints a line of JSON for each picture, with the corners of its board's cells.

// It takes the reader's own source, since the library does not make that public.
#![allow(dead_code, unused_imports)]

#[path = "../../src/picture/reader/find/mod.rs"]
mod find;
#[path = "../../src/picture/reader/picture.rs"]
mod picture;
#[path = "../../src/picture/reader/statistics.rs"]
mod statistics;

fn main() -> Result<(), image::ImageError> {
    for path in std::env::args_os().skip(1) {
        let picture = picture::Picture::new(image::open(path)?.into_rgb8());
        let boards = picture.iter().flat_map(|picture| find::Search::of(&picture.grey).boards);
        let meshes = boards.filter(find::Found::is_likely).map(|found| found.mesh);
        let largest = meshes.max_by(|a, b| a.side().total_cmp(&b.side()));
        let corners = largest.map(|mesh| Vec::from_iter(mesh.nodes().map(|(_, at)| [at.x, at.y])));
        println!("{}", serde_json::json!(corners));
    }
    Ok(())
}
