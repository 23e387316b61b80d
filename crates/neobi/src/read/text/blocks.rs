//! Text in large blocks of whole lines, for readers that parse on threads and never hold a whole file.
//!
//! A block is cut at a line end before it is decoded. That is sound because no accepted encoding has such a byte inside
//! a character, once UTF-16 has become UTF-8. The other encodings agree on ASCII, so the choice among them waits for
//! the first block that is not ASCII, however late it comes. Until then a block costs one copy and three vector scans.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memrchr2};

use super::*;

const BLOCK_BYTES: usize = 1 << 20;
/// The detector is slow, so it sees only this much, from the first byte that is not ASCII.
const MAX_DETECTED_BYTES: usize = 64 << 10;

/// About 1 MiB of [normalised](normalize) text that ends in `\n`. Refilling one reuses its memory.
#[derive(Debug, Default)]
pub struct Block {
    pub text: String,
    pub first_line: u64,
}

impl Block {
    pub fn lines(&self) -> Lines<'_> {
        Lines { text: &self.text, line: self.first_line }
    }
}

/// An input that is being cut into [`Block`]s.
pub struct Blocks<'a> {
    input: Input<'a>,
    /// What followed the last cut.
    rest: Vec<u8>,
    /// The last cut was after a CR, so an LF that comes next ends no further line.
    after_cr: bool,
    pub has_more: bool,
    bytes_read: u64,
    next_line: u64,
    /// An encoding may be guessed as late as the last block.
    pub notes: Vec<Note>,
}

impl<'a> Blocks<'a> {
    pub fn new(mut input: Input<'a>) -> Result<Self> {
        let head = input.peek(262)?;
        crate::read::sniff::signature::refuse_binary(&head)?;
        if let Some((codec, length)) = encoding_rs::Encoding::for_bom(&head) {
            input.encoding = Some(Encoding::of(codec));
            input.append(&mut Vec::new(), length as u64)?;
        }
        if let Some(wide @ (Encoding::Utf16Le | Encoding::Utf16Be)) = input.encoding {
            input.wrap(|source| Box::new(DecodeReaderBytesBuilder::new().encoding(Some(wide.codec())).build(source)));
            input.encoding = Some(Encoding::Utf8);
        }
        Ok(Self { input, rest: vec![], after_cr: false, has_more: true, bytes_read: 0, next_line: 1, notes: vec![] })
    }

    /// Refills `block`, and says whether there was anything left.
    pub fn next_into(&mut self, block: &mut Block) -> Result<bool> {
        let mut bytes = mem::take(&mut block.text).into_bytes();
        bytes.clear();
        self.fill(&mut bytes)?;
        *block = Block { text: self.decode(bytes)?, first_line: self.next_line };
        self.next_line += memchr_iter(b'\n', block.text.as_bytes()).count() as u64;
        Ok(!block.text.is_empty())
    }

    /// Appends the next block to `text`, and says whether there was one.
    pub fn append_to(&mut self, text: &mut String) -> Result<bool> {
        let mut block = Block::default();
        let has_more = self.next_into(&mut block)?;
        text.try_reserve(block.text.len()).map_err(|_| Cause::OutOfMemory)?;
        text.push_str(&block.text);
        Ok(has_more)
    }

    /// Reads up to the last line end.
    fn fill(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.append(&mut self.rest);
        while self.has_more {
            let start = bytes.len();
            let appended = self.input.append(bytes, BLOCK_BYTES as u64);
            self.has_more = appended.map_err(|error| error.at(self.line_after(bytes)))?;
            self.bytes_read += (bytes.len() - start) as u64;
            self.input.check_size(self.bytes_read)?;
            if mem::take(&mut self.after_cr) && bytes.first() == Some(&b'\n') {
                bytes.remove(0);
            }
            let fresh = &bytes[start..];
            if let Some(at) = memchr(0, fresh) {
                return Err(Cause::ZeroByte.at(self.line_after(&bytes[..start + at])));
            }
            match memrchr2(b'\n', b'\r', fresh) {
                Some(at) if self.has_more => {
                    self.after_cr = fresh[at..] == *b"\r";
                    self.rest.extend_from_slice(&fresh[at + 1..]);
                    bytes.truncate(start + at + 1);
                    return Ok(());
                }
                None => self.check_length(bytes, self.next_line)?,
                _ => {}
            }
        }
        // DOS ended a text file with Ctrl-Z.
        bytes.pop_if(|last| *last == 0x1A);
        if bytes.last().is_some_and(|last| !matches!(last, b'\n' | b'\r')) {
            bytes.push(b'\n');
        }
        Ok(())
    }

    fn decode(&mut self, mut bytes: Vec<u8>) -> Result<String> {
        unify_line_ends(&mut bytes);
        let lines = || bytes.split(|&byte| byte == b'\n').zip(self.next_line..);
        if bytes.len() > self.input.max_line_bytes {
            lines().try_for_each(|(text, line)| self.check_length(text, line))?;
        }
        let ascii = encoding_rs::Encoding::ascii_valid_up_to(&bytes);
        if ascii == bytes.len() {
            // SAFETY: ASCII is valid UTF-8.
            return Ok(unsafe { String::from_utf8_unchecked(bytes) });
        }
        let encoding = *self.input.encoding.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..bytes.len().min(ascii + MAX_DETECTED_BYTES)], false);
            // Without the hint, a few Korean names are taken for Greek or Thai.
            let encoding = Encoding::of(detector.guess(Some(b"kr"), Utf8Detection::Allow));
            self.notes.extend((encoding != Encoding::Utf8).then(|| Remark::Encoding { encoding }.into()));
            encoding
        });
        let text = encoding.decode(&bytes).ok_or_else(|| {
            let line = lines().find(|&(text, _)| encoding.decode(text).is_none()).map_or(0, |(_, line)| line);
            Cause::Undecodable { encoding }.at(line)
        })?;
        Ok(normalize(&text).into_owned())
    }

    /// The line that follows `before`, the start of the block being made, whose line ends may still be of any kind.
    fn line_after(&self, before: &[u8]) -> u64 {
        let mut before = before.to_vec();
        unify_line_ends(&mut before);
        self.next_line + memchr_iter(b'\n', &before).count() as u64
    }

    /// JSON and XML are often one line, which only the limit on the whole holds.
    fn check_length(&self, text: &[u8], line: u64) -> Result<()> {
        let limit = self.input.max_line_bytes;
        let fits = text.len() <= limit || matches!(text[0], b'[' | b'{' | b'<');
        if fits { Ok(()) } else { Err(Cause::LongLine { limit: Bytes(limit as u64) }.at(line)) }
    }
}

/// Turns CRLF and CR into LF, in place.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let Some(first) = memchr(b'\r', bytes) else { return };
    // Lines are short, so a loop without branches beats a search for each CR.
    let (mut length, mut after_cr) = (first, false);
    for at in first..bytes.len() {
        let byte = bytes[at];
        bytes[length] = if byte == b'\r' { b'\n' } else { byte };
        length += usize::from(!(after_cr & (byte == b'\n')));
        after_cr = byte == b'\r';
    }
    bytes.truncate(length);
}
