//! A queue of cells over one bit a cell.
//!
//! Whether a neighbour is new cannot be predicted, so there is no branch on it: each may be written past the queue's
//! end, which moves only past the new ones.

use super::layers::Layers;
use super::neighbours::{Neighbours, ROOM};
use super::record::Record;
use crate::grid::bits::Bits;
use crate::grid::buffer_pool::Buffers;
use crate::grid::deltas::MoveDeltas;
use crate::grid::lanes::{SIDE, on_lanes};
use crate::grid::query::Sources;
use crate::grid::{Cell, Grid};

/// Tiles need a front of this many cells, and this many in a tile that has any.
const MIN_FRONT: usize = 48;
const MIN_CELLS_PER_TILE: f32 = 1.8;

/// Old layers are dropped from the queue once they fill this much of it.
const OLD_CELLS: usize = 1 << 11;

pub(super) struct CellQueue<'a> {
    grid: &'a Grid,
    /// The length of its `queue` is the capacity, and places past `tail` are unused.
    pub(super) buffers: Buffers,
    /// The front is `queue[head..tail]`.
    head: usize,
    tail: usize,
    /// Whether the queue begins with the sources and holds every cell since.
    keeps_all: bool,
}

impl<'a> CellQueue<'a> {
    pub(super) fn new(grid: &'a Grid, sources: Sources<'_>) -> Self {
        let mut cells = Self { grid, buffers: grid.borrow_buffers(), head: 0, tail: 0, keeps_all: true };
        sources.for_each(grid.shape(), |source| {
            if Bits::take(cells.buffers.unseen.words_mut(), grid.frame.position(source)) {
                cells.push(source);
            }
        });
        cells
    }

    pub(super) fn front(&self) -> &[u32] {
        &self.buffers.queue[self.head..self.tail]
    }

    /// Every cell reached, layer after layer, until old layers are forgotten.
    pub(super) fn reached(&self) -> &[u32] {
        &self.buffers.queue[..self.tail]
    }

    pub(super) fn forget_old_layers(&mut self) {
        self.keeps_all = false;
    }

    pub(super) fn replace_front(&mut self, front: impl Iterator<Item = Cell>) {
        (self.head, self.tail) = (0, 0);
        front.for_each(|cell| self.push(cell));
    }

    fn push(&mut self, cell: Cell) {
        if self.tail == self.buffers.queue.len() {
            grow(&mut self.buffers.queue);
        }
        self.buffers.queue[self.tail] = self.grid.frame.position(cell) as u32;
        self.tail += 1;
    }

    pub(super) fn bytes(&self) -> usize {
        self.buffers.unseen.bytes() + size_of_val(&self.buffers.queue[..])
    }

    /// Whether the front has enough cells in each tile. Cells that are near in the queue are near in the grid, so its
    /// start is a fair sample.
    pub(super) fn suits_tiles(&self) -> bool {
        let sample = &self.front()[..self.front().len().min(256)];
        if sample.len() < MIN_FRONT {
            return false;
        }
        let cells = sample.iter().map(|&position| self.grid.frame.cell(position));
        let mut tiles: Vec<_> = cells.map(|cell| (cell.layer, cell.row / SIDE, cell.column / SIDE)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        sample.len() as f32 >= MIN_CELLS_PER_TILE * tiles.len() as f32
    }

    /// Adds layers until `layers` or `record` has enough. The new front is not yet recorded.
    pub(super) fn advance(&mut self, layers: &mut Layers, record: &mut impl Record) {
        let steps = MoveDeltas::of(self.grid);
        if let Some(deltas) = steps.plain::<4>() {
            return self.advance_unrolled(layers, record, deltas);
        }
        if let Some(deltas) = steps.plain::<8>() {
            return self.advance_unrolled(layers, record, deltas);
        }
        self.advance_by(layers, record, steps.len(), |from, unseen, room| {
            let mut count = 0;
            steps.for_each(from, |to, _| {
                room[count] = to as u32;
                count += usize::from(Bits::take(unseen, to));
            });
            count
        });
    }

    fn advance_unrolled<const N: usize>(&mut self, layers: &mut Layers, record: &mut impl Record, deltas: [isize; N]) {
        let around = Neighbours::new(deltas, self.grid.frame.row_stride);
        on_lanes!(self.grid.isa, V => self.advance_by(layers, record, ROOM, #[inline(always)] |from, unseen, room| {
            around.take(from, unseen, room)
        }));
    }

    /// `expand` moves a cell's unseen neighbours to the start of a slice of `moves` places, and counts them.
    #[inline(always)]
    fn advance_by(
        &mut self,
        layers: &mut Layers,
        record: &mut impl Record,
        moves: usize,
        expand: impl Fn(u32, &mut [u64], &mut [u32]) -> usize,
    ) {
        let Buffers { unseen, queue: buffer, .. } = &mut self.buffers;
        let (unseen, mut queue) = (unseen.words_mut(), &mut buffer[..]);
        let (mut head, mut tail) = (self.head, self.tail);
        let max_old = if self.keeps_all { usize::MAX } else { OLD_CELLS };
        loop {
            if head > max_old {
                queue.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
            }
            let (end, depth) = (tail, layers.depth);
            for place in head..end {
                if tail + moves > queue.len() {
                    grow(buffer);
                    queue = buffer;
                }
                let (from, room) = (queue[place], &mut queue[tail..tail + moves]);
                let count = expand(from, unseen, room);
                record.cell(from, depth);
                record.children(from, &room[..count]);
                tail += count;
            }
            if record.is_done() {
                break;
            }
            let goes_on = layers.push((tail - end) as u64);
            head = if tail > end { end } else { head };
            if !goes_on {
                break;
            }
        }
        (self.head, self.tail) = (head, tail);
    }

    pub(super) fn give_back(mut self, reset: impl FnOnce(&mut Buffers, &[u32])) {
        if self.keeps_all {
            let queue = std::mem::take(&mut self.buffers.queue);
            queue[..self.tail].iter().for_each(|&position| self.buffers.unseen.set(position as usize, true));
            reset(&mut self.buffers, &queue[..self.tail]);
            self.grid.give_back(Buffers { queue, ..self.buffers });
        }
    }
}

#[cold]
fn grow(queue: &mut Vec<u32>) {
    queue.resize(queue.len() + queue.len() / 2 + 64, 0);
}
