//! Pictures as inputs.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage, Rgba, RgbaImage, imageops};
use serde_json::json;

use super::drawing::{Page, entries, sheet};
use super::{PUZZLE, SOLVED, changed, file, folder, objects, run};

const FORMATS: [(ImageFormat, &str); 3] =
    [(ImageFormat::Jpeg, "JPEG"), (ImageFormat::Png, "PNG"), (ImageFormat::WebP, "WebP")];

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn photo(answer: &str) -> RgbImage {
    Page::sudoku().printed(PUZZLE).written(&entries(answer, PUZZLE)).photographed()
}

fn screenshot() -> RgbImage {
    Page::dark_tiles().printed(PUZZLE).pencil_marks("..5").picture
}

#[test]
fn each_format_is_read_by_its_content_from_a_file_or_standard_input() {
    let folder = folder("formats");
    for (format, name) in FORMATS {
        let bytes = encoded(screenshot(), format);
        for done in
            [run(&["--json", &file(&folder, "grid.txt", &bytes)], ""), run(&["--json"], &bytes)]
        {
            let object = &objects(&done)[0];
            assert_eq!(
                (done.status, &object["grid"], &object["doubtful"]),
                (0, &json!(PUZZLE), &json!([])),
                "{name}"
            );
            assert_eq!(object["clues"].as_array().unwrap().len(), PUZZLE.replace('.', "").len());
        }
    }
}

#[test]
fn a_planted_mistake_is_named_since_the_printed_digits_are_clues() {
    let bytes = encoded(photo(&changed(SOLVED, 42, "1")), ImageFormat::Jpeg);
    let done = run(&["--mistakes"], &bytes);
    assert!(
        done.output.ends_with("Mistakes: row 5, column 7 (1 should be 2).\n"),
        "{}",
        done.output
    );
    assert_eq!(run(&["--judge", "vijos"], &bytes).output, "Wrong\n");
}

#[test]
fn a_doubtful_cell_is_noted_and_fails_a_requirement() {
    let bytes = encoded(Page::sudoku().printed(PUZZLE).blotted(5, 5).picture, ImageFormat::Png);
    let done = run(&["--json"], &bytes);
    assert_eq!((done.status, &objects(&done)[0]["doubtful"]), (0, &json!([[5, 5]])));
    assert!(
        done.errors.starts_with("<stdin>: doubtful: row 5, column 5 (read as "),
        "{}",
        done.errors
    );

    let required = run(&["--require", "valid"], &bytes);
    assert_eq!((required.status, required.errors.as_str()), (1, "1 grid: 0 passed, 1 failed\n"));
    assert!(
        required.output.starts_with("<stdin>:1: doubtful: row 5, column 5"),
        "{}",
        required.output
    );
    assert_eq!(run(&["--require", "unique"], encoded(screenshot(), ImageFormat::Png)).status, 0);
}

#[test]
fn a_grid_from_text_has_no_fields_of_pictures() {
    let object = &objects(&run(&["--json"], PUZZLE))[0];
    assert_eq!((object.get("doubtful"), object.get("clues")), (None, None));
}

#[test]
fn transparency_is_paper_and_a_mirrored_picture_follows_its_exif() {
    let page = Page::sudoku().printed(PUZZLE).picture;
    let ink = RgbaImage::from_fn(800, 800, |x, y| Rgba([0, 0, 0, 240 - page[(x, y)][0]]));
    let mirrored = encoded(imageops::flip_horizontal(&page), ImageFormat::Jpeg);
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    for bytes in [encoded(ink, ImageFormat::Png), [&mirrored[..2], exif, &mirrored[2..]].concat()] {
        assert_eq!(objects(&run(&["--json"], bytes))[0]["grid"], PUZZLE);
    }
}

#[test]
fn an_unusable_picture_gets_a_message_and_the_next_file_is_still_read() {
    let folder = folder("unusable");
    let mut huge = encoded(screenshot(), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|pair| pair == b"\xFF\xC0").unwrap();
    huge[frame + 5..][..4].copy_from_slice(&[0x27, 0x11, 0x27, 0x10]);
    let small_board = Page::ruled(8, (4, 2)).printed("1.2.34").picture;
    let mut cases = vec![
        (huge, "this picture has 10000 x 10001 pixels, over the limit of 100 megapixels".into()),
        (encoded(RgbImage::new(300, 1), ImageFormat::Png), "found no grid".into()),
        (
            encoded(small_board, ImageFormat::Png),
            "the grid in this picture is not 4 x 4, 6 x 6 or 9 x 9".into(),
        ),
        (b"<svg><text>5</text></svg>".into(), "this is a picture in SVG format; save it as".into()),
        (
            b"%PDF-1.7".into(),
            "this is a PDF; copy the grid and paste it, or make pictures of".into(),
        ),
        (b"GIF89a\x01\0\x01\0".into(), "this is a picture in GIF format; save it as".into()),
        (b"\0\0\0\x18ftypheic\0\0\0\0".into(), "this is a picture in HEIC format".into()),
    ];
    for (format, name) in FORMATS {
        let whole = encoded(screenshot(), format);
        for length in [20, whole.len() * 9 / 10] {
            cases.push((
                whole[..length].into(),
                format!("this {name} picture is damaged or cut short"),
            ));
        }
    }
    let text = file(&folder, "next.txt", SOLVED);
    for (bytes, message) in cases {
        let path = file(&folder, "picture", bytes);
        let done = run(&[&path, &text], "");
        assert!(
            done.errors.starts_with(&format!("{path}: {message}")),
            "{message}: {}",
            done.errors
        );
        assert_eq!((done.status, done.output.as_str()), (2, "solved\n"));
    }
}

