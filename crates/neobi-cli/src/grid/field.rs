//! A number for every cell, in each form of output.

use std::io::{self, Write};

use neobi::grid::{Cell, Grid, Shape};
use serde::{Serialize, Serializer};

use crate::output::{Array, Distance, List, Out, Report};

const SCREEN_COLUMNS: usize = 120;
const SCREEN_ROWS: usize = 60;

/// `[rows, columns]`, after the layers in 3-D.
pub fn sides(shape: Shape) -> Vec<usize> {
    [shape.layers(), shape.rows(), shape.columns()][usize::from(!shape.is_3d())..].to_vec()
}

pub fn fits_screen(grid: &Grid, cell_width: usize) -> bool {
    let (shape, wall) = (grid.shape(), usize::from(grid.has_partitions()));
    let columns = shape.columns() * cell_width * (1 + wall) + wall;
    columns <= SCREEN_COLUMNS && shape.layers() * shape.rows() * (1 + wall) + wall <= SCREEN_ROWS
}

/// Writes a line for each row, and a heading for each layer. `write_cell` writes `width` characters.
pub fn write_cells(
    out: &mut Out<'_>,
    grid: &Grid,
    width: usize,
    gap: &str,
    mut write_cell: impl FnMut(&mut Out<'_>, usize) -> io::Result<()>,
) -> io::Result<()> {
    if grid.has_partitions() {
        return write_rooms(out, grid, width, gap, write_cell);
    }
    let shape = grid.shape();
    for row in 0..shape.layers() * shape.rows() {
        if shape.is_3d() && row % shape.rows() == 0 {
            writeln!(out, "layer {}:", row / shape.rows())?;
        }
        for column in 0..shape.columns() {
            out.write_all(if column == 0 { b"" } else { gap.as_bytes() })?;
            write_cell(out, row * shape.columns() + column)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Writes the cells among posts and lines.
fn write_rooms(
    out: &mut Out<'_>,
    grid: &Grid,
    width: usize,
    gap: &str,
    mut write_cell: impl FnMut(&mut Out<'_>, usize) -> io::Result<()>,
) -> io::Result<()> {
    let (rows, columns) = (grid.shape().rows(), grid.shape().columns());
    let [line, door] = ["-", " "].map(|stroke| stroke.repeat(width + 2 * gap.len()));
    for row in 0..rows {
        for column in 0..columns {
            let is_wall = row == 0 || grid.is_parted(Cell::new(row - 1, column), Cell::new(row, column));
            write!(out, "+{}", if is_wall { &line } else { &door })?;
        }
        writeln!(out, "+")?;
        for column in 0..columns {
            let is_wall = column == 0 || grid.is_parted(Cell::new(row, column - 1), Cell::new(row, column));
            write!(out, "{}{gap}", if is_wall { '|' } else { ' ' })?;
            write_cell(out, row * columns + column)?;
            write!(out, "{gap}")?;
        }
        writeln!(out, "|")?;
    }
    writeln!(out, "{}+", format!("+{line}").repeat(columns))
}

/// Values in scan order, with `UNREACHED` where a cell has none. In JSON they are rows, with `null` there.
#[derive(Clone, Copy)]
pub struct CellValues<'a, C> {
    pub shape: Shape,
    pub values: &'a [C],
}

impl<'a, C: Distance> CellValues<'a, C> {
    /// Makes this what `.csv`, `.tsv` and `.npy` hold. A table has the rows of one layer after those of another.
    pub fn fill_files(self, report: Report<'a>) -> Report<'a> {
        report.array(Array::of_distances(&sides(self.shape), self.values)).table(move |rows| {
            self.values.chunks(self.shape.columns()).try_for_each(|row| {
                row.iter().try_for_each(|value| rows.optional(value.reached()))?;
                rows.end_row()
            })
        })
    }

    /// Writes aligned columns, with `#` for a wall and `-` for an open cell without a value.
    pub fn write_text(self, out: &mut Out<'_>, grid: &Grid) -> io::Result<()> {
        let places = C::TABLE_DECIMALS;
        let greatest = self.values.iter().filter_map(|value| value.reached()).reduce(|a, b| if a < b { b } else { a });
        let width = greatest.map_or(1, |greatest| format!("{greatest:.places$}").len());
        let is_open = |index| self.shape.cell(index).is_some_and(|cell| grid.is_open(cell));
        write_cells(out, grid, width, " ", |out, index| match self.values[index].reached() {
            Some(value) => write!(out, "{value:>width$.places$}"),
            None => write!(out, "{:>width$}", if is_open(index) { '-' } else { '#' }),
        })
    }
}

impl<C: Distance> Serialize for CellValues<'_, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let columns = self.shape.columns();
        let row = |start: usize| List(move || self.values[start..start + columns].iter().map(|value| value.reached()));
        let area = self.shape.rows() * columns;
        let layer = |start: usize| List(move || (start..start + area).step_by(columns).map(row));
        if self.shape.is_3d() {
            serializer.collect_seq((0..self.values.len()).step_by(area).map(layer))
        } else {
            layer(0).serialize(serializer)
        }
    }
}
