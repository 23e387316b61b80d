//! What every format is read into: a shape, the cells' values, and the way back from a cell to its line.

use super::values::Values;
use crate::grid::Shape;
use crate::read::ReadError;

/// What the format says about the meaning of its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Numbers or words.
    Fields,
    /// One character a cell.
    Characters,
    /// Characters with Moving AI's meanings.
    Terrain,
    /// Grey levels from 0 to `white`.
    Pixels { white: u16 },
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) name: String,
    pub(super) shape: Shape,
    pub(super) values: Values,
    pub(super) kind: Kind,
    pub(super) lines: RowLines,
}

impl Table {
    /// A table of a format that has no lines.
    pub(super) fn binary(name: &str, shape: Shape, values: Values, kind: Kind) -> Self {
        Self { name: name.to_owned(), shape, values, kind, lines: RowLines::default() }
    }

    pub(super) fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::new(cause).in_file(&self.name)
    }

    /// An error that reads "cell 1,2 {predicate}".
    pub(super) fn cell_error(&self, index: usize, predicate: &str) -> ReadError {
        let (row, column) = (index / self.shape.columns(), index % self.shape.columns());
        let layer = if self.shape.is_3d() { format!("{},", row / self.shape.rows()) } else { String::new() };
        let error = self.error(format!("cell {layer}{},{column} {predicate}", row % self.shape.rows()));
        match self.lines.line_of(row) {
            Some(line) => error.at_line(line),
            None => error,
        }
    }
}

/// The line of each row, kept only where it does not follow that of the row before.
#[derive(Clone, Debug, Default)]
pub(super) struct RowLines {
    jumps: Vec<(usize, u64)>,
    rows: usize,
}

impl RowLines {
    pub(super) fn push(&mut self, line: u64) {
        if self.jumps.last().is_none_or(|&(row, first)| first + (self.rows - row) as u64 != line) {
            self.jumps.push((self.rows, line));
        }
        self.rows += 1;
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn line_of(&self, row: usize) -> Option<u64> {
        let jump = self.jumps.partition_point(|&(first_row, _)| first_row <= row).checked_sub(1)?;
        let (first_row, line) = self.jumps[jump];
        Some(line + (row - first_row) as u64)
    }
}

/// The shape with two or three sides that a file declares or holds. Nothing is allocated before this accepts it.
pub(super) fn shape(name: &str, sides: &[u64]) -> Result<Shape, ReadError> {
    let side = |at: usize| usize::try_from(sides[at]).unwrap_or(usize::MAX);
    let shape = if sides.len() == 3 { Shape::new_3d(side(0), side(1), side(2)) } else { Shape::new(side(0), side(1)) };
    shape.map_err(|_| {
        if sides.contains(&0) {
            return empty(name);
        }
        let size = sides.iter().map(u64::to_string).collect::<Vec<_>>().join(" x ");
        ReadError::new(format!("a grid of {size} is over the limit of {} cells", Shape::MAX_CELLS))
            .with_remedy("crop it or scale it down")
            .in_file(name)
    })
}

/// Holds a shape to the caller's own limit.
pub(super) fn check_size(name: &str, shape: Shape, max_cells: Option<usize>) -> Result<(), ReadError> {
    let Some(limit) = max_cells.filter(|&limit| shape.cell_count() > limit) else { return Ok(()) };
    let cause = format!("a grid of {shape} is over the limit of {limit} cells");
    Err(ReadError::new(cause).with_remedy("crop it or scale it down").in_file(name))
}

pub(super) fn empty(name: &str) -> ReadError {
    ReadError::new("the grid is empty").with_remedy("give it at least one row of cells").in_file(name)
}

pub(super) fn truncated(name: &str, wanted: impl std::fmt::Display) -> ReadError {
    let cause = format!("the file is truncated: it ends before {wanted}");
    ReadError::new(cause).with_remedy("save or download it again").in_file(name)
}

/// "1 cell" or "2 cells".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
