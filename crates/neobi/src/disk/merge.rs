//! The union of some runs, less the keys of others.
//!
//! Threads take ranges of keys. Within one, every cursor's window is cut at the least key that ends a window, and the
//! pieces are merged two at a time, the shortest first. So the inner loops have no branch to mispredict, and a run that
//! has little in a range costs little there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::Relaxed;

use super::block;
use super::cursor::Cursor;
use super::error::KernelError;
use super::key::{self, Key, less};
use super::plan::MemoryPlan;
use super::run::{Run, Storage};
use crate::threads;

/// Entering a range decodes half a block of each run that is not needed, so a range has this many blocks of each.
const BLOCKS_PER_RANGE: usize = 16;

/// Ranges that a thread takes between two reports of progress.
const RANGES_PER_REPORT: usize = 8;

pub(super) struct Merge<'a, const W: usize> {
    pub runs: &'a [&'a Run<W>],
    pub without: &'a [&'a Run<W>],
    pub plan: &'a MemoryPlan<'a>,
}

impl<const W: usize> Merge<'_, W> {
    pub fn onto(&self, storage: &Storage, report: &dyn Fn()) -> Result<Run<W>, KernelError> {
        let starts = self.range_starts();
        let ranges: Vec<_> = starts.iter().enumerate().map(|(index, start)| (start, starts.get(index + 1))).collect();
        let mut whole = Run::new(storage);
        for ranges in ranges.chunks(self.plan.threads * RANGES_PER_REPORT) {
            report();
            for part in threads::map(self.plan.threads, ranges.iter(), |&(start, end)| self.range(start, end, storage))
            {
                whole.append(part?);
            }
        }
        Ok(whole)
    }

    fn range_starts(&self) -> Vec<Key<W>> {
        let blocks = || self.runs.iter().flat_map(|run| &run.blocks);
        let count = (blocks().count() / (BLOCKS_PER_RANGE * self.runs.len()).max(1)).max(1);
        let count = count.next_multiple_of(self.plan.threads);
        let mut firsts: Vec<_> = blocks().map(|block| block.first).collect();
        let firsts = key::sort_distinct(&mut firsts);
        firsts.iter().step_by(firsts.len().div_ceil(count).max(1)).copied().collect()
    }

    fn range(&self, start: &Key<W>, end: Option<&Key<W>>, storage: &Storage) -> Result<Run<W>, KernelError> {
        let is_inside = |key: &Key<W>| end.is_none_or(|end| less(key, end));
        let open = |runs| Self::cursors(runs, is_inside, self.plan.step_keys);
        let (mut cursors, mut known) = (open(self.runs), open(self.without));
        cursors.iter_mut().try_for_each(|cursor| cursor.seek(start))?;

        let (mut part, mut waiting, mut scratch) = (Run::new(storage), Vec::new(), Vec::new());
        let mut put = |keys: &[Key<W>]| part.push(block::encode(keys, &mut scratch), &self.plan.held);
        let mut lists = Lists { spare: Vec::new() };
        loop {
            self.plan.check()?;
            cursors.iter_mut().try_for_each(Cursor::fill)?;
            cursors.retain(|cursor| cursor.window().first().is_some_and(is_inside));
            if cursors.is_empty() {
                break;
            }
            let ends = cursors.iter().filter(|cursor| !cursor.is_at_end()).filter_map(|cursor| cursor.window().last());
            let bound = ends.copied().min_by(key::compare);
            let is_ready = |key: &Key<W>| bound.is_none_or(|bound| !less(&bound, key)) && is_inside(key);
            let pieces = cursors.iter_mut().filter(|cursor| is_ready(&cursor.window()[0]));
            let mut union = lists.unite(pieces.map(|cursor| cursor.take(cursor.window().partition_point(is_ready))));
            let mut keys = &mut union.keys[..union.len];
            for cursor in &mut known {
                keys = remove(keys, cursor)?;
            }
            waiting.extend_from_slice(keys);
            lists.spare.push(union.keys);
            let whole_blocks = waiting.len() - waiting.len() % self.plan.block_keys;
            waiting[..whole_blocks].chunks(self.plan.block_keys).try_for_each(&mut put)?;
            waiting.drain(..whole_blocks);
        }
        waiting.chunks(self.plan.block_keys).try_for_each(put)?;
        Ok(part)
    }

    fn cursors<'r>(runs: &[&'r Run<W>], is_inside: impl Fn(&Key<W>) -> bool, step: usize) -> Vec<Cursor<'r, W>> {
        let blocks = |run: &Run<W>| 0..run.blocks.partition_point(|block| is_inside(&block.first));
        runs.iter().map(|run| Cursor::new(run, blocks(run), step)).collect()
    }
}

