//! Iterative-deepening A* (Korf, "Depth-first iterative-deepening", 1985) over pattern databases.
//!
//! A round searches depth first for a solution of exactly one length, and turns back wherever a lower bound says that
//! the moves left are too few. Lengths go up by two, as parity allows no others. Nearly every look-up misses the cache,
//! so the search goes down with a batch of boards at a time, whose waits for memory overlap.
//!
//! Invariant: moves are tried in a fixed order, and batches keep it, so a round finds the first shortest solution in
//! that order. The answer is therefore the same with any databases and any number of threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::database::{Cells, DatabaseSum, Entry, MAX_PATTERNS, PatternState};
use crate::isa::Isa;
use crate::puzzle::rectangle::{Direction, Rectangle};
use crate::threads::{self, lock};

/// The most boards that are expanded together.
const BATCH: usize = 32;

/// Wide batches waste work in a round that ends early, so they start at this size, and gain a board for every
/// `BOARDS_PER_WIDENING` that the round has taken.
const FIRST_BATCH: usize = 3;
const BOARDS_PER_WIDENING: usize = 128;

/// Room for the moves out of a batch, and a power of two.
const MOVES: usize = 4 * BATCH;

/// The boards between two reports.
const REPORT_EVERY: usize = 1 << 10;

/// The batches that a round is cut into, for each thread.
const BATCHES_PER_THREAD: usize = 8;

/// How a round ended.
pub(super) enum Round {
    /// The cells that the blank visits, after the first.
    Solved(Vec<u8>),
    Exhausted,
    Interrupted,
}

/// A board in the search. No solution on 16 cells is as long as 256 moves.
#[derive(Clone, Copy)]
pub(super) struct Position<const SUMS: usize> {
    fields: [[u64; MAX_PATTERNS]; SUMS],
    board: Cells,
    distances: [[u8; MAX_PATTERNS]; SUMS],
    bounds: [u8; SUMS],
    blank: u8,
    /// Where the blank was before, so that no move is undone at once.
    previous: u8,
    /// Where the board before is on the stack.
    parent: u32,
}

impl<const SUMS: usize> Position<SUMS> {
    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u32 {
        self.bounds.into_iter().max().unwrap_or(0).into()
    }
}

/// What one move changes.
#[derive(Clone, Copy)]
struct PendingMove<'a, const SUMS: usize> {
    parts: [PatternState; SUMS],
    entries: [Entry<'a>; SUMS],
    bounds: [u8; SUMS],
    patterns: [u8; SUMS],
    /// The board's place in its batch.
    from: u8,
    cell: u8,
}

/// One thread's depth-first search of a part of the tree.
struct DepthFirst<'a, const SUMS: usize> {
    /// At each depth, the children of the batch that is being searched one move higher.
    stack: Vec<Position<SUMS>>,
    moves: [PendingMove<'a, SUMS>; MOVES],
    unreported: usize,
    /// The size of a batch, times `BOARDS_PER_WIDENING`.
    width: usize,
}

impl<const SUMS: usize> DepthFirst<'_, SUMS> {
    fn new(roots: &[Position<SUMS>]) -> Self {
        let (parts, entries) = ([PatternState::default(); SUMS], [Entry::NONE; SUMS]);
        let unused = PendingMove { parts, entries, bounds: [0; SUMS], patterns: [0; SUMS], from: 0, cell: 0 };
        let mut stack = Vec::with_capacity(32 * BATCH);
        stack.extend_from_slice(roots);
        Self { stack, moves: [unused; MOVES], unreported: 0, width: FIRST_BATCH.max(roots.len()) * BOARDS_PER_WIDENING }
    }

    /// Adds the cells of the last `moves` moves to the board at `index`, last first, and gives the board before them.
    fn trace(&self, mut index: usize, moves: u32, cells: &mut Vec<u8>) -> usize {
        for _ in 0..moves {
            cells.push(self.stack[index].blank);
            index = self.stack[index].parent as usize;
        }
        index
    }
}

/// Why a thread's search ended early.
enum End {
    /// The goal is at this place on the stack.
    Goal(usize),
    Interrupted,
}

