use super::*;
use crate::editor::import::{Import, Refusal};
use crate::notation::{Binary, Fault};

fn import(file: &[u8]) -> Result<Document, Refusal> {
    let mut import = Import::default();
    file.chunks(64 << 10).try_for_each(|chunk| import.feed(chunk))?;
    import.finish()
}

#[test]
fn empty_files_are_refused() {
    for empty in [&b""[..], b" \r\n\n", b"\xEF\xBB\xBF", b"\xFF\xFE\r\0\n\0"] {
        assert_eq!(import(empty).err(), Some(Refusal::Empty), "{empty:?}");
    }
}

#[test]
fn binary_files_are_refused_even_if_they_hold_a_grid() {
    let noise: Vec<u8> =
        (0..2000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0\0\0\0\0\0";
    for (start, kind) in [
        (&b"%PDF-1.7\n"[..], Binary::Pdf),
        (b"PK\x03\x04", Binary::Archive),
        (png, Binary::Picture(crate::notation::PictureFormat::Png)),
        (&noise, Binary::Other),
    ] {
        let file = [start, b"\n", VIJOS.as_bytes()].concat();
        assert_eq!(import(&file).err(), Some(Refusal::Binary(kind)));
    }
}

#[test]
fn a_text_without_a_grid_is_refused() {
    let refusal = import(b"Dear editor,\n").err();
    assert!(matches!(refusal, Some(Refusal::Problem(problem)) if problem.fault == Fault::NoGrid));
}

#[test]
fn every_case_with_a_grid_is_taken_whatever_its_encoding() {
    let folders = ["tests/cases/contest", "tests/cases/notations"];
    let files = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let files = files.map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let with_grids: Vec<_> = files.filter(|file| !document(file).outcomes().is_empty()).collect();
    assert!(with_grids.len() > 90);
    for file in with_grids {
        assert_eq!(import(&file).err(), None, "{}", String::from_utf8_lossy(&file));
    }
}