#[test]
fn a_class_of_photos_is_checked_against_a_picture_of_the_puzzle() {
    let folder = folder("photos");
    let blotted = Page::sudoku().printed(SOLVED).blotted(5, 7).picture;
    let pictures = [
        screenshot(),
        photo(SOLVED),
        photo(&changed(SOLVED, 42, "1")),
        blotted,
        RgbImage::new(300, 1),
    ];
    let paths: Vec<String> = (pictures.into_iter().zip(["puzzle", "ann", "bo", "cy", "di"]))
        .map(|(picture, name)| file(&folder, name, encoded(picture, ImageFormat::Png)))
        .collect();
    let options: Vec<&str> =
        ["--against"].into_iter().chain(paths.iter().map(String::as_str)).collect();

    let lines = run(&options, "").output.replace(&format!("{}/", folder.display()), "");
    let starts = [
        "ann:1: solved",
        "bo:1: conflict: Row 5",
        "cy:1: doubtful: row 5, column 7",
        "di:1: ERROR",
    ];
    assert_eq!(lines.lines().count(), 4);
    assert!(lines.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{lines}");

    let found = objects(&run(&[&options[..], &["--json"]].concat(), ""));
    let verdicts: Vec<_> = found.iter().map(|object| object["verdict"].as_str()).collect();
    assert_eq!(verdicts, [Some("right"), Some("wrong"), Some("unsure"), None]);
    assert!(run(&[&paths[3]], "").output.contains("doubtful: row 5, column 7"));
}

#[test]
fn a_jpeg_with_a_sector_of_zeros_is_refused() {
    let sound = encoded(photo(SOLVED), ImageFormat::Jpeg);
    for start in (1000..sound.len() - 1000).step_by(sound.len() / 44) {
        let mut bytes = sound.clone();
        bytes[start..start + 512].fill(0);
        let done = run(&[], bytes);
        assert!(done.errors.contains("damaged or cut short"), "{start}: {}", done.output);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_little_memory_a_huge_picture_is_refused_for_that() {
    let mut huge = encoded(screenshot(), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|pair| pair == b"\xFF\xC0").unwrap();
    huge[frame + 5..][..4].copy_from_slice(&[0x26, 0xAC, 0x27, 0x10]);
    let path = file(&folder("memory"), "huge.jpg", huge);
    let script = format!("ulimit -v 90000; exec '{}' '{path}'", super::COMMAND);
    let done = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&done.stderr).contains("not enough memory for this picture"));
}

#[test]
fn each_grid_of_a_page_has_a_line_and_an_unreadable_one_keeps_its_place() {
    let printed = |cells: &str| Page::sudoku().printed(cells).picture;
    let smudged = (0..27)
        .fold(Page::sudoku().printed(PUZZLE), |page, at| page.blotted(1 + at / 9, 1 + at % 9));
    let smudged = smudged.picture;
    let loose = [".".repeat(27), PUZZLE[27..].into()].concat();
    let pictures = [printed(PUZZLE), printed(&loose), smudged, printed(SOLVED)];
    let page = encoded(sheet(&pictures, 2), ImageFormat::Png);
    let done = run(&[], &page);
    assert_eq!((done.status, done.output.as_str()), (2, "incomplete\nincomplete\nERROR\nsolved\n"));
    assert!(done.errors.starts_with("<stdin>:3:1: too many cells"), "{}", done.errors);
    let required = run(&["--require", "unique"], &page);
    assert!(required.output.starts_with("<stdin>:2: many solutions"), "{}", required.output);
}

#[test]
fn a_page_gives_puzzles_in_order_or_a_puzzle_with_its_answer() {
    let folder = folder("page");
    let page = |cells: [&str; 2]| {
        encoded(sheet(&cells.map(|it| Page::sudoku().printed(it).picture), 2), ImageFormat::Png)
    };
    let puzzles = file(&folder, "puzzles.png", page([PUZZLE, &changed(PUZZLE, 11, "4")]));
    let found = objects(&run(&["--json", "--against", &puzzles], format!("{SOLVED}\n{SOLVED}\n")));
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it["verdict"])), ["right", "wrong"]);
    assert_eq!(run(&["--pairs", "--require", "unique"], page([PUZZLE, SOLVED])).status, 0);
}

#[test]
fn a_variant_is_checked_as_one_and_flags_answer_what_is_unsure() {
    let rules = |page: Page, options: &[&str]| {
        let bytes = encoded(page.printed(SOLVED).picture, ImageFormat::Png);
        let object = objects(&run(&[&["--json"], options].concat(), bytes)).remove(0);
        json!([object["rules"], object["unchecked"], object["verdict"]])
    };
    let hinted = || Page::sudoku().shaded(|row, column| (row == column).then_some([190; 3]));
    let crossed = || Page::sudoku().crossed();
    assert_eq!(rules(crossed(), &[]), json!([["diagonal"], null, "wrong"]));
    assert_eq!(rules(crossed(), &["--rules", "windows"])[0], json!(["diagonal", "windows"]));
    assert_eq!(rules(hinted(), &[]), json!([null, ["diagonal"], "unsure"]));
    assert_eq!(rules(hinted(), &["--rules", "diagonal"]), json!([["diagonal"], null, "wrong"]));
    assert_eq!(rules(hinted(), &["--boxes", "3x3"]), json!([null, null, "right"]));
    let killer = Page::sudoku().caged(true);
    assert_eq!(rules(killer, &["--boxes", "3x3"]), json!([null, ["killer"], "unsure"]));

    let small =
        encoded(Page::ruled(4, (2, 2)).printed("1234341221434321").picture, ImageFormat::Png);
    assert_eq!(run(&[], &small).output, "solved\n");
    let judged = run(&["--judge", "vijos"], &small);
    assert_eq!((judged.status, judged.output.as_str()), (2, "ERROR\n"));
}
