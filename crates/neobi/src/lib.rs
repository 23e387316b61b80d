//! Breadth-first search for graphs, grids, puzzles and your own states.
//!
//! A [`Space`] says which states follow a state. A [`Search`] asks a question about it, and picks the fastest kernel
//! that the space and the question allow.
//!
//! ```
//! use neobi::{Search, from_fn};
//!
//! let line = from_fn(|&x: &i64| [x - 1, x + 1, x * 2]);
//! let path = Search::new(&line, [5]).path_to(&17)?.expect("17 can be reached");
//! assert_eq!(path.distance(), 4);
//! # Ok::<(), neobi::Error>(())
//! ```
//!
//! There are three outcomes: `Ok(Some(_))` is found, `Ok(None)` is proven absent, and [`Error::Stopped`] means that a
//! [`Budget`] ran out first.
//!
//! The spaces in [`graph`], [`grid`] and [`puzzle`] bring tuned kernels. The `read` module, a default feature, makes
//! them from files.
//!
//! What this reference shows keeps working in every later release. Items that it hides serve neobi's own command and
//! Python package, and may change.

#[doc(hidden)]
#[macro_use]
pub mod sentence;

pub mod disk;
mod draft;
pub mod graph;
pub mod grid;
#[cfg(feature = "read")]
mod index;
mod isa;
mod ones;
pub mod puzzle;
#[cfg(feature = "read")]
pub mod read;
mod search;
#[cfg(feature = "read")]
#[doc(hidden)]
pub mod share;
mod sys;
#[doc(hidden)]
pub mod text;
mod threads;

pub use search::{
    Budget, Cost, Distances, DistancesIntoIter, DistancesIter, Error, Event, Farthest, FromFn, Limit, Named, Nearest,
    Path, PathCount, Progress, Ranked, Reversible, Search, ShortestPaths, Space, Steps, Stopped, Tree, TryFromFn,
    Weighted, WeightedFromFn, from_fn, from_fn_mut, try_from_fn, try_from_fn_mut, weighted_from_fn,
    weighted_from_fn_mut,
};
#[doc(hidden)]
pub use {draft::Draft, sys::allocation_is_fallible};

use search::Kernel;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-space.md")]
struct OwnSpacePage;

#[cfg(all(doctest, feature = "read"))]
#[doc = include_str!("../../../docs/graphs.md")]
struct GraphsPage;
#[cfg(all(doctest, feature = "read"))]
#[doc = include_str!("../../../docs/routes.md")]
struct RoutesPage;
#[cfg(doctest)]
#[doc = include_str!("../../../docs/networks.md")]
struct NetworksPage;
#[cfg(doctest)]
#[doc = include_str!("../../../docs/grids.md")]
struct GridsPage;
#[cfg(doctest)]
#[doc = include_str!("../../../docs/regions.md")]
struct RegionsPage;
#[cfg(doctest)]
#[doc = include_str!("../../../docs/grid-rules.md")]
struct GridRulesPage;
