//! Where a path through a maze starts and ends when nobody says.

use super::*;

/// How [`Ends`] were chosen. The rules are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndsRule {
    /// From every `S` to the nearest `E` or `G`, or between two lone letters or spots of colour.
    Marks,
    /// From the first to the second of the two openings in an otherwise closed border, in scan order. An opening is
    /// one cell, or a run of cells if all four corners are walls.
    Openings,
    /// From the top left to the bottom right; in 3-D, of the first and the last layer.
    Corners,
}

/// The sources and goals that a grid file suggests. Neither list is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// The sources, and the goals.
    pub(super) cells: [Vec<Cell>; 2],
    pub(super) rule: EndsRule,
}

impl Ends {
    /// Where the path starts, in scan order.
    pub fn sources(&self) -> &[Cell] {
        &self.cells[0]
    }

    /// Where it may end, in scan order.
    pub fn goals(&self) -> &[Cell] {
        &self.cells[1]
    }

    /// The rule that chose them.
    pub fn rule(&self) -> EndsRule {
        self.rule
    }
}

/// The row and column of the top left and the bottom right of a rectangle.
type Rectangle = [(usize, usize); 2];

/// The cells on the edge of a rectangle, clockwise.
pub fn border([(top, left), (bottom, right)]: Rectangle) -> Vec<Cell> {
    let down = (left..right).map(|column| (top, column)).chain((top..bottom).map(|row| (row, right)));
    let back = (left + 1..=right).rev().map(|column| (bottom, column));
    down.chain(back).chain((top + 1..=bottom).rev().map(|row| (row, left))).map(Cell::from).collect()
}

/// The runs of open cells on the edge of a rectangle, each in scan order, if there are two.
pub fn openings(grid: &Grid, corners @ [(top, left), (bottom, right)]: Rectangle) -> Option<[Vec<Cell>; 2]> {
    let border = (!grid.shape().is_3d() && bottom >= top + 2 && right >= left + 2).then(|| border(corners))?;
    let runs = border.split(|&cell| !grid.is_open(cell)).filter(|run| !run.is_empty());
    let mut runs: [Vec<Cell>; 2] = runs.take(3).map(<[Cell]>::to_vec).collect::<Vec<_>>().try_into().ok()?;
    let is_open = |corner: (usize, usize)| grid.is_open(Cell::from(corner));
    let has_open_corner = [(top, left), (top, right), (bottom, left), (bottom, right)].into_iter().any(is_open);
    // The top left corner and the cell below it are the two ends of the walk, and one opening.
    let is_one_opening = is_open((top, left)) && is_open((top + 1, left));
    runs.iter_mut().for_each(|run| run.sort());
    runs.sort();
    (!(is_one_opening || has_open_corner && runs.iter().any(|run| run.len() > 1))).then_some(runs)
}
