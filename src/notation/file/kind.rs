//! Tells files that are not text by their first bytes.

use encoding_rs::Encoding;

/// The most that a workbook may unpack to.
pub const WORKBOOK_LIMIT: usize = 100 << 20;

/// How much of a file's start is looked at.
const SNIFFED_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    Picture(PictureFormat),
    /// Only unpacking shows whether it is a workbook.
    Zip,
    LargeWorkbook,
    /// Any other office document, or a workbook in a format that is not read.
    Office,
    Rtf,
    Pdf,
    Archive,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Jpeg,
    Png,
    WebP,
    Gif,
    Tiff,
    Heic,
    Avif,
    JpegXl,
    Bmp,
    Svg,
}

impl PictureFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Tiff => "TIFF",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
            Self::JpegXl => "JPEG XL",
            Self::Bmp => "BMP",
            Self::Svg => "SVG",
        }
    }
}

impl NotText {
    /// What the page's worker answers in place of a workbook's text, which starts with `#`.
    #[cfg_attr(command, allow(unused))]
    pub const OF_WORKBOOKS: [(&str, Self); 3] =
        [("archive", Self::Archive), ("office", Self::Office), ("large", Self::LargeWorkbook)];

    /// `None` for text. `start` is the first chunk of a file.
    pub fn of(start: &[u8]) -> Option<Self> {
        let start = &start[..start.len().min(SNIFFED_BYTES)];
        // A terminal's colours start with an escape, which is text.
        let is_control =
            |byte: &&u8| **byte < b' ' && !byte.is_ascii_whitespace() && **byte != 0x1B;
        let controls = start.iter().filter(is_control).count();
        // A file that is cut off in its header is still named.
        let header = [start, &[0; 32]].concat();
        Some(match infer::get(&header).map(|kind| kind.extension()) {
            _ if is_svg(start) => Self::Picture(PictureFormat::Svg),
            _ if Encoding::for_bom(start).is_some() => return None,
            Some("pdf") => Self::Pdf,
            Some("rtf") => Self::Rtf,
            // Some signatures are as short as the start of "BMW".
            _ if controls == 0 => return None,
            Some("jpg") => Self::Picture(PictureFormat::Jpeg),
            Some("png") => Self::Picture(PictureFormat::Png),
            Some("webp") => Self::Picture(PictureFormat::WebP),
            Some("gif") => Self::Picture(PictureFormat::Gif),
            Some("tif") => Self::Picture(PictureFormat::Tiff),
            Some("heif") => Self::Picture(PictureFormat::Heic),
            Some("avif") => Self::Picture(PictureFormat::Avif),
            Some("jxl") => Self::Picture(PictureFormat::JpegXl),
            Some("bmp") => Self::Picture(PictureFormat::Bmp),
            Some("zip" | "xlsx" | "ods") => Self::Zip,
            Some("doc" | "xls" | "ppt" | "msi" | "docx" | "pptx" | "odt" | "odp") => Self::Office,
            Some("gz" | "7z" | "rar" | "xz" | "zst" | "bz2" | "tar") => Self::Archive,
            // A tenth of random bytes are controls.
            _ if controls > 2 + start.len() / 32 => Self::Other,
            _ => return None,
        })
    }
}

/// The order of its texts says nothing of where they are drawn, so it is not read as markup.
fn is_svg(start: &[u8]) -> bool {
    let start = start.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(start).trim_ascii_start();
    let mut tags = start.split(|byte| *byte == b'<').skip(1);
    let is_element = |tag: &&[u8]| !matches!(tag.first(), Some(b'?' | b'!'));
    start.starts_with(b"<") && tags.find(is_element).is_some_and(|root| root.starts_with(b"svg"))
}

#[cfg(test)]
mod tests {
    use super::{NotText, PictureFormat};

    #[test]
    fn files_are_named_by_their_first_bytes() {
        let package = |part: &str| [b"PK\x03\x04", &[0; 26][..], part.as_bytes()].concat();
        for (start, kind) in [
            (&package("puzzles.txt")[..], NotText::Zip),
            (&package("word/document.xml"), NotText::Office),
            (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", NotText::Office),
            (b"\xFF\xD8\xFF\xE0\0", NotText::Picture(PictureFormat::Jpeg)),
            (b"BM6\x10\0\0\0\0\0\0", NotText::Picture(PictureFormat::Bmp)),
            (b"<svg viewBox='0 0 9 9'>", NotText::Picture(PictureFormat::Svg)),
            (b"<?xml?>\n<!-- Puzzle 1 -->\n<svg>", NotText::Picture(PictureFormat::Svg)),
            (b"%PDF-1.7\n", NotText::Pdf),
            (br"{\rtf1\ansi", NotText::Rtf),
            (b"\x7FELF\x02\x01\x01\0\0\0", NotText::Other),
        ] {
            assert_eq!(NotText::of(start), Some(kind));
        }
    }

    #[test]
    fn text_is_not_named() {
        let utf16: Vec<u8> =
            "\u{FEFF}5 3 0 0 7\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for text in
            [&utf16[..], b"BMW's puzzle", b"<html><svg>", b"\x1B[1m5\x1B[0m \x1B[1m3\x1B[0m"]
        {
            assert_eq!(NotText::of(text), None, "{text:?}");
        }
    }
}
