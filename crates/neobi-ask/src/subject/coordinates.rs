//! Cells as users write them.

use std::fmt::{self, Display};

use neobi::grid::{Cell, Shape};
use neobi_words::{Message, say};
use serde::{Serialize, Serializer};

/// The names of the axes, for programs.
pub fn axes(shape: Shape) -> &'static [&'static str] {
    &["layer", "row", "column"][usize::from(!shape.is_3d())..]
}

/// How a cell is written, as in `row,column`.
pub fn cell_form(axes: &[&str]) -> Message {
    Message::join(axes.iter().map(|&axis| say!("ask-axis", axis)), ",")
}

/// The length of each axis.
pub fn sides(shape: Shape) -> Vec<usize> {
    [shape.layers(), shape.rows(), shape.columns()][usize::from(!shape.is_3d())..].to_vec()
}

/// A cell as users write it: `1,2` in text and `[1,2]` in JSON, with the layer first in 3-D.
#[derive(Clone, Copy)]
pub struct Coordinates {
    cell: Cell,
    is_3d: bool,
}

impl Coordinates {
    /// A cell of a grid of this shape.
    pub fn new(cell: Cell, shape: Shape) -> Self {
        Self { cell, is_3d: shape.is_3d() }
    }

    /// One for each axis.
    pub fn numbers(self) -> impl ExactSizeIterator<Item = usize> {
        [self.cell.layer, self.cell.row, self.cell.column].into_iter().skip(usize::from(!self.is_3d))
    }
}

impl Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell { layer, row, column } = self.cell;
        if self.is_3d { write!(f, "{layer},{row},{column}") } else { write!(f, "{row},{column}") }
    }
}

impl Serialize for Coordinates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.numbers())
    }
}

/// Reads text such as `1,2`, `(1, 2)` or `[1 2]`.
pub(super) fn parse_numbers(text: &str) -> Option<Vec<f64>> {
    let parts = text.trim_matches(['(', ')', '[', ']', ' ']).split([',', ' ']).filter(|part| !part.is_empty());
    parts.map(|part| part.replace('−', "-").parse().ok()).collect()
}

pub(super) fn parse_cell(text: &str, shape: Shape) -> Result<Cell, Message> {
    // NumPy and spreadsheets write whole numbers as `3.0`.
    let numbers = parse_numbers(text).filter(|numbers| numbers.iter().all(|number| number.fract() == 0.0));
    let (axes, text) = (axes(shape), Message::quoted(text));
    let form = cell_form(axes);
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == axes.len()) else {
        return Err(say!("ask-no-cell", text, form));
    };
    for ((&number, side), &axis) in numbers.iter().zip(sides(shape)).zip(axes) {
        if !(0.0..side as f64).contains(&number) {
            return Err(say!("ask-off-grid", text, axis = say!("ask-axis", axis), last = (side - 1).to_string(), form));
        }
    }
    let from_last = |back: usize| numbers.iter().rev().nth(back).map_or(0, |&number| number as usize);
    Ok(Cell::new_3d(from_last(2), from_last(1), from_last(0)))
}
