//! Where a path through a maze starts and ends when nobody says.

use crate::grid::{Cell, Grid};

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
    sources: Vec<Cell>,
    goals: Vec<Cell>,
    rule: EndsRule,
}

impl Ends {
    pub(super) fn new([sources, goals]: [Vec<Cell>; 2], rule: EndsRule) -> Self {
        Self { sources, goals, rule }
    }

    /// Where the path starts, in scan order.
    pub fn sources(&self) -> &[Cell] {
        &self.sources
    }

    /// Where it may end, in scan order.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The rule that chose them.
    pub fn rule(&self) -> EndsRule {
        self.rule
    }
}

/// The runs of open cells on the edge of the rectangle between two corners, each in scan order, if there are two.
pub(in crate::read) fn openings(
    grid: &Grid,
    [(top, left), (bottom, right)]: [(usize, usize); 2],
) -> Option<[Vec<Cell>; 2]> {
    if grid.shape().is_3d() || bottom < top + 2 || right < left + 2 {
        return None;
    }
    let clockwise = (left..right)
        .map(|column| (top, column))
        .chain((top..bottom).map(|row| (row, right)))
        .chain((left + 1..=right).rev().map(|column| (bottom, column)))
        .chain((top + 1..=bottom).rev().map(|row| (row, left)));
    let border: Vec<Cell> = clockwise.map(Cell::from).collect();
    let runs = border.split(|&cell| !grid.is_open(cell)).filter(|run| !run.is_empty());
    let mut runs: [Vec<Cell>; 2] = runs.take(3).map(<[Cell]>::to_vec).collect::<Vec<_>>().try_into().ok()?;
    let is_open = |corner: (usize, usize)| grid.is_open(Cell::from(corner));
    let has_open_corner = [(top, left), (top, right), (bottom, left), (bottom, right)].into_iter().any(is_open);
    // The top left corner and the cell below it are the two ends of the walk, and one opening.
    let is_one_opening = is_open((top, left)) && is_open((top + 1, left));
    if is_one_opening || (has_open_corner && runs.iter().any(|run| run.len() > 1)) {
        return None;
    }
    runs.iter_mut().for_each(|run| run.sort());
    runs.sort();
    Some(runs)
}
