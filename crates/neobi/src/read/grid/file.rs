//! A grid as it was read, with what its cells held.

use super::legend::Legend;
use super::table::{Kind, Table};
use super::values::Value;
use super::{Ends, Format};
use crate::grid::{Cell, Grid};
use crate::read::{Note, normalize};

/// A grid that was read from a file, and the marks in it.
#[derive(Clone, Debug)]
pub struct GridFile {
    grid: Grid,
    format: Format,
    table: Table,
    legend: Legend,
    notes: Vec<Note>,
}

impl GridFile {
    pub(super) fn new(grid: Grid, format: Format, table: Table, legend: Legend, notes: Vec<Note>) -> Self {
        Self { grid, format, table, legend, notes }
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The grid, freeing the rest.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The format in which the file was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What was guessed or skipped.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Every cell that holds `value`, in scan order. It takes one pass over the cells.
    pub fn cells_holding(&self, value: &str) -> Vec<Cell> {
        let text = normalize(value);
        self.cells_where(|value| value == Value::parse(&text))
    }

    /// Where a path starts and ends if nobody says: by the first [`EndsRule`](super::EndsRule) that applies.
    ///
    /// The cells may be walls: a corner can be one, and so can a mark after [`open`](super::GridReader::open) or
    /// [`invert`](super::GridReader::invert). It takes a few passes over the cells.
    pub fn default_ends(&self) -> Ends {
        Ends::choose(&self.grid, self.source_marks(), self.goal_marks())
    }

    /// The cells marked `S`, in scan order. A Moving AI map has none, and neither has a grid in which `S` is a wall.
    pub fn source_marks(&self) -> Vec<Cell> {
        self.marks(&["S"])
    }

    /// The cells marked `E` or `G`, likewise.
    pub fn goal_marks(&self) -> Vec<Cell> {
        self.marks(&["E", "G"])
    }

    fn marks(&self, words: &[&str]) -> Vec<Cell> {
        if self.table.kind == Kind::Terrain {
            return Vec::new();
        }
        self.cells_where(
            |value| matches!(value, Value::Word(word) if words.contains(&word) && !self.legend.is_wall(word)),
        )
    }

    fn cells_where(&self, test: impl Fn(Value<'_>) -> bool) -> Vec<Cell> {
        self.table.values.positions(test).filter_map(|index| self.table.shape.cell(index)).collect()
    }
}
