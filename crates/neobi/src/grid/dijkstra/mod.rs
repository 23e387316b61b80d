//! The search of a grid with costs: Dijkstra's method (1959), with Dial's buckets (1969) where the costs allow.
//!
//! Towards known goals it is A* (Hart, Nilsson and Raphael 1968): a cell waits by its *total*, which is its distance
//! plus an estimate of the rest. No move lowers the total, so a cell's distance is final when its turn comes.

mod locality;
mod prefilter;
mod sorted_queue;
mod waiting;

use self::locality::{MIN_ORDERED_BATCH, order_by_position, prefetch_around};
use self::prefilter::Prefilter;
use self::waiting::Waiting;
use crate::grid::bits::Bits;
use crate::grid::buffer_pool::Buffers;
use crate::grid::costs::GridCost;
use crate::grid::deltas::MoveDeltas;
use crate::grid::lanes::{Lanes, on_lanes};
use crate::grid::query::Query;
use crate::grid::route::Estimate;
use crate::grid::{Cell, Grid};
use crate::ones::ones;
use crate::search::{Answer, Method};
use crate::{Distances, Limit, Path, Progress, sys};

const LOOK_AHEAD: usize = 8;
const CELLS_PER_CHECK: usize = 1 << 12;

/// An estimate rules out too few cells once totals are this many times what it gave for the sources.
const MAX_UNDERESTIMATE: f64 = 4.0;

/// A cell takes as long as tiles take for this many.
const CELL_COST: u64 = 16;

struct Dijkstra<'a, C> {
    grid: &'a Grid,
    query: &'a Query<'a, C>,
    /// `unseen` holds the cells that are not settled, and `keys` each cell's distance, inverted so that 0 is none.
    /// `queue` lists the cells that have a distance, if they are few.
    buffers: Buffers,
    reached: usize,
    /// How many cells it may reach and still reset its buffers cell by cell.
    few: usize,
    overflowed: bool,
}

impl<'a, C: GridCost> Dijkstra<'a, C> {
    fn new(grid: &'a Grid, query: &'a Query<'a, C>, method: Method) -> Option<Result<Self, Limit>> {
        // The general kernel hashes, so it may still finish within a limit that has no room for these arrays.
        query.budget.limits().check_memory(Self::array_bytes(grid)).ok()?;
        query.budget.announce(method);
        let mut buffers = grid.borrow_buffers();
        if buffers.keys.is_empty() {
            buffers.keys = sys::try_zeroed_vec(grid.shape().cell_count())?;
        }
        buffers.queue.clear();
        let few = (grid.shape().cell_count() / 64).max(1 << 11);
        Some(query.budget.limits().check_time().map(|()| Self {
            grid,
            query,
            buffers,
            reached: 0,
            few,
            overflowed: false,
        }))
    }

    fn array_bytes(grid: &Grid) -> usize {
        grid.shape().cell_count() * size_of::<u64>() + 2 * grid.open.bytes()
    }

    #[inline(always)]
    fn distance(&self, position: u32) -> C {
        C::from_inverted(self.buffers.keys[self.grid.frame.index(position)])
    }

    /// Gives each source its distance and its place in `waiting`. Returns the least of their totals.
    fn start(&mut self, waiting: &mut Waiting, total: &dyn Fn(u32, C) -> C) -> C {
        let (frame, Buffers { keys, queue: touched, .. }, mut least) =
            (self.grid.frame, &mut self.buffers, C::UNREACHED);
        self.query.sources.for_each(frame.shape, |source| {
            if std::mem::replace(&mut keys[frame.shape.index_inside(source)], C::ZERO.inverted()) == 0 {
                let position = frame.position(source) as u32;
                let total = total(position, C::ZERO);
                self.reached += 1;
                touched.extend((self.reached <= self.few).then_some(position));
                waiting.push_first(position, total);
                least = if total < least { total } else { least };
            }
        });
        least
    }

    /// Settles cells until none is left, or until it has come to the nearest of `goals`, which ascend. It may also pause
    /// once totals pass `pause_at`, and leave cells waiting.
    fn run(
        &mut self,
        waiting: &mut Waiting,
        goals: &[u32],
        total: impl Fn(u32, C) -> C,
        pause_at: f64,
    ) -> Result<Option<u32>, (Limit, C)> {
        on_lanes!(self.grid.isa, V => self.settle::<V>(waiting, goals, total, pause_at))
    }

