//! A scene for each kind of question.
//!
//! A small search is followed event by event. A large one is drawn by layer from its distances.

mod answers;
mod around;
mod bars;
mod central;
mod components;
mod costs;
mod fire;
mod graph;
mod graph_layout;
mod grid;
mod grid_cells;
mod grid_layout;
mod islands;
mod melt;
mod network;
mod network_search;
mod numbers;
mod panels;
mod pieces;
mod regions;
mod rolling;
mod ruled_distances;
mod ruled_grid;
mod ruled_path;
mod separation;
mod solution;
mod territories;
mod tick_scale;

pub use answers::{components, of, solution, solved};
pub use around::around;
pub use bars::{card, census};
pub use central::central;
pub use components::strong_components;
pub use fire::fire;
pub use grid::slices;
pub use islands::{islands, labelled, map};
pub use melt::melt;
pub use panels::{Paint, Panel, panels};
pub use pieces::slide;
pub use rolling::{Place, Roller, Rolling, coins, rolling};
pub use separation::separation;
pub use territories::territories;

/// A scene, unless a budget ran out or the question makes no sense for the space.
pub type Drawn = Result<crate::Scene, neobi::Error>;

/// The name of each vertex of a graph.
pub type Names<'a> = &'a dyn Fn(u32) -> String;

/// The most states that are followed one by one.
const MAX_TRACED: usize = 2000;
