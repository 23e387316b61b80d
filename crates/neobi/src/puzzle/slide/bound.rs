//! What can be said of two boards without a search.

use crate::puzzle::direction::Shape;

/// For each cell of `from`, the cell where its tile is in `to`.
fn homes(from: &[u8], to: &[u8]) -> Vec<usize> {
    from.iter().map(|tile| to.iter().position(|other| other == tile).expect("boards have the same tiles")).collect()
}

/// Whether moves lead from one board to the other.
///
/// A move swaps two cells and takes the blank one step, so the two parities stay equal, and on a board with room to turn
/// nothing else is kept (Johnson and Story, "Notes on the '15' puzzle", 1879). In a single line, tiles keep their order.
pub(super) fn connects(shape: Shape, from: &[u8], to: &[u8]) -> bool {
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
pub(super) fn lower_bound(shape: Shape, from: &[u8], to: &[u8]) -> u32 {
    let homes = homes(from, to);
    let tiles = || (0..from.len()).filter(|&cell| from[cell] != 0).map(|cell| (cell, homes[cell]));
    let mut moves = tiles().map(|(cell, home)| shape.distance(cell, home)).sum::<usize>();
    for (lines, is_row) in [(shape.rows, true), (shape.columns, false)] {
        let line_of = |cell| if is_row { shape.row_and_column(cell).0 } else { shape.row_and_column(cell).1 };
        for line in 0..lines {
            // The lowest end of an ascending run of each length.
            let mut ends = Vec::new();
            for (_, home) in tiles().filter(|&(cell, home)| line_of(cell) == line && line_of(home) == line) {
                match ends.iter_mut().find(|end| **end > home) {
                    Some(end) => (*end, moves) = (home, moves + 2),
                    None => ends.push(home),
                }
            }
        }
    }
    moves as u32
}
