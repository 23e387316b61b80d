//! The search of a grid with costs: Dijkstra's method (1959), with Dial's buckets (1969) where the costs allow.
//!
//! No move is shorter than a bucket is wide, so the cells of a bucket cannot improve one another and need no order. Real
//! costs that differ too much for a ring of buckets go through a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::Bits;
use super::buffer_pool::Buffers;
use super::costs::GridCost;
use super::deltas::MoveDeltas;
use super::query::Query;
use super::{Cell, Grid};
use crate::search::{Answer, Method};
use crate::{Distances, Limit, Path, Progress, sys};

const MAX_BUCKETS: f64 = 4096.0;
const LOOK_AHEAD: usize = 8;
const CELLS_PER_CHECK: usize = 1 << 12;

/// The cells that have a distance but are not settled. One may be there several times.
enum Waiting {
    Ring { buckets: Vec<Vec<u32>>, per_cost: f64, number: u64, count: usize },
    Heap(BinaryHeap<Reverse<(u64, u32)>>),
}

impl Waiting {
    fn new(grid: &Grid) -> Self {
        let [least, max] = grid.cost_range();
        // A real bucket is a little narrower, so that rounding cannot put a move's two ends into one.
        let width = if grid.has_real_costs() { least * 0.999 } else { 1.0 };
        let buckets = max / width + 3.0;
        if buckets > MAX_BUCKETS || !width.is_normal() {
            return Self::Heap(BinaryHeap::new());
        }
        let buckets = vec![Vec::new(); (buckets as usize).next_power_of_two()];
        Self::Ring { buckets, per_cost: 1.0 / width, number: 0, count: 0 }
    }

    #[inline(always)]
    fn push<C: GridCost>(&mut self, position: u32, distance: C) {
        match self {
            Self::Ring { buckets, per_cost, count, .. } => {
                let place = (distance.real() * *per_cost) as i64 as usize & (buckets.len() - 1);
                buckets[place].push(position);
                *count += 1;
            }
            Self::Heap(heap) => heap.push(Reverse((distance.sort_key(), position))),
        }
    }

    /// Replaces `batch` by cells whose distances are final, unless none is left.
    #[inline(always)]
    fn next_batch(&mut self, batch: &mut Vec<u32>) -> bool {
        batch.clear();
        match self {
            Self::Ring { count: 0, .. } => {}
            Self::Ring { buckets, number, count, .. } => {
                let last = buckets.len() - 1;
                while buckets[*number as usize & last].is_empty() {
                    *number += 1;
                }
                std::mem::swap(batch, &mut buckets[*number as usize & last]);
                *count -= batch.len();
            }
            Self::Heap(heap) => batch.extend(heap.pop().map(|Reverse((_, position))| position)),
        }
        !batch.is_empty()
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Ring { count, .. } => 2 * count * size_of::<u32>(),
            Self::Heap(heap) => heap.capacity() * size_of::<(u64, u32)>(),
        }
    }
}

struct Dijkstra<'a, C> {
    grid: &'a Grid,
    query: &'a Query<'a, C>,
    /// `unseen` holds the cells that are not settled, and `keys` each cell's distance, inverted so that 0 is none.
    /// `queue` lists the cells that have a distance, if they are few.
    buffers: Buffers,
    reached: usize,
    overflowed: bool,
}

impl<'a, C: GridCost> Dijkstra<'a, C> {
    fn new(grid: &'a Grid, query: &'a Query<'a, C>) -> Option<Result<Self, Limit>> {
        // The general kernel hashes, so it may still finish within a limit that has no room for these arrays.
        query.budget.limits().check_memory(Self::array_bytes(grid)).ok()?;
        query.budget.announce(Method::GridDijkstra);
        let mut buffers = grid.borrow_buffers();
        if buffers.keys.is_empty() {
            buffers.keys = sys::try_zeroed_vec(grid.shape().cell_count())?;
        }
        buffers.queue.clear();
        Some(query.budget.limits().check_time().map(|()| Self { grid, query, buffers, reached: 0, overflowed: false }))
    }

    fn array_bytes(grid: &Grid) -> usize {
        grid.shape().cell_count() * size_of::<u64>() + 2 * grid.open.bytes()
    }

    /// How many cells a search may reach and still reset its buffers cell by cell.
    fn few(&self) -> usize {
        (self.grid.shape().cell_count() / 64).max(1 << 11)
    }

    #[inline(always)]
    fn distance(&self, position: u32) -> C {
        C::from_inverted(self.buffers.keys[self.grid.frame.index(position)])
    }

