//! A grid, and how to move on it.

use std::sync::Arc;

use neobi::grid::{Cell, Corners, Grid, GridError, Moves, Rules};
use neobi::read::grid::{Format, GridFile, OpenCells};
use neobi_words::{Message, say};

use super::{Coordinates, Units};
use crate::query::Positions;
use crate::{Error, Part, Topic};

/// A grid.
#[derive(Clone)]
pub struct GridSubject {
    /// The grid as it is searched.
    pub grid: Arc<Grid>,
    /// The format of its file, if it had one.
    pub format: Option<Format>,
    /// The rules that add state to its cells, if there are any. See [`with_rules`](Self::with_rules).
    pub rules: Option<Arc<Rules>>,
}

/// How to move on a grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Movement {
    /// Without it, those that the grid has.
    pub moves: Option<Moves>,
    /// Which diagonals of [`Moves::Eight`] pass.
    pub corners: Option<Corners>,
    /// Whether opposite edges are joined.
    pub wrap: bool,
    /// The spacing and the radius.
    pub units: Units,
}

impl Movement {
    /// Whether a rule for corners was given to moves that have no use for one.
    pub fn ignores_corners(self) -> bool {
        self.corners.is_some() && self.moves != Some(Moves::Eight)
    }

    /// The grid with this movement.
    pub fn apply(self, grid: Grid) -> Result<Grid, Error> {
        if self.wrap && grid.has_partitions() {
            return Err(GridError::PartitionedWrap.into());
        }
        let grid = grid.with_wrap(self.wrap).with_corners(self.corners.unwrap_or_default());
        let grid = self.moves.into_iter().try_fold(grid, Grid::with_moves);
        self.units.apply(grid.map_err(|error| Error::Refused(Topic::Value(Part::Moves), error.sentence().into()))?)
    }
}

impl From<Arc<Grid>> for GridSubject {
    fn from(grid: Arc<Grid>) -> Self {
        Self { grid, format: None, rules: None }
    }
}

impl GridSubject {
    /// The grid of a file, for a question without ends.
    pub fn of_file(file: GridFile, movement: Movement) -> Result<Self, Error> {
        Ok(Self { format: Some(file.format()), ..Arc::new(movement.apply(file.into_grid())?).into() })
    }

    /// The cell at a position.
    pub fn cell(&self, position: u32) -> Cell {
        self.grid.state(position)
    }

    /// The position of a cell that is on the grid.
    pub fn position(&self, cell: Cell) -> u32 {
        self.grid.numbering()(&cell)
    }

    /// The cell at a position, as users write it.
    pub fn coordinates(&self, position: u32) -> Coordinates {
        Coordinates::new(self.cell(position), self.grid.shape())
    }

    /// Its size, as in `5 rows x 7 columns, 17 open`.
    pub fn describe(&self, is_melting: bool) -> Message {
        let (shape, count) = (self.grid.shape(), self.grid.open_count());
        let sides = [
            say!("answer-layers", count = shape.layers()),
            say!("answer-rows", count = shape.rows()),
            say!("answer-columns", count = shape.columns()),
        ];
        let cells = if is_melting { say!("answer-solid", count) } else { say!("answer-open", count) };
        Message::join([Message::join(&sides[usize::from(!shape.is_3d())..], " x "), cells], ", ")
    }
}

/// A note on which values of a file were taken as open, or as solid.
pub fn describe_open_cells(file: &GridFile, is_melting: bool) -> Option<Message> {
    let values = match file.open_cells()? {
        OpenCells::Values(values) => Message::any_of(values.iter().take(24).map(Message::verbatim)),
        OpenCells::Numbers(least, most) => say!("ask-numbers", least = least.to_string(), most = most.to_string()),
        OpenCells::Brightness(least, most) if least == most => say!("ask-brightness", level = least.to_string()),
        OpenCells::Brightness(least, most) => {
            say!("ask-brightness-range", least = least.to_string(), most = most.to_string())
        }
    };
    Some(if is_melting { say!("ask-solid-cells", values) } else { say!("ask-open-cells", values) })
}
