//! Decodes a JPEG, PNG or WebP file to grey levels, within limits.

use std::fmt::{self, Display};
use std::io::{self, Cursor, Read};

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::notation::PictureFormat;
use crate::picture::reader::grey;

const MOST_PIXELS: u64 = 100_000_000;
/// For the file, and again for its pixels.
const MOST_BYTES: u64 = 400_000_000;

pub enum Undecoded {
    Format(PictureFormat),
    Damaged(PictureFormat),
    TooManyPixels(u32, u32),
    TooManyBytes,
    Failed(io::Error),
}

pub fn decode(format: PictureFormat, input: impl Read) -> Result<GrayImage, Undecoded> {
    let codec = match format {
        PictureFormat::Jpeg => ImageFormat::Jpeg,
        PictureFormat::Png => ImageFormat::Png,
        PictureFormat::WebP => ImageFormat::WebP,
        other => return Err(Undecoded::Format(other)),
    };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(Undecoded::Failed)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Undecoded::TooManyBytes);
    }
    let refusal = |error| match error {
        ImageError::Limits(_) => Undecoded::TooManyBytes,
        _ => Undecoded::Damaged(format),
    };

    let mut decoder =
        ImageReader::with_format(Cursor::new(&bytes), codec).into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Undecoded::TooManyPixels(width, height));
    }
    if decoder.total_bytes() > MOST_BYTES {
        return Err(Undecoded::TooManyBytes);
    }
    if format == PictureFormat::Jpeg && !is_whole_jpeg(&bytes) {
        return Err(Undecoded::Damaged(format));
    }
    let orientation = decoder.orientation();
    let mut picture =
        DynamicImage::from(match DynamicImage::from_decoder(decoder).map_err(refusal)? {
            DynamicImage::ImageLuma8(grey) => grey,
            DynamicImage::ImageRgb8(colours) => grey(&colours),
            other => grey(&other.into_rgba8()),
        });
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Ok(picture.into_luma8())
}

/// The decoder paints grey what a JPEG lacks, and that would read as empty cells.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END: [u8; 2] = [0xFF, 0xD9];
    // Segment by segment, since one may hold a thumbnail with an end of its own.
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xFF, START_OF_SCAN, ..] => return rest.windows(2).any(|pair| pair == END),
            [0xFF, 0xC0..=0xFE, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        }
    }
}

impl Display for Undecoded {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Format(format) => {
                write!(
                    formatter,
                    "this is a picture in {} format; save it as JPEG, PNG or WebP",
                    format.name()
                )
            }
            Self::Damaged(format) => {
                write!(
                    formatter,
                    "this {} picture is damaged or cut short; copy or save it again",
                    format.name()
                )
            }
            Self::TooManyPixels(width, height) => write!(
                formatter,
                "this picture has {width} x {height} pixels, over the limit of {} megapixels; crop it or scale it down",
                MOST_PIXELS / 1_000_000
            ),
            Self::TooManyBytes => write!(
                formatter,
                "this picture takes more than the limit of {} MB; crop it or scale it down",
                MOST_BYTES / 1_000_000
            ),
            Self::Failed(error) => error.fmt(formatter),
        }
    }
}
