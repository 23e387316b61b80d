//! Closes the cells near walls, by an exact Euclidean distance transform (Felzenszwalb and Huttenlocher 2012).
//!
//! A squared distance is a sum over the axes, so it is minimised along one axis after another. Along the first, it is the
//! gap to the nearest wall. Along each other, it is the lower envelope of one parabola for each cell of the line. Only
//! one slice across the first axis is held at a time, and a distance beyond the radius counts as infinite.

use std::array;

use super::bits::Bits;
use super::{Cell, Grid, GridError, Shape};

/// In binary, three steps of 0.05 are a little more than a radius of 0.15.
const SLACK: f64 = 1.0 + 1e-9;

/// Stands for a wall that is too far along the first axis for any radius.
const NONE: i64 = 1 << 40;

#[derive(Clone)]
pub(super) struct Radius {
    length: f64,
    /// The cells that are no walls. The grid's open cells are those of them that are not near one.
    floor: Bits,
}

impl Grid {
    /// Closes each cell whose centre is at most `radius` from a wall's centre, so that a round robot can be a point.
    ///
    /// The radius is in the units of the [spacing](Self::with_spacing), and reaches across wrapped edges. The grid's
    /// edge is no wall. It replaces an earlier radius, and holds after any later change, such as
    /// [`set_open`](Self::set_open). It takes time linear in the cells for any radius, and a bit a cell.
    ///
    /// ```
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let hall = Grid::from_fn(Shape::new(5, 5)?, |cell| cell != Cell::new(2, 2)).with_radius(1.5)?;
    /// assert_eq!(hall.open_count(), 25 - 9);
    /// assert!(hall.is_closed_by_radius(Cell::new(1, 1)));
    /// # Ok::<(), neobi::grid::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::BadRadius`], [`GridError::Hexagons`] or [`GridError::PartitionedRadius`].
    pub fn with_radius(mut self, radius: f64) -> Result<Self, GridError> {
        if !(0.0..=f64::MAX).contains(&radius) {
            return Err(GridError::BadRadius { radius });
        }
        self.check_square()?;
        if self.has_partitions() {
            return Err(GridError::PartitionedRadius);
        }
        self.take_radius();
        Ok(self.put_radius(radius))
    }

    /// Whether it was made by [`with_radius`](Self::with_radius).
    pub fn has_radius(&self) -> bool {
        self.radius.is_some()
    }

    /// Whether `cell` is no wall, but is closed by the [radius](Self::with_radius) of one.
    pub fn is_closed_by_radius(&self, cell: Cell) -> bool {
        self.shape().contains(cell) && self.floor().get(self.frame.position(cell)) && !self.is_open(cell)
    }

    /// The cells that would be open without a radius.
    pub(super) fn floor(&self) -> &Bits {
        self.radius.as_ref().map_or(&self.open, |radius| &radius.floor)
    }

    /// Makes a change that the radius depends on.
    pub(super) fn keeping_radius(mut self, change: impl FnOnce(Self) -> Self) -> Self {
        let length = self.take_radius();
        length.into_iter().fold(change(self), Self::put_radius)
    }

    /// [`put_radius`](Self::put_radius) must follow, which drops what searches have kept.
    fn take_radius(&mut self) -> Option<f64> {
        let Radius { length, floor } = self.radius.take()?;
        self.open = floor;
        Some(length)
    }

    fn put_radius(mut self, length: f64) -> Self {
        let mut open = self.open.clone();
        self.close_near_walls(&mut open, (length * SLACK).powi(2).min(f64::MAX));
        self.radius = Some(Radius { length, floor: std::mem::replace(&mut self.open, open) });
        self.outdate_regions();
        self.for_other_walls()
    }

    /// Adds a wall or takes one away. Only cells within the radius of it can change, and they depend only on those within
    /// twice the radius. So the radius is applied anew to a window of that size.
    pub(super) fn set_floor(&mut self, cell: Cell, is_floor: bool) {
        let Some(Radius { length, floor }) = &mut self.radius else { return };
        floor.set(self.frame.position(cell), is_floor);
        let (length, shape, wraps) = (*length, self.shape(), self.wraps());
        // Along each axis, the window's places in the grid, and whether each is within the radius.
        let [layers, rows, columns]: [Vec<(usize, bool)>; 3] = array::from_fn(|axis| {
            let place = [cell.layer, cell.row, cell.column][axis] as isize;
            let extent = [shape.layers(), shape.rows(), shape.columns()][axis] as isize;
            let reach = (length / self.steps()[axis] + 2.0).min(extent as f64) as isize;
            let gaps = match wraps {
                true => -(2 * reach).min(extent / 2)..=(2 * reach).min((extent - 1) / 2),
                false => -(2 * reach).min(place)..=(2 * reach).min(extent - 1 - place),
            };
            gaps.map(|gap| ((place + gap).rem_euclid(extent) as usize, gap.abs() <= reach)).collect()
        });
        let part = match shape.is_3d() {
            true => Shape::new_3d(layers.len(), rows.len(), columns.len()),
            false => Shape::new(rows.len(), columns.len()),
        };
        let part = part.expect("it is no larger than the grid");
        let in_grid = |at: Cell| Cell::new_3d(layers[at.layer].0, rows[at.row].0, columns[at.column].0);
        let window = Self::from_fn(part, |at| self.floor().get(self.frame.position(in_grid(at))));
        // Where the window wraps and the grid does not end, the way round is longer than the radius.
        let window = Self { spacing: self.spacing.clone(), wraps, ..window }.put_radius(length);
        for at in part.cells().filter(|at| layers[at.layer].1 && rows[at.row].1 && columns[at.column].1) {
            self.set_bit(in_grid(at), window.is_open(at));
        }
    }

