//! What problems share: the shapes of their inputs, and the searches and mistakes of each family.

pub(crate) mod advice;
mod board;
mod board_text;
pub(crate) mod chase;
pub(crate) mod cheese;
pub(crate) mod fares;
pub(crate) mod farthest;
pub(crate) mod flawed;
pub mod groups;
pub mod maze;
mod network;
pub(crate) mod orchard;
pub(crate) mod presses;
pub(crate) mod show;
pub(crate) mod shrink;
mod terrain;
pub(crate) mod walks;

pub use board::{Board, Direction};
pub(crate) use board_text::{First, Sides, Spacing};
pub use chase::Chase;
pub use network::{Edge, Network};
pub(crate) use network::{EdgeRules, Rule};
pub use orchard::Orchard;
