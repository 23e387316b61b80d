//! Lists of little-endian numbers, with a running checksum.

use std::borrow::Cow;
use std::io::{self, Write};

use bytemuck::Pod;
use crc32fast::Hasher;

use super::Result;
use super::header::WeightType;
use crate::graph::Weights;
use crate::read::Input;
use crate::read::problem::{Cause, Damage};
use crate::sys;

/// Bytes that are read and then summed while they are in the cache.
const BLOCK_BYTES: usize = 256 << 10;

pub(super) struct Sink<'w> {
    writer: &'w mut dyn Write,
    checksum: Hasher,
}

impl<'w> Sink<'w> {
    pub fn new(writer: &'w mut dyn Write) -> Self {
        Self { writer, checksum: Hasher::new() }
    }

    pub fn list<T: Pod>(&mut self, list: &[T]) -> io::Result<()> {
        for block in bytemuck::cast_slice(list).chunks(BLOCK_BYTES) {
            let mut block = Cow::Borrowed(block);
            if cfg!(target_endian = "big") {
                swap_bytes::<T>(block.to_mut());
            }
            self.checksum.update(&block);
            self.writer.write_all(&block)?;
        }
        Ok(())
    }

    pub fn weights(&mut self, weights: &Weights) -> io::Result<()> {
        match weights {
            Weights::None => Ok(()),
            Weights::U32(list) => self.list(list),
            Weights::U64(list) => self.list(list),
            Weights::F64(list) => self.list(list),
        }
    }

    /// Writes the checksum of all since the last one.
    pub fn seal(&mut self) -> io::Result<()> {
        self.writer.write_all(&std::mem::take(&mut self.checksum).finalize().to_le_bytes())
    }
}

pub(super) struct Source<'a> {
    input: Input<'a>,
    checksum: Hasher,
    bytes_read: u64,
}

impl<'a> Source<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, checksum: Hasher::new(), bytes_read: 0 }
    }

    /// A count may be false, so room is made only for as many bytes as the file is known to have, or has given so far.
    pub fn list<T: Pod>(&mut self, count: u64) -> Result<Vec<T>> {
        let end = count.saturating_mul(size_of::<T>() as u64).saturating_add(self.bytes_read);
        self.input.check_size(end)?;
        let count = usize::try_from(count).map_err(|_| Cause::OutOfMemory)?;
        let mut list = Vec::new();
        while list.len() < count {
            let known_bytes = self.input.size.unwrap_or(0).max(self.bytes_read.saturating_mul(2));
            let room = usize::try_from(known_bytes).unwrap_or(usize::MAX).max(BLOCK_BYTES) / size_of::<T>();
            let mut longer: Vec<T> = sys::try_zeroed_vec(count.min(list.len() + room)).ok_or(Cause::OutOfMemory)?;
            sys::populate(&mut longer);
            let (old, new) = longer.split_at_mut(list.len());
            old.copy_from_slice(&list);
            for block in bytemuck::cast_slice_mut(new).chunks_mut(BLOCK_BYTES) {
                self.input.fill(block)?;
                self.checksum.update(block);
                self.bytes_read += block.len() as u64;
                if cfg!(target_endian = "big") {
                    swap_bytes::<T>(block);
                }
            }
            list = longer;
        }
        Ok(list)
    }

    pub fn weights(&mut self, kind: WeightType, count: u64) -> Result<Weights> {
        Ok(match kind {
            WeightType::None => Weights::None,
            WeightType::U32 => Weights::U32(self.list(count)?),
            WeightType::U64 => Weights::U64(self.list(count)?),
            WeightType::F64 => Weights::F64(self.list(count)?),
        })
    }

    /// Reads the checksum of all since the last one.
    pub fn check_seal(&mut self) -> Result<()> {
        let (computed, stored) = (self.checksum.clone().finalize(), self.list::<u32>(1)?);
        self.checksum.reset();
        if stored == [computed] { Ok(()) } else { Err(Damage::Checksum.into()) }
    }

    pub fn check_end(&mut self) -> Result<()> {
        if self.input.peek(1)?.is_empty() { Ok(()) } else { Err(Damage::ExtraData.into()) }
    }
}

fn swap_bytes<T>(bytes: &mut [u8]) {
    bytes.chunks_exact_mut(size_of::<T>()).for_each(<[u8]>::reverse);
}