/// One pass that merges groups of runs, until the rest could be merged at once or each has been merged once.
pub(super) fn fewer_runs<const W: usize>(
    mut runs: Vec<Run<W>>,
    plan: &MemoryPlan<'_>,
    storage: &Storage,
    report: &dyn Fn(),
) -> Result<Vec<Run<W>>, KernelError> {
    let mut merged = Vec::new();
    while !runs.is_empty() && runs.len() + merged.len() > plan.fan_in {
        let group = runs.split_off(runs.len().saturating_sub(plan.fan_in));
        merged.push(Merge { runs: &Vec::from_iter(&group), without: &[], plan }.onto(storage, report)?);
        plan.held.fetch_sub(group.iter().map(Run::memory).sum(), Relaxed);
    }
    merged.append(&mut runs);
    Ok(merged)
}

/// The first `len` of `keys`. The rest is room that need not be cleared again.
struct List<const W: usize> {
    keys: Vec<Key<W>>,
    len: usize,
}

struct Lists<const W: usize> {
    spare: Vec<Vec<Key<W>>>,
}

enum Piece<'k, const W: usize> {
    Window(&'k [Key<W>]),
    Merged(List<W>),
}

impl<const W: usize> Piece<'_, W> {
    fn keys(&self) -> &[Key<W>] {
        match self {
            Self::Window(keys) => keys,
            Self::Merged(list) => &list.keys[..list.len],
        }
    }
}

impl<const W: usize> Lists<W> {
    fn unite<'k>(&mut self, windows: impl Iterator<Item = &'k [Key<W>]>) -> List<W> {
        let mut pieces: Vec<_> = windows.map(Piece::Window).collect();
        let mut shortest: BinaryHeap<_> = pieces.iter().map(|piece| piece.keys().len()).zip(0..).map(Reverse).collect();
        loop {
            let mut take = || {
                let none = Piece::Window(&[]);
                let Some(Reverse((_, index))) = shortest.pop() else { return none };
                std::mem::replace::<Piece<'_, W>>(&mut pieces[index], none)
            };
            let (a, b) = (take(), take());
            let mut keys = self.room_for(a.keys().len() + b.keys().len());
            let list = List { len: unite(a.keys(), b.keys(), &mut keys), keys };
            for used in [a, b] {
                if let Piece::Merged(list) = used {
                    self.spare.push(list.keys);
                }
            }
            if shortest.is_empty() {
                return list;
            }
            shortest.push(Reverse((list.len, pieces.len())));
            pieces.push(Piece::Merged(list));
        }
    }

    /// Lists come in powers of two, so that they do not all grow to the longest.
    fn room_for(&mut self, len: usize) -> Vec<Key<W>> {
        let fitting = self.spare.iter().position(|keys| keys.len() == len.next_power_of_two());
        fitting.map_or_else(|| vec![[0; W]; len.next_power_of_two()], |index| self.spare.swap_remove(index))
    }
}

/// Writes the union of two sets, and gives its size.
fn unite<const W: usize>(a: &[Key<W>], b: &[Key<W>], union: &mut [Key<W>]) -> usize {
    let (mut i, mut j, mut len) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        union[len] = select_unpredictable(less(y, x), *y, *x);
        len += 1;
        i += usize::from(!less(y, x));
        j += usize::from(!less(x, y));
    }
    let rest = if i < a.len() { &a[i..] } else { &b[j..] };
    union[len..len + rest.len()].copy_from_slice(rest);
    len + rest.len()
}

/// Moves the keys that are not in `known` to the front, and gives them.
fn remove<'k, const W: usize>(
    keys: &'k mut [Key<W>],
    known: &mut Cursor<'_, W>,
) -> Result<&'k mut [Key<W>], KernelError> {
    let (mut i, mut len) = (0, 0);
    while i < keys.len() {
        known.seek(&keys[i])?;
        let (window, mut j) = (known.window(), 0);
        if window.is_empty() {
            break;
        }
        while let (Some(&x), Some(y)) = (keys.get(i), window.get(j)) {
            keys[len] = x;
            len += usize::from(less(&x, y));
            i += usize::from(!less(y, &x));
            j += usize::from(!less(&x, y));
        }
        known.take(j);
    }
    keys.copy_within(i.., len);
    len += keys.len() - i;
    Ok(&mut keys[..len])
}
