//! Graphs whose vertices are numbered from 0, with kernels that run on threads.
//!
//! ```
//! use neobi::graph::{Direction, Graph};
//! use neobi::{Budget, Search};
//!
//! let graph = Graph::from_edges(6, [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4)], Direction::Undirected)?;
//! let search = Search::new(&graph, [0]);
//! assert_eq!(search.order()?, [0, 1, 2, 3, 4]);
//! assert_eq!(search.distances()?.into_vec(), [0, 1, 1, 2, 3, u32::MAX]);
//! assert_eq!(search.count_paths([4])?.to_string(), "2");
//! assert_eq!(graph.components(&Budget::new())?.sizes(), [5, 1]);
//!
//! let detour = graph.avoiding([1])?;
//! let path = Search::new(&detour, [0]).path_to(&4)?.expect("2 leads round");
//! assert_eq!(path.states(), [0, 2, 3, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adjacency_lists;
mod all_pairs;
mod alternatives;
mod avoid_edges;
mod bits;
mod both_ends;
mod bucket_width;
mod buckets;
mod components;
mod construct;
mod csr;
mod cutoff;
mod delta_stepping;
mod diameter;
mod edges;
mod error;
mod hierarchy;
mod lanes;
mod layers;
mod length;
mod places;
mod push_pull;
mod queue;
mod relax;
#[cfg(feature = "read")]
mod row_lists;
mod rows;
mod serial_stepping;
mod sort_edges;
mod space;
mod spur_search;
mod strong_components;
mod subgraph;
mod tree;
mod weighted;
mod weights;
mod zero_one;

pub use all_pairs::{AllPairs, Separation};
pub use components::Components;
pub use construct::Direction;
pub use csr::Graph;
pub use diameter::Diameter;
pub use error::GraphError;
pub use subgraph::Subgraph;
pub use weights::{Weight, WeightKind};

#[cfg(feature = "read")]
pub(crate) use {
    hierarchy::Hierarchy, hierarchy::UpwardRows, row_lists::RowLists, sort_edges::EdgeChunk, weights::Weights,
};
