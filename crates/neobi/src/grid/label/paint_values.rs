//! Turns the labels of a grid's runs by value into a label for each cell, or into stretches of cells.

use std::ops::Range;

use super::PIECE_CELLS;
use super::by_value::Labelled;
use crate::grid::lanes::{Isa, on_lanes};
use crate::grid::{Cell, Order};
use crate::ones::ones;
use crate::{sys, threads};

/// How many columns are turned into scan order together: a cache line of labels.
const STRIP: usize = 16;

impl Labelled {
    /// Writes the labels of the 64 places from one on. What follows them in `out` is overwritten too.
    #[inline(always)]
    fn paint<T: Copy>(&self, place: usize, out: &mut [T; 128], narrow: impl Fn(u32) -> T) {
        let (regions, mut run) = (&self.regions, self.regions.runs_before(place + 1));
        out[..64].fill(narrow(self.labels[run]));
        // Each run is painted as if it were 64 long, so nothing branches on its length.
        for bit in ones(regions.starts.window(place) & !1) {
            run += 1;
            out[bit..][..64].fill(narrow(self.labels[run]));
        }
    }

    /// The labels in the order in which the values lay.
    pub(super) fn stored_labels<T: bytemuck::Pod + Send>(&self, narrow: impl Fn(u32) -> T + Copy + Sync) -> Vec<T> {
        let mut labels = sys::zeroed_vec(self.regions.stored.cell_count());
        threads::for_each(self.threads, labels.chunks_mut(PIECE_CELLS).enumerate(), |(piece, out)| {
            on_lanes!(Isa::best(), V => for first in (0..out.len()).step_by(64) {
                let place = piece * PIECE_CELLS + first;
                match out[first..].first_chunk_mut() {
                    Some(room) => self.paint(place, room, narrow),
                    None => {
                        let mut room = [T::zeroed(); 128];
                        self.paint(place, &mut room, narrow);
                        out[first..].iter_mut().zip(&room[..64]).for_each(|(out, &label)| *out = label);
                    }
                }
            });
        });
        labels
    }

    /// The labels in scan order.
    pub(super) fn labels(&self) -> Vec<u32> {
        let (regions, stored) = (&*self.regions, self.regions.stored);
        if regions.order == Order::RowMajor {
            return self.stored_labels(|label| label);
        }
        // A slice is all the cells with one coordinate on the first axis, along which the runs lie.
        let (columns, slice) = (regions.order.turn_shape(stored).columns(), stored.lines());
        let mut labels = sys::zeroed_vec(stored.cell_count());
        threads::for_each(self.threads, labels.chunks_mut(64 * slice).enumerate(), |(piece, out)| {
            let mut strip = [[0; 128]; STRIP];
            on_lanes!(Isa::best(), V => for row in 0..slice / columns {
                for left in (0..columns).step_by(STRIP) {
                    let width = STRIP.min(columns - left);
                    for (column, room) in (left..).zip(&mut strip[..width]) {
                        self.paint((column * (slice / columns) + row) * stored.columns() + 64 * piece, room, |label| label);
                    }
                    for (along, out) in out.chunks_mut(slice).enumerate() {
                        out[row * columns + left..][..width].iter_mut().zip(&strip).for_each(|(out, room)| *out = room[along]);
                    }
                }
            });
        });
        labels
    }

    pub(super) fn label_of(&self, cell: Cell) -> u32 {
        self.labels[self.regions.runs_before(self.regions.place(cell) + 1)]
    }

    /// Gives the component (from 0), first cell and last cell of each open run in `lines`.
    pub(super) fn for_each_stretch(&self, lines: Range<usize>, mut visit: impl FnMut(usize, Cell, Cell)) {
        let (regions, stored) = (&*self.regions, self.regions.stored);
        let (mut room, mut line_end, mut start) = (Vec::new(), 0, Cell::default());
        let places = lines.start * stored.columns()..lines.end * stored.columns();
        on_lanes!(Isa::best(), V => {
            let labels = &self.labels[regions.runs_before(places.start) + 1..];
            for (ends, &label) in regions.starts_in(places, &mut room, |place| place).windows(2).zip(labels) {
                if ends[0] as usize >= line_end {
                    (start, line_end) = (stored.cell_inside(ends[0] as usize), ends[0] as usize + stored.columns());
                }
                let column = |place: u32| place as usize + stored.columns() - line_end;
                let cell = |place| regions.order.turn(Cell { column: column(place), ..start }, stored.is_3d());
                if label > 0 {
                    visit(label as usize - 1, cell(ends[0]), cell(ends[1] - 1));
                }
            }
        });
    }
}
