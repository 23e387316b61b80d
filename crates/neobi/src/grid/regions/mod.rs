//! Grids whose moves join only cells of equal value, such as segmentations.
//!
//! The values are kept as *runs*: stretches of equal cells along the axis that was contiguous in the array. So an array
//! in either order is read once, where it lies. A bit marks each run's first cell, and the run that holds a cell is found
//! by counting those bits.

mod scan;
mod walls;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::bits::{Bits, low_bits};
use super::moves::Offset;
use super::{Cell, Grid, GridError, Shape};

/// How the cells of an array lie in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Order {
    /// Scan order, in which the column changes fastest, as in C and by default in NumPy.
    #[default]
    RowMajor,
    /// The first axis changes fastest and the column slowest, as in Fortran, MATLAB and NIfTI.
    ColumnMajor,
}

/// A primitive integer type of up to 64 bits.
pub trait Integer: sealed::Sealed {}

mod sealed {
    pub trait Sealed: bytemuck::Pod + Send + Sync {}
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl sealed::Sealed for $integer {}
        impl Integer for $integer {}
    )*};
}

integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

/// The runs of an array, numbered from 1 in the order of memory. A cell's *place* is its index in that order.
#[derive(Debug)]
pub(super) struct Regions {
    pub(super) order: Order,
    /// The array's shape, with its axes in the order of memory.
    pub(super) stored: Shape,
    /// The places at which runs start. Each row of `stored` begins with one.
    pub(super) starts: Bits,
    /// For each word of `starts`, how many runs start before it.
    before: Vec<u32>,
    /// For each run, a number that is equal for equal values. All walls have the same.
    pub(super) classes: Vec<u32>,
    /// The class of the walls, if a cell is one.
    pub(super) wall: Option<u32>,
}

/// A grid's regions.
#[derive(Clone)]
pub(super) struct Values {
    pub(super) regions: Arc<Regions>,
    /// Whether the grid's walls are exactly the cells of the walls' class.
    pub(super) has_all_walls: bool,
}

impl Order {
    /// Reverses the axes of a cell, if this order does. Doing so twice changes nothing.
    #[inline(always)]
    pub(crate) fn turn(self, cell: Cell, is_3d: bool) -> Cell {
        match self {
            Self::RowMajor => cell,
            Self::ColumnMajor if is_3d => Cell::new_3d(cell.column, cell.row, cell.layer),
            Self::ColumnMajor => Cell::new(cell.column, cell.row),
        }
    }

    pub(crate) fn turn_shape(self, shape: Shape) -> Shape {
        let sides = self.turn(Cell::new_3d(shape.layers(), shape.rows(), shape.columns()), shape.is_3d());
        let turned = match shape.is_3d() {
            true => Shape::new_3d(sides.layer, sides.row, sides.column),
            false => Shape::new(sides.row, sides.column),
        };
        turned.expect("it has as many cells")
    }
}

impl Regions {
    #[inline(always)]
    pub(super) fn place(&self, cell: Cell) -> usize {
        self.stored.index_inside(self.order.turn(cell, self.stored.is_3d()))
    }

    /// The change of place that a move makes.
    pub(super) fn delta(&self, offset: Offset) -> isize {
        let units = [Cell::new_3d(usize::from(self.stored.is_3d()), 0, 0), Cell::new(1, 0), Cell::new(0, 1)];
        units.into_iter().zip(offset).map(|(unit, change)| self.place(unit) as isize * isize::from(change)).sum()
    }

    /// How many runs start before a place, which may be the end.
    #[inline(always)]
    pub(super) fn runs_before(&self, place: usize) -> usize {
        let earlier = self.starts.words()[place / 64] & ((1 << (place % 64)) - 1);
        self.before[place / 64] as usize + earlier.count_ones() as usize
    }

    /// The words of `starts`, and for each how many runs start before it.
    #[inline(always)]
    pub(super) fn counts(&self) -> (&[u64], &[u32]) {
        (self.starts.words(), &self.before[..self.starts.words().len()])
    }

