//! The learner's record of passes, and its file. docs/stored-formats.md gives the format.
//!
//! The file is replaced whole, so reading needs no lock. A writer holds a lock on a second file from its reading to its
//! renaming, so two runs at once lose nothing. A file that cannot be read is never replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

use neobi::Draft;
use neobi_words::{Message, say};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 1;

/// The problems that have passed, oldest first. Ids and keys that this release does not know are kept.
#[derive(Debug, Deserialize, Serialize)]
pub struct Record {
    version: u64,
    passed: Vec<Pass>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Deserialize, Serialize)]
struct Pass {
    id: String,
    /// Seconds since 1970 began, in UTC.
    time: u64,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Default for Record {
    fn default() -> Self {
        Self { version: VERSION, passed: Vec::new(), unknown: Map::new() }
    }
}

impl Record {
    /// The record in a file, which is empty if there is no such file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or has a later version.
    pub fn read(path: &Path) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            bytes => bytes.map_err(|error| unusable(path, error))?,
        };
        // An editor may have added a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let damaged = |line: usize| say!("course-record-damaged", name = path.to_string_lossy(), line = line.max(1));
        match serde_json::from_slice::<Header>(bytes).map_err(|error| damaged(error.line()))?.version {
            0 => Err(damaged(1)),
            VERSION => serde_json::from_slice(bytes).map_err(|error| damaged(error.line())),
            version => Err(say!("course-record-newer", name = path.to_string_lossy(), version)),
        }
    }

    /// Adds a pass to the record in a file, unless the problem has one. It waits for any other writer.
    ///
    /// # Errors
    /// As [`read`](Self::read), or if the file cannot be written. The file is then as it was.
    pub fn add(path: &Path, id: &str) -> Result<(), Message> {
        let _lock = lock(path).map_err(|error| unusable(path, error))?;
        let mut record = Self::read(path)?;
        if record.has_passed(id) {
            return Ok(());
        }
        let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
        record.passed.push(Pass { id: id.into(), time, unknown: Map::new() });
        record.write(path).map_err(|error| unusable(path, error))
    }

    /// The ids, in the order in which they first passed.
    pub fn passed(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.passed.iter().map(|pass| &*pass.id)
    }

    /// Whether this problem has passed.
    pub fn has_passed(&self, id: &str) -> bool {
        self.passed().any(|passed| passed == id)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut draft = Draft::replacing(path)?;
        writeln!(draft, "{}", serde_json::to_string_pretty(self)?)?;
        // Otherwise a power cut just after the renaming could leave an empty file.
        File::options().write(true).open(draft.temporary_path())?.sync_all()?;
        draft.keep()
    }
}

/// The system releases the lock when the file is closed, even if the process is killed.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
    file.lock().map(|()| file)
}

fn unusable(path: &Path, reason: io::Error) -> Message {
    say!("course-record-unusable", name = path.to_string_lossy(), reason)
}
