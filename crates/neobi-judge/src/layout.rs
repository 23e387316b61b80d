//! Prose and tables for a terminal.

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Prose fits a terminal of 80 columns.
const WIDTH: usize = 79;

/// Wraps at spaces only, which keeps a Korean word whole.
pub(crate) fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(WIDTH).word_separator(WordSeparator::AsciiSpace).break_words(false);
    let options = options.word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent))
}

/// A line for each row, with two spaces between columns. An empty column takes no room.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    let padded = |(cell, width): (&String, usize)| match width {
        0 => String::new(),
        _ => cell.clone() + &" ".repeat(width + 2 - display_width(cell)),
    };
    let line = |row: &[String; N]| row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_owned();
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
