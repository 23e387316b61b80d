//! Connected components.

mod by_value;
mod components;
mod connect;
mod paint_values;
mod runs;
mod union_find;
mod value_bands;

use std::ops::Range;

pub use self::components::Components;
use self::connect::Connected;
use self::runs::{Runs, Span};
use super::lanes::{Lanes, on_lanes};
use super::{Cell, Grid, Shape};
use crate::ones::ones;
use crate::{Budget, Limit, sys, threads};

/// About how many cells are labelled in one piece of work: a huge page of labels.
const PIECE_CELLS: usize = 1 << 19;

/// The lines of each piece of work.
fn pieces(shape: Shape) -> impl Iterator<Item = Range<usize>> + Send {
    let (lines, step) = (shape.lines(), PIECE_CELLS.div_ceil(shape.columns()));
    (0..lines).step_by(step).map(move |first| first..lines.min(first + step))
}

/// The components of a grid that is not by value.
#[derive(Clone)]
struct Islands {
    runs: Runs,
    connected: Connected,
    threads: usize,
}

impl Islands {
    fn new(grid: &Grid, budget: &Budget<'_>) -> Result<Self, Limit> {
        budget.limits().check_memory(Runs::bytes(grid))?;
        let runs = Runs::of(grid);
        let connected = Connected::new(grid, &runs, budget)?;
        Ok(Self { runs, connected, threads: budget.thread_count() })
    }

    fn count(&self) -> usize {
        self.connected.count
    }

    /// The component of the cell at a position, from 0. `None` for a wall.
    fn component_at(&self, position: usize) -> Option<usize> {
        self.runs.open.get(position).then(|| self.connected.component_of(self.runs.run_at(position)))
    }

    fn find_labels(&self) -> Vec<u32> {
        let shape = self.runs.frame.shape;
        let mut labels = sys::zeroed_vec(shape.cell_count());
        let pieces = pieces(shape).zip(labels.chunks_mut(PIECE_CELLS.next_multiple_of(shape.columns())));
        threads::for_each(self.threads, pieces, |(lines, out)| {
            let (first_run, run_labels) = self.labels_of_runs(&lines);
            on_lanes!(self.runs.isa, V => {
                for (start, row) in self.line_starts(lines).zip(out.chunks_mut(shape.columns())) {
                    for (place, out) in row.chunks_mut(64).enumerate() {
                        let span = self.runs.span_of_row(Cell { column: 64 * place, ..start });
                        paint::<V>(span, &run_labels[span.before - first_run..], out);
                    }
                }
            });
        });
        labels
    }

    /// Gives the component (from 0), first cell and length of stretches that cover the open cells of `lines`, in
    /// scan order.
    fn for_each_stretch(&self, lines: Range<usize>, mut visit: impl FnMut(usize, Cell, usize)) {
        let (first_run, run_labels) = self.labels_of_runs(&lines);
        on_lanes!(self.runs.isa, V => {
            for start in self.line_starts(lines) {
                for column in (0..self.runs.frame.shape.columns()).step_by(64) {
                    let span = self.runs.span_of_row(Cell { column, ..start });
                    for bit in ones(span.starts | span.open & 1) {
                        let length = 1 + ((span.open & !span.starts) >> bit >> 1).trailing_ones() as usize;
                        let label = run_labels[span.run_at(bit) - first_run];
                        visit(label as usize - 1, Cell { column: column + bit, ..start }, length);
                    }
                }
            }
        });
    }

    fn line_starts(&self, lines: Range<usize>) -> impl Iterator<Item = Cell> + use<> {
        let shape = self.runs.frame.shape;
        let next = move |&Cell { layer, row, .. }: &Cell| {
            Some(if row + 1 < shape.rows() { Cell::new_3d(layer, row + 1, 0) } else { Cell::new_3d(layer + 1, 0, 0) })
        };
        std::iter::successors(Some(shape.cell_inside(lines.start * shape.columns())), next).take(lines.len())
    }

    /// A run before those of `lines`, and the labels from it on, with spare places for [`paint`] to read.
    fn labels_of_runs(&self, lines: &Range<usize>) -> (usize, Vec<u32>) {
        let (frame, shape) = (&self.runs.frame, self.runs.frame.shape);
        let word_of = |index| frame.position(shape.cell_inside(index)) / 64;
        let first = self.runs.before_word(word_of(lines.start * shape.columns()));
        let last = self.runs.before_word(word_of(lines.end * shape.columns() - 1) + 1);
        let mut labels = Vec::with_capacity(last - first + 1 + SPARE_LABELS);
        self.connected.extend_labels(first..last + 1, &mut labels);
        labels.extend([0; SPARE_LABELS]);
        (first, labels)
    }
}

const SPARE_LABELS: usize = 64 + 8;

/// Labels the cells of a span in `out`, which holds zeros. `labels` begins with the last run that starts before it.
#[inline(always)]
fn paint<V: Lanes>(span: Span, labels: &[u32], out: &mut [u32]) {
    let span = Span { before: 0, ..span };
    if span.open == 0 {
        return;
    }
    let Ok(out) = <&mut [u32; 64]>::try_from(&mut *out) else {
        return ones(span.open).for_each(|bit| out[bit] = labels[span.run_at(bit)]);
    };
    if span.open == u64::MAX && span.starts <= 1 {
        return out.fill(labels[span.starts as usize]);
    }
    let labels = &labels[..SPARE_LABELS];
    for (byte, out) in out.as_chunks_mut().0.iter_mut().enumerate() {
        let nearby = labels[span.run_at(8 * byte)..].first_chunk().expect("there are spare labels");
        *out = V::paint((span.open >> (8 * byte)) as u8, (span.starts >> (8 * byte)) as u8, nearby);
    }
}
