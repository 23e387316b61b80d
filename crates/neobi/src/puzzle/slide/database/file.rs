//! Pattern databases in a cache folder.
//!
//! A file is a header of four 64-bit words, then the table, all in the machine's byte order. The header holds a mark, the
//! version of the layout, the pattern, and the table's CRC-32. A file that differs from what is expected in any way is
//! ignored, and then replaced.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Database, TableLayout};
use crate::{Draft, sys};

/// Raise this with any change to where an entry is stored. It is in the file's name too, so releases can share a folder.
const VERSION: u64 = 1;

type Header = [u64; 4];

/// Small enough that the checksum reads each piece from the processor's cache.
const PIECE_BYTES: usize = 1 << 18;

fn identity(layout: &TableLayout) -> u64 {
    let pattern = layout.pattern;
    let fields = [pattern.shape.rows as u16, pattern.shape.columns as u16, pattern.homes, pattern.region];
    fields.into_iter().fold(0, |identity, field| identity << 16 | u64::from(field))
}

fn header(layout: &TableLayout, checksum: u32) -> Header {
    [u64::from_le_bytes(*b"neobipdb"), VERSION, identity(layout), checksum.into()]
}

fn path(layout: &TableLayout, folder: &Path) -> PathBuf {
    let (pattern, shape) = (layout.pattern, layout.pattern.shape);
    let (rows, columns, homes, region) = (shape.rows, shape.columns, pattern.homes, pattern.region);
    folder.join(format!("slide-{rows}x{columns}-{homes:04x}-{region:04x}-v{VERSION}.table"))
}

/// The table for `layout`, if `folder` has an intact one.
pub(in crate::puzzle::slide) fn load(layout: &TableLayout, folder: &Path) -> Option<Vec<u64>> {
    let path = path(layout, folder);
    let length = size_of::<Header>() + layout.words() * size_of::<u64>();
    fs::metadata(&path).ok().filter(|metadata| metadata.is_file() && metadata.len() == length as u64)?;
    let mut file = File::open(path).ok()?;
    let mut stored = Header::default();
    file.read_exact(bytemuck::cast_slice_mut(&mut stored)).ok()?;
    let mut bits: Vec<u64> = sys::try_zeroed_vec(layout.words())?;
    let mut checksum = crc32fast::Hasher::new();
    for piece in bytemuck::cast_slice_mut::<u64, u8>(&mut bits).chunks_mut(PIECE_BYTES) {
        file.read_exact(piece).ok()?;
        checksum.update(piece);
    }
    (stored == header(layout, checksum.finalize())).then_some(bits)
}

impl Database {
    /// Writes under a temporary name and renames, so that no reader sees half a file. There is no need to wait for the
    /// disk: the checksum detects a file that a power cut damaged.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let bytes = bytemuck::cast_slice(&self.bits);
        let mut file = Draft::new(&path(&self.layout, folder))?;
        file.write_all(bytemuck::cast_slice(&header(&self.layout, crc32fast::hash(bytes))))?;
        file.write_all(bytes)?;
        file.keep()
    }
}
