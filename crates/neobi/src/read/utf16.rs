//! UTF-16 turned into UTF-8 as it is read, so that lines can be found by their bytes.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_16BE, UTF_16LE};

const BUFFER_BYTES: usize = 64 << 10;

/// Stands for malformed input. It is never valid UTF-8, so the fault is reported later, with its line.
const MALFORMED: u8 = 0xFF;

pub(super) struct Utf16Reader<R> {
    source: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: Vec<u8>,
    taken: usize,
}

impl<R: Read> Utf16Reader<R> {
    pub(super) fn new(source: R, big_endian: bool) -> Self {
        let encoding = if big_endian { UTF_16BE } else { UTF_16LE };
        Self {
            source: BufReader::with_capacity(BUFFER_BYTES, source),
            decoder: Some(encoding.new_decoder_without_bom_handling()),
            decoded: Vec::new(),
            taken: 0,
        }
    }
}

impl<R: Read> Read for Utf16Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.taken == self.decoded.len() {
            let Some(decoder) = &mut self.decoder else { return Ok(0) };
            let input = self.source.fill_buf()?;
            let is_last = input.is_empty();
            self.decoded.resize(2 * input.len() + 16, 0);
            let (result, read, written) = decoder.decode_to_utf8_without_replacement(input, &mut self.decoded, is_last);
            self.source.consume(read);
            self.decoded.truncate(written);
            self.taken = 0;
            if matches!(result, DecoderResult::Malformed(..)) {
                self.decoded.push(MALFORMED);
            }
            if is_last {
                self.decoder = None;
            }
        }
        let count = (&self.decoded[self.taken..]).read(buffer)?;
        self.taken += count;
        Ok(count)
    }
}
