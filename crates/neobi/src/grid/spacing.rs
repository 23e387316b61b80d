//! Real units: how long a move is, and where a cell lies in the world.

use std::f64::consts::SQRT_2;

use super::moves::Offset;
use super::{Cell, Grid, GridError, Moves};

/// Outside these, the square of a step or of a grid's side might not be a normal number.
const STEP_RANGE: std::ops::RangeInclusive<f64> = 1e-100..=1e100;

/// The steps between the centres of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    /// Along layers, rows and columns. The first is 1 in two dimensions.
    steps: [f64; 3],
    /// Of a move, by how far it goes along each axis.
    lengths: [[[f64; 3]; 3]; 2],
}

impl Spacing {
    #[inline(always)]
    fn length(&self, offset: Offset) -> f64 {
        let [layers, rows, columns] = offset.map(|change| usize::from(change.unsigned_abs()));
        self.lengths[layers][rows][columns]
    }
}

/// The length of a line that goes so far along each axis.
pub(super) fn euclidean(steps: [f64; 3], gaps: [f64; 3]) -> f64 {
    (0..3).map(|axis| (steps[axis] * gaps[axis]).powi(2)).sum::<f64>().sqrt()
}

impl Grid {
    /// Sets the steps between the centres of cells along each axis, in the order layer, row, column. In a
    /// [weighted](crate::Search::weighted) search a move then costs its Euclidean length, times its cost if cells have one.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::grid::{Cell, Grid, Moves, Shape};
    ///
    /// let scan = Grid::open(Shape::new(2, 2)?).with_moves(Moves::Eight)?.with_spacing(&[3.0, 4.0])?;
    /// let field = Search::new(&scan, [Cell::new(0, 0)]).weighted::<f64>().distances()?;
    /// assert_eq!(field.into_vec(), [0.0, 4.0, 3.0, 5.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::SpacingLength`], [`GridError::BadStep`], or [`GridError::Hexagons`].
    pub fn with_spacing(self, steps: &[f64]) -> Result<Self, GridError> {
        let shape = self.shape();
        let steps = match *steps {
            [rows, columns] if !shape.is_3d() => [1.0, rows, columns],
            [layers, rows, columns] if shape.is_3d() => [layers, rows, columns],
            _ => return Err(GridError::SpacingLength { shape, found: steps.len() }),
        };
        if let Some(&step) = steps.iter().find(|step| !STEP_RANGE.contains(step)) {
            return Err(GridError::BadStep { step });
        }
        self.check_square()?;
        let row = |layers, rows| [0.0, 1.0, 2.0].map(|columns| euclidean(steps, [layers, rows, columns]));
        let lengths = [0.0, 1.0].map(|layers| [0.0, 1.0, 2.0].map(|rows| row(layers, rows)));
        Ok(self.keeping_radius(|grid| Self { spacing: Some(Box::new(Spacing { steps, lengths })), ..grid }))
    }

    /// What [`with_spacing`](Self::with_spacing) was given, if it was called.
    pub fn spacing(&self) -> Option<&[f64]> {
        self.spacing.as_ref().map(|spacing| &spacing.steps[usize::from(!self.shape().is_3d())..])
    }

    /// Places a 2-D grid in the world, as a ROS map: its bottom left corner is at `x`, `y`, and it is turned `yaw` radians
    /// anticlockwise round that. Unturned, x grows with the column and y against the row, by the grid's spacing.
    ///
    /// ```
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let map = Grid::open(Shape::new(4, 6)?).with_spacing(&[0.5, 0.5])?.with_origin([-1.0, -1.0, 0.0])?;
    /// assert_eq!(map.cell_at(0.1, 0.6), Some(Cell::new(0, 2)));
    /// assert_eq!(map.xy(Cell::new(0, 2)), Some([0.25, 0.75]));
    /// # Ok::<(), neobi::grid::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::BadOrigin`] if the grid is 3-D, or a number is not finite.
    pub fn with_origin(mut self, [x, y, yaw]: [f64; 3]) -> Result<Self, GridError> {
        if self.shape().is_3d() || ![x, y, yaw].iter().all(|number| number.is_finite()) {
            return Err(GridError::BadOrigin);
        }
        self.origin = Some([x, y, yaw]);
        Ok(self)
    }

