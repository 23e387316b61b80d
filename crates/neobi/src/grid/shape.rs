//! The size of a grid, and a place in it.

use std::fmt;

use super::GridError;
use crate::search::Layout;

/// A place in a grid, counted from 0 at the top left. Cells sort in scan order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Always 0 in two dimensions.
    pub layer: usize,
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub column: usize,
}

impl Cell {
    /// A cell of a 2-D grid.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { layer: 0, row, column }
    }

    /// A cell of a 3-D grid.
    #[inline]
    pub const fn new_3d(layer: usize, row: usize, column: usize) -> Self {
        Self { layer, row, column }
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, column): (usize, usize)) -> Self {
        Self::new(row, column)
    }
}

impl From<(usize, usize, usize)> for Cell {
    fn from((layer, row, column): (usize, usize, usize)) -> Self {
        Self::new_3d(layer, row, column)
    }
}

/// Writes `row,column`, or `layer,row,column` if the layer is not 0 or the format is `{:#}`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.layer > 0 || f.alternate() {
            write!(f, "{},", self.layer)?;
        }
        write!(f, "{},{}", self.row, self.column)
    }
}

/// The size of a grid: at least one cell, and at most [`MAX_CELLS`](Self::MAX_CELLS). It holds no memory.
///
/// ```
/// use neobi::grid::{Cell, Shape};
///
/// let shape = Shape::new(2, 3)?;
/// assert_eq!(shape.index(Cell::new(1, 0)), Some(3));
/// assert_eq!(shape.cell(5), Some(Cell::new(1, 2)));
/// assert!(Shape::new(1 << 20, 1 << 20).is_err());
/// # Ok::<(), neobi::grid::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    layers: u32,
    rows: u32,
    columns: u32,
    is_3d: bool,
}

impl Shape {
    /// The most cells that a grid may have: 32,768 x 32,768, or 1,024 cubed. A later release may raise it.
    pub const MAX_CELLS: usize = if usize::BITS >= 64 { 1 << 30 } else { 1 << 26 };

    /// The shape of a 2-D grid.
    ///
    /// # Errors
    /// [`GridError::Empty`] or [`GridError::TooLarge`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, GridError> {
        Ok(Self { is_3d: false, ..Self::new_3d(1, rows, columns)? })
    }

    /// The shape of a 3-D grid. It is 3-D even with one layer.
    ///
    /// # Errors
    /// [`GridError::Empty`] or [`GridError::TooLarge`].
    pub fn new_3d(layers: usize, rows: usize, columns: usize) -> Result<Self, GridError> {
        match (layers as u128 * rows as u128).saturating_mul(columns as u128) {
            0 => Err(GridError::Empty),
            cells if cells > Self::MAX_CELLS as u128 => Err(GridError::TooLarge { cells }),
            _ => Ok(Self { layers: layers as u32, rows: rows as u32, columns: columns as u32, is_3d: true }),
        }
    }

    /// The number of layers: 1 in two dimensions.
    #[inline]
    pub fn layers(self) -> usize {
        self.layers as usize
    }

    /// The number of rows in a layer.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of cells in a row.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns as usize
    }

    /// Whether it was made by [`new_3d`](Self::new_3d).
    #[inline]
    pub fn is_3d(self) -> bool {
        self.is_3d
    }

    /// The number of cells, open or not.
    pub fn cell_count(self) -> usize {
        self.lines() * self.columns()
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.layer < self.layers() && cell.row < self.rows() && cell.column < self.columns()
    }

    /// The cell's place in scan order, or `None` off the grid.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index_inside(cell))
    }

    /// The cell at a place in scan order, or `None` past the end.
    #[inline]
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.cell_count()).then(|| self.cell_inside(index))
    }

    /// Every cell, in scan order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.line_starts().flat_map(move |start| (0..self.columns()).map(move |column| Cell { column, ..start }))
    }

    /// A line is a row of any layer.
    pub(super) fn lines(self) -> usize {
        self.layers() * self.rows()
    }

    pub(super) fn line_starts(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.layers()).flat_map(move |layer| (0..self.rows()).map(move |row| Cell::new_3d(layer, row, 0)))
    }

    #[inline]
    pub(super) fn index_inside(self, cell: Cell) -> usize {
        (cell.layer * self.rows() + cell.row) * self.columns() + cell.column
    }

    #[inline]
    pub(super) fn cell_inside(self, index: usize) -> Cell {
        let (line, column) = (index as u32 / self.columns, index as u32 % self.columns);
        let (layer, row) = if self.layers == 1 { (0, line) } else { (line / self.rows, line % self.rows) };
        Cell::new_3d(layer as usize, row as usize, column as usize)
    }

    /// Whether a cell is within `width` of an edge, or beyond one.
    #[inline]
    pub(super) fn is_on_border(self, cell: Cell, width: usize) -> bool {
        let is_outer = |place: usize, extent: usize| place < width || place + width >= extent;
        is_outer(cell.row, self.rows())
            || is_outer(cell.column, self.columns())
            || self.is_3d && is_outer(cell.layer, self.layers())
    }

    /// The cells within `width` of an edge, in scan order.
    pub(super) fn border(self, width: usize) -> impl Iterator<Item = Cell> {
        self.line_starts().flat_map(move |start| {
            let whole = self.is_on_border(Cell { column: width, ..start }, width);
            let left = if whole { self.columns() } else { width.min(self.columns()) };
            let right = self.columns().saturating_sub(width).max(left);
            (0..left).chain(right..self.columns()).map(move |column| Cell { column, ..start })
        })
    }

    pub(super) fn check_len(self, found: usize) -> Result<(), GridError> {
        if found == self.cell_count() { Ok(()) } else { Err(GridError::WrongLength { shape: self, found }) }
    }

    pub(super) fn layout(self) -> Layout<Cell> {
        fn from([layers, rows, columns]: [u32; 3]) -> Shape {
            Shape { layers, rows, columns, is_3d: true }
        }
        Layout {
            shape: [self.layers, self.rows, self.columns],
            position: |shape, &cell| from(shape).index(cell).map(|index| index as u32),
            state: |shape, index| from(shape).cell_inside(index as usize),
        }
    }
}

/// Writes `rows x columns`, or `layers x rows x columns`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_3d {
            write!(f, "{} x ", self.layers)?;
        }
        write!(f, "{} x {}", self.rows, self.columns)
    }
}
