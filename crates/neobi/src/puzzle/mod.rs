//! Puzzles: sliding tiles, permutations of pieces, numbers and coins.
//!
//! Each is a [`Space`](crate::Space) with [`Named`](crate::Named) moves, and picks its own kernels, so a
//! [`Search`](crate::Search) of one needs no settings.
//!
//! ```
//! use neobi::Search;
//! use neobi::puzzle::Slide;
//!
//! let slide = Slide::new(3, 3)?;
//! let board = slide.board(&[1, 2, 3, 4, 0, 6, 7, 5, 8])?;
//! let path = Search::new(&slide, [board]).path_to(&slide.solved())?.expect("the board can be solved");
//! assert_eq!(path.moves(&slide), Some(vec!["D", "R"]));
//!
//! let census = Search::new(&slide, [slide.solved()]).layer_sizes()?;
//! assert_eq!(census.iter().sum::<u64>(), 181_440);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod census;
mod coins;
mod error;
mod numbers;
mod pattern;
mod permutation;
mod rectangle;
mod slide;
mod work_counter;

pub use coins::{Coins, Placement};
pub use error::PuzzleError;
pub use numbers::{NumberMove, Numbers};
pub use pattern::Pattern;
pub use permutation::{Arrangement, Permutation};
pub use slide::{Board, Slide};

/// What a usual allocator takes to hand out `bytes`.
fn allocation_bytes(bytes: usize) -> usize {
    (bytes + 8).next_multiple_of(16).max(32)
}