pub(super) struct Deepening<const SUMS: usize> {
    sums: [DatabaseSum; SUMS],
    /// By the blank's cell and previous cell: how many ways lead on, and for each, four times its cell plus its direction.
    ways: [[(u8, [u8; 4]); 16]; 16],
}

impl<const SUMS: usize> Deepening<SUMS> {
    pub fn new(shape: Rectangle, sums: [DatabaseSum; SUMS]) -> Self {
        let mut ways = [[(0, [0; 4]); 16]; 16];
        for (blank, ways) in ways.iter_mut().enumerate().take(shape.cells()) {
            let steps = Direction::ALL.map(|direction| shape.step(blank, direction));
            for previous in steps.into_iter().flatten().chain([blank]) {
                let (count, ways) = &mut ways[previous];
                for (direction, cell) in steps.into_iter().enumerate().filter(|&(_, cell)| cell != Some(previous)) {
                    let Some(cell) = cell else { continue };
                    ways[usize::from(*count)] = (4 * cell + direction) as u8;
                    *count += 1;
                }
            }
        }
        Self { sums, ways }
    }

    pub fn start(&self, board: Cells) -> Position<SUMS> {
        let blank = board.iter().position(|&tile| tile == 0).expect("a board has a blank") as u8;
        let parts = DatabaseSum::parts(&self.sums, &board, blank.into());
        let distances = parts.map(|parts| parts.map(|part| part.distance as u8));
        let (fields, bounds) =
            (parts.map(|parts| parts.map(|part| part.fields)), distances.map(|own| own.iter().sum()));
        Position { fields, board, distances, bounds, blank, previous: blank, parent: 0 }
    }

    /// Looks for a solution of `length` moves, given that none is shorter.
    ///
    /// `report` is told of each number of boards expanded, and interrupts the round by returning `false`.
    pub fn round(
        &self,
        start: &Position<SUMS>,
        length: u32,
        threads: usize,
        report: &(dyn Fn(u64) -> bool + Sync),
    ) -> Round {
        // The top of the tree is searched breadth first, until it is wide enough to share.
        let (mut top, mut level, mut left) = (DepthFirst::new(&[*start]), 0..1, length);
        while threads > 1 && left > 1 && (1..threads * BATCHES_PER_THREAD * BATCH).contains(&level.len()) {
            batches(level.clone(), BATCH).for_each(|batch| self.expand(&mut top, batch, left));
            (level, left) = (level.end..top.stack.len(), left - 1);
        }
        report(top.unreported as u64);

        // The first batch that was not exhausted, and how it ended.
        let (first, outcome) = (AtomicUsize::new(usize::MAX), Mutex::new(Round::Exhausted));
        threads::for_each(threads.min(level.len().div_ceil(BATCH)), batches(level, BATCH), |batch| {
            if first.load(Relaxed) < batch.start {
                return;
            }
            let report = |boards| report(boards) && first.load(Relaxed) > batch.start;
            let mut walk = DepthFirst::new(&top.stack[batch.clone()]);
            let end = if report(0) { self.descend(&mut walk, 0, left, &report) } else { Some(End::Interrupted) };
            report(walk.unreported as u64);
            let ended = match end {
                None => return,
                Some(End::Interrupted) => Round::Interrupted,
                Some(End::Goal(goal)) => {
                    let mut cells = Vec::with_capacity(length as usize);
                    top.trace(batch.start + walk.trace(goal, left, &mut cells), length - left, &mut cells);
                    cells.reverse();
                    Round::Solved(cells)
                }
            };
            let mut outcome = lock(&outcome);
            if first.fetch_min(batch.start, Relaxed) > batch.start {
                *outcome = ended;
            }
        });
        outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Searches below the boards from `first` to the top of the stack.
    fn descend<'a>(
        &'a self,
        walk: &mut DepthFirst<'a, SUMS>,
        first: usize,
        left: u32,
        report: &dyn Fn(u64) -> bool,
    ) -> Option<End> {
        let end = walk.stack.len();
        // A board is entered only if its bounds are within the moves left, and only the goal's are 0.
        if left == 0 && first < end {
            return Some(End::Goal(first));
        }
        batches(first..end, BATCH.min(walk.width / BOARDS_PER_WIDENING)).find_map(|batch| {
            if walk.unreported >= REPORT_EVERY && !report(std::mem::take(&mut walk.unreported) as u64) {
                return Some(End::Interrupted);
            }
            walk.stack.truncate(end);
            self.expand(walk, batch, left);
            self.descend(walk, end, left - 1, report)
        })
    }

