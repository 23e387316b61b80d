//! Real units on a grid: its spacing, a robot's radius, and points in a map's metres.

use std::str::FromStr;

use neobi::grid::{Cell, Grid, GridError, StepCost};
use neobi_words::{Message, say};

use super::coordinates::{Coordinates, parse_numbers};
use crate::{Distance, Error, Part, Topic};

/// How long moves are, and how wide the mover is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Units {
    /// Without it, the grid's own.
    pub spacing: Option<Spacing>,
    /// Which cells' costs a move pays.
    pub step_cost: StepCost,
    /// Cells this near to a wall are closed.
    pub radius: Option<f64>,
}

/// The steps along the axes, as they were given. It is read from text such as `40,32,32`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    steps: [f64; 3],
    count: usize,
}

impl Spacing {
    /// It fails for more than three steps. The grid checks the rest.
    pub fn new(given: &[f64]) -> Result<Self, Message> {
        let mut steps = [0.0; 3];
        steps.get_mut(..given.len()).ok_or_else(|| say!("ask-no-spacing"))?.copy_from_slice(given);
        Ok(Self { steps, count: given.len() })
    }
}

impl FromStr for Spacing {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::new(&parse_numbers(text).ok_or_else(|| say!("ask-no-spacing"))?)
    }
}

impl Units {
    /// The grid with these units. It must have its moves and its wrapping already.
    pub fn apply(self, mut grid: Grid) -> Result<Grid, Error> {
        let about = |part| move |error: GridError| Error::Refused(Topic::Value(part), error.sentence().into());
        if let Some(Spacing { steps, count }) = self.spacing {
            if grid.origin().is_some() && grid.spacing() != Some(&steps[..count]) {
                return Err(Error::Refused(Topic::Value(Part::Spacing), say!("ask-spacing-of-map")));
            }
            grid = grid.with_spacing(&steps[..count]).map_err(about(Part::Spacing))?;
        }
        grid = grid.with_step_cost(self.step_cost);
        self.radius.into_iter().try_fold(grid, Grid::with_radius).map_err(about(Part::Radius))
    }
}

/// Hides the rounding error in a sum of an origin and steps.
fn rounded(metres: f64) -> f64 {
    (metres * 1e9).round() / 1e9 + 0.0
}

/// A cell's centre in a map's metres.
pub fn xy(grid: &Grid, cell: Cell) -> Option<[f64; 2]> {
    grid.xy(cell).map(|point| point.map(rounded))
}

/// The cell under a point in a map's metres.
pub fn cell_at(grid: &Grid, [x, y]: [f64; 2]) -> Result<Cell, Message> {
    let (Some([left, bottom, yaw]), Some(&[height, width])) = (grid.origin(), grid.spacing()) else {
        return Err(say!("ask-no-metres"));
    };
    grid.cell_at(x, y).ok_or_else(|| {
        let (point, shape) = (format!("{x},{y}"), grid.shape());
        let [width, height] = [width * shape.columns() as f64, height * shape.rows() as f64];
        let show = |metres| Distance::Real(rounded(metres)).to_string();
        if yaw != 0.0 {
            let (corner, yaw) = (format!("{left},{bottom}"), yaw.to_string());
            return say!("ask-off-turned-map", point, width = show(width), height = show(height), corner, yaw);
        }
        let [left, right, bottom, top] =
            [left, left + width, bottom, bottom + height].map(|edge| rounded(edge).to_string());
        say!("ask-off-map", point, left, right, bottom, top)
    })
}

/// The open cell under a point that was written as `x,y`, for the end `part`.
pub(super) fn parse_point(text: &str, grid: &Grid, part: Part) -> Result<Cell, Error> {
    let part = if part == Part::Sources { Part::SourcePoints } else { Part::GoalPoints };
    let refuse = |cause| Error::Refused(Topic::Value(part), cause);
    let point = parse_numbers(text).and_then(|numbers| numbers.try_into().ok());
    let cell =
        point.ok_or_else(|| say!("ask-no-point", text = Message::quoted(text))).and_then(|point| cell_at(grid, point));
    let cell = cell.map_err(refuse)?;
    let name = Coordinates::new(cell, grid.shape()).to_string();
    if grid.is_open(cell) {
        Ok(cell)
    } else {
        Err(refuse(say!("ask-point-is-wall", text = Message::quoted(text), cell = name)))
    }
}
