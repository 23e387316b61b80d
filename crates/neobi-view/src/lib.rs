//! Pictures of searches. This crate is internal to neobi, and its interface may change in any release.
//!
//! A function of [`scenes`] turns an answer, and the events or distances of its query, into a [`Scene`]: cells and marks whose
//! colours change from tick to tick, with a sentence for each tick. A scene holds no search, and a renderer
//! sees no grid or graph, so every scene works in [every format](Format) and in the [`terminal`].
//!
//! ```
//! use neobi::grid::{Cell, Grid, Shape};
//! use neobi_ask::Query;
//! use neobi_view::{Format, Style, scenes};
//!
//! let grid = Grid::open(Shape::new(3, 4)?);
//! let query = Query::on_grid(grid, [Cell::new(0, 0)], [Cell::new(2, 3)]);
//! let svg = scenes::solved(&query, None, &neobi::Budget::new())?.render(Format::Svg, Style::default());
//! assert!(String::from_utf8(svg)?.contains("Shortest path: 5 moves"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell_image;
mod colour;
mod font;
pub mod layout;
mod legend;
mod list;
mod mark;
mod narration;
mod queue;
mod render;
mod scene;
pub mod scenes;
mod shown;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
mod threads;
mod timeline;
mod trace;
mod words;

pub use colour::Theme;
#[cfg(target_family = "wasm")]
pub use font::FONT_FILE;
pub use render::{Format, Style, page};
pub use scene::Scene;
pub use words::Printable;
