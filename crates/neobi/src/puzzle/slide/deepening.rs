//! Iterative-deepening A* (Korf, "Depth-first iterative-deepening", 1985) over pattern databases.
//!
//! A round searches depth first for a solution of exactly one length, and turns back wherever a lower bound says that
//! the moves left will not do. Lengths go up by two, as parity allows no others.
//!
//! Invariant: moves are tried in a fixed order, so a round finds the first shortest solution in that order. The answer
//! is therefore the same with any databases and any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::pattern::{Cells, Entry, MAX_PATTERNS, Part, View};
use crate::puzzle::direction::{Direction, Shape};
use crate::threads::{self, lock};

/// The boards between two reports.
const REPORT_EVERY: u32 = 1 << 10;

/// The subtrees that a round is cut into, for each thread.
const SUBTREES_PER_THREAD: usize = 256;

/// How a round ended.
pub(super) enum Round {
    /// The cells that the blank visits, after the first.
    Solved(Vec<u8>),
    Exhausted,
    Interrupted,
}

/// A board in the search.
#[derive(Clone, Copy)]
pub(super) struct Position<const VIEWS: usize> {
    board: Cells,
    blank: u8,
    /// Where the blank was before, so that no move is undone at once.
    previous: u8,
    parts: [[Part; MAX_PATTERNS]; VIEWS],
    bounds: [u32; VIEWS],
}

impl<const VIEWS: usize> Position<VIEWS> {
    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u32 {
        self.bounds.into_iter().max().unwrap_or(0)
    }
}

/// What one move changes.
#[derive(Clone, Copy)]
struct Move<'a, const VIEWS: usize> {
    cell: u8,
    parts: [Part; VIEWS],
    entries: [Entry<'a>; VIEWS],
}

pub(super) struct Deepening<const VIEWS: usize> {
    views: [View; VIEWS],
    /// By the blank's cell and previous cell: how many ways lead on, and each one's direction and cell.
    ways: [[(u8, [(u8, u8); 4]); 16]; 16],
}

impl<const VIEWS: usize> Deepening<VIEWS> {
    pub fn new(shape: Shape, views: [View; VIEWS]) -> Self {
        let mut ways = [[(0, [(0, 0); 4]); 16]; 16];
        for (blank, ways) in ways.iter_mut().enumerate().take(shape.cells()) {
            let steps = Direction::ALL.map(|direction| shape.step(blank, direction));
            for previous in steps.into_iter().flatten().chain([blank]) {
                let (count, ways) = &mut ways[previous];
                for (direction, cell) in steps.into_iter().enumerate().filter(|&(_, cell)| cell != Some(previous)) {
                    let Some(cell) = cell else { continue };
                    ways[usize::from(*count)] = (direction as u8, cell as u8);
                    *count += 1;
                }
            }
        }
        Self { views, ways }
    }

    pub fn start(&self, board: Cells) -> Position<VIEWS> {
        let blank = board.iter().position(|&tile| tile == 0).expect("a board has a blank") as u8;
        let parts = View::parts(&self.views, &board, blank.into());
        let bounds = parts.map(|parts| parts.iter().map(|part| part.distance).sum());
        Position { board, blank, previous: blank, parts, bounds }
    }