    #[inline(always)]
    fn settle<V: Lanes>(
        &mut self,
        waiting: &mut Waiting,
        goals: &[u32],
        total: impl Fn(u32, C) -> C,
        pause_at: f64,
    ) -> Result<Option<u32>, (Limit, C)> {
        let (grid, budget, few) = (self.grid, self.query.budget, self.few);
        let (steps, frame, max_depth) = (MoveDeltas::of(grid), grid.frame, self.query.max_depth);
        let (prefilter, mut batch, mut spare, mut unchecked) = (Prefilter::of::<C>(grid), Vec::new(), Vec::new(), 0);
        let Buffers { unseen, keys, queue: touched, .. } = &mut self.buffers;
        waiting.begin();
        while waiting.next_batch(&mut batch) {
            let found = batch.iter().copied().filter(|position| goals.binary_search(position).is_ok());
            if !goals.is_empty()
                && let Some(goal) = found.max_by_key(|&goal| keys[frame.index(goal)])
            {
                return Ok(Some(goal));
            }
            if batch.len() >= MIN_ORDERED_BATCH {
                order_by_position(&mut batch, &mut spare, unseen);
            }
            let mut least = C::UNREACHED;
            for (place, &from) in batch.iter().enumerate() {
                if let Some(later) = batch.get(place + LOOK_AHEAD).copied().or_else(|| waiting.upcoming(LOOK_AHEAD)) {
                    prefetch_around(grid, keys, unseen, later);
                }
                if !Bits::take(unseen.words_mut(), from as usize) {
                    continue;
                }
                let from_index = frame.index(from);
                let here = C::from_inverted(keys[from_index]);
                least = if here < least { here } else { least };
                let improving = prefilter.as_ref().filter(|prefilter| prefilter.covers(from_index)).map(
                    #[inline(always)]
                    |prefilter| {
                        (prefilter, prefilter.improving::<V>(from as usize, from_index, here.real(), keys, unseen))
                    },
                );
                macro_rules! relax {
                    ($to:expr, $index:expr, $offset:expr) => {{
                        let (to, index) = ($to as u32, $index);
                        let there = here.plus(C::of_checked_move(grid, from_index, index, $offset));
                        self.overflowed |= there == C::UNREACHED;
                        if there.inverted() > keys[index]
                            && let total = total(to, there)
                            && total <= max_depth
                        {
                            self.reached += usize::from(keys[index] == 0);
                            if self.reached <= few && keys[index] == 0 {
                                touched.push(to);
                            }
                            keys[index] = there.inverted();
                            waiting.push(to, total);
                        }
                    }};
                }
                let Some((prefilter, improving)) = improving else {
                    steps.for_each(
                        from,
                        #[inline(always)]
                        |to, offset| {
                            if unseen.get(to) {
                                relax!(to, frame.index(to as u32), offset);
                            }
                        },
                    );
                    continue;
                };
                for step in ones(improving).map(|bit| prefilter.step(bit)) {
                    let to = (from as usize).wrapping_add_signed(step.position_delta);
                    if steps.passes(from as usize, to, step.offset) {
                        relax!(to, from_index.wrapping_add_signed(step.index_delta), step.offset);
                    }
                }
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
                if total(batch[0], least).real() > pause_at {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// The nearest goal. With an `aim` it is A*, until the estimate proves too weak to pay for itself.
    fn find(&mut self, goals: &[u32], aim: Option<(&Estimate<'_>, (Waiting, f64))>) -> Result<Option<u32>, (Limit, C)> {
        let mut left = None;
        if let Some((estimate, (mut waiting, scale))) = aim {
            let total = |position, distance: C| distance.plus(C::from_real(scale * estimate.length(position)));
            let pause_at = MAX_UNDERESTIMATE * self.start(&mut waiting, &total).real();
            if let Some(goal) = self.run(&mut waiting, goals, total, pause_at)? {
                return Ok(Some(goal));
            }
            left = Some(waiting.into_positions());
        }
        let mut waiting = Waiting::new(self.grid);
        match left {
            None => drop(self.start(&mut waiting, &|_, distance| distance)),
            Some(left) if left.is_empty() => return Ok(None),
            // Settled cells have their true distances, so one order can go on from the other.
            Some(left) => {
                self.query.budget.announce(Method::GridDijkstra);
                left.into_iter().for_each(|position| waiting.push_first(position, self.distance(position)));
            }
        }
        self.run(&mut waiting, goals, |_, distance| distance, f64::INFINITY)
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
                    && self.distance(before as u32).plus(C::of_move(
                        grid,
                        grid.frame.index(before as u32),
                        index,
                        offset,
                    )) == here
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
    let Some(mut search) = Dijkstra::new(grid, query, Method::GridDijkstra).transpose()? else { return Ok(None) };
    search.find(&[], None).map_err(|(limit, _)| limit)?;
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

pub(super) fn path<C: GridCost>(
    grid: &Grid,
    query: &Query<'_, C>,
    goals: &[Cell],
    estimate: Option<&Estimate<'_>>,
) -> Answer<Option<Path<Cell, C>>> {
    let aim = estimate.and_then(|estimate| Some((estimate, Waiting::aimed(grid)?)));
    let method = if aim.is_some() { Method::GridAStar } else { Method::GridDijkstra };
    let Some(mut search) = Dijkstra::new(grid, query, method).transpose()? else { return Ok(None) };
    // The array is no part of this answer, so it is worth resetting after a longer search.
    search.few *= 8;
    let mut goals: Vec<_> = goals.iter().map(|&goal| grid.frame.position(goal) as u32).collect();
    goals.sort_unstable();
    let found = search.find(&goals, aim);
    let goal =
        found.map_err(|(limit, settled)| limit.at_least(settled.whole_steps().saturating_sub(u64::from(!C::EXACT))))?;
    if goal.is_none() && search.overflowed {
        return Ok(None);
    }
    if goal.is_none() {
        grid.reachability.add_failure(search.reached as u64 * CELL_COST);
    }
    let path = goal.map(|goal| search.trace(goal));
    search.give_back();
    Ok(Some(path))
}
