//! Outputs and explanations as text.

use std::fmt::{Display, Write};

use neobi::grid::Cell;
use neobi_words::{Message, say};

use super::{Board, Move};
use crate::problem::{Explanation, Solved};

/// A table with more rows or columns than this is too large to read.
const MAX_TABLE_SIDE: usize = 24;

pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text.push_str(if index > 0 { separator } else { "" });
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// Each item on a line of its own.
pub fn lines(items: impl IntoIterator<Item: Display>) -> String {
    let text = join(items, "\n");
    if text.is_empty() { text } else { text + "\n" }
}

pub fn line(item: impl Display) -> String {
    format!("{item}\n")
}

/// The line for a number, or `-1` for none.
pub fn or_minus_one(number: Option<impl Display>) -> String {
    number.map_or_else(|| line(-1), line)
}

/// Many short items, a dozen to a line.
pub fn folded(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    join(items.chunks(12).map(|chunk| join(chunk, separator)), &format!("{}\n", separator.trim_end()))
}

/// Each list after its number.
pub fn numbered(lists: impl Iterator<Item = (usize, impl IntoIterator<Item: Display>)>) -> String {
    lines(lists.map(|(number, items)| format!("{number}: {}", folded(items, " ").replace('\n', "\n   "))))
}

/// Moves as arrows, with a long run of one move counted.
pub fn arrows(moves: &[Move]) -> String {
    let runs = moves.chunk_by(|a, b| a == b).flat_map(|run| {
        let arrow = ["↑", "↓", "←", "→"][run[0] as usize];
        if run.len() > 10 { vec![format!("{arrow}×{}", run.len())] } else { vec![arrow.to_owned(); run.len()] }
    });
    folded(runs, " ")
}

/// The places along a best route.
pub fn stops(places: impl IntoIterator<Item: Display>) -> Explanation {
    Explanation { caption: say!("problem-best-route"), body: folded(places, " → ") }
}

/// A best route as arrows.
pub fn steps(cells: &[Cell]) -> Explanation {
    let moves: Vec<_> = cells.windows(2).map(|pair| Move::between(pair[0], pair[1])).collect();
    Explanation { caption: say!("problem-best-route"), body: arrows(&moves) }
}

/// The explanations of an input's tests, under the caption of the first.
pub fn each_test<T>(tests: &[T], explain: impl Fn(&T) -> Solved<Option<Explanation>>) -> Solved<Option<Explanation>> {
    let all = tests.iter().map(explain).collect::<Solved<Vec<_>>>()?;
    Ok(all.into_iter().flatten().reduce(|all, next| Explanation { body: all.body + "\n" + &next.body, ..all }))
}

/// A label for each cell, if the board is small enough to read.
pub fn table<T>(board: &Board<T>, label: impl Fn(Cell) -> String) -> Option<String> {
    let (rows, columns) = (board.rows, board.columns);
    (rows.max(columns) <= MAX_TABLE_SIDE).then(|| {
        let labels: Vec<_> =
            (0..rows * columns).map(|index| label(Cell::new(index / columns, index % columns))).collect();
        let width = labels.iter().map(String::len).max().unwrap_or(0);
        lines(labels.chunks(columns).map(|row| join(row.iter().map(|label| format!("{label:>width$}")), " ")))
    })
}

/// A table of numbers, with a dot for each 0.
pub fn numbers(board: &Board<u32>) -> Option<String> {
    table(board, |cell| if board[cell] == 0 { ".".into() } else { board[cell].to_string() })
}

pub fn captioned(caption: Message, body: Option<String>) -> Option<Explanation> {
    body.map(|body| Explanation { caption, body })
}

/// A route numbered on its board from 1, with `#` for each `wall`, or as arrows where the board is large.
pub fn route(board: &Board, wall: u8, cells: &[Cell]) -> Explanation {
    let label = |cell| match (cells.iter().position(|&step| step == cell), board[cell] == wall) {
        (Some(index), true) => format!("#{}", index + 1),
        (Some(index), false) => (index + 1).to_string(),
        (None, true) => "#".into(),
        (None, false) => ".".into(),
    };
    captioned(say!("problem-best-route-on-board"), table(board, label)).unwrap_or_else(|| steps(cells))
}
