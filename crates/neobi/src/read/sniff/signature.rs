//! Files that are no text, by their first bytes.

use crate::read::grid::Format;
use crate::read::problem::Cause;
use crate::read::{Encoding, ReadError, Setting};

/// Names a format that is not read as text.
pub(in crate::read) fn refuse_binary(head: &[u8], has_encoding: bool) -> Result<(), ReadError> {
    let wide = |encoding| Err(Cause::ZeroByte.at(1).or_with([Setting::Encoding(encoding)]));
    let cause = match head {
        [b'P', b'K', 3, 4, ..] => Cause::Archive { kind: "zip" },
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', ..] => Cause::Archive { kind: "bzip2" },
        [0xFD, b'7', b'z', b'X', ..] => Cause::Archive { kind: "xz" },
        [0x28, 0xB5, 0x2F, 0xFD, ..] => Cause::Archive { kind: "zstd" },
        [b'7', b'z', 0xBC, 0xAF, ..] => Cause::Archive { kind: "7z" },
        [b'R', b'a', b'r', b'!', 0x1A, ..] => Cause::Archive { kind: "RAR" },
        _ if head.get(257..262) == Some(b"ustar") => Cause::Archive { kind: "tar" },
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Cause::Foreign { kind: "an old or encrypted Office file", way: ".xlsx or CSV" },
        [0x89, b'H', b'D', b'F', ..] => Cause::Foreign { kind: "an HDF5 file", way: "CSV or .npy" },
        [0x80, 2..=5, ..] => Cause::Foreign { kind: "a Python pickle", way: "CSV or .npy" },
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', ..] => Cause::Foreign { kind: "a WebP image", way: "PNG" },
        _ if head.starts_with(b"MATLAB 5") => Cause::Foreign { kind: "a MATLAB file", way: "CSV or Matrix Market" },
        _ if head.starts_with(b"ARROW1\0") => Cause::Foreign { kind: "an Arrow file", way: "Parquet or CSV" },
        _ if head.starts_with(b"SQLite format") => Cause::Foreign { kind: "an SQLite database", way: "CSV" },
        _ if head.starts_with(b"%PDF-") => Cause::Foreign { kind: "a PDF", way: "text or PNG" },
        _ if head.starts_with(b"{\\rtf") => Cause::Foreign { kind: "rich text", way: "plain text" },
        _ if head.starts_with(b"version https://git-lfs") => Cause::LfsPointer,
        _ if image(head).is_some() || head.starts_with(b"\x93NUMPY") => Cause::GridFile,
        [1..=0x7F, 0, 1..=0x7F, 0, ..] if !has_encoding => return wide(Encoding::Utf16Le),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] if !has_encoding => return wide(Encoding::Utf16Be),
        _ => return Ok(()),
    };
    Err(cause.into())
}

/// Names a text format that no parser has claimed.
pub(super) fn refuse_text(text: &str, extension: &str) -> Result<(), ReadError> {
    let start: String = text.trim_start().chars().take(300).collect::<String>().to_ascii_lowercase();
    let (kind, way) = match () {
        () if start.starts_with("<!doctype html") || start.starts_with("<html") => ("a web page", "the raw file"),
        () if start.starts_with('<') && start.contains("<svg") => ("an SVG drawing", "PNG"),
        () if start.starts_with("<?xml") => ("XML of another kind", "GraphML, GEXF or CSV"),
        () if start.starts_with("dl ") && start.contains("n=") => ("a UCINET file", "Pajek or CSV"),
        () if start.starts_with("nodedef>") => ("a GDF file", "GraphML, GEXF or CSV"),
        () if ["graph td", "graph tb", "graph lr", "flowchart "].iter().any(|word| start.starts_with(word)) => {
            ("a Mermaid chart", "DOT or CSV")
        }
        () if extension == "tgf" || start.contains("\n#\n") && start.starts_with("1 ") => {
            ("a TGF file", "GraphML or CSV")
        }
        () if extension == "lgl" => ("an LGL file", "GraphML or an edge list"),
        () => return Ok(()),
    };
    Err(Cause::Foreign { kind, way }.at(1))
}

pub(super) fn image(head: &[u8]) -> Option<Format> {
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
        [0xFF, 0xD8, 0xFF, ..] => Some(Format::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Format::Gif),
        [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Some(Format::Tiff),
        [b'B', b'M', ..] if head.get(16..18) == Some(&[0, 0]) => Some(Format::Bmp),
        _ => None,
    }
}