    /// Settles cells until none is left, or until it has settled the nearest one for which `is_goal` holds.
    fn run(&mut self, is_goal: impl Fn(u32) -> bool) -> Result<Option<u32>, (Limit, C)> {
        let (grid, budget, few) = (self.grid, self.query.budget, self.few());
        let (steps, frame, max_depth) = (MoveDeltas::of(grid), grid.frame, self.query.max_depth);
        let (mut waiting, mut batch, mut unchecked) = (Waiting::new(grid), Vec::new(), 0);
        let Buffers { unseen, keys, queue: touched, .. } = &mut self.buffers;
        self.query.sources.for_each(frame.shape, |source| {
            if std::mem::replace(&mut keys[frame.shape.index_inside(source)], C::ZERO.inverted()) == 0 {
                self.reached += 1;
                touched.extend((self.reached <= few).then_some(frame.position(source) as u32));
                waiting.push(frame.position(source) as u32, C::ZERO);
            }
        });
        while waiting.next_batch(&mut batch) {
            let goals = batch.iter().copied().filter(|&position| is_goal(position));
            if let Some(goal) = goals.max_by_key(|&goal| keys[frame.index(goal)]) {
                return Ok(Some(goal));
            }
            let mut least = C::UNREACHED;
            for (place, &from) in batch.iter().enumerate() {
                if let Some(&later) = batch.get(place + LOOK_AHEAD) {
                    let (index, row) = (frame.index(later), frame.shape.columns());
                    for index in [index.wrapping_sub(row), index, index + row] {
                        sys::prefetch(keys, index);
                        grid.costs.prefetch(index);
                    }
                }
                if !Bits::take(unseen.words_mut(), from as usize) {
                    continue;
                }
                let here = C::from_inverted(keys[frame.index(from)]);
                least = if here < least { here } else { least };
                steps.for_each(
                    from,
                    #[inline(always)]
                    |to, offset| {
                        if !unseen.get(to) {
                            return;
                        }
                        let index = frame.index(to as u32);
                        let there = here.plus(C::of_move(grid, index, offset));
                        self.overflowed |= there == C::UNREACHED;
                        if there.inverted() > keys[index] && there <= max_depth {
                            if keys[index] == 0 {
                                self.reached += 1;
                                touched.extend((self.reached <= few).then_some(to as u32));
                            }
                            keys[index] = there.inverted();
                            waiting.push(to as u32, there);
                        }
                    },
                );
            }
            unchecked += batch.len();
            if least != C::UNREACHED
                && (unchecked >= CELLS_PER_CHECK || budget.limits().check_states(self.reached as u64).is_err())
            {
                unchecked = 0;
                let bytes = Self::array_bytes(grid) + waiting.bytes();
                budget
                    .check(Progress::new(least.whole_steps(), self.reached as u64, bytes))
                    .map_err(|limit| (limit, least))?;
            }
        }
        Ok(None)
    }

    /// The way back from a cell, by moves whose cost is the difference of their ends' distances.
    ///
    /// Such moves can form a cycle where they cost 0, so this is a depth-first search that enters no cell twice.
    fn trace(&mut self, goal: u32) -> Path<Cell, C> {
        let (grid, steps) = (self.grid, MoveDeltas::of(self.grid));
        let mut sources = Vec::new();
        self.query.sources.for_each(grid.shape(), |source| sources.push(grid.frame.position(source) as u32));
        sources.sort_unstable();
        let mut way = vec![goal];
        while let Some(&last) = way.last().filter(|last| sources.binary_search(last).is_err()) {
            let (here, index, mut nearer) = (self.distance(last), grid.frame.index(last), None);
            steps.for_each(last, |before, offset| {
                let is_settled = grid.open.get(before) && !self.buffers.unseen.get(before);
                if nearer.is_none()
                    && is_settled
                    && self.distance(before as u32).plus(C::of_move(grid, index, offset)) == here
                {
                    nearer = Some(before as u32);
                }
            });
            match nearer {
                Some(before) => {
                    self.buffers.unseen.set(before as usize, true);
                    way.push(before);
                }
                None => drop(way.pop()),
            }
        }
        Path::new(way.into_iter().rev().map(|position| grid.frame.cell(position)).collect(), self.distance(goal))
    }

    fn give_back(mut self) {
        let Buffers { unseen, keys, queue: touched, .. } = &mut self.buffers;
        if touched.len() == self.reached {
            for &position in &*touched {
                unseen.set(position as usize, true);
                keys[self.grid.frame.index(position)] = 0;
            }
            self.grid.give_back(self.buffers);
        }
    }
}

/// A sum that overflows is left to the general kernel, which knows whether that matters.
pub(super) fn distances<C: GridCost>(grid: &Grid, query: &Query<'_, C>) -> Answer<Distances<Cell, C>> {
    let Some(mut search) = Dijkstra::new(grid, query).transpose()? else { return Ok(None) };
    search.run(|_| false).map_err(|(limit, _)| limit)?;
    if search.overflowed {
        return Ok(None);
    }
    let (layout, touched) = (grid.shape().layout(), &search.buffers.queue);
    if touched.len() < search.reached {
        return Ok(Some(Distances::dense(layout, search.buffers.keys.into_iter().map(C::from_inverted).collect())));
    }
    let reached = touched.iter().map(|&position| (grid.frame.index(position) as u32, search.distance(position)));
    let distances = Distances::sparse(layout, reached);
    search.give_back();
    Ok(Some(distances))
}

pub(super) fn path<C: GridCost>(grid: &Grid, query: &Query<'_, C>, goals: &[Cell]) -> Answer<Option<Path<Cell, C>>> {
    let Some(mut search) = Dijkstra::new(grid, query).transpose()? else { return Ok(None) };
    let mut goals: Vec<_> = goals.iter().map(|&goal| grid.frame.position(goal) as u32).collect();
    goals.sort_unstable();
    let found = search.run(|position| goals.binary_search(&position).is_ok());
    let goal =
        found.map_err(|(limit, settled)| limit.at_least(settled.whole_steps().saturating_sub(u64::from(!C::EXACT))))?;
    if goal.is_none() && search.overflowed {
        return Ok(None);
    }
    let path = goal.map(|goal| search.trace(goal));
    search.give_back();
    Ok(Some(path))
}
