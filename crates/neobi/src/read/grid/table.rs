//! What every format is read into: a shape, the cells' values, and the way back from a cell to its line.

use super::Format;
use super::rooms::Walls;
use super::values::{Value, Values};
use crate::grid::{Cell, Shape};
use crate::read::problem::Cause;
use crate::read::{Note, ReadError};

pub(in crate::read) const HUES: [&str; 7] = ["red", "orange", "yellow", "green", "cyan", "blue", "magenta"];

/// What the format says about the meaning of its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::read) enum Kind {
    /// Numbers or words.
    Fields,
    /// One character a cell.
    Characters,
    /// Characters with Moving AI's meanings.
    Terrain,
    /// Grey levels from 0 to `white`.
    Pixels { white: u16, is_lossy: bool },
    /// Grey levels from 0 to 255, of which those from the first of `free` to the second are open.
    Occupancy { free: [u8; 2] },
}

#[derive(Clone, Debug)]
pub(in crate::read) struct Table {
    pub shape: Shape,
    pub values: Values,
    pub kind: Kind,
    /// For each pixel 0 if it is grey, else 1 + its place in [`HUES`]. Empty if all are grey.
    pub hues: Vec<u8>,
    pub walls: Option<Walls>,
    pub lines: RowLines,
}

impl Table {
    pub fn new(shape: Shape, values: Values, kind: Kind) -> Self {
        Self { shape, values, kind, hues: Vec::new(), walls: None, lines: RowLines::default() }
    }

    #[cfg(feature = "images")]
    pub fn of_image(bytes: &[u8], format: Format, max_cells: usize, notes: &mut Vec<Note>) -> Result<Self, ReadError> {
        let image =
            crate::read::decode::image::image(bytes, max_cells).map_err(|error| error.within(max_cells as u64))?;
        notes.extend(image.is_translucent.then(|| crate::read::problem::Remark::Translucent.into()));
        let kind = image.white.map_or(Kind::Fields, |white| Kind::Pixels { white, is_lossy: format == Format::Jpeg });
        Ok(Self { hues: image.hues, ..Self::new(shape(&image.sides, max_cells)?, image.levels, kind) })
    }

    #[cfg(not(feature = "images"))]
    pub fn of_image(_: &[u8], format: Format, _: usize, _: &mut Vec<Note>) -> Result<Self, ReadError> {
        Err(Cause::Unsupported { what: format!("{format} without the feature 'images'") }.into())
    }

    pub fn cells_where(&self, test: impl Fn(Value<'_>) -> bool) -> Vec<Cell> {
        self.values.positions(test).filter_map(|index| self.shape.cell(index)).collect()
    }

    /// Places the error that `cause` makes of the cell's coordinates.
    pub fn cell_error(&self, index: usize, cause: impl FnOnce(String) -> Cause) -> ReadError {
        let (row, column) = (index / self.shape.columns(), index % self.shape.columns());
        let layer = if self.shape.is_3d() { format!("{},", row / self.shape.rows()) } else { String::new() };
        let error = cause(format!("{layer}{},{column}", row % self.shape.rows())).into();
        self.lines.line_of(row).into_iter().fold(error, ReadError::at_line)
    }
}

/// The line of each row, kept only where it does not follow that of the row before.
#[derive(Clone, Debug, Default)]
pub(in crate::read) struct RowLines {
    jumps: Vec<(usize, u64)>,
    pub rows: usize,
}

impl RowLines {
    pub fn push(&mut self, line: u64) {
        if self.jumps.last().is_none_or(|&(row, first)| first + (self.rows - row) as u64 != line) {
            self.jumps.push((self.rows, line));
        }
        self.rows += 1;
    }

    pub fn line_of(&self, row: usize) -> Option<u64> {
        let (first_row, line) =
            self.jumps[self.jumps.partition_point(|&(first_row, _)| first_row <= row).checked_sub(1)?];
        Some(line + (row - first_row) as u64)
    }
}

/// The shape with two or three sides that a file declares or holds.
pub(in crate::read) fn shape(sides: &[u64], max_cells: usize) -> Result<Shape, ReadError> {
    let side = |at: usize| usize::try_from(sides[at]).unwrap_or(usize::MAX);
    let shape = if sides.len() == 3 { Shape::new_3d(side(0), side(1), side(2)) } else { Shape::new(side(0), side(1)) };
    shape.ok().filter(|shape| shape.cell_count() <= max_cells).ok_or_else(|| shape_fault(sides, max_cells).into())
}

pub(in crate::read) fn shape_fault(sides: &[u64], limit: usize) -> Cause {
    match sides.len() {
        _ if sides.contains(&0) => Cause::EmptyGrid,
        2 | 3 => Cause::TooManyCells { size: sides.iter().map(u64::to_string).collect::<Vec<_>>().join(" x "), limit },
        count => Cause::Dimensions { count },
    }
}