    /// Writes `mark` of each start among `places`, and then of their end, to the beginning of `room`.
    #[inline(always)]
    pub(super) fn starts_in<'a>(
        &self,
        places: Range<usize>,
        room: &'a mut Vec<u32>,
        mark: impl Fn(u32) -> u32,
    ) -> &'a mut [u32] {
        let (runs, mut count) = (self.runs_before(places.end) - self.runs_before(places.start), 0);
        room.resize(room.len().max(runs + 64), 0);
        for first in places.clone().step_by(64) {
            let starts = self.starts.window(first) & low_bits((places.end - first).min(64));
            // Writing whole groups spares a branch on each bit.
            let mut later = starts;
            for group in room[count..count + 64].as_chunks_mut::<8>().0 {
                if later == 0 {
                    break;
                }
                for start in group {
                    *start = mark(first as u32 + later.trailing_zeros());
                    later &= later.wrapping_sub(1);
                }
            }
            count += starts.count_ones() as usize;
        }
        room[runs] = mark(places.end as u32);
        &mut room[..=runs]
    }

    #[inline(always)]
    pub(super) fn class_at(&self, place: usize) -> u32 {
        self.classes[self.runs_before(place + 1)]
    }

    /// The regions of a grid as it is now, whose walls are all the grid's. With `splits`, every cell is a run.
    pub(super) fn of_grid(grid: &Grid, splits: bool, threads: usize) -> Self {
        let (shape, wall) = (grid.shape(), u64::MAX);
        let value = |index: usize| match shape.cell_inside(index) {
            cell if !grid.is_open(cell) => wall,
            _ if splits => index as u64,
            cell => grid.class(cell).map_or(0, u64::from),
        };
        let values = |places: Range<usize>| Cow::Owned(places.map(value).collect());
        scan::scan(shape, Order::RowMajor, &values, &[wall], grid.isa, threads).0
    }
}

impl Grid {
    /// Lets a move join only cells that hold equal `values`, and closes the cells that hold one of `walls`. Each
    /// [component](Self::components) is then a region of one value. Corner rules still look only at walls.
    ///
    /// It reads the array once where it lies, on up to `threads` threads, or one a core for 0. The grid then takes a
    /// bit and a half more for each cell, and 4 bytes for each stretch of equal cells in memory.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::grid::{Grid, Order, Shape};
    ///
    /// let parcels = Grid::open(Shape::new(2, 3)?).by_value(&[7, 7, 5, 0, 5, 5], Order::RowMajor, &[0], 1)?;
    /// assert_eq!(parcels.components(&Budget::new())?.labels(), [1, 1, 2, 0, 2, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongLength`].
    pub fn by_value<T: Integer>(
        self,
        values: &[T],
        order: Order,
        walls: &[T],
        threads: usize,
    ) -> Result<Self, GridError> {
        self.shape().check_len(values.len())?;
        let bytes = [values, walls].map(bytemuck::cast_slice);
        Ok(self.keeping_radius(|grid| grid.by_bytes(bytes, size_of::<T>(), order, threads)))
    }

    /// Only equality matters, so one kernel serves all types of a width.
    fn by_bytes(mut self, [values, walls]: [&[u8]; 2], width: usize, order: Order, threads: usize) -> Self {
        let threads = crate::Budget::new().threads(threads).thread_count();
        macro_rules! scan {
            ($unsigned:ty) => {{
                let values: &[$unsigned] = bytemuck::cast_slice(values);
                let walls = bytemuck::cast_slice(walls);
                scan::scan(self.shape(), order, &|places| Cow::Borrowed(&values[places]), walls, self.isa, threads)
            }};
        }
        let (regions, closed) = match width {
            1 => scan!(u8),
            2 => scan!(u16),
            4 => scan!(u32),
            _ => scan!(u64),
        };
        let has_all_walls = self.open_count() == self.shape().cell_count();
        walls::close(&mut self, &regions, &closed, threads);
        self.values = Some(Values { regions: Arc::new(regions), has_all_walls });
        self.for_other_walls()
    }

    /// Whether it was made by [`by_value`](Self::by_value).
    #[inline]
    pub fn is_by_value(&self) -> bool {
        self.values.is_some()
    }

    /// A number that two cells share if they were given equal values, or both a wall's. It need not be the value. `None`
    /// off the grid, and unless the grid [is by value](Self::is_by_value). It takes constant time.
    #[inline]
    pub fn class(&self, cell: Cell) -> Option<u32> {
        let Values { regions, .. } = self.values.as_ref()?;
        self.shape().contains(cell).then(|| regions.class_at(regions.place(cell)))
    }

    /// Whether a partition or a difference of value stops a move between two cells.
    #[inline]
    pub(super) fn separates(&self, from: Cell, to: Cell) -> bool {
        self.is_parted(from, to) || self.class(from) != self.class(to)
    }

    /// Call this when a cell is opened or closed.
    pub(super) fn outdate_regions(&mut self) {
        self.values.iter_mut().for_each(|values| values.has_all_walls = false);
    }
}