    /// What [`with_origin`](Self::with_origin) was given, if it was called.
    pub fn origin(&self) -> Option<[f64; 3]> {
        self.origin
    }

    /// The cell that covers a point of the world, open or not. `None` off the grid, or without an [origin](Self::origin).
    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let ([left, bottom, yaw], [_, height, width], shape) = (self.origin?, self.steps(), self.shape());
        let ((sin, cos), x, y) = (yaw.sin_cos(), x - left, y - bottom);
        let place = |cells: f64, extent: usize| (0.0..extent as f64).contains(&cells).then_some(cells as usize);
        let up = place((y * cos - x * sin) / height, shape.rows())?;
        Some(Cell::new(shape.rows() - 1 - up, place((x * cos + y * sin) / width, shape.columns())?))
    }

    /// Where a cell's centre lies in the world. `None` off the grid, or without an [origin](Self::origin).
    pub fn xy(&self, cell: Cell) -> Option<[f64; 2]> {
        let ([left, bottom, yaw], [_, height, width]) = (self.origin?, self.steps());
        self.shape().index(cell)?;
        let (x, y) = ((cell.column as f64 + 0.5) * width, ((self.shape().rows() - cell.row) as f64 - 0.5) * height);
        let (sin, cos) = yaw.sin_cos();
        Some([left + x * cos - y * sin, bottom + x * sin + y * cos])
    }

    /// Along layers, rows and columns.
    pub(super) fn steps(&self) -> [f64; 3] {
        self.spacing.as_ref().map_or([1.0; 3], |spacing| spacing.steps)
    }

    /// Lengths need axes at right angles.
    pub(super) fn check_square(&self) -> Result<(), GridError> {
        if self.moves() == Moves::Hex { Err(GridError::Hexagons) } else { Ok(()) }
    }

    /// What a move costs where cells cost 1.
    #[inline(always)]
    pub(super) fn move_length(&self, offset: Offset) -> f64 {
        match &self.spacing {
            Some(spacing) => spacing.length(offset),
            None if self.moves() == Moves::Octile && super::moves::is_diagonal(offset) => SQRT_2,
            None => 1.0,
        }
    }

    /// The lengths of the shortest move and of the longest.
    pub(super) fn length_range(&self) -> [f64; 2] {
        let lengths = self.moves().offsets().iter().map(|&offset| self.move_length(offset));
        lengths.fold([f64::MAX, 0.0], |[min, max], length| [length.min(min), length.max(max)])
    }

    /// At most the length of any way that goes so far along each axis, on a grid with a spacing. It is a norm, and no
    /// more than its length for any move, so it is a consistent estimate.
    #[inline(always)]
    pub(super) fn least_length(&self, spacing: &Spacing, [layers, rows, columns]: [i64; 3]) -> f64 {
        let gaps = [layers as f64, rows as f64, columns as f64];
        match self.moves() {
            Moves::Four | Moves::Six => (0..3).map(|axis| spacing.steps[axis] * gaps[axis]).sum(),
            Moves::Knight => euclidean(spacing.steps, gaps),
            // As many moves along three axes as fit, then along two, then along one.
            _ => {
                let shortest = layers.min(rows).min(columns);
                let longest = layers.max(rows).max(columns);
                let middle = layers + rows + columns - shortest - longest;
                let past = |gap: i64| {
                    spacing.lengths[usize::from(layers > gap)][usize::from(rows > gap)][usize::from(columns > gap)]
                };
                shortest as f64 * past(0)
                    + (middle - shortest) as f64 * past(shortest)
                    + (longest - middle) as f64 * past(middle)
            }
        }
    }
}
