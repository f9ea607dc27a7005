//! Finds out whether a picture's file is damaged or cut short. Decoders paint what such a file
//! lacks, or shift what follows the damage, and either could be read as other digits.

use std::io::Cursor;

use memchr::memmem;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// A lost sector leaves at least so many zeros.
const ZEROS: [u8; 64] = [0; 64];
const START_OF_SCAN: [u8; 2] = [0xFF, 0xDA];
/// A sound scan cannot do without so many of its last bytes.
const SCAN_END: usize = 8;
/// Of pixels. A phone would not give a worker the memory for more.
const MOST_CHECKED_BYTES: usize = 110_000_000;

/// A JPEG whose headers have been read, and whose scans are held to the standard.
pub struct Jpeg<'a> {
    bytes: &'a [u8],
    pub decoder: JpegDecoder<Cursor<&'a [u8]>>,
}

impl<'a> Jpeg<'a> {
    /// It gives grey levels if `wants_grey` and it has those, or else red, green and blue.
    pub fn new(bytes: &'a [u8], wants_grey: impl Fn(usize) -> bool) -> Option<Self> {
        // Cameras take liberties in their headers, which do no harm.
        let options =
            DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder =
            JpegDecoder::new_with_options(Cursor::new(bytes), options.set_strict_mode(false));
        decoder.decode_headers().ok()?;
        let (width, height) = decoder.dimensions()?;
        let colours = match decoder.input_colorspace()? {
            ColorSpace::Luma => ColorSpace::Luma,
            ColorSpace::YCbCr if wants_grey(width * height) => ColorSpace::Luma,
            _ => ColorSpace::RGB,
        };
        decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(colours));
        Some(Self { bytes, decoder })
    }

    /// `None` if it is damaged.
    pub fn decode(mut self) -> Option<Vec<u8>> {
        let position = |decoder: &mut JpegDecoder<_>| decoder.inner_reader().position().ok();
        let start = position(&mut self.decoder)? as usize;
        let pixels = self.decoder.decode().ok()?;
        let end = position(&mut self.decoder)? as usize;
        let is_progressive = self.decoder.info()?.sof.is_progressive();
        drop(self.decoder);
        let scans = self.bytes.get(..end)?;
        let is_hurt = if is_progressive { has_zeros_for_detail } else { has_bytes_to_spare };
        (!is_hurt(scans, start)).then_some(pixels)
    }
}

/// Zeros are valid codes. If they stand for more blocks than were lost, the scan ends early, and no
/// decoder says so. But then it also decodes without its last bytes, which a sound one does not.
fn has_bytes_to_spare(bytes: &[u8], first_scan: usize) -> bool {
    let shortened = || {
        let zeros = first_scan + memmem::find(&bytes[first_scan..], &ZEROS)?;
        let is_marker = |pair: &[u8]| matches!(pair, [0xFF, 1..=0xFF]);
        let end = zeros + bytes[zeros..].windows(2).position(is_marker)?;
        Some([&bytes[..end - SCAN_END], &bytes[end..]].concat())
    };
    let decodes = |bytes: Vec<u8>| {
        Jpeg::new(&bytes, |_| true).is_some_and(|mut it| it.decoder.decode().is_ok())
    };
    shortened().is_some_and(decodes)
}

/// A progressive JPEG's first scan of some detail passes over a flat area with one code, so it has
/// no use for many zeros. Its other scans do.
fn has_zeros_for_detail(bytes: &[u8], first_scan: usize) -> bool {
    let is_first_of_detail = |zeros: usize| {
        let scan = memmem::rfind(&bytes[..first_scan + zeros], &START_OF_SCAN);
        // Of one component, from a coefficient after the first, and with no earlier scan of those.
        scan.is_some_and(|scan| matches!(bytes[scan + 4..], [1, _, _, 1..=63, _, 0..=15, ..]))
    };
    memmem::find_iter(&bytes[first_scan..], &ZEROS).any(is_first_of_detail)
}

/// For a file that a browser decodes, since each forgives other faults. Any other
/// format passes.
#[cfg_attr(command, allow(unused))]
pub fn is_damaged(bytes: &[u8]) -> bool {
    match bytes {
        [0xFF, 0xD8, ..] => Jpeg::new(bytes, |_| true).is_none_or(|jpeg| {
            jpeg.decoder.output_buffer_size() < Some(MOST_CHECKED_BYTES) && jpeg.decode().is_none()
        }),
        [0x89, b'P', b'N', b'G', ..] => memmem::rfind(bytes, b"IEND").is_none(),
        &[b'R', b'I', b'F', b'F', a, b, c, d, ref rest @ ..] => {
            rest.len() < u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => false,
    }
}
