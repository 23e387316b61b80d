//! A named source of bytes, unzipped if need be.

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;

use super::{Block, Blocks, Encoding, ReadError, Text, gzip};

const MAX_STREAMED_BYTES: u64 = 64 << 30;
const MAX_HELD_BYTES: u64 = 2 << 30;
const MAX_LINE_BYTES: usize = 256 << 20;

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

/// Something to read: a file, a stream or bytes, with the name that messages give it.
///
/// Gzip is recognised from the content. So is the encoding, unless [`encoding`](Self::encoding) sets it.
pub struct Input<'a> {
    name: String,
    extension: Option<String>,
    source: Source<'a>,
    size: Option<u64>,
    /// `None` until the first bytes have been seen.
    is_gzip: Option<bool>,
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
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(ReadError::new("this is a folder").with_remedy("name a file in it").in_file(name));
        }
        let file = File::open(path).map_err(|error| {
            match error.kind() {
                ErrorKind::NotFound => ReadError::new("there is no such file").with_remedy("check the name and folder"),
                _ => ReadError::new(format!("the file cannot be opened: {error}")),
            }
            .in_file(&name)
        })?;
        let size = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        Ok(Self { size, ..Self::from_reader(name, file) })
    }

    /// Standard input, under the name `<stdin>`.
    pub fn stdin() -> Self {
        Self::from_reader("<stdin>", io::stdin())
    }
}

impl<'a> Input<'a> {
    /// Any stream, which need not be buffered. An extension in `name` helps readers to recognise the format.
    pub fn from_reader(name: impl Into<String>, reader: impl Read + Send + 'a) -> Self {
        let name = name.into();
        let lower = name.to_ascii_lowercase();
        let extension = Path::new(lower.strip_suffix(".gz").unwrap_or(&lower)).extension();
        Self {
            extension: extension.map(|extension| extension.to_string_lossy().into_owned()),
            name,
            source: Box::new(reader),
            size: None,
            is_gzip: None,
            encoding: None,
            max_bytes: None,
            max_line_bytes: MAX_LINE_BYTES,
        }
    }

    /// Bytes in memory. An extension in `name` helps readers to recognise the format.
    pub fn from_bytes(name: impl Into<String>, bytes: &'a [u8]) -> Self {
        Self { size: Some(bytes.len() as u64), ..Self::from_reader(name, bytes) }
    }

    /// Sets the encoding, so that none is guessed. A byte-order mark still wins.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }

    /// Limits the size after decompression. The default is 64 GiB for a graph, 1 MiB for a sliding board, 16 MiB for a
    /// puzzle file or its state, and 2 GiB for all else.
    #[must_use]
    pub fn max_bytes(mut self, bytes: u64) -> Self {
        self.max_bytes = Some(bytes);
        self
    }

    /// Limits the length of a line. The default is 256 MiB.
    #[must_use]
    pub fn max_line_bytes(mut self, bytes: usize) -> Self {
        self.max_line_bytes = bytes;
        self
    }

    /// The name that messages give this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name's extension in lower case, looking past `.gz`.
    #[doc(hidden)]
    pub fn extension(&self) -> Option<&str> {
        self.extension.as_deref()
    }

    /// The size in bytes before any decompression, unless this is a stream.
    #[doc(hidden)]
    pub fn size_hint(&self) -> Option<u64> {
        self.size
    }

    /// Reads everything as text, in time and memory linear in its size.
    ///
    /// # Errors
    /// If reading fails, the gzip is damaged, the content is not text in a known encoding, or a limit is passed.
    #[doc(hidden)]
    pub fn text(mut self) -> Result<Text, ReadError> {
        let limit = self.will_be_held();
        let expected = self.size.filter(|&size| size <= limit).unwrap_or(0);
        let mut blocks = self.blocks()?;
        let (mut whole, mut block) = (String::new(), Block::default());
        while blocks.next_into(&mut block)? {
            let wanted = (expected as usize + 1).saturating_sub(whole.len()).max(block.text().len());
            whole
                .try_reserve(wanted)
                .map_err(|_| ReadError::new("it does not fit in memory").in_file(blocks.name()))?;
            whole.push_str(block.text());
        }
        Ok(Text::new(blocks.name().to_owned(), whole, blocks.take_notes()))
    }

    pub(crate) fn max_bytes_by_default(mut self, bytes: u64) -> Self {
        self.max_bytes.get_or_insert(bytes);
        self
    }

