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

pub(super) mod ends;
mod file;
mod format;
pub(super) mod legend;
mod moving_ai;
mod nested;
pub(super) mod plain;
mod reader;
pub(super) mod rooms;
#[cfg(feature = "images")]
mod ros;
mod scenario;
pub(super) mod table;
pub(super) mod values;

pub use ends::{Ends, EndsRule};
pub use file::GridFile;
pub use format::Format;
pub use legend::OpenCells;
pub use reader::GridReader;
pub use scenario::Scenario;
