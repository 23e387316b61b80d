//! TIFF images, whose pages are layers.

use std::io::Cursor;

use bytemuck::Pod;
use tiff::decoder::{Decoder, Limits};
use tiff::tags::SampleFormat::{IEEEFP, Int, Uint};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::image::{Image, MAX_PIXELS_PER_BYTE, check_size, zeroed};
use super::{DecodeError, damaged};
use crate::read::grid::values::{Value, Values};

/// The bits of `NewSubfileType` that mark a thumbnail or a transparency mask.
const NOT_A_LAYER: u32 = 0b101;

pub(super) fn tiff(bytes: &[u8], max_cells: usize) -> Result<Image, DecodeError> {
    let mut limits = Limits::default();
    // One strip may be the whole file.
    limits.intermediate_buffer_size = limits.intermediate_buffer_size.max(bytes.len());
    let mut decoder = Decoder::new(Cursor::new(bytes))?.with_limits(limits);
    let (mut pages, mut kinds) = (Vec::new(), Vec::new());
    for page in 0.. {
        if decoder.find_tag_unsigned::<u32>(Tag::NewSubfileType)?.unwrap_or(0) & NOT_A_LAYER == 0 {
            let layout = decoder.image_buffer_layout()?;
            if layout.planes > 1 {
                return Err(DecodeError::Unsupported("colours in separate planes".into()));
            }
            let has_alpha = decoder.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.is_some_and(|kinds| kinds != [0]);
            pages.push(page);
            kinds.push((decoder.dimensions()?, decoder.colortype()?, has_alpha, layout.sample_format, layout.len));
        }
        if !decoder.more_images() {
            break;
        }
        decoder.next_image()?;
    }
    kinds.dedup();
    let [((columns, rows), colour, has_alpha, format, page_bytes)] = kinds[..] else {
        return Err(DecodeError::Unsupported("pages that are not all of one size and type".into()));
    };
    let sides = [pages.len() as u64, rows.into(), columns.into()][usize::from(pages.len() == 1)..].to_vec();
    check_size(&sides, max_cells, bytes.len().saturating_mul(MAX_PIXELS_PER_BYTE))?;
    let (bits, channels) = (colour.bit_depth(), usize::from(colour.num_samples()));
    let unsupported = || DecodeError::Unsupported(format!("the type {colour:?} of {format:?} samples"));
    match colour {
        ColorType::Gray(_) | ColorType::RGB(_) | ColorType::RGBA(_) => {}
        ColorType::Multiband { num_samples: 2, .. } if has_alpha => {}
        _ => return Err(unsupported()),
    }

    let mut samples = zeroed((page_bytes as u64).saturating_mul(pages.len() as u64))?;
    for (&page, target) in pages.iter().zip(samples.chunks_exact_mut(page_bytes)) {
        decoder.seek_to_image(page)?;
        // The library allocates a whole row of a tile, however narrow the image.
        if decoder.chunk_dimensions().0 > columns.max(1 << 16) {
            return Err(DecodeError::TooManyBytes);
        }
        decoder.read_image_bytes(target)?;
    }
    let levels = match (format, bits, channels) {
        (Uint, 1 | 2 | 4, 1) => return Ok(Image::new::<1>(sides, unpack(&samples, columns, bits), 1, 0xFF)),
        (Uint, 8, _) => return Ok(Image::new::<1>(sides, samples, channels, 0xFF)),
        (Uint, 16, _) => return Ok(Image::new::<2>(sides, samples, channels, 0xFFFF)),
        (Uint, 32, 1) => values(&samples, |n: u32| Value::whole(n.into())),
        (Uint, 64, 1) => values(&samples, Value::whole),
        (Int, 8, 1) => values(&samples, |n: i8| Value::signed(n.into())),
        (Int, 16, 1) => values(&samples, |n: i16| Value::signed(n.into())),
        (Int, 32, 1) => values(&samples, |n: i32| Value::signed(n.into())),
        (Int, 64, 1) => values(&samples, Value::signed),
        (IEEEFP, 16, 1) => values(&samples, |bits| Value::real(half::f16::from_bits(bits).into())),
        (IEEEFP, 32, 1) => values(&samples, |n: f32| Value::real(n.into())),
        (IEEEFP, 64, 1) => values(&samples, Value::real),
        _ => return Err(unsupported()),
    };
    Ok(Image { sides, levels, white: None, hues: Vec::new(), is_translucent: false })
}

fn values<T: Pod>(samples: &[u8], value: impl Fn(T) -> Value<'static>) -> Values {
    samples.chunks_exact(size_of::<T>()).map(|sample| value(bytemuck::pod_read_unaligned(sample))).collect()
}

/// Levels from 0 to 255, from samples of less than a byte. Each row starts on a new byte.
fn unpack(packed: &[u8], columns: u32, bits: u8) -> Vec<u8> {
    let (columns, bits, white) = (columns as usize, usize::from(bits), (1_u8 << bits) - 1);
    let (mut levels, step) = (Vec::new(), 0xFF / white);
    for row in packed.chunks_exact((columns * bits).div_ceil(8)) {
        levels.extend((0..columns).map(|at| (row[at * bits / 8] >> (8 - bits - at * bits % 8) & white) * step));
    }
    levels
}

impl From<TiffError> for DecodeError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::LimitsExceeded => Self::TooManyBytes,
            TiffError::UnsupportedError(error) => Self::Unsupported(error.to_string()),
            error => damaged(error),
        }
    }
}