    fn close_near_walls(&self, open: &mut Bits, max_square: f64) {
        let (shape, frame, [layer_step, row_step, column_step]) = (self.shape(), self.frame, self.steps());
        let (slices, rows, step, next_slice) = match shape.is_3d() {
            true => (shape.layers() as i64, shape.rows(), layer_step, [1, 0, 0]),
            false => (shape.rows() as i64, 1, row_step, [0, 1, 0]),
        };
        let (columns, stride) = (shape.columns(), frame.delta(next_slice) as usize);
        let is_wall = |first: usize, slice: i64| !self.open.get(first + slice as usize * stride);
        let wall_from = |first: usize, slice: i64| (slice..slices).find(|&slice| is_wall(first, slice));
        let firsts: Vec<_> = shape.cells().take(rows * columns).map(|cell| frame.position(cell)).collect();
        // For each line along the first axis, the last wall before the slice, and the first that is not.
        let around = |&first: &usize| match wall_from(first, 0) {
            Some(wall) if self.wraps() => [(0..slices).rfind(|&at| is_wall(first, at)).unwrap_or(wall) - slices, wall],
            wall => [-NONE, wall.unwrap_or(NONE)],
        };
        let mut walls: Vec<[i64; 2]> = firsts.iter().map(around).collect();
        let mut squares = vec![0.0; firsts.len()];
        let mut envelope = Envelope { max_square, wraps: self.wraps(), parabolas: Vec::new() };
        for slice in 0..slices {
            for ((square, walls), &first) in squares.iter_mut().zip(&mut walls).zip(&firsts) {
                if walls[1] < slice {
                    let wrapped = || Some(wall_from(first, 0).filter(|_| self.wraps())? + slices);
                    *walls = [walls[1], wall_from(first, slice).or_else(wrapped).unwrap_or(NONE)];
                }
                let gap = (slice - walls[0]).min(walls[1] - slice);
                *square = if gap < slices { (gap as f64 * step).powi(2) } else { f64::INFINITY };
            }
            for column in (0..columns).filter(|_| rows > 1) {
                envelope.lower(&mut squares[column..], columns, row_step);
            }
            for (row, firsts) in squares.chunks_mut(columns).zip(firsts.chunks(columns)) {
                envelope.lower(row, 1, column_step);
                for (squares, first) in row.chunks(64).zip((firsts[0] + slice as usize * stride..).step_by(64)) {
                    open.remove_all(
                        first,
                        squares.iter().rfold(0, |near, &square| near << 1 | u64::from(square <= max_square)),
                    );
                }
            }
        }
    }
}

struct Envelope {
    max_square: f64,
    wraps: bool,
    /// Those that are the lowest somewhere, from left to right.
    parabolas: Vec<Parabola>,
}

#[derive(Clone, Copy)]
struct Parabola {
    place: f64,
    height: f64,
    /// Where it becomes the lowest.
    from: f64,
}

impl Envelope {
    /// Lowers every `stride`th square to the least, over the others, of their square and that of the way to them.
    fn lower(&mut self, squares: &mut [f64], stride: usize, step: f64) {
        let (count, scale) = (squares.len().div_ceil(stride), step * step);
        self.parabolas.clear();
        for &turn in if self.wraps { &[-1.0, 0.0, 1.0][..] } else { &[0.0] } {
            for (at, &height) in squares.iter().step_by(stride).enumerate().filter(|cell| *cell.1 <= self.max_square) {
                // A wall between two others is the nearest only to itself.
                if height == 0.0
                    && at > 0
                    && at + 1 < count
                    && squares[(at - 1) * stride] + squares[(at + 1) * stride] == 0.0
                {
                    continue;
                }
                let (place, mut from) = (at as f64 + turn * count as f64, f64::NEG_INFINITY);
                while let Some(last) = self.parabolas.last() {
                    from = ((height - last.height) / (scale * (place - last.place)) + place + last.place) / 2.0;
                    if from > last.from {
                        break;
                    }
                    self.parabolas.pop();
                }
                self.parabolas.push(Parabola { place, height, from });
            }
        }
        let Some((mut lowest, mut later)) = self.parabolas.split_first() else { return };
        for (at, square) in squares.iter_mut().step_by(stride).enumerate() {
            while let Some((next, rest)) = later.split_first().filter(|(next, _)| next.from <= at as f64) {
                (lowest, later) = (next, rest);
            }
            *square = square.min(lowest.height + ((at as f64 - lowest.place) * step).powi(2));
        }
    }
}
