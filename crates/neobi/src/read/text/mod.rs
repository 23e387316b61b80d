//! From bytes to lines of text. Every text format is read through this layer.

mod blocks;
mod encoding;
mod input;
mod lines;

pub use blocks::{Block, Blocks};
pub use encoding::Encoding;
pub use input::Input;
pub use lines::{Line, Lines, Text};

use super::*;
