//! Pictures of searches. This crate is internal to neobi, and its interface may change in any release.
//!
//! A function of [`scenes`] turns the engine's events, or a distance field, into a [`Scene`]: cells and marks whose
//! colours change from tick to tick, with a sentence for each tick. A scene knows nothing of searching and a renderer
//! nothing of grids or graphs, so every scene works in [every format](Format) and in the [`terminal`].
//!
//! ```
//! use neobi::grid::{Cell, Grid, Shape};
//! use neobi_view::{Ask, Format, Style, scenes};
//!
//! let grid = Grid::open(Shape::new(3, 4)?);
//! let ask = Ask::new([Cell::new(0, 0)]).solve(&grid, [Cell::new(2, 3)])?;
//! let svg = scenes::grid(&grid, &ask)?.render(Format::Svg, Style::default());
//! assert!(String::from_utf8(svg)?.contains("Shortest path: 5 moves"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ask;
mod font;
mod ink;
mod mark;
mod narration;
mod raster;
mod render;
mod scene;
pub mod scenes;
mod sys;
pub mod terminal;
mod trace;
mod words;

pub use ask::{Ask, Measure, Metric};
pub use ink::Theme;
pub use render::{Format, Style, page};
pub use scene::Scene;
pub use words::{Lang, Text, counted, grouped};
