//! The encodings that readers accept, and telling them apart.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{DecoderResult, EUC_KR, WINDOWS_1252};

use super::{ReadError, quote};

/// A text encoding. It parses from the usual names: `utf-8`, `utf-16`, `cp949`, `euc-kr`, `latin1` and so on.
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
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16LE",
            Self::Utf16Be => "UTF-16BE",
            Self::Cp949 => "CP949",
            Self::Windows1252 => "Windows-1252",
        })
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
            _ => Err(ReadError::new(format!("{} is not a known encoding", quote(name)))
                .with_remedy("use utf-8, utf-16, utf-16be, cp949 or windows-1252")),
        }
    }
}

impl Encoding {
    /// The encoding that a byte-order mark declares, and the length of the mark.
    pub(super) fn from_mark(head: &[u8]) -> Option<(Self, usize)> {
        match head {
            [0xEF, 0xBB, 0xBF, ..] => Some((Self::Utf8, 3)),
            [0xFF, 0xFE, ..] => Some((Self::Utf16Le, 2)),
            [0xFE, 0xFF, ..] => Some((Self::Utf16Be, 2)),
            _ => None,
        }
    }

    /// Recognises UTF-16 without a mark, if it begins with ASCII: every other byte is then zero.
    pub(super) fn from_zeros(head: &[u8]) -> Option<Self> {
        match head {
            [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(Self::Utf16Le),
            [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(Self::Utf16Be),
            _ => None,
        }
    }

    /// The likeliest of UTF-8, CP949 and Windows-1252 for a sample of whole characters.
    pub(super) fn guess(sample: &[u8]) -> Self {
        let (mut valid, mut invalid) = (0, 0);
        for chunk in sample.utf8_chunks() {
            valid += count_non_ascii(chunk.valid().as_bytes());
            invalid += chunk.invalid().len();
        }
        if invalid == 0 {
            Self::Utf8
        } else if valid < 4 * invalid && looks_korean(sample) {
            Self::Cp949
        } else if valid >= 2 * invalid {
            // Damaged UTF-8. Decoding will say where, whereas Windows-1252 would garble every name in silence.
            Self::Utf8
        } else {
            Self::Windows1252
        }
    }

    /// Decodes whole characters, or gives the offset of the first bad byte. UTF-16 has become UTF-8 by now.
    pub(super) fn decode(self, bytes: &[u8], text: &mut String) -> Result<(), usize> {
        let mut decoder = match self {
            Self::Utf8 | Self::Utf16Le | Self::Utf16Be => {
                text.push_str(str::from_utf8(bytes).map_err(|error| error.valid_up_to())?);
                return Ok(());
            }
            Self::Cp949 => EUC_KR.new_decoder_without_bom_handling(),
            Self::Windows1252 => WINDOWS_1252.new_decoder_without_bom_handling(),
        };
        let mut done = 0;
        loop {
            text.reserve(bytes.len() - done + 16);
            let (result, read) = decoder.decode_to_string_without_replacement(&bytes[done..], text, true);
            done += read;
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(bad, after) => return Err(done - usize::from(bad) - usize::from(after)),
            }
        }
    }
}

pub(super) fn count_non_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// Whether the bytes are mostly pairs that Korean text uses.
///
/// Being valid CP949 is too weak a test: an accented letter and the letter after it often spell a rare syllable.
fn looks_korean(sample: &[u8]) -> bool {
    let is_letter = |at: usize| sample.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut korean, mut western) = (0_usize, 0_usize);
    let mut at = 0;
    while at < sample.len() {
        if sample[at].is_ascii() {
            at += 1;
            continue;
        }
        let (before, after) = (is_letter(at.wrapping_sub(1)), is_letter(at + 2));
        let is_usual = match sample[at..] {
            // The common syllables, which may follow or precede a Latin word.
            [0xB0..=0xC8, 0xA1..=0xFE, ..] => !(before && after),
            // Symbols and Chinese characters.
            [0xA1..=0xAC | 0xCA..=0xFD, 0xA1..=0xFE, ..] => !before && !after,
            _ => false,
        };
        *(if is_usual { &mut korean } else { &mut western }) += 1;
        at += 2;
    }
    // With many syllables to go by, a bad byte is damage, to be reported, and no sign of another encoding.
    korean >= western && (korean > 8 * (western + 1) || Encoding::Cp949.decode(sample, &mut String::new()).is_ok())
}
