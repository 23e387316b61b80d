//! What problems share: the shapes of their inputs, and the searches and mistakes of each family.

pub(crate) mod advice;
mod board;
mod board_text;
pub(crate) mod cheese;
pub(crate) mod costs;
pub(crate) mod farthest;
pub mod groups;
pub mod maze;
mod network;
pub(crate) mod number_line;
mod random_boards;
pub(crate) mod shrink;
pub(crate) mod sorted_visits;
pub(crate) mod text;
pub(crate) mod tomatoes;
pub(crate) mod two_pieces;
pub(crate) mod wrong_searches;

pub use board::{Board, Move};
pub(crate) use board_text::{First, Sides, Spacing};
pub use network::{Edge, Network};
pub(crate) use network::{EdgeRules, Rule};
pub use number_line::NumberLine;
pub use tomatoes::Tomatoes;
