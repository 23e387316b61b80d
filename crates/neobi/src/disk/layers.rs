//! Counting layers with sorted runs, in place of a table of the states that were seen.
//!
//! The successors of a layer are sorted a buffer at a time, and the runs are merged less the earlier layers. That
//! reads and writes only in order, so it suits a disk (Munagala and Ranade, "I/O-complexity of graph algorithms", 1999;
//! Korf, "Delayed duplicate detection", 2003).
//!
//! Invariant: `stored` holds this member's share of every layer that a successor can lie in, the present one last. In an
//! undirected space those are two. Otherwise they are all, and old ones are merged so that they stay few.

use std::rc::Rc;

use super::checkpoint::{Checkpoint, Stored};
use super::error::{Fault, at};
use super::expand::{Expansion, Moves};
use super::manifest::Identity;
use super::merge::{self, Merge};
use super::plan::Plan;
use super::run::{BlockFile, Run, Shelf};
use super::{Disk, DiskNote, Peers, block, key};
use crate::search::Method;
use crate::{Budget, Error, Progress};

/// Old layers are merged when there are more files of them than this.
const MAX_STORED: usize = 12;

/// A search of very many thin layers would spend its time syncing. So past this depth, a layer below this size is saved
/// only at multiples of the depth.
const DEEP: u64 = 1 << 10;
const THIN: u64 = 1 << 16;

pub(super) struct Task<'a> {
    pub identity: Identity,
    /// The words of the sources' keys.
    pub sources: Vec<u64>,
    pub moves: &'a Moves<'a>,
    pub max_depth: u32,
    pub budget: &'a Budget<'a>,
    pub disk: &'a Disk<'a>,
}

pub(super) fn count(task: &Task<'_>, peers: &mut dyn Peers) -> Result<Vec<u64>, Fault> {
    task.budget.announce(Method::SortedRuns);
    match key::words_for(task.identity.width as usize) {
        1 => Layers::<1>::count(task, peers),
        2 => Layers::<2>::count(task, peers),
        4 => Layers::<4>::count(task, peers),
        8 => Layers::<8>::count(task, peers),
        _ => Layers::<{ key::MAX_BYTES / 8 }>::count(task, peers),
    }
}

struct Layers<'a, const W: usize> {
    task: &'a Task<'a>,
    peers: &'a mut dyn Peers,
    /// Over all members. A 0 ends a complete search.
    sizes: Vec<u64>,
    reached: u64,
    stored: Vec<Stored<W>>,
    checkpoint: Option<Checkpoint<'a>>,
}

impl<'a, const W: usize> Layers<'a, W> {
    fn count(task: &'a Task<'a>, peers: &'a mut dyn Peers) -> Result<Vec<u64>, Fault> {
        let mut layers = Self { task, peers, sizes: Vec::new(), reached: 0, stored: Vec::new(), checkpoint: None };
        let outcome = layers.start().and_then(|()| layers.search());
        let wanted = layers.wanted().to_vec();
        match outcome {
            Ok(()) => Ok(wanted),
            Err(Fault::Search(Error::Stopped(stopped))) => Err(Fault::Search(stopped.limit.after(wanted).into())),
            Err(fault) => Err(fault),
        }
    }

    /// A checkpoint may go deeper than the question.
    fn wanted(&self) -> &[u64] {
        let sizes = self.sizes.strip_suffix(&[0]).unwrap_or(&self.sizes);
        &sizes[..sizes.len().min((self.task.max_depth as usize).saturating_add(1))]
    }

    fn start(&mut self) -> Result<(), Fault> {
        let Task { identity, sources, budget, disk, .. } = self.task;
        if let Some(folder) = &disk.spill {
            super::make_folder(folder).map_err(at(folder))?;
            self.scratch()?;
        }
        if let Some(folder) = &disk.checkpoint {
            let (checkpoint, manifests) = Checkpoint::open(folder, identity, self.peers, disk)?;
            if let Some(position) = self.checkpoint.insert(checkpoint).resume(manifests, self.peers, budget, disk)? {
                (self.sizes, self.stored) = position;
                self.reached = self.wanted().iter().sum();
                match self.sizes.last() {
                    Some(0) => disk.note(&DiskNote::Complete),
                    _ => disk.note(&DiskNote::Resuming { depth: self.sizes.len() - 1 }),
                }
                return Ok(());
            }
        }
        let (rank, members) = (self.peers.rank(), self.peers.count());
        let mut own: Vec<_> =
            sources.as_chunks().0.iter().filter(|key| key::owner(key, members) == rank).copied().collect();
        let (plan, mut run) = (self.plan(own.len() as u64), Run::new(&self.shelf_for((0, 0))?));
        for keys in key::sort_distinct::<W>(&mut own).chunks(plan.block_keys) {
            run.push(block::encode(keys, &mut Vec::new()), &plan.held)?;
        }
        self.add_layer(run)
    }

