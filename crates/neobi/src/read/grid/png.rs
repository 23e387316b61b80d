//! PNG images of every colour type and depth, as grey levels.

use std::io::{Cursor, ErrorKind};

use png::{BitDepth, Decoder, DecodingError, InterlaceInfo, Transformations};

use super::netpbm::{luma, wide_levels};
use super::table::{self, Kind, Table};
use super::values::Values;
use crate::read::{Note, ReadError};

/// Deflate shrinks nothing by more than this, so a file cannot back more pixels than that many times its size.
const MAX_DEFLATE_RATIO: u64 = 1032;

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    max_cells: Option<usize>,
    notes: &mut Vec<Note>,
) -> Result<Table, ReadError> {
    let fault = |error| fault(name, error);
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(fault)?;
    let shape = table::shape(name, &[header.height.into(), header.width.into()])?;
    table::check_size(name, shape, max_cells)?;
    if shape.cell_count() as u64 * header.bits_per_pixel() as u64 / 8 > bytes.len() as u64 * MAX_DEFLATE_RATIO {
        return Err(table::truncated(name, "its pixels do"));
    }
    let mut reader = decoder.read_info().map_err(fault)?;
    if reader.info().frame_control.is_some_and(|frame| (frame.width, frame.height) != reader.info().size()) {
        return Err(ReadError::new("the first frame is smaller than the image").in_file(name));
    }
    let (colour, depth) = reader.output_color_type();
    let (channels, is_wide) = (colour.samples(), depth == BitDepth::Sixteen);
    let level_bytes = if is_wide { 2 } else { 1 };
    let stride = shape.columns() * level_bytes;

    let mut levels = vec![0; shape.rows() * stride];
    let (mut row_levels, mut filled, mut is_translucent) = (Vec::new(), 0, false);
    while let Some(row) = reader.next_interlaced_row().map_err(fault)? {
        row_levels.clear();
        is_translucent |= match (channels, is_wide) {
            (1, _) => {
                row_levels.extend_from_slice(row.data());
                false
            }
            (2, false) => flatten::<2, 1>(row.data(), &mut row_levels),
            (3, false) => flatten::<3, 1>(row.data(), &mut row_levels),
            (_, false) => flatten::<4, 1>(row.data(), &mut row_levels),
            (2, true) => flatten::<2, 2>(row.data(), &mut row_levels),
            (3, true) => flatten::<3, 2>(row.data(), &mut row_levels),
            (_, true) => flatten::<4, 2>(row.data(), &mut row_levels),
        };
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut levels, stride, &row_levels, pass, 8 * level_bytes as u8);
            }
            InterlaceInfo::Null(_) => levels[filled..filled + stride].copy_from_slice(&row_levels),
        }
        filled += row_levels.len();
    }
    if is_translucent {
        notes.push(Note::new("transparent pixels were laid over white").in_file(name));
    }
    let (values, white) = if is_wide { (wide_levels(&levels), u16::MAX) } else { (Values::from_bytes(levels), 255) };
    Ok(Table::binary(name, shape, values, Kind::Pixels { white }))
}

/// Appends the grey level of each pixel as it looks over white, and says whether any was not opaque.
fn flatten<const CHANNELS: usize, const BYTES: usize>(row: &[u8], levels: &mut Vec<u8>) -> bool {
    let white = (1_u32 << (8 * BYTES)) - 1;
    let pixels = row.as_chunks::<BYTES>().0.as_chunks::<CHANNELS>().0;
    levels.resize(pixels.len() * BYTES, 0);
    let mut is_translucent = false;
    for (pixel, level) in pixels.iter().zip(levels.as_chunks_mut::<BYTES>().0) {
        let sample = |at: usize| pixel[at].iter().fold(0, |sample, &byte| sample << 8 | u32::from(byte));
        let mut grey = if CHANNELS < 3 { sample(0) } else { luma([0, 1, 2].map(sample)) };
        if CHANNELS.is_multiple_of(2) {
            let alpha = sample(CHANNELS - 1);
            is_translucent |= alpha != white;
            grey = white - ((white - grey) * alpha + white / 2) / white;
        }
        level.copy_from_slice(&grey.to_be_bytes()[4 - BYTES..]);
    }
    is_translucent
}

fn fault(name: &str, error: DecodingError) -> ReadError {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            table::truncated(name, "its pixels do")
        }
        DecodingError::LimitsExceeded => {
            ReadError::new("a row of this image is too long").with_remedy("crop it or scale it down").in_file(name)
        }
        error => ReadError::new(format!("this is not a sound PNG image: {}", error.to_string().trim_end_matches('.')))
            .with_remedy("save or download it again")
            .in_file(name),
    }
}
