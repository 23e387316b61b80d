//! Whether two boards are connected, and a lower bound on their distance, without a search.

use super::packed::MAX_CELLS;
use crate::puzzle::rectangle::Rectangle;

/// For each cell of `from`, the cell where its tile is in `to`.
fn homes(from: &[u8], to: &[u8]) -> Vec<usize> {
    let mut cells = [0; MAX_CELLS];
    to.iter().enumerate().for_each(|(cell, &tile)| cells[usize::from(tile)] = cell);
    from.iter().map(|&tile| cells[usize::from(tile)]).collect()
}

/// Whether moves lead from one board to the other.
///
/// A move swaps two cells and takes the blank one step, so the two parities stay equal, and on a board with room to turn
/// nothing else is kept (Johnson and Story, "Notes on the '15' puzzle", 1879). In a single line, tiles keep their order.
pub(super) fn connects(shape: Rectangle, from: &[u8], to: &[u8]) -> bool {
    if shape.upright().columns == 1 {
        return from.iter().filter(|&&tile| tile != 0).eq(to.iter().filter(|&&tile| tile != 0));
    }
    let homes = homes(from, to);
    let inversions = (0..homes.len()).map(|cell| homes[..cell].iter().filter(|&&home| home > homes[cell]).count());
    let blank = from.iter().position(|&tile| tile == 0).expect("a board has a blank");
    (inversions.sum::<usize>() + shape.distance(blank, homes[blank])).is_multiple_of(2)
}

/// No path between the boards is shorter than this, and all have its parity.
///
/// Each tile must cover its distance, and of the tiles that are in their home row or column, those out of order must
/// step aside and back (Hansson, Mayer and Yung, "Criticizing solutions to relaxed models", 1992).
pub(super) fn lower_bound(shape: Rectangle, from: &[u8], to: &[u8]) -> u32 {
    let tiles = homes(from, to).into_iter().enumerate().filter(|&(cell, _)| from[cell] != 0);
    // For each row, then each column: the lowest end of an ascending run of each length, as a set of places.
    let (mut ends, mut moves) = ([[0_u32; MAX_CELLS]; 2], 0);
    for (cell, home) in tiles {
        let ((row, column), (home_row, home_column)) = (shape.row_and_column(cell), shape.row_and_column(home));
        moves += row.abs_diff(home_row) + column.abs_diff(home_column);
        for (ends, (line, home_line, place)) in
            ends.iter_mut().zip([(row, home_row, home_column), (column, home_column, home_row)])
        {
            if line == home_line {
                let later = ends[line] >> place << place;
                ends[line] = ends[line] ^ (later & later.wrapping_neg()) | 1 << place;
                moves += if later == 0 { 0 } else { 2 };
            }
        }
    }
    moves as u32
}