    /// Looks for a solution of `length` moves, given that none is shorter.
    ///
    /// `report` is told of each number of boards expanded, and interrupts the round by returning `false`.
    pub fn round(
        &self,
        start: &Position<VIEWS>,
        length: u32,
        threads: usize,
        report: &(dyn Fn(u64) -> bool + Sync),
    ) -> Round {
        let mut subtrees = vec![(*start, Vec::new())];
        let mut left = length;
        while threads > 1 && left > 1 && subtrees.len() < threads * SUBTREES_PER_THREAD {
            subtrees = self.split(subtrees, left);
            left -= 1;
        }
        // The first subtree that did not come to nothing, and how it ended.
        let (first, outcome) = (AtomicUsize::new(usize::MAX), Mutex::new(Round::Exhausted));
        threads::for_each(threads, subtrees.into_iter().enumerate(), |(index, (mut position, mut cells))| {
            if first.load(Relaxed) < index {
                return;
            }
            let report = |boards| report(boards) && first.load(Relaxed) > index;
            let mut walk = Walk { cells: Vec::new(), unreported: 0, interrupted: !report(0), report: &report };
            let ended = self.descend(&mut position, left, &mut walk);
            report(walk.unreported.into());
            let mut outcome = lock(&outcome);
            if ended && first.fetch_min(index, Relaxed) > index {
                cells.extend(walk.cells.iter().rev());
                *outcome = if walk.interrupted { Round::Interrupted } else { Round::Solved(cells) };
            }
        });
        outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces each subtree with its children, in order.
    fn split(&self, subtrees: Vec<(Position<VIEWS>, Vec<u8>)>, left: u32) -> Vec<(Position<VIEWS>, Vec<u8>)> {
        let mut children = Vec::new();
        for (mut position, cells) in subtrees {
            self.any_child(&mut position, left, |child| {
                children.push((*child, [&cells[..], &[child.blank]].concat()));
                false
            });
        }
        children
    }

    /// Returns whether the walk has ended, by reaching the goal or by being interrupted.
    fn descend(&self, position: &mut Position<VIEWS>, left: u32, walk: &mut Walk) -> bool {
        walk.unreported += 1;
        if walk.unreported == REPORT_EVERY {
            walk.unreported = 0;
            walk.interrupted = !(walk.report)(REPORT_EVERY.into());
        }
        // A board is entered only if its bounds are within the moves left, and only the goal's are 0.
        if left == 0 || walk.interrupted {
            return true;
        }
        self.any_child(position, left, |child| {
            let cell = child.blank;
            let ended = self.descend(child, left - 1, walk);
            if ended {
                walk.cells.push(cell);
            }
            ended
        })
    }

    /// Visits each board one move on from which `left - 1` moves may do, until `visit` returns `true`.
    #[inline(always)]
    fn any_child(
        &self,
        at: &mut Position<VIEWS>,
        left: u32,
        mut visit: impl FnMut(&mut Position<VIEWS>) -> bool,
    ) -> bool {
        let (blank, bounds) = (usize::from(at.blank & 15), at.bounds);
        let (count, ways) = &self.ways[blank][usize::from(at.previous & 15)];
        // All the entries are asked for before any is read, so that the waits for memory overlap.
        let mut moves = [Move { cell: 0, parts: [Part::default(); VIEWS], entries: [Entry::NONE; VIEWS] }; 4];
        for (next, &(direction, cell)) in moves.iter_mut().zip(ways).take((*count).into()) {
            let tile = at.board[usize::from(cell & 15)];
            next.cell = cell;
            for (index, view) in self.views.iter().enumerate() {
                next.parts[index] = at.parts[index][view.pattern_of(tile)];
                next.entries[index] = view.slide(&mut next.parts[index], &at.board, tile, blank, direction.into());
            }
        }
        for next in moves.iter_mut().take((*count).into()) {
            let cell = usize::from(next.cell & 15);
            let tile = at.board[cell];
            let mut worst = 0;
            for (index, part) in next.parts.iter_mut().enumerate() {
                let others = bounds[index] - part.distance;
                part.settle(next.entries[index]);
                at.bounds[index] = others.wrapping_add(part.distance);
                worst = worst.max(at.bounds[index]);
            }
            if worst >= left {
                continue;
            }
            let mut exchange_parts = |at: &mut Position<VIEWS>| {
                for (index, view) in self.views.iter().enumerate() {
                    at.parts[index][view.pattern_of(tile)].exchange(&mut next.parts[index]);
                }
            };
            exchange_parts(at);
            (at.board[blank], at.board[cell], at.blank, at.previous) = (tile, 0, cell as u8, blank as u8);
            if visit(at) {
                return true;
            }
            (at.board[blank], at.board[cell]) = (0, tile);
            exchange_parts(at);
        }
        false
    }
}

/// One thread's way through a subtree.
struct Walk<'a> {
    /// Once the walk has ended, the cells that the blank visited, last first.
    cells: Vec<u8>,
    unreported: u32,
    interrupted: bool,
    report: &'a dyn Fn(u64) -> bool,
}