    /// Sets the limit for an input that is held whole, unless it has one, and gives it.
    pub(crate) fn will_be_held(&mut self) -> u64 {
        *self.max_bytes.get_or_insert(MAX_HELD_BYTES)
    }

    /// Reads text a block of lines at a time.
    pub(crate) fn blocks(self) -> Result<Blocks<'a>, ReadError> {
        Blocks::new(self)
    }

    /// Reads everything, unzipped but otherwise as it is.
    pub(crate) fn bytes(mut self) -> Result<Vec<u8>, ReadError> {
        let limit = self.will_be_held();
        let mut bytes = Vec::new();
        let expected = self.size.filter(|&size| size <= limit).unwrap_or(0);
        bytes.try_reserve(expected as usize).map_err(|_| self.error("it does not fit in memory"))?;
        self.append(&mut bytes, limit.saturating_add(1))?;
        self.check_size(bytes.len() as u64)?;
        Ok(bytes)
    }

    /// The next `count` unzipped bytes, or all that are left, without using them up.
    pub(crate) fn peek(&mut self, count: usize) -> Result<Vec<u8>, ReadError> {
        let mut head = Vec::new();
        self.append(&mut head, count as u64)?;
        self.put_back(head.clone());
        Ok(head)
    }

    /// Appends the next `count` unzipped bytes, and says whether there were as many. After an error, `buffer` holds
    /// those that came before it.
    pub(super) fn append(&mut self, buffer: &mut Vec<u8>, count: u64) -> Result<bool, ReadError> {
        if self.is_gzip.is_none() {
            self.begin()?;
        }
        let read = self.source.by_ref().take(count).read_to_end(buffer).map_err(|error| self.failure(&error))?;
        if (read as u64) < count {
            // A terminal would wait for a second end of input if it were asked again.
            self.source = Box::new(io::empty());
        }
        Ok(read as u64 == count)
    }

    /// Looks for gzip, and refuses at once what is already known to pass the limit.
    fn begin(&mut self) -> Result<(), ReadError> {
        self.is_gzip = Some(false);
        if self.peek(gzip::MAGIC.len())? != gzip::MAGIC {
            return self.check_size(self.size.unwrap_or(0));
        }
        self.is_gzip = Some(true);
        if let Some(limit) = self.max_bytes {
            let mut zipped = Vec::new();
            let is_whole = !self.append(&mut zipped, gzip::LONGEST_TRIAL)?;
            if is_whole && gzip::passes(&zipped, limit) {
                return self.check_size(u64::MAX);
            }
            self.put_back(zipped);
        }
        self.wrap(|source| Box::new(MultiGzDecoder::new(source)));
        Ok(())
    }

    pub(super) fn put_back(&mut self, bytes: Vec<u8>) {
        self.wrap(|source| Box::new(Cursor::new(bytes).chain(source)));
    }

    pub(super) fn wrap(&mut self, adapter: impl FnOnce(Source<'a>) -> Source<'a>) {
        self.source = adapter(std::mem::replace(&mut self.source, Box::new(io::empty())));
    }

    pub(super) fn check_size(&self, bytes: u64) -> Result<(), ReadError> {
        let limit = self.max_bytes.unwrap_or(MAX_STREAMED_BYTES);
        if bytes <= limit {
            return Ok(());
        }
        let verb = if self.is_gzip == Some(true) { "unzips to" } else { "holds" };
        Err(self.error(format!("it {verb} more than the limit of {}", Size(limit))).with_remedy("use a part of it"))
    }

    pub(super) fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::new(cause).in_file(&self.name)
    }

    fn failure(&self, error: &io::Error) -> ReadError {
        let cause = match error.kind() {
            ErrorKind::UnexpectedEof if self.is_gzip == Some(true) => "the gzip data is truncated".to_owned(),
            ErrorKind::InvalidInput | ErrorKind::InvalidData if self.is_gzip == Some(true) => {
                format!("the gzip data is damaged ({error})")
            }
            _ => return self.error(format!("reading failed: {error}")),
        };
        self.error(cause).with_remedy("download or compress the file again")
    }
}

/// A number of bytes, printed in the largest unit that divides it.
pub(super) struct Size(pub(super) u64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        let fits = |&(shift, _): &(u32, &str)| self.0 > 0 && self.0.trailing_zeros() >= shift;
        let (shift, unit) = units.into_iter().find(fits).unwrap_or((0, "bytes"));
        write!(f, "{} {unit}", self.0 >> shift)
    }
}
