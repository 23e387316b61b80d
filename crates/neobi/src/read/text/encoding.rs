//! The names of text encodings.

use std::str::FromStr;

use encoding_rs::{EUC_KR, Encoding as Codec, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::*;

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

static NAMED: [(Encoding, &Codec, &str); 5] = [
    (Encoding::Utf8, UTF_8, "UTF-8"),
    (Encoding::Utf16Le, UTF_16LE, "UTF-16LE"),
    (Encoding::Utf16Be, UTF_16BE, "UTF-16BE"),
    (Encoding::Cp949, EUC_KR, "CP949"),
    (Encoding::Windows1252, WINDOWS_1252, "Windows-1252"),
];

impl Encoding {
    pub(super) fn of(codec: &'static Codec) -> Self {
        NAMED.iter().find(|named| named.1 == codec).map_or(Self::Other(codec.name()), |named| named.0)
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        self.codec().decode_without_bom_handling_and_without_replacement(bytes)
    }

    pub(super) fn codec(self) -> &'static Codec {
        let named = NAMED.iter().find(|named| named.0 == self).map(|named| named.1);
        if let Self::Other(name) = self { Codec::for_label(name.as_bytes()) } else { named }.unwrap_or(UTF_8)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMED.iter().find(|named| named.0 == *self).map_or(self.codec().name(), |named| named.2))
    }
}

impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self> {
        let other = Codec::for_label(name.as_bytes()).filter(|codec| codec.is_ascii_compatible());
        match name.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "utf8" | "utf8sig" | "ascii" => Ok(Self::Utf8),
            "utf16" | "utf16le" => Ok(Self::Utf16Le),
            "utf16be" => Ok(Self::Utf16Be),
            "cp949" | "ms949" | "windows949" | "euckr" | "uhc" => Ok(Self::Cp949),
            "windows1252" | "cp1252" | "latin1" | "iso88591" => Ok(Self::Windows1252),
            _ if let Some(codec) = other => Ok(Self::of(codec)),
            _ => Err(Cause::UnknownEncoding { name: name.into() }.into()),
        }
    }
}
