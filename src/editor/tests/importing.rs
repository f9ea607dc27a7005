use super::*;
use crate::editor::import::{Import, Purpose};
use crate::editor::refusal::Refusal;
use crate::notation::Fault;

fn import(file: &[u8]) -> Result<Document, Refusal> {
    let mut import = Import::new(Purpose::Open);
    file.chunks(64 << 10).try_for_each(|chunk| import.feed(chunk))?;
    import.finish()
}

#[test]
fn empty_files_are_refused() {
    for empty in [&b""[..], b" \r\n\n", b"\xEF\xBB\xBF"] {
        assert_eq!(import(empty).err(), Some(Refusal::Empty), "{empty:?}");
    }
}

#[test]
fn a_text_without_a_grid_is_refused() {
    let refusal = import(b"Dear editor,\n").err();
    assert!(matches!(refusal, Some(Refusal::Problem(problem)) if problem.fault == Fault::NoGrid));
}

#[test]
fn every_case_with_a_grid_is_taken() {
    let folders = ["tests/cases/contest", "tests/cases/notations"];
    let files = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let files = files.map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let with_grids: Vec<_> = files.filter(|file| !document(file).outcomes().is_empty()).collect();
    assert!(with_grids.len() > 88);
    for file in with_grids {
        assert_eq!(import(&file).err(), None, "{}", String::from_utf8_lossy(&file));
    }
}
