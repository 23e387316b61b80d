//! Finding the rows of an array that has no inner brackets, as C and MATLAB allow.

use super::lexer::Token;
use super::locate::Span;
use super::table::{RowLines, count};
use crate::read::Text;

/// How many rows the `cells` of `span` make, their lines, and the guess in words.
pub(super) fn fold(text: &Text, span: &Span<'_>, cells: usize) -> (usize, RowLines, String) {
    let cell_lines = || {
        let mut lexer = span.lexer.clone();
        let tokens = std::iter::from_fn(move || Some((lexer.next()?, lexer.line)));
        tokens.filter(|(token, _)| matches!(token, Token::Bare(_) | Token::Quoted(_))).map(|(_, line)| line).take(cells)
    };
    let by_lines = || {
        let first = cell_lines().next()?;
        let width = cell_lines().take_while(|&line| line == first).count();
        let is_even = cell_lines()
            .zip(cell_lines().skip(1))
            .zip(1..)
            .all(|((line, next), place)| (line != next) == (place % width == 0));
        (is_even && width > 1 && cells.is_multiple_of(width)).then_some(width)
    };
    let declared = declared_sides(&text.as_str()[..span.start])
        .filter(|&(rows, columns)| rows.checked_mul(columns) == Some(cells));
    let columns = declared.map(|(_, columns)| columns).or_else(by_lines).unwrap_or(cells).max(1);
    let mut lines = RowLines::default();
    cell_lines().step_by(columns).for_each(|line| lines.push(line));
    let rows = (cells / columns).max(1);
    let guess = if rows == 1 { format!("one row of {cells}") } else { format!("{} of {columns}", count(rows, "row")) };
    (rows, lines, guess)
}

/// The sides in a declaration that ends like `maze[3][4] =`.
fn declared_sides(before: &str) -> Option<(usize, usize)> {
    let declaration = before.trim_end().strip_suffix('=')?.trim_end();
    let (rest, columns) = declaration.strip_suffix(']')?.rsplit_once("][")?;
    Some((rest.rsplit_once('[')?.1.trim().parse().ok()?, columns.trim().parse().ok()?))
}
