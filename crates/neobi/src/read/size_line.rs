//! The line above a grid or a coin board that gives its size.

use super::{Line, ReadError, quote};

/// One number, which counts the rows, or two in either order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SizeLine {
    first: usize,
    second: Option<usize>,
}

impl SizeLine {
    /// Reads `5`, `5 7`, `5,7` or `5x7`.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '×');
        let is_times = |c: char| c == 'x' && line.trim_matches(is_gap).trim_matches('x') == line.trim_matches(is_gap);
        let mut numbers = line.split(|c| is_gap(c) || is_times(c)).filter(|word| !word.is_empty()).map(|word| {
            // A packed row may begin with 0, and a size never does.
            word.starts_with(|c| matches!(c, '1'..='9')).then(|| word.parse().ok()).flatten()
        });
        let first = numbers.next()??;
        let second = match numbers.next() {
            Some(number) => Some(number?),
            None => None,
        };
        numbers.next().is_none().then_some(Self { first, second })
    }

    pub(crate) fn is_pair(self) -> bool {
        self.second.is_some()
    }

    pub(crate) fn fits(self, rows: usize, columns: usize) -> bool {
        match self.second {
            Some(second) => [(rows, columns), (columns, rows)].contains(&(self.first, second)),
            None => self.first == rows,
        }
    }

    /// The error for a size that does not [fit](Self::fits).
    pub(crate) fn mismatch(self, line: Line<'_>, rows: usize, columns: usize) -> ReadError {
        let (size, verb) = (quote(line.text().trim()), if rows == 1 { "row follows" } else { "rows follow" });
        line.error(format!("{size} is neither a whole row nor the size: {rows} {verb}, {columns} cells wide"))
            .with_remedy("correct this line, or check that no row is missing")
    }
}
