//! A grid's components, and what can be asked of them.

use std::convert::Infallible;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::by_value::Labelled;
use super::{Islands, PIECE_CELLS, pieces};
use crate::grid::bits::Frame;
use crate::grid::{Cell, Grid, Order};
use crate::{Budget, Error, Limit, threads};

/// The groups of open cells that moves connect. Their labels count from 1, in the scan order of their first cells.
///
/// Sizes, bounds, centroids and labels are worked out when they are first asked for, so a count pays for none of them.
#[derive(Clone)]
pub struct Components {
    frame: Frame,
    found: Found,
    count: usize,
    sizes: OnceLock<Vec<u64>>,
    bounds: OnceLock<Vec<RangeInclusive<Cell>>>,
    centroids: OnceLock<Vec<[f64; 3]>>,
    labels: OnceLock<Vec<u32>>,
}

#[derive(Clone)]
enum Found {
    /// With the new label for each of its own, if some were dropped.
    Islands(Box<Islands>, Option<Vec<u32>>),
    Regions(Labelled),
}

impl Grid {
    /// Finds the connected components, under the grid's moves, corner rule, partitions, values and wrapping.
    ///
    /// It takes time about linear in the cells, and 4 to 8 bytes for each stretch of joined cells along a row. With
    /// partitions, it takes 8 bytes a cell. By value it takes 24 a cell with partitions, a knight or a corner rule.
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
    /// assert_eq!(islands.centroids()[0], [0.0, 0.5, 0.0]);
    /// assert_eq!(islands.with_min_size(3).labels(), [0, 0, 0, 1, 0, 0, 1, 1]);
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
        let (count, found) = match &self.values {
            Some(values) => Labelled::new(self, values, budget).map(|found| (found.count, Found::Regions(found)))?,
            None => Islands::new(self, budget).map(|found| (found.count(), Found::Islands(found.into(), None)))?,
        };
        Ok(Components::new(self.frame, found, count))
    }
}

impl Components {
    fn new(frame: Frame, found: Found, count: usize) -> Self {
        let (sizes, bounds, centroids, labels) = Default::default();
        Self { frame, found, count, sizes, bounds, centroids, labels }
    }

