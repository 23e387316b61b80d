//! Grids from text, images and NumPy arrays, and Moving AI's scenario files.
//!
//! A [`GridReader`] works in two steps. It finds the [`Format`] and reads what each cell holds; then it decides which cells
//! are open, and what they cost.
//!
//! ```
//! use neobi::Search;
//! use neobi::read::{Input, grid::GridReader};
//!
//! let file = GridReader::new().read(Input::from_bytes("maze.txt", b"S.#\n#..\n##E\n"))?;
//! let ends = file.default_ends();
//! let path = Search::new(file.grid(), ends.sources().to_vec()).path_to(&ends.goals()[0])?;
//! assert_eq!(path.unwrap().distance(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ends;
mod file;
mod format;
mod integers;
mod legend;
mod moving_ai;
mod nested;
mod raster;
mod reader;
pub(super) mod rooms;
mod ros;
mod rows;
mod scenario;
mod values;

pub use ends::{Ends, EndsRule};
#[doc(hidden)]
pub use legend::OpenCells;
pub use {file::GridFile, format::Format, reader::GridReader, scenario::Scenario};

pub(super) use integers::{Detail, Integers};
pub(super) use raster::{CellKind, HUES, Raster, checked_shape};
pub(super) use {ends::border, ends::openings, legend::Legend, legend::Meanings};
pub(super) use {rows::CellSplit, rows::RowLayout, values::Value, values::Values};

use super::*;
use crate::grid::{Cell, Grid, Shape};
