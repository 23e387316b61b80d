//! Connected components.

mod connect;
mod runs;
mod union_find;

use std::convert::Infallible;
use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

use self::connect::Connected;
use self::runs::{Runs, Span};
use super::lanes::{Lanes, on_lanes};
use super::{Cell, Grid};
use crate::ones::ones;
use crate::{Budget, Error, Limit, sys, threads};

/// About how many cells are labelled in one piece of work: a huge page of labels.
const PIECE_CELLS: usize = 1 << 19;

/// The groups of open cells that moves connect. Their labels count from 1, in the scan order of their first cells.
///
/// Sizes, bounds and labels are worked out when they are first asked for, so a count pays for none of them.
#[derive(Clone)]
pub struct Components {
    runs: Runs,
    connected: Connected,
    threads: usize,
    sizes: OnceLock<Vec<u64>>,
    bounds: OnceLock<Vec<RangeInclusive<Cell>>>,
    labels: OnceLock<Vec<u32>>,
}

impl Grid {
    /// Finds the connected components, under the grid's moves, corner rule, partitions and wrapping.
    ///
    /// It takes time about linear in the cells, and 4 to 8 bytes for each stretch of open cells along a row. With
    /// partitions, it takes 8 bytes a cell.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let sea = Grid::from_bytes(Shape::new(2, 4)?, &[1, 0, 0, 1, 1, 0, 1, 1])?;
    /// let islands = sea.components(&Budget::new())?;
    /// assert_eq!(islands.count(), 2);
    /// assert_eq!(islands.labels(), [1, 0, 0, 2, 1, 0, 2, 2]);
    /// assert_eq!(islands.bounds()[1], Cell::new(0, 2)..=Cell::new(1, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Stopped`]. Every open cell counts as a state. [`Error::Invalid`] if a grid with partitions wraps.
    pub fn components(&self, budget: &Budget<'_>) -> Result<Components, Error> {
        self.check_wrap()?;
        let limits = budget.limits();
        if limits.max_states() < self.shape().cell_count() as u64 {
            limits.check_states(self.open_count() as u64)?;
        }
        limits.check_memory(Runs::bytes(self))?;
        let runs = Runs::of(self);
        let connected = Connected::new(self, &runs, budget)?;
        let (sizes, bounds, labels) = Default::default();
        Ok(Components { runs, connected, threads: budget.thread_count(), sizes, bounds, labels })
    }
}

impl Components {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.connected.count
    }

    /// The number of cells in each, in the order of their labels.
    pub fn sizes(&self) -> &[u64] {
        self.sizes.get_or_init(|| self.find_sizes())
    }

    /// The smallest box round each, in the order of their labels: from its least layer, row and column to its greatest.
    /// A box does not wrap.
    pub fn bounds(&self) -> &[RangeInclusive<Cell>] {
        self.bounds.get_or_init(|| {
            let Ok(bounds) = self.find_bounds(|| Ok::<_, Infallible>(()));
            bounds
        })
    }

    /// As [`bounds`](Self::bounds), within a budget. The result is not kept for later calls.
    ///
    /// # Errors
    /// The limit that ran out.
    pub fn bounds_within(&self, budget: &Budget<'_>) -> Result<Vec<RangeInclusive<Cell>>, Limit> {
        let check = || budget.check_result(self.count().saturating_mul(size_of::<RangeInclusive<Cell>>()));
        check()?;
        self.find_bounds(check)
    }

    /// Each cell's label, or 0 for a wall: what `scipy.ndimage.label` gives.
    pub fn labels(&self) -> &[u32] {
        self.labels.get_or_init(|| self.find_labels())
    }

    /// The labels, without a copy.
    pub fn into_labels(mut self) -> Vec<u32> {
        self.labels.take().unwrap_or_else(|| self.find_labels())
    }

    /// The component of the cell at a position, from 0. `None` for a wall.
    pub(super) fn component_at(&self, position: usize) -> Option<usize> {
        self.runs.open.get(position).then(|| self.connected.component_of(self.runs.run_at(position)))
    }

    fn find_sizes(&self) -> Vec<u64> {
        let mut sizes = vec![0; self.count()];
        for lines in self.pieces() {
            self.for_each_stretch(lines, |component, _, length| sizes[component] += length as u64);
        }
        sizes
    }

    fn find_bounds<E>(&self, check: impl Fn() -> Result<(), E>) -> Result<Vec<RangeInclusive<Cell>>, E> {
        let mut bounds: Vec<RangeInclusive<Cell>> = Vec::with_capacity(self.count());
        let mut widen = |component: usize, first: Cell, length: usize| {
            let last = Cell { column: first.column + length - 1, ..first };
            let Some(bound) = bounds.get_mut(component) else { return bounds.push(first..=last) };
            let (least, most) = (bound.start(), bound.end());
            *bound = Cell::new_3d(least.layer, least.row.min(first.row), least.column.min(first.column))
                ..=Cell::new_3d(last.layer, most.row.max(last.row), most.column.max(last.column));
        };
        for lines in self.pieces() {
            check()?;
            self.for_each_stretch(lines, &mut widen);
        }
        Ok(bounds)
    }

    fn find_labels(&self) -> Vec<u32> {
        let shape = self.runs.frame.shape;
        let mut labels = sys::zeroed_vec(shape.cell_count());
        let pieces = self.pieces().zip(labels.chunks_mut(self.piece_lines() * shape.columns()));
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

    fn piece_lines(&self) -> usize {
        PIECE_CELLS.div_ceil(self.runs.frame.shape.columns())
    }

    fn pieces(&self) -> impl Iterator<Item = Range<usize>> + Send + use<> {
        let (lines, step) = (self.runs.frame.shape.lines(), self.piece_lines());
        (0..lines).step_by(step).map(move |first| first..lines.min(first + step))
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

impl fmt::Debug for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Components").field("count", &self.count()).finish_non_exhaustive()
    }
}
