//! Text in large blocks of whole lines, for readers that parse on threads and never hold a whole file.
//!
//! A block is cut at a line end before it is decoded. That is sound because no accepted encoding has such a byte inside
//! a character, once UTF-16 has become UTF-8. The other encodings agree on ASCII, so the choice among them waits for
//! the first block that is not ASCII, however late it comes. Until then a block costs one copy and three vector scans.

use std::borrow::Cow;
use std::mem;

use memchr::{memchr, memchr_iter, memrchr2};

use super::encoding::count_non_ascii;
use super::input::Size;
use super::utf16::Utf16Reader;
use super::{Encoding, Input, Note, ReadError, normalize};

const BLOCK_BYTES: usize = 1 << 20;
/// An encoding is guessed from this many bytes outside ASCII, if the next `LOOKAHEAD_BYTES` hold as many.
const ENOUGH_EVIDENCE: usize = 256;
const LOOKAHEAD_BYTES: u64 = 8 << 20;

/// Files that people mistake for text: how each begins, what it is, and the remedy.
const NOT_TEXT: [(&[u8], &str, &str); 11] = [
    (b"PK\x03\x04", "a zip archive or an Excel workbook", "unpack it, or save the sheet as CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document", "save it as CSV"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd", "unpack it first"),
    (b"\xFD7zXZ\0", "compressed with xz", "unpack it first"),
    (b"BZh91AY&", "compressed with bzip2", "unpack it first"),
    (b"\xFF\xFE\0\0", "UTF-32 text", "save it as UTF-8"),
    (b"\0\0\xFE\xFF", "UTF-32 text", "save it as UTF-8"),
    (b"\xFF\xD8\xFF", "a JPEG image", "save it as PNG to read it as a grid"),
    (b"GIF89a", "a GIF image", "save it as PNG to read it as a grid"),
    (b"\x89PNG", "a PNG image", "read it as a grid"),
    (b"\x93NUMPY", "a NumPy array", "read it as a grid, or save it as text"),
];

/// About 1 MiB of [normalised](normalize) text that ends in `\n`. Refilling one reuses its memory.
#[derive(Debug, Default)]
pub(crate) struct Block {
    text: String,
    first_line: u64,
}

impl Block {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The number of the block's first line in the input, from 1.
    pub(crate) fn first_line(&self) -> u64 {
        self.first_line
    }
}

/// An input that is being cut into [`Block`]s.
pub(crate) struct Blocks<'a> {
    input: Input<'a>,
    /// What followed the last cut.
    rest: Vec<u8>,
    /// The last cut was after a CR, so an LF that comes next ends no further line.
    after_cr: bool,
    splits_lines: bool,
    has_more: bool,
    bytes_read: u64,
    next_line: u64,
    notes: Vec<Note>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(mut input: Input<'a>) -> Result<Self, ReadError> {
        let head = input.peek(8)?;
        if let Some((_, kind, remedy)) = NOT_TEXT.iter().find(|(magic, ..)| head.starts_with(magic)) {
            return Err(input.error(format!("this is {kind}")).with_remedy(*remedy));
        }
        let mut notes = Vec::new();
        if let Some((encoding, length)) = Encoding::from_mark(&head) {
            input.encoding = Some(encoding);
            input.append(&mut Vec::new(), length as u64)?;
        } else if let (None, Some(encoding)) = (input.encoding, Encoding::from_zeros(&head)) {
            input.encoding = Some(encoding);
            notes.push(guess_note(encoding).in_file(input.name()));
        }
        if let Some(encoding @ (Encoding::Utf16Le | Encoding::Utf16Be)) = input.encoding {
            input.wrap(|source| Box::new(Utf16Reader::new(source, encoding == Encoding::Utf16Be)));
        }
        Ok(Self {
            input,
            rest: Vec::new(),
            after_cr: false,
            splits_lines: false,
            has_more: true,
            bytes_read: 0,
            next_line: 1,
            notes,
        })
    }

    pub(crate) fn name(&self) -> &str {
        self.input.name()
    }

    /// The notes so far. An encoding may be guessed as late as the last block.
    pub(crate) fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.notes)
    }

    /// Lets a block that would hold no line end stop after a `,` or `]` instead, as JSON on one line needs.
    pub(crate) fn split_long_lines(&mut self, splits: bool) {
        self.splits_lines = splits;
    }

    /// Refills `block`, and says whether there was anything left. After an error there is not.
    pub(crate) fn next_into(&mut self, block: &mut Block) -> Result<bool, ReadError> {
        let mut bytes = mem::take(&mut block.text).into_bytes();
        bytes.clear();
        block.text = self.fill(&mut bytes).and_then(|()| self.clean(bytes)).inspect_err(|_| {
            self.has_more = false;
            self.rest.clear();
        })?;
        block.first_line = self.next_line;
        self.next_line += memchr_iter(b'\n', block.text.as_bytes()).count() as u64;
        Ok(!block.text.is_empty())
    }

    /// Reads up to the last place to cut.
    fn fill(&mut self, bytes: &mut Vec<u8>) -> Result<(), ReadError> {
        bytes.append(&mut self.rest);
        while self.has_more {
            let start = bytes.len();
            self.has_more = self
                .input
                .append(bytes, BLOCK_BYTES as u64)
                .map_err(|error| error.at_line(self.line_at(bytes, bytes.len())))?;
            self.bytes_read += (bytes.len() - start) as u64;
            self.input.check_size(self.bytes_read)?;
            if mem::take(&mut self.after_cr) && bytes.first() == Some(&b'\n') {
                bytes.remove(0);
            }
            let fresh = &bytes[start..];
            if let Some(at) = memchr(0, fresh) {
                let error = self.input.error("this is not text: it holds a zero byte");
                return Err(error
                    .at_line(self.line_at(bytes, start + at))
                    .with_remedy("save it as UTF-8 text, or an image as PNG"));
            }
            let cut = memrchr2(b'\n', b'\r', fresh)
                .or_else(|| self.splits_lines.then(|| memrchr2(b',', b']', fresh)).flatten());
            match cut {
                Some(at) if self.has_more => {
                    self.after_cr = fresh[at..] == *b"\r";
                    self.rest.extend_from_slice(&fresh[at + 1..]);
                    bytes.truncate(start + at + 1);
                    return Ok(());
                }
                None if bytes.len() > self.input.max_line_bytes => return Err(self.long_line(self.next_line)),
                _ => {}
            }
        }
        // DOS ended a text file with Ctrl-Z.
        bytes.pop_if(|last| *last == 0x1A);
        let is_unfinished = bytes.last().is_some_and(|last| !matches!(last, b'\n' | b'\r'));
        if is_unfinished {
            bytes.push(b'\n');
        }
        Ok(())
    }

    fn clean(&mut self, mut bytes: Vec<u8>) -> Result<String, ReadError> {
        unify_line_ends(&mut bytes);
        if bytes.len() > self.input.max_line_bytes
            && let Some(index) =
                bytes.split(|&byte| byte == b'\n').position(|line| line.len() > self.input.max_line_bytes)
        {
            return Err(self.long_line(self.next_line + index as u64));
        }
        if bytes.is_ascii() {
            // SAFETY: ASCII is valid UTF-8.
            return Ok(unsafe { String::from_utf8_unchecked(bytes) });
        }
        let encoding = match self.input.encoding {
            Some(encoding) => encoding,
            None => self.guess_encoding(&bytes)?,
        };
        let mut text = String::new();
        encoding.decode(&bytes, &mut text).map_err(|at| {
            let error =
                self.input.error(format!("this line is not valid {encoding}")).at_line(self.line_at(&bytes, at));
            error.with_remedy("mend the line, or name the encoding: --encoding cp949 or --encoding windows-1252")
        })?;
        Ok(match normalize(&text) {
            Cow::Borrowed(_) => text,
            Cow::Owned(normal) => normal,
        })
    }

    /// Settles the encoding. A few bytes can be valid in several, so it looks further ahead when a block has few.
    fn guess_encoding(&mut self, bytes: &[u8]) -> Result<Encoding, ReadError> {
        let mut sample = Cow::Borrowed(bytes);
        if self.has_more && count_non_ascii(bytes) < ENOUGH_EVIDENCE {
            let mut ahead = Vec::new();
            let has_more = self.input.append(&mut ahead, LOOKAHEAD_BYTES)?;
            let mut longer = [bytes, &self.rest, &ahead].concat();
            self.input.put_back(ahead);
            if has_more {
                longer.truncate(longer.iter().rposition(|&byte| byte < b'A').map_or(0, |at| at + 1).max(bytes.len()));
            }
            sample = Cow::Owned(longer);
        }
        let encoding = Encoding::guess(&sample);
        if encoding != Encoding::Utf8 {
            self.notes.push(guess_note(encoding).in_file(self.input.name()));
        }
        self.input.encoding = Some(encoding);
        Ok(encoding)
    }

    /// The line of an offset in the block being made, whose line ends may still be of any kind.
    fn line_at(&self, bytes: &[u8], offset: usize) -> u64 {
        let mut before = bytes[..offset].to_vec();
        unify_line_ends(&mut before);
        self.next_line + memchr_iter(b'\n', &before).count() as u64
    }

    fn long_line(&self, line: u64) -> ReadError {
        let cause = format!("this line is longer than the limit of {}", Size(self.input.max_line_bytes as u64));
        self.input.error(cause).at_line(line).with_remedy("break it into lines")
    }
}

fn guess_note(encoding: Encoding) -> Note {
    Note::new(format!("the text is not UTF-8, and was read as {encoding}; --encoding names another"))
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
