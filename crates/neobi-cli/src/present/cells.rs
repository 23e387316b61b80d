//! A character or a number for every cell, in text, tables and arrays.

use std::io::{self, Write};

use neobi::grid::{Cell, Grid, Shape};
use neobi_ask::subject::sides;
use neobi_ask::{Distance, Number};
use neobi_words::say;

use crate::output::{Array, Npy, Out, Report, write_line};

const SCREEN_COLUMNS: usize = 120;
const SCREEN_ROWS: usize = 60;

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
            write_line(out, &say!("listing-layer", layer = (row / shape.rows()).to_string()))?;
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

/// Makes values in scan order what `.csv`, `.tsv` and `.npy` hold. A table has one layer's rows after another's.
pub fn fill_files<'a, C: Npy>(report: Report<'a>, shape: Shape, values: &'a [C]) -> Report<'a> {
    report.array(Array::of_distances(&sides(shape), values)).table(move |rows| {
        values.chunks(shape.columns()).try_for_each(|row| {
            row.iter().try_for_each(|value| rows.optional(value.reached()))?;
            rows.end_row()
        })
    })
}

/// Writes aligned columns, with `#` for a wall and `-` for an open cell without a value.
pub fn write_values<C: Number>(out: &mut Out<'_>, grid: &Grid, values: &[C]) -> io::Result<()> {
    let greatest = values.iter().filter_map(|value| value.reached()).reduce(|a, b| if a < b { b } else { a });
    let places = match greatest.map(C::distance) {
        // The greatest keeps three digits, however small it is.
        Some(Distance::Real(greatest)) if 0.0 < greatest && greatest < 1.0 => (2.0 - greatest.log10().floor()) as usize,
        Some(Distance::Real(_)) => 2,
        _ => 0,
    };
    let width = greatest.map_or(1, |greatest| format!("{greatest:.places$}").len());
    let is_open = |index| grid.shape().cell(index).is_some_and(|cell| grid.is_open(cell));
    write_cells(out, grid, width, " ", |out, index| match values[index].reached() {
        Some(value) => write!(out, "{value:>width$.places$}"),
        None => write!(out, "{:>width$}", if is_open(index) { '-' } else { '#' }),
    })
}
