//! What the first bytes of a file say that it is.

use super::*;
use crate::read::grid::Format;
use crate::read::problem::FileKind;

fn foreign(kind: FileKind, formats: &[&'static str]) -> Cause {
    Cause::Foreign { kind, way: formats.iter().copied().collect() }
}

fn named(name: &'static str, formats: &[&'static str]) -> Cause {
    foreign(FileKind::Named { name }, formats)
}

/// Names a format that is not read as text.
pub fn refuse_binary(head: &[u8]) -> Result<()> {
    let cause = match head {
        [b'P', b'K', 3, 4, ..] => Cause::Archive { kind: "zip" },
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', ..] => Cause::Archive { kind: "bzip2" },
        [0xFD, b'7', b'z', b'X', ..] => Cause::Archive { kind: "xz" },
        [0x28, 0xB5, 0x2F, 0xFD, ..] => Cause::Archive { kind: "zstd" },
        [b'7', b'z', 0xBC, 0xAF, ..] => Cause::Archive { kind: "7z" },
        [b'R', b'a', b'r', b'!', 0x1A, ..] => Cause::Archive { kind: "RAR" },
        _ if head.get(257..262) == Some(b"ustar") => Cause::Archive { kind: "tar" },
        [0xD0, 0xCF, 0x11, 0xE0, ..] => foreign(FileKind::Office, &[".xlsx", "CSV"]),
        [0x89, b'H', b'D', b'F', ..] => foreign(FileKind::Hdf5, &["CSV", ".npy"]),
        [0x80, 2..=5, ..] => foreign(FileKind::Pickle, &["CSV", ".npy"]),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', ..] => foreign(FileKind::WebP, &["PNG"]),
        _ if head.starts_with(crate::index::SIGNATURE) => Cause::IndexFile,
        _ if head.starts_with(b"MATLAB 5") => named("MATLAB", &["CSV", "Matrix Market"]),
        _ if head.starts_with(b"ARROW1\0") => foreign(FileKind::Arrow, &["Parquet", "CSV"]),
        _ if head.starts_with(b"SQLite format") => foreign(FileKind::Sqlite, &["CSV"]),
        _ if head.starts_with(b"%PDF-") => named("PDF", &[".txt", "PNG"]),
        _ if head.starts_with(b"{\\rtf") => foreign(FileKind::RichText, &[".txt"]),
        _ if head.starts_with(b"version https://git-lfs") => Cause::LfsPointer,
        _ if grid_format(head).is_some_and(|format| format != Format::Pnm) => Cause::GridFile,
        _ => return Ok(()),
    };
    Err(cause.into())
}

/// Names a text format that no parser has claimed.
pub fn refuse_text(text: &str, extension: &str) -> Result<()> {
    let start = text.trim_start().chars().take(300).collect::<String>().to_ascii_lowercase();
    let begins = |words: &[&str]| words.iter().any(|word| start.starts_with(word));
    let cause = match extension {
        _ if begins(&["<!doctype html", "<html"]) => Cause::WebPage,
        _ if begins(&["<"]) && start.contains("<svg") => foreign(FileKind::Svg, &["PNG"]),
        _ if begins(&["<?xml"]) => foreign(FileKind::Xml, &["GraphML", "GEXF", "CSV"]),
        _ if begins(&["dl "]) && start.contains("n=") => named("UCINET", &["Pajek", "CSV"]),
        _ if begins(&["nodedef>"]) => named("GDF", &["GraphML", "GEXF", "CSV"]),
        _ if begins(&["graph td", "graph tb", "graph lr", "flowchart "]) => foreign(FileKind::Mermaid, &["DOT", "CSV"]),
        _ if extension == "tgf" || begins(&["1 "]) && start.contains("\n#\n") => named("TGF", &["GraphML", "CSV"]),
        "lgl" => foreign(FileKind::Lgl, &["GraphML", "CSV"]),
        _ => return Ok(()),
    };
    Err(cause.at(1))
}

/// The format of a grid that is not to be read as text.
pub fn grid_format(head: &[u8]) -> Option<Format> {
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
        [0xFF, 0xD8, 0xFF, ..] => Some(Format::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Format::Gif),
        [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Some(Format::Tiff),
        [b'B', b'M', ..] if head.get(16..18) == Some(&[0, 0]) => Some(Format::Bmp),
        [b'P', b'4'..=b'6', ..] if is_netpbm(&String::from_utf8_lossy(head)) => Some(Format::Pnm),
        _ => head.starts_with(b"\x93NUMPY").then_some(Format::Npy),
    }
}

/// Whether a magic number and two sides begin `text`, as they do not in a title such as `P1 maze`.
pub fn is_netpbm(text: &str) -> bool {
    let mut words = text.lines().flat_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
    words.next().is_some_and(|magic| matches!(magic.as_bytes(), [b'P', b'1'..=b'6'])) && words.take(2).all(is_digits)
}