    fn search(&mut self) -> Result<(), Fault> {
        loop {
            let (depth, size) = (self.sizes.len() as u64 - 1, self.sizes[self.sizes.len() - 1]);
            let is_last = size == 0 || depth >= self.task.max_depth.into();
            if let Some(checkpoint) = &mut self.checkpoint
                && (is_last || depth < DEEP || size >= THIN || depth.is_multiple_of(DEEP))
            {
                checkpoint.save(&self.sizes, &self.stored)?;
            }
            let wanted = self.wanted().len();
            self.peers.finished(&self.sizes[..wanted]);
            self.task.budget.limits().check_states(self.reached)?;
            if is_last {
                return Ok(());
            }
            self.merge_old_layers()?;
            let next = self.next_layer(depth)?;
            self.add_layer(next)?;
        }
    }

    fn next_layer(&mut self, depth: u64) -> Result<Run<W>, Fault> {
        let present = Rc::clone(&self.stored[self.stored.len() - 1].run);
        let (plan, budget, reached) = (&self.plan(present.keys), self.task.budget, self.reached);
        let report = &|| budget.report(Progress::new(depth, reached, plan.held()));
        let (rank, members) = (self.peers.rank(), self.peers.count());
        let expansion = Expansion { moves: self.task.moves, plan, shelf: self.scratch()?, rank, members };
        let mut runs = expansion.successors(&present, self.peers, report)?;
        while runs.len() > plan.fan_in {
            runs = merge::fewer_runs(runs, plan, &self.scratch()?, report)?;
        }
        let shelf = self.shelf_for((depth + 1, depth + 1))?;
        let without: Vec<_> = self.stored.iter().map(|stored| &*stored.run).collect();
        Merge { runs: &Vec::from_iter(&runs), without: &without, plan }.onto(&shelf, report)
    }

    fn add_layer(&mut self, run: Run<W>) -> Result<(), Fault> {
        let (depth, size) = (self.sizes.len() as u64, self.peers.sum(run.keys)?);
        self.sizes.push(size);
        self.reached += size;
        self.stored.push(Stored { depths: (depth, depth), run: Rc::new(run) });
        let spent = if self.task.identity.undirected { self.stored.len().saturating_sub(2) } else { 0 };
        self.replace(0..spent, None)
    }

    /// Merges the latest files before the present layer, back to one that is far larger than they are together.
    fn merge_old_layers(&mut self) -> Result<(), Fault> {
        if self.stored.len() <= MAX_STORED {
            return Ok(());
        }
        let end = self.stored.len() - 1;
        let keys_from = |start: usize| self.stored[start..end].iter().map(|stored| stored.run.keys).sum::<u64>();
        let start = (1..end - 1).rfind(|&start| self.stored[start - 1].run.keys > 2 * keys_from(start)).unwrap_or(0);
        let (depths, plan) =
            ((self.stored[start].depths.0, self.stored[end - 1].depths.1), self.plan(keys_from(start)));
        let shelf = self.shelf_for(depths)?;
        let runs: Vec<_> = self.stored[start..end].iter().map(|stored| &*stored.run).collect();
        let run = Rc::new(Merge { runs: &runs, without: &[], plan: &plan }.onto(&shelf, &|| {})?);
        self.replace(start..end, Some(Stored { depths, run }))
    }

    fn replace(&mut self, range: std::ops::Range<usize>, merged: Option<Stored<W>>) -> Result<(), Fault> {
        for Stored { depths, .. } in self.stored.splice(range, merged) {
            self.checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.forget(depths))?;
        }
        Ok(())
    }

    fn plan(&self, states: u64) -> Plan<'a> {
        let held =
            self.stored.iter().map(|stored| stored.run.memory()).sum::<usize>() + 2 * size_of_val(&self.sizes[..]);
        Plan::new(self.task.budget, states, 8 * W, self.peers.count(), held)
    }

    /// A place for finished layers.
    fn shelf_for(&mut self, depths: (u64, u64)) -> Result<Shelf, Fault> {
        match &mut self.checkpoint {
            Some(checkpoint) => checkpoint.begin(depths),
            None => self.scratch(),
        }
    }

    /// A place for what need not outlive the process.
    fn scratch(&self) -> Result<Shelf, Fault> {
        let Some(folder) = &self.task.disk.spill else { return Ok(None) };
        Ok(BlockFile::shelf(tempfile::tempfile_in(folder).map_err(at(folder))?, folder.clone()))
    }
}
