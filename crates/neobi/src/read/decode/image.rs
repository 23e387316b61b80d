//! PNG, JPEG, BMP, GIF, Netpbm and TIFF images, as grey levels and hues.

use std::hint::black_box;
use std::io::Cursor;

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{DecodeError, catch_panic, cell_count, damaged};
use crate::read::grid::values::{Value, Values};

/// The angle on the colour wheel at which each hue ends. Past the last is red again.
const HUE_ENDS: [i32; 7] = [15, 45, 75, 165, 195, 270, 330];
/// The least difference between the channels of a coloured pixel, on a scale of 255.
const MIN_CHROMA: i32 = 64;

/// Deflate shrinks by at most 1032, and a pixel takes at least a bit.
pub(super) const MAX_PIXELS_PER_BYTE: usize = 8 * 1032;
/// A block of 8 x 8 takes at least a bit.
const MAX_JPEG_PIXELS_PER_BYTE: usize = 8 * 64;
/// Any file may declare this many, since GIF, BMP and fax can leave blank areas out.
const SMALL_IMAGE_PIXELS: usize = 1 << 24;

pub(in crate::read) struct Image {
    /// Rows and columns, after layers if there are several.
    pub sides: Vec<u64>,
    /// The grey level of each pixel as it looks over white.
    pub levels: Values,
    /// None if the samples are plain numbers.
    pub white: Option<u16>,
    /// As in a `Table`.
    pub hues: Vec<u8>,
    pub is_translucent: bool,
}

pub(in crate::read) fn image(bytes: &[u8], max_cells: usize) -> Result<Image, DecodeError> {
    catch_panic(|| {
        if bytes.starts_with(b"II") || bytes.starts_with(b"MM") {
            return super::tiff::tiff(bytes, max_cells);
        }
        let format = image::guess_format(bytes)?;
        let pixels_per_byte = if format == ImageFormat::Jpeg { MAX_JPEG_PIXELS_PER_BYTE } else { MAX_PIXELS_PER_BYTE };
        let mut rest = Cursor::new(bytes);
        let (mut decoder, maxval): (Box<dyn ImageDecoder>, _) = if format == ImageFormat::Pnm {
            let decoder = PnmDecoder::new(&mut rest)?;
            let maxval = decoder.header().as_bitmap().is_none().then(|| decoder.header().maximal_sample());
            (Box::new(decoder), maxval)
        } else {
            (Box::new(ImageReader::with_format(&mut rest, format).into_decoder()?), None)
        };
        let (columns, rows) = decoder.dimensions();
        check_size(&[rows.into(), columns.into()], max_cells, bytes.len().saturating_mul(pixels_per_byte))?;
        // The library aborts if it cannot have its buffer.
        black_box(zeroed(decoder.total_bytes())?);
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        if format == ImageFormat::Pnm && !bytes[rest.position() as usize..].trim_ascii().is_empty() {
            return Err(damaged("there are more pixels than the header declares"));
        }
        image.apply_orientation(orientation);
        let (sides, colour) = (vec![image.height().into(), image.width().into()], image.color());
        let channels = colour.channel_count().into();
        Ok(if colour.bytes_per_pixel() == colour.channel_count() {
            Image::new::<1>(sides, image.into_bytes(), channels, maxval.unwrap_or(0xFF))
        } else {
            Image::new::<2>(sides, image.into_bytes(), channels, maxval.unwrap_or(0xFFFF))
        })
    })
}

/// Refuses more pixels than the file can hold, since some decoders would fill them in.
pub(super) fn check_size(sides: &[u64], max_cells: usize, max_stored: usize) -> Result<(), DecodeError> {
    if cell_count(sides, max_cells)? > max_stored.max(SMALL_IMAGE_PIXELS) {
        Err(DecodeError::Truncated)
    } else {
        Ok(())
    }
}

/// The system provides these pages only when they are written.
pub(super) fn zeroed(length: u64) -> Result<Vec<u8>, DecodeError> {
    let bytes = usize::try_from(length).ok().and_then(|length| bytemuck::try_zeroed_vec(length).ok());
    bytes.ok_or(DecodeError::TooManyBytes)
}

impl Image {
    /// From grey or RGB samples with or without alpha, each of `BYTES` in native order and using their whole range.
    pub(super) fn new<const BYTES: usize>(sides: Vec<u64>, samples: Vec<u8>, channels: usize, white: u32) -> Self {
        let full = (1 << (8 * BYTES)) - 1;
        let (mut hues, mut is_translucent) = (Vec::new(), false);
        if channels == 1 && white == 0xFF {
            return Self { sides, levels: Values::from_bytes(samples), white: Some(0xFF), hues, is_translucent };
        }
        let pixels = samples.as_chunks::<BYTES>().0.chunks_exact(channels);
        let count = pixels.len();
        let levels = pixels.enumerate().map(|(at, pixel)| {
            let sample = |channel: usize| match pixel[channel][..] {
                [first, second] => u32::from(u16::from_ne_bytes([first, second])),
                _ => pixel[channel][0].into(),
            };
            let alpha = if channels.is_multiple_of(2) { sample(channels - 1) } else { full };
            is_translucent |= alpha != full;
            let over = |white: u32, level: u32| white - ((white - level) * alpha + full / 2) / full;
            let colour = if channels < 3 { [sample(0); 3] } else { [sample(0), sample(1), sample(2)] };
            if colour != [colour[0]; 3] {
                let hue = hue(colour.map(|level| (over(full, level) / (full / 0xFF)) as i32));
                if hue != 0 {
                    hues.resize(count, 0);
                    hues[at] = hue;
                }
            }
            // The library stretches a Netpbm image's samples to the whole range, which this undoes.
            over(
                white,
                luma(if white == full { colour } else { colour.map(|level| (level * white + full / 2) / full) }),
            )
        });
        let levels = match BYTES {
            1 => Values::from_bytes(levels.map(|level| level as u8).collect()),
            _ => levels.map(|level| Value::Number(level.into())).collect(),
        };
        Self { sides, levels, white: Some(white as u16), hues, is_translucent }
    }
}

/// The brightness of a colour, by the weights of ITU-R BT.601.
fn luma([red, green, blue]: [u32; 3]) -> u32 {
    (19_595 * red + 38_470 * green + 7_471 * blue + (1 << 15)) >> 16
}

fn hue([red, green, blue]: [i32; 3]) -> u8 {
    let max = red.max(green).max(blue);
    let chroma = max - red.min(green).min(blue);
    if chroma < MIN_CHROMA {
        return 0;
    }
    let (centre, offset) = match max {
        _ if max == red => (360, green - blue),
        _ if max == green => (120, blue - red),
        _ => (240, red - green),
    };
    let angle = (centre + 60 * offset / chroma) % 360;
    1 + HUE_ENDS.iter().position(|&end| angle < end).unwrap_or(0) as u8
}

impl From<ImageError> for DecodeError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Limits(_) => Self::TooManyBytes,
            ImageError::Unsupported(error) => Self::Unsupported(error.to_string()),
            error => damaged(error),
        }
    }
}
