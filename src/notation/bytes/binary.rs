//! Tells files that are not text by their first bytes.

use self::PictureFormat::*;
use super::decode::Decoder;

/// How much of a file's start is looked at.
const SNIFFED_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Picture(PictureFormat),
    /// Or another office document, which is packed in the same way.
    Workbook,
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
        }
    }
}

/// Each with its offset.
const SIGNATURES: &[(usize, &[u8], Binary)] = &[
    (0, b"\x89PNG", Binary::Picture(Png)),
    (0, b"\xFF\xD8\xFF", Binary::Picture(Jpeg)),
    (0, b"GIF87a", Binary::Picture(Gif)),
    (0, b"GIF89a", Binary::Picture(Gif)),
    (0, b"II*\0", Binary::Picture(Tiff)),
    (0, b"MM\0*", Binary::Picture(Tiff)),
    (8, b"WEBPVP8", Binary::Picture(WebP)),
    (4, b"ftyphei", Binary::Picture(Heic)),
    (4, b"ftypmif1", Binary::Picture(Heic)),
    (4, b"ftypavif", Binary::Picture(Avif)),
    (0, b"\xFF\x0A", Binary::Picture(JpegXl)),
    (4, b"JXL \r\n\x87", Binary::Picture(JpegXl)),
    (0, b"%PDF-", Binary::Pdf),
    (0, b"\xD0\xCF\x11\xE0", Binary::Workbook),
    (30, b"[Content_Types].xml", Binary::Workbook),
    (30, b"_rels/", Binary::Workbook),
    (30, b"docProps/", Binary::Workbook),
    (30, b"xl/", Binary::Workbook),
    (30, b"mimetypeapplication/vnd.oasis", Binary::Workbook),
    (0, b"PK\x03\x04", Binary::Archive),
    (0, b"\x1F\x8B", Binary::Archive),
    (0, b"7z\xBC\xAF", Binary::Archive),
    (0, b"Rar!\x1A", Binary::Archive),
    (0, b"\xFD7zXZ", Binary::Archive),
    (0, b"\x28\xB5\x2F\xFD", Binary::Archive),
    (4, b"1AY&SY", Binary::Archive),
    (257, b"ustar\0", Binary::Archive),
    (257, b"ustar  \0", Binary::Archive),
];

impl Binary {
    /// `None` for text. `start` is the first chunk of a file.
    pub fn of(start: &[u8]) -> Option<Self> {
        let start = &start[..start.len().min(SNIFFED_BYTES)];
        let signed = SIGNATURES.iter().find(|(offset, signature, _)| {
            // The names of a package's parts mean something only in a package.
            (*offset != 30 || start.starts_with(b"PK"))
                && start.get(*offset..).is_some_and(|rest| rest.starts_with(signature))
        });
        let unsigned = if start.starts_with(b"BM") { Self::Picture(Bmp) } else { Self::Other };
        signed.map(|(_, _, kind)| *kind).or_else(|| has_many_controls(start).then_some(unsigned))
    }
}

/// A tenth of random bytes are controls. Terminals' colours start with an escape, which is text.
fn has_many_controls(start: &[u8]) -> bool {
    let text = Decoder::default().decode(start);
    let is_control = |byte: &&u8| **byte < b' ' && !byte.is_ascii_whitespace() && **byte != 0x1B;
    text.iter().filter(is_control).count() > 2 + text.len() / 32
}

#[cfg(test)]
mod tests {
    use super::{Binary, PictureFormat};

    #[test]
    fn files_are_named_by_their_first_bytes() {
        let package = |part: &str| [b"PK\x03\x04", &[0; 26][..], part.as_bytes()].concat();
        assert_eq!(Binary::of(&package("[Content_Types].xml")), Some(Binary::Workbook));
        assert_eq!(Binary::of(&package("puzzles.txt")), Some(Binary::Archive));
        assert_eq!(Binary::of(b"\xFF\xD8\xFF\xE0"), Some(Binary::Picture(PictureFormat::Jpeg)));
        assert_eq!(Binary::of(b"BM6\x10\0\0\0\0\0\0"), Some(Binary::Picture(PictureFormat::Bmp)));
        assert_eq!(Binary::of(b"%PDF-1.7\n"), Some(Binary::Pdf));
        assert_eq!(Binary::of(b"\x7FELF\x02\x01\x01\0\0\0"), Some(Binary::Other));
    }

    #[test]
    fn text_is_not_named() {
        let utf16: Vec<u8> = "5 3 0 0 7\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let path = format!("{:30}xl/sheet1.xml", "Taken from");
        for text in [&utf16, path.as_bytes(), b"BMW's puzzle", b"\x1B[1m5\x1B[0m \x1B[1m3\x1B[0m"] {
            assert_eq!(Binary::of(text), None, "{text:?}");
        }
    }
}
