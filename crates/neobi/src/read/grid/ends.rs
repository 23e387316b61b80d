//! Where a path through a maze starts and ends when nobody says.

use crate::grid::{Cell, Grid};

/// How [`Ends`] were chosen. The rules are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndsRule {
    /// From every `S` to the nearest `E` or `G`.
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
    pub(super) fn choose(grid: &Grid, source_marks: Vec<Cell>, goal_marks: Vec<Cell>) -> Self {
        if !source_marks.is_empty() && !goal_marks.is_empty() {
            return Self { sources: source_marks, goals: goal_marks, rule: EndsRule::Marks };
        }
        if let Some([sources, goals]) = openings(grid) {
            return Self { sources, goals, rule: EndsRule::Openings };
        }
        let shape = grid.shape();
        let last = Cell::new_3d(shape.layers() - 1, shape.rows() - 1, shape.columns() - 1);
        Self { sources: vec![Cell::new(0, 0)], goals: vec![last], rule: EndsRule::Corners }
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

fn openings(grid: &Grid) -> Option<[Vec<Cell>; 2]> {
    let shape = grid.shape();
    if shape.is_3d() || shape.rows() < 3 || shape.columns() < 3 {
        return None;
    }
    let (bottom, right) = (shape.rows() - 1, shape.columns() - 1);
    let clockwise = (0..right)
        .map(|column| (0, column))
        .chain((0..bottom).map(|row| (row, right)))
        .chain((1..=right).rev().map(|column| (bottom, column)))
        .chain((1..=bottom).rev().map(|row| (row, 0)));
    let border: Vec<Cell> = clockwise.map(Cell::from).collect();
    let runs = border.split(|&cell| !grid.is_open(cell)).filter(|run| !run.is_empty());
    let mut runs: [Vec<Cell>; 2] = runs.take(3).map(<[Cell]>::to_vec).collect::<Vec<_>>().try_into().ok()?;
    let is_open_corner = |corner: (usize, usize)| grid.is_open(Cell::from(corner));
    let has_open_corner = [(0, 0), (0, right), (bottom, 0), (bottom, right)].into_iter().any(is_open_corner);
    // The top left corner and the cell below it are the two ends of the walk, and one opening.
    let is_one_opening = grid.is_open(Cell::new(0, 0)) && grid.is_open(Cell::new(1, 0));
    if is_one_opening || (has_open_corner && runs.iter().any(|run| run.len() > 1)) {
        return None;
    }
    runs.iter_mut().for_each(|run| run.sort());
    runs.sort();
    Some(runs)
}
