//! The formats, and how each is recognised.

use std::fmt;
use std::str::FromStr;

use super::{moving_ai, nested, netpbm};
use crate::read::{ReadError, Text, quote};

/// A format of grid files. It prints as, and parses from, the name given with each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `digits`: one digit a cell, with nothing between. Spaces around a row are trimmed.
    Digits,
    /// `chars`: one character a cell. A space is a cell too.
    Chars,
    /// `spaced`: cells with spaces between them.
    Spaced,
    /// `csv`: cells with commas, semicolons, tabs or bars between them.
    Csv,
    /// `array`: nested arrays, as JSON, as source code or as NumPy prints them.
    Array,
    /// `movingai`: a map of the Moving AI benchmarks.
    MovingAi,
    /// `png`: an image of any colour type.
    Png,
    /// `pnm`: a PBM, PGM or PPM image, plain or raw.
    Pnm,
    /// `npy`: a NumPy array.
    Npy,
}

/// The names of each format. The first is its own.
const NAMES: [(Format, &[&str]); 9] = [
    (Format::Digits, &["digits", "packed"]),
    (Format::Chars, &["chars", "characters", "ascii"]),
    (Format::Spaced, &["spaced", "separated"]),
    (Format::Csv, &["csv", "tsv"]),
    (Format::Array, &["array", "json", "nested"]),
    (Format::MovingAi, &["movingai", "moving-ai", "map"]),
    (Format::Png, &["png"]),
    (Format::Pnm, &["pnm", "pbm", "pgm", "ppm"]),
    (Format::Npy, &["npy"]),
];

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        NAMES.iter().filter(|(format, _)| format == self).try_for_each(|(_, names)| f.write_str(names[0]))
    }
}

impl FromStr for Format {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let found = NAMES.iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        found.map(|&(format, _)| format).ok_or_else(|| {
            ReadError::new(format!("{} is not a grid format", quote(name)))
                .with_remedy(format!("use one of {}", NAMES.map(|(_, names)| names[0]).join(", ")))
        })
    }
}

impl Format {
    /// The format that the first bytes announce, if it is not to be read as text.
    pub(super) fn of_bytes(head: &[u8]) -> Option<Self> {
        if head.starts_with(b"\x89PNG") {
            Some(Self::Png)
        } else if head.starts_with(b"\x93NUMPY") {
            Some(Self::Npy)
        } else {
            netpbm::is_raw(head).then_some(Self::Pnm)
        }
    }

    /// The format of a text, or `None` for plain rows, whose layout is still to be found.
    pub(super) fn of_text(text: &Text) -> Option<Self> {
        if netpbm::is_plain(text.as_str()) {
            Some(Self::Pnm)
        } else if moving_ai::is_map(text) {
            Some(Self::MovingAi)
        } else {
            nested::is_array(text.as_str()).then_some(Self::Array)
        }
    }
}
