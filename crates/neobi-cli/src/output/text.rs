//! Pieces of text for people.

use std::fmt::Display;
use std::io::{self, Write};

use neobi_words::{Message, grouped};

use crate::language;

/// Writes the items on one line.
pub fn write_joined(
    out: &mut impl Write,
    items: impl IntoIterator<Item = impl Display>,
    between: &str,
) -> io::Result<()> {
    for (index, item) in items.into_iter().enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { between })?;
    }
    writeln!(out)
}

/// Writes the size of each layer from 0, and the running total, under two headings.
pub fn write_layers(out: &mut impl Write, index_heading: &str, size_heading: &str, layers: &[u64]) -> io::Result<()> {
    let index_width = index_heading.len().max(layers.len().to_string().len());
    let width = size_heading.len().max("total".len()).max(grouped(layers.iter().sum::<u64>()).len());
    writeln!(out, "{index_heading:>index_width$}  {size_heading:>width$}  {:>width$}", "total")?;
    let mut total = 0;
    for (index, &size) in layers.iter().enumerate() {
        total += size;
        writeln!(out, "{index:>index_width$}  {:>width$}  {:>width$}", grouped(size), grouped(total))?;
    }
    Ok(())
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub fn to_stderr(line: &Message) {
    let _ = io::stderr().write_all((language::word(line) + "\n").as_bytes());
}
