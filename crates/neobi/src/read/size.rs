//! The line above a grid or a board that gives its size.

use super::*;

/// One number, which counts the rows, or two in either order.
#[derive(Clone, Copy, Debug)]
pub struct Size<'t> {
    pub line: Line<'t>,
    sides: [Option<u64>; 2],
}

impl<'t> Size<'t> {
    /// Reads `5`, `5 7`, `5,7` or `5x7`. A judge may put a further number after two.
    pub fn parse(line: Line<'t>) -> Option<Self> {
        let is_gap = |letter: char| letter.is_whitespace() || ",;\"×".contains(letter);
        let text = line.text.trim_matches(is_gap);
        let words = text.split(|letter| is_gap(letter) || letter == 'x').filter(|word| !word.is_empty());
        let numbers: Vec<_> = words.take(4).map(canonical).collect::<Option<_>>()?;
        let is_size = matches!(numbers.len(), 1 | 2) || numbers.len() == 3 && !text.contains([',', ';']);
        let is_size = is_size && !numbers.contains(&0) && text.trim_matches('x') == text;
        is_size.then(|| Self { line, sides: [numbers.first().copied(), numbers.get(1).copied()] })
    }

    pub fn note(self) -> Note {
        Remark::Size { text: self.line.text.trim().into() }.at(self.line.number)
    }

    pub fn fits(self, rows: usize, columns: usize) -> bool {
        let [rows, columns] = [rows, columns].map(|side| Some(side as u64));
        [[rows, None], [rows, columns], [columns, rows]].contains(&self.sides)
    }
}
