//! The names of text encodings.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::read::ReadError;
use crate::read::problem::Cause;

/// A text encoding. It parses from the usual names: `utf-8`, `utf-16`, `cp949`, `latin1`, `shift_jis` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, with or without a byte-order mark.
    Utf8,
    /// UTF-16, little-endian unless a byte-order mark says otherwise.
    Utf16Le,
    /// UTF-16, big-endian unless a byte-order mark says otherwise.
    Utf16Be,
    /// The Korean code page of Windows, which includes EUC-KR.
    Cp949,
    /// The Western code page of Windows, which includes Latin-1.
    Windows1252,
    /// Another encoding of the WHATWG standard, by its name there. It is made by parsing that name.
    #[non_exhaustive]
    Other(&'static str),
}

static NAMED: [(Encoding, &encoding_rs::Encoding, &str); 5] = [
    (Encoding::Utf8, UTF_8, "UTF-8"),
    (Encoding::Utf16Le, UTF_16LE, "UTF-16LE"),
    (Encoding::Utf16Be, UTF_16BE, "UTF-16BE"),
    (Encoding::Cp949, EUC_KR, "CP949"),
    (Encoding::Windows1252, WINDOWS_1252, "Windows-1252"),
];

impl Encoding {
    pub(super) fn of(codec: &'static encoding_rs::Encoding) -> Self {
        NAMED.iter().find(|named| named.1 == codec).map_or(Self::Other(codec.name()), |named| named.0)
    }

    pub(super) fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Other(name) => encoding_rs::Encoding::for_label(name.as_bytes()),
            _ => NAMED.iter().find(|named| named.0 == self).map(|named| named.1),
        }
        .unwrap_or(UTF_8)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMED.iter().find(|named| named.0 == *self).map_or(self.codec().name(), |named| named.2))
    }
}

impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        match name.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "utf8" | "utf8sig" | "ascii" => Ok(Self::Utf8),
            "utf16" | "utf16le" => Ok(Self::Utf16Le),
            "utf16be" => Ok(Self::Utf16Be),
            "cp949" | "ms949" | "windows949" | "euckr" | "uhc" => Ok(Self::Cp949),
            "windows1252" | "cp1252" | "latin1" | "iso88591" => Ok(Self::Windows1252),
            _ => encoding_rs::Encoding::for_label(name.as_bytes())
                .filter(|codec| codec.is_ascii_compatible())
                .map(Self::of)
                .ok_or_else(|| Cause::UnknownEncoding { name: name.into() }.into()),
        }
    }
}
