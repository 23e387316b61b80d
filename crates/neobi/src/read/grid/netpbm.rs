//! PBM, PGM and PPM images, plain (`P1` to `P3`) and raw (`P4` to `P6`), as grey levels.

use super::table::{self, Kind, Table};
use super::values::{Value, Values};
use crate::read::{ReadError, quote};

fn has_magic(bytes: &[u8], digits: &[u8]) -> bool {
    let [b'P', digit, rest @ ..] = bytes else { return false };
    // A title such as "P1 maze" is followed by neither a size nor a comment.
    digits.contains(digit)
        && rest.first().is_some_and(|&byte| byte.is_ascii_whitespace() || byte == b'#')
        && rest.trim_ascii_start().first().is_none_or(|&byte| byte.is_ascii_digit() || byte == b'#')
}

pub(super) fn is_plain(text: &str) -> bool {
    has_magic(text.as_bytes().trim_ascii_start(), b"123")
}

pub(super) fn is_raw(head: &[u8]) -> bool {
    has_magic(head, b"456")
}

/// The brightness of a colour, by the weights of ITU-R BT.601.
#[inline]
pub(super) fn luma([red, green, blue]: [u32; 3]) -> u32 {
    (19_595 * red + 38_470 * green + 7_471 * blue + (1 << 15)) >> 16
}

/// Grey levels of two bytes each, the high one first.
pub(super) fn wide_levels(bytes: &[u8]) -> Values {
    let mut values = Values::new();
    bytes.as_chunks().0.iter().for_each(|&level| values.push(Value::Number(u16::from_be_bytes(level).into())));
    values
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Table, ReadError> {
    let mut scanner = Scanner { name, bytes, at: 0 };
    scanner.skip_gaps();
    let &[b'P', magic @ b'1'..=b'6', ..] = scanner.rest() else {
        return Err(scanner.error("this is not a PBM, PGM or PPM image").with_remedy("leave out --format"));
    };
    scanner.at += 2;
    let (width, height) = (scanner.number("its width", usize::MAX)?, scanner.number("its height", usize::MAX)?);
    let shape = table::shape(name, &[height, width])?;
    let is_bitmap = matches!(magic, b'1' | b'4');
    let white = match if is_bitmap { 255 } else { scanner.number("its level of white", usize::MAX)? } {
        white @ 1..=0xFFFF => white as u16,
        white => return Err(scanner.error(format!("white is {white}")).with_remedy("it must be from 1 to 65535")),
    };
    let samples = shape.cell_count() * if matches!(magic, b'3' | b'6') { 3 } else { 1 };
    let sample_bytes = if white > 255 { 2 } else { 1 };
    // In a bitmap 1 is black.
    let level_of_bit = |bit: u8| if bit == 0 { 255 } else { 0 };
    let mut levels: Vec<u8> = match magic {
        b'1' => scanner.plain_raster(samples, 1, 1)?.into_iter().map(level_of_bit).collect(),
        b'2' | b'3' => scanner.plain_raster(samples, white, usize::MAX)?,
        b'4' => {
            let stride = shape.columns().div_ceil(8);
            let mut levels = Vec::new();
            for row in scanner.raw_raster(shape.rows(), stride)?.chunks(stride) {
                levels.extend((0..shape.columns()).map(|at| level_of_bit(row[at / 8] & (0x80 >> (at % 8)))));
            }
            levels
        }
        _ => scanner.raw_raster(samples, sample_bytes)?.to_vec(),
    };
    if matches!(magic, b'3' | b'6') {
        let sample = |bytes: &[u8]| bytes.iter().fold(0, |sample, &byte| sample << 8 | u32::from(byte));
        let grey = |pixel: &[u8]| luma([0, 1, 2].map(|at| sample(&pixel[at * sample_bytes..][..sample_bytes])));
        let pixels = levels.chunks(3 * sample_bytes);
        levels = pixels.flat_map(|pixel| grey(pixel).to_be_bytes().into_iter().skip(4 - sample_bytes)).collect();
    }
    let values = if white > 255 { wide_levels(&levels) } else { Values::from_bytes(levels) };
    let table = Table::binary(name, shape, values, Kind::Pixels { white });
    let too_bright = table.values.positions(|value| value.number() > Some(white.into())).next();
    match too_bright {
        Some(index) => {
            Err(table.cell_error(index, &format!("is brighter than white, {white}")).with_remedy("correct the header"))
        }
        None => Ok(table),
    }
}

struct Scanner<'a> {
    name: &'a str,
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn error(&self, cause: impl Into<String>) -> ReadError {
        let line = memchr::memchr_iter(b'\n', &self.bytes[..self.at]).count() as u64 + 1;
        ReadError::new(cause).in_file(self.name).at_line(line)
    }

    /// Skips white space and comments.
    #[inline]
    fn skip_gaps(&mut self) {
        while let Some(&byte) = self.bytes.get(self.at) {
            match byte {
                b'#' => self.at += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len()),
                _ if byte.is_ascii_whitespace() => self.at += 1,
                _ => return,
            }
        }
    }

    #[inline]
    fn number(&mut self, what: &str, max_digits: usize) -> Result<u64, ReadError> {
        self.skip_gaps();
        let (start, mut number) = (self.at, 0_u64);
        while let Some(digit @ b'0'..=b'9') = self.bytes.get(self.at).filter(|_| self.at - start < max_digits) {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            self.at += 1;
        }
        if self.at > start { Ok(number) } else { Err(self.no_number(what)) }
    }

    #[cold]
    fn no_number(&self, what: &str) -> ReadError {
        match self.rest().split(u8::is_ascii_whitespace).next().filter(|word| !word.is_empty()) {
            Some(word) => self
                .error(format!("{} stands where the image needs {what}", quote(&String::from_utf8_lossy(word))))
                .with_remedy("write a whole number"),
            None => table::truncated(self.name, what),
        }
    }

    /// Samples written as text, in the form of a raw raster.
    fn plain_raster(&mut self, count: usize, most: u16, max_digits: usize) -> Result<Vec<u8>, ReadError> {
        let mut samples = Vec::new();
        for _ in 0..count {
            let sample = self.number("a pixel", max_digits)?;
            if sample > most.into() {
                return Err(self
                    .error(format!("a pixel is {sample}"))
                    .with_remedy(format!("it must be from 0 to {most}")));
            }
            if most > 255 {
                samples.push((sample >> 8) as u8);
            }
            samples.push(sample as u8);
        }
        self.skip_gaps();
        if self.rest().is_empty() { Ok(samples) } else { Err(self.surplus()) }
    }

    fn raw_raster(&mut self, count: usize, bytes_each: usize) -> Result<&'a [u8], ReadError> {
        let length = count.saturating_mul(bytes_each);
        if self.rest().starts_with(b"#") {
            self.at += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len());
        }
        // One white space ends the header, or two if Windows wrote it.
        let gap = if self.rest().starts_with(b"\r\n") && self.rest().len() - 2 >= length { 2 } else { 1 };
        let raster = self.rest().get(gap..).and_then(|rest| rest.split_at_checked(length));
        match raster.ok_or_else(|| table::truncated(self.name, "its pixels do"))? {
            (raster, after) if after.trim_ascii().is_empty() => Ok(raster),
            _ => Err(self.surplus()),
        }
    }

    fn surplus(&self) -> ReadError {
        self.error("there are more pixels than the header declares")
            .with_remedy("correct the size, or keep one image to a file")
    }
}