    /// Drops the components of fewer than `cells` cells, which get the label 0. The others are numbered anew, in the same
    /// order. It takes as long as [`sizes`](Self::sizes), unless `cells` is 0 or 1.
    #[must_use]
    pub fn with_min_size(mut self, cells: u64) -> Self {
        if cells <= 1 {
            return self;
        }
        let sizes = self.sizes.take().unwrap_or_else(|| self.find_sizes());
        let (mut kept, mut new_labels) = (Vec::new(), vec![0]);
        for size in sizes {
            kept.extend((size >= cells).then_some(size));
            new_labels.push(if size >= cells { kept.len() as u32 } else { 0 });
        }
        match &mut self.found {
            Found::Islands(_, labels @ None) => *labels = Some(new_labels),
            Found::Islands(_, Some(labels)) | Found::Regions(Labelled { labels, .. }) => renumber(labels, &new_labels),
        }
        Self { count: kept.len(), sizes: kept.into(), ..Self::new(self.frame, self.found, 0) }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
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
    #[doc(hidden)]
    pub fn bounds_within(&self, budget: &Budget<'_>) -> Result<Vec<RangeInclusive<Cell>>, Limit> {
        let check = || budget.check_result(self.count().saturating_mul(size_of::<RangeInclusive<Cell>>()));
        check()?;
        self.find_bounds(check)
    }

    /// The mean layer, row and column of each one's cells, in the order of their labels. It ignores spacing and wrapping.
    pub fn centroids(&self) -> &[[f64; 3]] {
        self.centroids.get_or_init(|| {
            // Twice the sums, which are whole.
            let mut sums = vec![[0_u64; 3]; self.count];
            self.for_each_stretch(|component, first, last| {
                let ends = [first.layer + last.layer, first.row + last.row, first.column + last.column];
                sums[component].iter_mut().zip(ends).for_each(|(sum, ends)| *sum += ends as u64 * length(first, last));
            });
            sums.into_iter()
                .zip(self.sizes())
                .map(|(sums, &size)| sums.map(|sum| sum as f64 / (2 * size) as f64))
                .collect()
        })
    }

    /// Each cell's label, or 0 for a wall: what `scipy.ndimage.label` gives.
    pub fn labels(&self) -> &[u32] {
        self.labels.get_or_init(|| self.find_labels())
    }

    /// The labels, without a copy.
    pub fn into_labels(mut self) -> Vec<u32> {
        self.labels.take().unwrap_or_else(|| self.find_labels())
    }

    /// The same labels, in the order of memory that is fastest to write: that of the array which was given to
    /// [`Grid::by_value`], unless cells were opened or closed since, and otherwise scan order.
    pub fn into_stored_labels(self) -> (Vec<u32>, Order) {
        match &self.found {
            Found::Regions(found) => (found.stored_labels(|label| label), found.regions.order),
            Found::Islands(..) => (self.into_labels(), Order::RowMajor),
        }
    }

    /// As [`into_stored_labels`](Self::into_stored_labels), in half the memory. `None` if there are too many for that.
    #[doc(hidden)]
    pub fn into_short_labels(self) -> Option<(Vec<u16>, Order)> {
        u16::try_from(self.count).ok()?;
        Some(match &self.found {
            Found::Regions(found) => (found.stored_labels(|label| label as u16), found.regions.order),
            Found::Islands(..) => (self.into_labels().iter().map(|&label| label as u16).collect(), Order::RowMajor),
        })
    }

    /// The component of the cell at a position, from 0, if none was dropped. `None` for a wall.
    pub(in crate::grid) fn component_at(&self, position: usize) -> Option<usize> {
        match &self.found {
            Found::Islands(found, _) => found.component_at(position),
            Found::Regions(found) => (found.label_of(self.frame.cell(position as u32)) as usize).checked_sub(1),
        }
    }

    fn find_labels(&self) -> Vec<u32> {
        match &self.found {
            Found::Islands(found, new_labels) => {
                let mut labels = found.find_labels();
                if let Some(new_labels) = new_labels {
                    threads::for_each(found.threads, labels.chunks_mut(PIECE_CELLS), |piece| {
                        renumber(piece, new_labels);
                    });
                }
                labels
            }
            Found::Regions(found) => found.labels(),
        }
    }

    fn find_sizes(&self) -> Vec<u64> {
        let mut sizes = vec![0; self.count];
        self.for_each_stretch(|component, first, last| sizes[component] += length(first, last));
        sizes
    }

    fn find_bounds<E>(&self, check: impl Fn() -> Result<(), E>) -> Result<Vec<RangeInclusive<Cell>>, E> {
        let mut bounds = vec![Cell::new_3d(usize::MAX, usize::MAX, usize::MAX)..=Cell::default(); self.count];
        self.try_for_each_stretch(check, |component, first, last| {
            let (least, most) = (bounds[component].start(), bounds[component].end());
            bounds[component] =
                Cell::new_3d(least.layer.min(first.layer), least.row.min(first.row), least.column.min(first.column))
                    ..=Cell::new_3d(most.layer.max(last.layer), most.row.max(last.row), most.column.max(last.column));
        })?;
        Ok(bounds)
    }

    fn for_each_stretch(&self, visit: impl FnMut(usize, Cell, Cell)) {
        let Ok(()) = self.try_for_each_stretch(|| Ok::<_, Infallible>(()), visit);
    }

    /// Gives the component (from 0), first cell and last cell of straight stretches that cover the labelled cells.
    fn try_for_each_stretch<E>(
        &self,
        check: impl Fn() -> Result<(), E>,
        mut visit: impl FnMut(usize, Cell, Cell),
    ) -> Result<(), E> {
        match &self.found {
            Found::Islands(found, new_labels) => pieces(self.frame.shape).try_for_each(|lines| {
                check()?;
                found.for_each_stretch(lines, |component, first, length| {
                    let label = new_labels.as_ref().map_or(component + 1, |labels| labels[component + 1] as usize);
                    if label > 0 {
                        visit(label - 1, first, Cell { column: first.column + length - 1, ..first });
                    }
                });
                Ok(())
            }),
            Found::Regions(found) => pieces(found.regions.stored)
                .try_for_each(|lines| check().map(|()| found.for_each_stretch(lines, &mut visit))),
        }
    }
}

/// The cells of a straight stretch.
#[inline(always)]
fn length(first: Cell, last: Cell) -> u64 {
    (1 + (last.layer - first.layer) + (last.row - first.row) + (last.column - first.column)) as u64
}

fn renumber(labels: &mut [u32], new_labels: &[u32]) {
    labels.iter_mut().for_each(|label| *label = new_labels[*label as usize]);
}

impl fmt::Debug for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Components").field("count", &self.count()).finish_non_exhaustive()
    }
}
