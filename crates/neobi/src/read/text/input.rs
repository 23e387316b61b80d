//! A named source of bytes, unzipped if need be.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::*;

const MAX_STREAMED_BYTES: u64 = 64 << 30;
const MAX_HELD_BYTES: u64 = 2 << 30;
const MAX_LINE_BYTES: usize = 256 << 20;
/// A longer gzip is not held for a trial, and meets the limit only as it is read.
const MAX_TRIED_GZIP_BYTES: u64 = 64 << 20;

type Source<'a> = Box<dyn Read + Send + 'a>;

/// Something to read: a file, a stream or bytes, with the name that messages give it.
///
/// Gzip is recognised from the content. So is the encoding, unless [`encoding`](Self::encoding) sets it.
#[must_use]
pub struct Input<'a> {
    name: String,
    /// Only a file that was opened by its path may name another beside it.
    pub(crate) path: Option<PathBuf>,
    source: Source<'a>,
    pub(crate) size: Option<u64>,
    /// Whether the first bytes have been checked for gzip.
    has_begun: bool,
    pub(super) encoding: Option<Encoding>,
    max_bytes: Option<u64>,
    pub(super) max_line_bytes: usize,
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Input<'static> {
    /// Opens a file.
    ///
    /// # Errors
    /// If it is missing, is a folder or may not be read.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let file = match File::open(path) {
            _ if path.is_dir() => Err(Cause::Folder),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Cause::NoSuchFile),
            opened => opened.map_err(|error| Cause::Unreadable { reason: (&error).into() }),
        };
        let file = file.map_err(|cause| ReadError::from(cause).in_file(&name))?;
        let size = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        Ok(Self { size, path: Some(path.to_owned()), ..Self::from_reader(name, file) })
    }

    /// Standard input, under the name `<stdin>`.
    pub fn stdin() -> Self {
        Self::from_reader("<stdin>", io::stdin())
    }
}

impl<'a> Input<'a> {
    /// Any stream, which need not be buffered. An extension in `name` helps readers to recognise the format.
    pub fn from_reader(name: impl Into<String>, reader: impl Read + Send + 'a) -> Self {
        let (name, source, max_line_bytes) = (name.into(), Box::new(reader), MAX_LINE_BYTES);
        Self { name, source, max_line_bytes, path: None, size: None, has_begun: false, encoding: None, max_bytes: None }
    }

    /// Bytes in memory. An extension in `name` helps readers to recognise the format.
    pub fn from_bytes(name: impl Into<String>, bytes: &'a [u8]) -> Self {
        Self { size: Some(bytes.len() as u64), ..Self::from_reader(name, bytes) }
    }

    setters! {
        /// Sets the encoding, so that none is guessed. A byte-order mark still wins.
        encoding(encoding: Encoding) { encoding = Some(encoding) }

        /// Limits the size after decompression. The default is 64 GiB for a graph in text or Parquet, 1 MiB for a
        /// sliding board, 16 MiB for a puzzle file or its state, and 2 GiB for all else.
        max_bytes(bytes: u64) { max_bytes = Some(bytes) }

        /// Limits the length of a line, unless it begins with a bracket. The default is 256 MiB.
        max_line_bytes(bytes: usize) { max_line_bytes = bytes }
    }

    /// The name that messages give this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads everything as text, in time and memory linear in its size.
    ///
    /// # Errors
    /// If it cannot be read or decoded, or passes a limit.
    #[doc(hidden)]
    pub fn text(self) -> Result<Text> {
        let (name, mut text) = (self.name.clone(), String::new());
        let notes = Blocks::new(self.held()).and_then(|mut blocks| {
            while blocks.append_to(&mut text)? {}
            Ok(Note::all_in_file(blocks.notes, &name))
        });
        Ok(Text { notes: notes.map_err(|error| error.in_file(&name))?, name, text })
    }

