//! Decodes a JPEG, PNG or WebP file, within limits.

use std::fmt::{self, Display};
use std::hint::black_box;
use std::io::{self, Cursor, Read};

use image::metadata::Orientation;
use image::{
    DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
};

use crate::notation::PictureFormat;
use crate::picture::damage::Jpeg;
use crate::picture::reader::opaque;
use crate::wording::Language::English;

const MOST_PIXELS: u64 = 100_000_000;
/// For the file, and again for its pixels.
const MOST_BYTES: u64 = 400_000_000;
/// A larger picture is halved. No screen is that large, and a photo can do without its colours.
const LARGE_PIXELS: u64 = 25_000_000;
/// For each pixel: what reading a picture takes, and the most that decoding a progressive JPEG does.
const READING_BYTES: u64 = 5;
const PROGRESSIVE_BYTES: u64 = 8;

pub enum DecodeError {
    Format(PictureFormat),
    Damaged(PictureFormat),
    TooManyPixels(u32, u32),
    TooManyBytes,
    NoMemory,
    Failed(io::Error),
}

pub fn decode(format: PictureFormat, input: impl Read) -> Result<RgbImage, DecodeError> {
    let decode = match format {
        PictureFormat::Jpeg => |bytes: &[u8], _| jpeg(bytes),
        PictureFormat::Png => |bytes: &[u8], format| other(bytes, format, ImageFormat::Png),
        PictureFormat::WebP => |bytes: &[u8], format| other(bytes, format, ImageFormat::WebP),
        _ => return Err(DecodeError::Format(format)),
    };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(DecodeError::Failed)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(DecodeError::TooManyBytes);
    }
    let (mut picture, orientation) = decode(&bytes, format)?;
    let (width, height) = (picture.width(), picture.height());
    if pixels(width, height)? > LARGE_PIXELS {
        picture = picture.thumbnail_exact(width.div_ceil(2), height.div_ceil(2));
    }
    need_memory(pixels(picture.width(), picture.height())? * READING_BYTES)?;
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(if picture.has_alpha() { opaque(&picture.into_rgba8()) } else { picture.into_rgb8() })
}

fn jpeg(bytes: &[u8]) -> Result<(DynamicImage, Option<Orientation>), DecodeError> {
    let damaged = || DecodeError::Damaged(PictureFormat::Jpeg);
    let jpeg = Jpeg::new(bytes, |pixels| pixels as u64 > LARGE_PIXELS).ok_or_else(damaged)?;
    let (width, height) = jpeg.decoder.dimensions().ok_or_else(damaged)?;
    let (width, height) = (width as u32, height as u32);
    let (pixels, size) =
        (pixels(width, height)?, jpeg.decoder.output_buffer_size().unwrap_or(0) as u64);
    need_memory(size)?;
    let orientation = jpeg.decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let is_progressive = jpeg.decoder.buffers_all_coefficients() == Some(true);
    let Some(decoded) = jpeg.decode() else {
        // The decoder gives one kind of error for both.
        need_memory(size + u64::from(is_progressive) * pixels * PROGRESSIVE_BYTES)?;
        return Err(damaged());
    };
    let picture = match size == pixels {
        true => ImageBuffer::from_raw(width, height, decoded).map(DynamicImage::ImageLuma8),
        false => ImageBuffer::from_raw(width, height, decoded).map(DynamicImage::ImageRgb8),
    };
    Ok((picture.ok_or_else(damaged)?, orientation))
}

fn other(
    bytes: &[u8],
    format: PictureFormat,
    codec: ImageFormat,
) -> Result<(DynamicImage, Option<Orientation>), DecodeError> {
    let refusal = |error| match error {
        ImageError::Limits(_) => DecodeError::TooManyBytes,
        _ => DecodeError::Damaged(format),
    };
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), codec).into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    pixels(width, height)?;
    if decoder.total_bytes() > MOST_BYTES {
        return Err(DecodeError::TooManyBytes);
    }
    // A decoder may hold a copy of its own, and so does halving.
    need_memory(decoder.total_bytes() * 5 / 2)?;
    let orientation = decoder.orientation().ok();
    Ok((DynamicImage::from_decoder(decoder).map_err(refusal)?, orientation))
}

fn pixels(width: u32, height: u32) -> Result<u64, DecodeError> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS { Err(DecodeError::TooManyPixels(width, height)) } else { Ok(pixels) }
}

/// Asked beforehand, since running out of it would end the process.
fn need_memory(bytes: u64) -> Result<(), DecodeError> {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(bytes as usize);
    black_box(room);
    reserved.map_err(|_| DecodeError::NoMemory)
}

impl Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Format(format) => {
                write!(
                    formatter,
                    "this is a picture in {} format; save it as JPEG, PNG or WebP",
                    format.name()
                )
            }
            Self::Damaged(format) => formatter.write_str(&English.damaged_picture(*format)),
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
            Self::NoMemory => formatter
                .write_str("there is not enough memory for this picture; crop it or scale it down"),
            Self::Failed(error) => error.fmt(formatter),
        }
    }
}
