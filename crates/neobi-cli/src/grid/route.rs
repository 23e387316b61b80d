//! A path in text: drawn on a grid that fits a screen, and otherwise listed.

use std::io::{self, Write};

use neobi::grid::Cell;

use super::board::Board;
use super::field::{fits_screen, write_cells};
use crate::output::{Out, write_joined};

/// A longer path is listed by its two ends.
const MAX_LISTED: usize = 200;
const LISTED_AT_EACH_END: usize = 5;

pub fn write(out: &mut Out<'_>, board: &Board, path: &[Cell]) -> io::Result<()> {
    let (grid, shape) = (&board.grid, board.grid.shape());
    if fits_screen(grid, 1) {
        let floor = if grid.has_partitions() { ' ' } else { '.' };
        let mut picture: Vec<char> = shape.cells().map(|cell| if grid.is_open(cell) { floor } else { '#' }).collect();
        for (step, index) in path.iter().filter_map(|&cell| shape.index(cell)).enumerate() {
            picture[index] = match step {
                0 => 'S',
                _ if step + 1 == path.len() => 'E',
                _ => '*',
            };
        }
        // A gap makes the cells about square.
        let gap = if fits_screen(grid, 2) { " " } else { "" };
        write_cells(out, grid, 1, gap, |out, index| write!(out, "{}", picture[index]))?;
    }
    let labels = |cells: &[Cell]| cells.iter().map(|&cell| board.coordinates(cell).to_string()).collect::<Vec<_>>();
    if path.len() <= MAX_LISTED {
        return write_joined(out, labels(path), " -> ");
    }
    let (first, last) = (&path[..LISTED_AT_EACH_END], &path[path.len() - LISTED_AT_EACH_END..]);
    write_joined(out, [labels(first), vec!["...".to_owned()], labels(last)].concat(), " -> ")?;
    writeln!(out, "--json or -o FILE gives every cell.")
}
