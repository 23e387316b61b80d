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
mod flat;
mod format;
mod layout;
mod legend;
mod lexer;
mod locate;
mod margins;
mod moving_ai;
mod nested;
mod netpbm;
mod npy;
mod plain;
mod png;
mod reader;
mod scenario;
mod table;
mod title;
pub(super) mod values;

pub use ends::{Ends, EndsRule};
pub use file::GridFile;
pub use format::Format;
pub use reader::GridReader;
pub use scenario::Scenario;
