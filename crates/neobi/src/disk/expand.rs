//! From a layer to sorted runs of its successors, each with the member that owns them.
//!
//! Work goes in rounds. Each thread fills a buffer from its own part of the layer, sorts it, and cuts it into a run for
//! each member. Members then exchange runs, so none receives more than one round's successors at a time.

use super::Peers;
use super::block::{self, Header};
use super::cursor::Cursor;
use super::error::KernelError;
use super::key::{self, Key};
use super::plan::MemoryPlan;
use super::run::{Run, Storage};
use crate::{sys, threads};

/// Appends the words of the successors of some keys.
pub(super) type ExpandFn<'a> = dyn Fn(&[u64], &mut Vec<u64>) -> Result<(), KernelError> + Sync + 'a;

/// So few words are expanded at a time that a buffer cannot overflow by much.
const WORDS_PER_CALL: usize = 32;

pub(super) struct Expansion<'a> {
    pub moves: &'a ExpandFn<'a>,
    pub plan: &'a MemoryPlan<'a>,
    pub storage: Storage,
    pub rank: usize,
    pub members: usize,
}

/// One thread's part of the layer.
struct LayerPart<'r, const W: usize> {
    cursor: Cursor<'r, W>,
    buffer: Vec<u64>,
}

impl<const W: usize> LayerPart<'_, W> {
    fn is_done(&self) -> bool {
        self.cursor.is_at_end() && self.cursor.window().is_empty()
    }
}

impl Expansion<'_> {
    /// This member's share of the successors of every member's `layer`.
    pub fn successors<const W: usize>(
        self,
        layer: &Run<W>,
        peers: &mut dyn Peers,
        report: &dyn Fn(),
    ) -> Result<Vec<Run<W>>, KernelError> {
        let MemoryPlan { threads, step_keys, buffer_keys, .. } = *self.plan;
        let start = |thread: usize| layer.blocks.len() * thread / threads;
        let room = if layer.keys < 1 << 12 { 0 } else { (buffer_keys + buffer_keys / 8) * W };
        let part = |thread| LayerPart {
            cursor: Cursor::new(layer, start(thread)..start(thread + 1), step_keys),
            buffer: sys::vec_with_capacity(room),
        };
        let mut parts: Vec<_> = (0..threads).map(part).collect();
        let mut runs = Vec::new();
        loop {
            report();
            let mut parcels = vec![Vec::new(); self.members];
            for outcome in threads::map(threads, parts.iter_mut(), |part| self.round(part)) {
                let (own, for_others) = outcome?;
                runs.push(own);
                for (parcel, run) in parcels.iter_mut().zip(for_others) {
                    if parcel.is_empty() { *parcel = run } else { parcel.extend(run) }
                }
            }
            let has_more = !parts.iter().all(LayerPart::is_done);
            parcels.iter_mut().for_each(|parcel| parcel.push(has_more.into()));
            let mut any_has_more = false;
            for mut parcel in peers.exchange(parcels)? {
                any_has_more |= parcel.pop() == Some(1);
                self.receive(&parcel, &mut runs)?;
            }
            self.plan.check()?;
            if !any_has_more {
                parts.into_iter().for_each(|part| sys::release(part.buffer));
                runs.retain(|run| run.keys > 0);
                return Ok(runs);
            }
        }
    }

    /// Gives this member's run, and the blocks of each other's. An empty block ends those.
    fn round<const W: usize>(&self, part: &mut LayerPart<'_, W>) -> Result<(Run<W>, Vec<Vec<u8>>), KernelError> {
        let sorted = self.fill_and_sort(part)?;
        let (mut own, mut parcels, mut scratch) = (Run::new(&self.storage), vec![Vec::new(); self.members], Vec::new());
        let mut put = |member: usize, keys: &[Key<W>]| {
            if member != self.rank {
                parcels[member].extend_from_slice(block::encode(keys, &mut scratch));
            } else if !keys.is_empty() {
                own.push(block::encode(keys, &mut scratch), &self.plan.held)?;
            }
            Ok::<(), KernelError>(())
        };
        if self.members == 1 {
            sorted.chunks(self.plan.block_keys).try_for_each(|keys| put(0, keys))?;
            return Ok((own, parcels));
        }
        let mut waiting = vec![Vec::new(); self.members];
        for key in sorted {
            let member = key::owner(key, self.members);
            waiting[member].push(*key);
            if waiting[member].len() == self.plan.block_keys {
                put(member, &waiting[member])?;
                waiting[member].clear();
            }
        }
        for (member, keys) in waiting.iter().enumerate() {
            put(member, keys)?;
            if !keys.is_empty() {
                put(member, &[])?;
            }
        }
        Ok((own, parcels))
    }

    fn fill_and_sort<'s, const W: usize>(&self, part: &'s mut LayerPart<'_, W>) -> Result<&'s [Key<W>], KernelError> {
        part.buffer.clear();
        while part.buffer.len() < self.plan.buffer_keys * W && !part.is_done() {
            let LayerPart { cursor, buffer } = part;
            if cursor.window().is_empty() {
                self.plan.check()?;
                cursor.fill()?;
            }
            let count = cursor.window().len().min(WORDS_PER_CALL / W);
            (self.moves)(cursor.take(count).as_flattened(), buffer)?;
        }
        Ok(key::sort_distinct(part.buffer.as_chunks_mut().0))
    }

    fn receive<const W: usize>(&self, mut parcel: &[u8], runs: &mut Vec<Run<W>>) -> Result<(), KernelError> {
        let mut run = Run::new(&self.storage);
        while let Some(header) = Header::read(parcel) {
            let (block, rest) = parcel.split_at(header.bytes);
            if header.keys == 0 {
                runs.push(std::mem::replace(&mut run, Run::new(&self.storage)));
            } else {
                run.push(block, &self.plan.held)?;
            }
            parcel = rest;
        }
        Ok(())
    }
}
