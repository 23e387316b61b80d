//! Telling a title or a line of column names from a row with a mistake in it.
//!
//! A title is made of letters that mean nothing as cells and that no row has. When in doubt a line is a row, so that a
//! typing error is reported and not skipped.

use foldhash::HashSet;

use super::layout::Layout;
use super::legend::Legend;
use super::values::Value;

pub(super) struct Titles<'a> {
    pub(super) layout: Layout,
    pub(super) legend: &'a Legend,
    /// Some lines from the end of the grid.
    pub(super) sample: &'a [&'a str],
    pub(super) width: usize,
}

impl Titles<'_> {
    pub(super) fn is_title(&self, line: &str) -> bool {
        // MATLAB shows a matrix under `A =`.
        if line.trim_end().ends_with('=') && self.layout == Layout::Spaced && !self.sample[0].contains('=') {
            return true;
        }
        let is_wordy = |cell: &&str| {
            cell.contains(char::is_alphabetic)
                && !self.legend.knows(cell)
                && matches!(Value::parse(cell), Value::Word(word) if word != "nan")
        };
        if !line.contains(char::is_alphabetic) || !self.layout.cells(line).any(|cell| is_wordy(&cell)) {
            return self.is_remark(line);
        }
        let rows =
            self.sample.iter().filter(|row| row.as_ptr() > line.as_ptr() && self.layout.width(row) == self.width);
        let known: HashSet<&str> = rows.flat_map(|row| self.layout.cells(row)).collect();
        let foreign: Vec<&str> =
            self.layout.cells(line).filter(|cell| is_wordy(cell) && !known.contains(cell)).collect();
        // One syllable of Korean is as much of a word as two letters.
        let letters: usize = foreign.iter().flat_map(|cell| cell.matches(char::is_alphabetic)).map(str::len).sum();
        if letters < 2 || known.is_empty() {
            return false;
        }
        let filled = self.layout.cells(line).filter(|cell| !cell.trim().is_empty()).count();
        if self.layout.width(line) != self.width {
            return true;
        }
        if !self.layout.is_packed() {
            return 2 * foreign.len() >= filled;
        }
        // A row repeats its few letters, and a word does not.
        let kinds = foreign.iter().copied().collect::<HashSet<&str>>().len();
        if 2 * kinds <= foreign.len() && !line.trim().contains(' ') {
            return false;
        }
        let rows_have_letters = known.iter().any(is_wordy) || (self.legend.is_total() && known.len() > 4);
        2 * foreign.len() > filled && (!rows_have_letters || line.trim().contains(' '))
    }

    /// Whether a line without words underlines a title, or is a comment above numbers.
    fn is_remark(&self, line: &str) -> bool {
        let line = line.trim_matches([' ', '\t', ',', ';']);
        let is_rule = |c: char| line.len() >= 3 && line.chars().all(|other| other == c);
        let is_foreign = |c: char| self.sample.iter().take(2).all(|row| !row.contains(c));
        let is_comment = line.starts_with('#') && is_foreign('#') && self.layout.width(line) != self.width;
        self.layout != Layout::Chars
            && (is_comment || ['-', '=', '*', '_'].into_iter().any(|c| is_rule(c) && is_foreign(c)))
    }
}