    /// Pushes each board one move on from the `batch` whose lower bound is at most `left - 1`.
    fn expand<'a>(&'a self, walk: &mut DepthFirst<'a, SUMS>, batch: Range<usize>, left: u32) {
        walk.unreported += batch.len();
        walk.width = walk.width.saturating_add(batch.len());
        Isa::best().vectorised(
            #[inline(always)]
            || {
                let boards = &walk.stack[batch.clone()];
                let count = self.look_up(boards, &mut walk.moves);
                let (mut kept, mut kept_count) = ([0; MOVES], 0);
                for (index, next) in walk.moves[..count].iter_mut().enumerate() {
                    kept[kept_count % MOVES] = index as u8;
                    kept_count += usize::from(u32::from(next.settle()) < left);
                }
                for &index in &kept[..kept_count] {
                    walk.moves[usize::from(index) % MOVES].make(&mut walk.stack, batch.start);
                }
            },
        );
    }

    /// Lists the moves out of `boards`, prefetches their entries, and counts them. No branch depends on a board.
    #[inline(always)]
    fn look_up<'a>(&'a self, boards: &[Position<SUMS>], moves: &mut [PendingMove<'a, SUMS>; MOVES]) -> usize {
        let (mut ways, mut owners, mut count) = ([0; MOVES + 4], [0; MOVES + 4], 0);
        for (at, from) in boards.iter().zip(0..) {
            let (more, own) = &self.ways[usize::from(at.blank & 15)][usize::from(at.previous & 15)];
            ways[count..count + 4].copy_from_slice(own);
            owners[count..count + 4].fill(from);
            count += usize::from(*more);
        }
        for ((next, &way), &from) in moves[..count].iter_mut().zip(&ways).zip(&owners) {
            let (at, cell) = (&boards[usize::from(from)], way / 4);
            let tile = at.board[usize::from(cell & 15)];
            (next.from, next.cell, next.bounds) = (from, cell, at.bounds);
            for (index, sum) in self.sums.iter().enumerate() {
                let pattern = sum.pattern_of(tile);
                let mut part =
                    PatternState { fields: at.fields[index][pattern], distance: at.distances[index][pattern].into() };
                next.entries[index] = sum.slide(&mut part, &at.board, tile, at.blank.into(), way.into());
                (next.parts[index], next.patterns[index]) = (part, pattern as u8);
            }
        }
        count
    }
}

impl<const SUMS: usize> PendingMove<'_, SUMS> {
    /// Reads the entries, and gives the lower bound after the move.
    #[inline(always)]
    fn settle(&mut self) -> u8 {
        let mut worst = 0;
        for ((part, bound), entry) in self.parts.iter_mut().zip(&mut self.bounds).zip(self.entries) {
            let others = *bound - part.distance as u8;
            part.settle(entry);
            *bound = others + part.distance as u8;
            worst = worst.max(*bound);
        }
        worst
    }

    /// Pushes the board after the move, which is from the batch that begins at `first`.
    #[inline(always)]
    fn make(&self, stack: &mut Vec<Position<SUMS>>, first: usize) {
        let parent = first + usize::from(self.from);
        let (blank, tile) = (stack[parent].blank, stack[parent].board[usize::from(self.cell & 15)]);
        stack.push(stack[parent]);
        let Some(child) = stack.last_mut() else { return };
        for (index, part) in self.parts.iter().enumerate() {
            let pattern = usize::from(self.patterns[index]) % MAX_PATTERNS;
            (child.fields[index][pattern], child.distances[index][pattern]) = (part.fields, part.distance as u8);
        }
        (child.board[usize::from(blank & 15)], child.board[usize::from(self.cell & 15)]) = (tile, 0);
        (child.bounds, child.blank, child.previous, child.parent) = (self.bounds, self.cell, blank, parent as u32);
    }
}

fn batches(boards: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let (mut start, end) = (boards.start, boards.end);
    std::iter::from_fn(move || {
        let batch = start..end.min(start + size);
        start = batch.end;
        (!batch.is_empty()).then_some(batch)
    })
}
