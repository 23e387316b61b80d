//! The list of formats.

use super::*;

formats! {
    /// A format of grid files. It prints as, and parses from, the name given with each variant.
    Digits: "one digit a cell, with nothing between. Spaces around a row are trimmed", "digits" | "packed";
    Chars: "one character a cell. A space is a cell too", "chars" | "characters" | "ascii";
    Spaced: "cells with spaces between them", "spaced" | "separated";
    Csv: "cells with commas, semicolons, tabs or bars between them", "csv" | "tsv";
    Array: "nested arrays, as JSON, as source code or as NumPy prints them", "array" | "json" | "nested";
    MovingAi: "a map of the Moving AI benchmarks", "movingai" | "moving-ai" | "map";
    Png: "an image of any colour type", "png";
    Pnm: "a PBM, PGM or PPM image, plain or raw", "pnm" | "pbm" | "pgm" | "ppm";
    Npy: "a NumPy array", "npy";
    Jpeg: "an image, turned as its EXIF data says", "jpeg" | "jpg";
    Bmp: "an image", "bmp";
    Gif: "an image of one frame", "gif";
    Tiff: "an image or an array of numbers, whose pages are layers", "tiff" | "tif";
    Xlsx: "a sheet of a workbook", "xlsx" | "excel";
    Ros: "the settings of a ROS map, which name its image", "ros" | "yaml";
    Rooms: "a maze drawn with posts and lines, whose cells are the rooms", "rooms";
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
