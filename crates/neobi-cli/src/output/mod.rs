//! Answers, and the forms in which they are written.

mod array;
mod file;
mod json;
mod names;
mod number;
mod report;
mod table;
mod text;

pub use array::Array;
pub use file::{OutputFile, check_not_input, check_place, save_bytes, save_new};
pub use json::{List, Map};
pub use neobi_words::grouped;
pub use number::Distance;
pub use report::Report;
pub use table::Rows;
pub use text::{to_stderr, write_joined, write_layers};

/// Where output goes. It is a concrete buffer, so that a short write is no virtual call.
pub type Out<'a> = std::io::BufWriter<&'a mut dyn std::io::Write>;

/// `1 cell` or `7,115 cells`.
pub fn counted(count: u64, [one, many]: [&str; 2]) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}
