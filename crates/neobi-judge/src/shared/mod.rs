//! What problems share: the shapes of their inputs, and the searches and models of each family.

mod board;
mod board_text;
pub(crate) mod cheese;
pub(crate) mod components;
pub(crate) mod costs;
mod edge_lists;
pub(crate) mod farthest;
pub(crate) mod groups;
pub(crate) mod items;
pub(crate) mod json;
pub(crate) mod maze;
mod network;
pub(crate) mod number_line;
mod numbers;
mod pieces;
mod random_boards;
pub(crate) mod rationed;
pub(crate) mod ruled;
pub(crate) mod shrink;
pub(crate) mod states;
pub(crate) mod text;
pub(crate) mod tomatoes;
pub(crate) mod two_pieces;
pub(crate) mod words;

pub(crate) use board::{Board, Move};
pub(crate) use board_text::{First, Sides, Spacing};
pub(crate) use edge_lists::network_input;
pub(crate) use network::{Edge, Network};
pub(crate) use network::{EdgeRules, Rule};
pub(crate) use number_line::NumberLine;
pub(crate) use tomatoes::Tomatoes;
