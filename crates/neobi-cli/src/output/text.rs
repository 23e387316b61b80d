//! Pieces of text for people.

use std::fmt::{self, Display};
use std::io::{self, Write};

use neobi_words::{Message, grouped, say};
use unicode_width::UnicodeWidthStr;

use crate::language::word;

/// The heading of a column that is aligned to the right.
pub struct Heading {
    text: String,
    width: usize,
}

impl Heading {
    /// Headings of one width, which also fits the `widest` value.
    pub fn fitting<const N: usize>(headings: [Message; N], widest: &str) -> [Self; N] {
        let texts = headings.map(|heading| word(&heading));
        let width = texts.iter().map(|text| text.width()).fold(widest.len(), usize::max);
        texts.map(|text| Self { text, width })
    }

    /// A number in this column.
    pub fn under(&self, value: impl Display) -> impl Display {
        let width = self.width;
        fmt::from_fn(move |f| write!(f, "{value:>width$}"))
    }
}

impl Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", " ".repeat(self.width - self.text.width()), self.text)
    }
}

pub fn write_line(out: &mut impl Write, line: &Message) -> io::Result<()> {
    writeln!(out, "{}", word(line))
}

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

/// Writes the size of each layer from 0, and the running total.
pub fn write_layers(out: &mut impl Write, [index, size]: [Message; 2], layers: &[u64]) -> io::Result<()> {
    let [indices] = Heading::fitting([index], &layers.len().to_string());
    let [sizes, totals] = Heading::fitting([size, say!("listing-total")], &grouped(layers.iter().sum::<u64>()));
    writeln!(out, "{indices}  {sizes}  {totals}")?;
    let mut total = 0;
    layers.iter().enumerate().try_for_each(|(index, &size)| {
        total += size;
        writeln!(out, "{}  {}  {}", indices.under(index), sizes.under(grouped(size)), totals.under(grouped(total)))
    })
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub fn to_stderr(line: &Message) {
    let _ = io::stderr().write_all((word(line) + "\n").as_bytes());
}