    /// The name's extension in lower case, looking past `.gz`. It is empty if there is none.
    pub(crate) fn extension(&self) -> String {
        let lower = self.name.to_ascii_lowercase();
        let extension = Path::new(lower.strip_suffix(".gz").unwrap_or(&lower)).extension();
        extension.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn max_bytes_by_default(mut self, bytes: u64) -> Self {
        self.max_bytes.get_or_insert(bytes);
        self
    }

    /// Sets the default limit of an input that is held whole.
    pub(crate) fn held(self) -> Self {
        self.max_bytes_by_default(MAX_HELD_BYTES)
    }

    pub(crate) fn limit(&self) -> u64 {
        self.max_bytes.unwrap_or(MAX_STREAMED_BYTES)
    }

    /// Reads everything, unzipped but otherwise as it is. A stream can then be read several times, by
    /// [`from_bytes`](Self::from_bytes).
    ///
    /// # Errors
    /// If it cannot be read, or passes a limit.
    #[doc(hidden)]
    pub fn bytes(self) -> Result<Vec<u8>> {
        let name = self.name.clone();
        self.read_all().map_err(|error| error.in_file(&name))
    }

    fn read_all(mut self) -> Result<Vec<u8>> {
        let (limit, mut bytes) = (self.limit(), Vec::new());
        let size = self.size.filter(|&size| size <= limit).unwrap_or(0);
        bytes.try_reserve(size as usize).map_err(|_| Cause::OutOfMemory)?;
        self.append(&mut bytes, limit.saturating_add(1))?;
        self.check_size(bytes.len() as u64).map(|()| bytes)
    }

    /// The next `count` unzipped bytes, or all that are left, without using them up.
    pub(crate) fn peek(&mut self, count: u64) -> Result<Vec<u8>> {
        let mut head = Vec::new();
        self.append(&mut head, count)?;
        self.wrap(|source| Box::new(Cursor::new(head.clone()).chain(source)));
        Ok(head)
    }

    /// Appends the next `count` unzipped bytes, and says whether there were as many. After an error, `buffer` holds
    /// those that came before it.
    pub(super) fn append(&mut self, buffer: &mut Vec<u8>, count: u64) -> Result<bool> {
        if !self.has_begun {
            self.begin()?;
        }
        let read = self.source.by_ref().take(count).read_to_end(buffer).map_err(stream_error)?;
        if (read as u64) < count {
            // A terminal would wait for a second end of input if it were asked again.
            self.source = Box::new(io::empty());
        }
        Ok(read as u64 == count)
    }

    /// Fills `buffer` with the next unzipped bytes.
    pub(crate) fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        self.append(&mut Vec::new(), 0)?;
        self.source.read_exact(buffer).map_err(stream_error)
    }

    /// Looks for gzip, and refuses at once what is already known to pass the limit.
    fn begin(&mut self) -> Result<()> {
        self.has_begun = true;
        if self.peek(2)? != b"\x1F\x8B" {
            return self.check_size(self.size.unwrap_or(0));
        }
        if let Some(limit) = self.max_bytes {
            let zipped = self.peek(MAX_TRIED_GZIP_BYTES)?;
            self.check_size(unzipped_at_least(&zipped, limit))?;
        }
        self.wrap(|source| Box::new(flate2::read::MultiGzDecoder::new(source)));
        Ok(())
    }

    pub(super) fn wrap(&mut self, adapter: impl FnOnce(Source<'a>) -> Source<'a>) {
        self.source = adapter(std::mem::replace(&mut self.source, Box::new(io::empty())));
    }

    pub(crate) fn check_size(&self, bytes: u64) -> Result<()> {
        if bytes <= self.limit() { Ok(()) } else { Err(ReadError::too_large(self.limit())) }
    }
}

/// A decoder's stream fails with a `ReadError` inside.
fn stream_error(error: io::Error) -> ReadError {
    error.downcast().unwrap_or_else(|error| match error.kind() {
        ErrorKind::UnexpectedEof => Cause::Truncated.into(),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => Damage::Library { text: error.to_string() }.into(),
        _ => Cause::Unreadable { reason: (&error).into() }.into(),
    })
}

/// Unzips without keeping anything, until `limit` is passed or the rest would fit at twice the rate so far. For an
/// ordinary file that is after one step. Damage is left to the real reading, which knows its line.
fn unzipped_at_least(zipped: &[u8], limit: u64) -> u64 {
    let (mut decoder, mut unzipped) = (flate2::bufread::MultiGzDecoder::new(zipped), 0);
    while let Ok(step @ 1..) = io::copy(&mut decoder.by_ref().take(1 << 20), &mut io::sink()) {
        unzipped += step;
        let left = decoder.get_ref().len();
        let rate = unzipped as f64 / (zipped.len() - left) as f64;
        if unzipped > limit || unzipped as f64 + 2.0 * rate * left as f64 <= limit as f64 {
            break;
        }
    }
    unzipped
}
