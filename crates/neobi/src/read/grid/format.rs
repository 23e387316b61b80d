//! The list of formats.

use std::fmt;
use std::str::FromStr;

use crate::read::ReadError;
use crate::read::problem::Cause;

macro_rules! formats {
    ($($format:ident: $name:literal $(| $alias:literal)*, $doc:literal;)*) => {
        /// A format of grid files. It prints as, and parses from, the name given with each variant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format { $(#[doc = concat!("`", $name, "`: ", $doc)] $format,)* }

        const NAMES: &[(Format, &[&str])] = &[$((Format::$format, &[$name $(, $alias)*]),)*];
    };
}

formats! {
    Digits: "digits" | "packed", "one digit a cell, with nothing between. Spaces around a row are trimmed.";
    Chars: "chars" | "characters" | "ascii", "one character a cell. A space is a cell too.";
    Spaced: "spaced" | "separated", "cells with spaces between them.";
    Csv: "csv" | "tsv", "cells with commas, semicolons, tabs or bars between them.";
    Array: "array" | "json" | "nested", "nested arrays, as JSON, as source code or as NumPy prints them.";
    MovingAi: "movingai" | "moving-ai" | "map", "a map of the Moving AI benchmarks.";
    Png: "png", "an image of any colour type.";
    Pnm: "pnm" | "pbm" | "pgm" | "ppm", "a PBM, PGM or PPM image, plain or raw.";
    Npy: "npy", "a NumPy array.";
    Jpeg: "jpeg" | "jpg", "an image, turned as its EXIF data says.";
    Bmp: "bmp", "an image.";
    Gif: "gif", "the first frame of an image.";
    Tiff: "tiff" | "tif", "an image or an array of numbers, whose pages are layers.";
    Xlsx: "xlsx" | "excel", "a sheet of a workbook.";
    Ros: "ros" | "yaml", "the settings of a ROS map, which name its image.";
    Rooms: "rooms", "a maze drawn with posts and lines, whose cells are the rooms.";
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(format, _)| format)
    }

    /// The name that the command and Python give it.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }

    pub(super) fn is_image(self) -> bool {
        matches!(self, Self::Png | Self::Pnm | Self::Jpeg | Self::Bmp | Self::Gif | Self::Tiff)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let found = NAMES.iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        let unknown = || Cause::UnknownFormat { name: name.into(), known: Self::all().map(Self::name).collect() };
        found.map(|&(format, _)| format).ok_or_else(|| unknown().into())
    }
}
