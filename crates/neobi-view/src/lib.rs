//! Pictures of searches. This crate is internal to neobi, and its interface may change in any release.
//!
//! A function of [`scenes`] turns the engine's events, or the distances, into a [`Scene`]: cells and marks whose
//! colours change from tick to tick, with a sentence for each tick. A scene holds no search, and a renderer
//! sees no grid or graph, so every scene works in [every format](Format) and in the [`terminal`].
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
mod cell_image;
mod colour;
mod font;
mod mark;
mod narration;
mod render;
mod scene;
pub mod scenes;
pub mod terminal;
mod threads;
mod timeline;
mod trace;
mod words;

pub use ask::{Ask, Measure, Metric};
pub use colour::Theme;
pub use render::{Format, Style, page};
pub use scene::Scene;
