//! Sorted sets of keys, as blocks in memory or in a file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::block::{self, HEADER_BYTES, Header};
use super::error::{DiskCause, KernelError, at};
use super::key::{self, Key};
use crate::threads::lock;

/// A file that threads append blocks to, in any order.
pub(super) struct BlockFile {
    file: Mutex<File>,
    /// For messages.
    path: PathBuf,
}

/// Where blocks go: a file, or else memory.
pub(super) type Storage = Option<Arc<BlockFile>>;

impl BlockFile {
    pub fn storage(file: File, path: PathBuf) -> Storage {
        Some(Arc::new(Self { file: Mutex::new(file), path }))
    }

    fn append(&self, block: &[u8]) -> io::Result<u64> {
        let mut file = lock(&self.file);
        let offset = file.seek(SeekFrom::End(0))?;
        file.write_all(block).map(|()| offset)
    }

    fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut file = lock(&self.file);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytes)
    }
}

pub(super) struct Block<const W: usize> {
    pub first: Key<W>,
    place: Place,
}

enum Place {
    Memory(Box<[u8]>),
    File { offset: u64, length: u32 },
}

impl<const W: usize> Block<W> {
    pub fn len(&self) -> usize {
        match &self.place {
            Place::Memory(bytes) => bytes.len(),
            Place::File { length, .. } => *length as usize,
        }
    }

    fn memory(&self) -> usize {
        // The list of blocks has room for up to twice what it holds.
        2 * size_of::<Self>() + if matches!(self.place, Place::Memory(_)) { self.len() } else { 0 }
    }
}

/// Distinct keys. They ascend within a block, and from one block to the next.
pub(super) struct Run<const W: usize> {
    pub blocks: Vec<Block<W>>,
    pub keys: u64,
    /// The sum of the blocks' checksums.
    pub checksum: u64,
    storage: Storage,
}

impl<const W: usize> Run<W> {
    pub fn new(storage: &Storage) -> Self {
        Self { blocks: Vec::new(), keys: 0, checksum: 0, storage: storage.clone() }
    }

    /// Reads a whole file to find its blocks. Gives `None` if any is damaged.
    pub fn scan(
        storage: &Storage,
        mut go_on: impl FnMut() -> Result<(), KernelError>,
    ) -> Result<Option<Self>, KernelError> {
        let (mut run, mut bytes, mut offset) = (Self::new(storage), Vec::new(), 0);
        let mut ranges = Vec::new();
        let Some(file) = storage else { return Ok(None) };
        let end = lock(&file.file).metadata().map_err(at(&file.path))?.len();
        while offset + HEADER_BYTES as u64 <= end {
            go_on()?;
            let mut header = [0; HEADER_BYTES];
            file.read(offset, &mut header).map_err(at(&file.path))?;
            let Some(header) = Header::read(&header).filter(|header| offset + header.bytes as u64 <= end) else {
                break;
            };
            bytes.resize(header.bytes, 0);
            file.read(offset, &mut bytes).map_err(at(&file.path))?;
            let place = Place::File { offset, length: header.bytes as u32 };
            let last = block::last_key::<W>(&bytes).filter(|_| block::is_intact(&bytes));
            let Some((last, block)) = last.zip(run.list(&bytes, place)) else { break };
            ranges.push((block.first, last));
            offset += header.bytes as u64;
        }
        run.blocks.sort_unstable_by(|a, b| key::compare(&a.first, &b.first));
        ranges.sort_unstable_by(|a, b| key::compare(&a.0, &b.0));
        let are_apart = ranges.is_sorted_by(|(_, last), (first, _)| key::less(last, first));
        Ok((offset == end && are_apart).then_some(run))
    }

    /// Adds a block whose keys are above all others, and counts the memory that it takes in `held`.
    pub fn push(&mut self, bytes: &[u8], held: &AtomicUsize) -> Result<(), KernelError> {
        let place = match &self.storage {
            Some(file) => {
                Place::File { offset: file.append(bytes).map_err(at(&file.path))?, length: bytes.len() as u32 }
            }
            None => Place::Memory(bytes.into()),
        };
        held.fetch_add(self.list(bytes, place).expect("a block that was just encoded has keys").memory(), Relaxed);
        Ok(())
    }

    fn list(&mut self, bytes: &[u8], place: Place) -> Option<&Block<W>> {
        let header = Header::read(bytes)?;
        self.blocks.push(Block { first: block::first_key(bytes)?, place });
        self.keys += header.keys as u64;
        self.checksum = self.checksum.wrapping_add(header.checksum.into());
        self.blocks.last()
    }

    /// Adds a run in the same storage whose keys are above all others.
    pub fn append(&mut self, mut higher: Self) {
        self.blocks.append(&mut higher.blocks);
        self.keys += higher.keys;
        self.checksum = self.checksum.wrapping_add(higher.checksum);
    }

    pub fn read(&self, block: &Block<W>, bytes: &mut [u8]) -> Result<(), KernelError> {
        match (&block.place, &self.storage) {
            (Place::Memory(kept), _) => bytes.copy_from_slice(kept),
            (&Place::File { offset, .. }, Some(file)) => {
                file.read(offset, bytes).map_err(at(&file.path))?;
                if !block::is_intact(bytes) {
                    let cause = io::Error::new(io::ErrorKind::InvalidData, DiskCause::Corrupted.sentence());
                    return Err(at(&file.path)(cause));
                }
            }
            (Place::File { .. }, None) => unreachable!("a run keeps its file"),
        }
        Ok(())
    }

    /// Waits until the blocks are on the disk.
    pub fn sync(&self) -> Result<(), KernelError> {
        self.storage.iter().try_for_each(|file| lock(&file.file).sync_all().map_err(at(&file.path)))
    }

    pub fn memory(&self) -> usize {
        self.blocks.iter().map(Block::memory).sum()
    }
}
