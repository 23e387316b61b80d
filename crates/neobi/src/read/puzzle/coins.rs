//! Coin boards.

use super::{Setup, invalid};
use crate::puzzle::Coins;
use crate::read::grid::GridReader;
use crate::read::grid::values::Value;
use crate::read::problem::{Part, expected};
use crate::read::{Header, Input, ReadError, sniff};

/// Reads a board of `o` (a coin), `.` and `#`, packed or separated. A title and a size line may come first.
///
/// A size line is recognised without `header`, which can demand or forbid one.
///
/// # Errors
/// If there is another character, the rows differ in length or from the size line, or there are fewer than two coins.
pub fn coins(input: Input<'_>, header: Option<Header>) -> Result<Setup<Coins>, ReadError> {
    let options = header.into_iter().fold(GridReader::new().mark("o"), GridReader::header);
    let ((puzzle, start), notes) = input.text()?.parse(|lines, notes| {
        let (_, table) = sniff::rows::read(&options, lines, notes)?;
        let (shape, line_of) = (table.shape, |index| table.lines.line_of(index / table.shape.columns()).unwrap_or(1));
        if let Some(index) = table.values.positions(|value| !matches!(value, Value::Word("o" | "." | "#"))).next() {
            return Err(expected(Part::CoinCell, &table.values.get(index).text()).at_line(line_of(index)));
        }
        let is_open = |row, column| table.values.get(row * shape.columns() + column) != Value::Word("#");
        let puzzle = Coins::new(shape.rows(), shape.columns(), is_open).map_err(invalid)?;
        let coins =
            table.cells_where(|value| value == Value::Word("o")).into_iter().map(|cell| (cell.row, cell.column));
        puzzle.place(coins).map(|start| (puzzle, start)).map_err(|error| invalid(error).at(line_of(0)))
    })?;
    Ok(Setup { puzzle, start, notes })
}
