//! Answers, and the forms in which they are written.

mod array;
mod file;
mod names;
mod report;
mod table;
mod text;

pub use array::{Array, Npy};
pub use file::{OutputFile, check_not_input, check_place, check_writable, save, save_new};
pub use neobi_ask::json::Out;
pub use report::Report;
pub use table::Rows;
pub use text::{Heading, to_stderr, write_joined, write_layers, write_line};
