//! Coin boards.

use super::*;
use crate::puzzle::Coins;
use crate::read::grid::{GridReader, Raster, Value};

/// Reads a board of `o` (a coin), `.` and `#`, packed or separated. A title and a size line may come first.
///
/// A size line is recognised without `header`, which can demand or forbid one.
///
/// # Errors
/// If there is another character, the rows differ in length or from the size line, or there are fewer than two coins.
pub fn coins(input: Input<'_>, header: Option<Header>) -> Result<Setup<Coins>> {
    let options = header.into_iter().fold(GridReader::new().mark("o"), GridReader::header);
    let ((puzzle, start), notes) = input.text()?.parse(|lines, notes| {
        let (_, raster @ Raster { shape, values, .. }) = &sniff::grid::rows::read(&options, lines, notes)?;
        if let Some(index) = values.positions(|value| !matches!(value, Value::Word("o" | "." | "#"))).next() {
            return Err(expected(Part::CoinCell, &values.get(index).text()).at(raster.line_of(index)));
        }
        let is_open = |row, column| values.get(row * shape.columns() + column) != Value::Word("#");
        let puzzle = Coins::new(shape.rows(), shape.columns(), is_open).map_err(|error| invalid(&error))?;
        let coins = raster.cells_where(|value| value == Value::Word("o"));
        let start = puzzle.place(coins.iter().map(|cell| (cell.row, cell.column)));
        Ok((puzzle, start.map_err(|error| invalid(&error).at(raster.lines[0]))?))
    })?;
    Ok(Setup { puzzle, start, notes })
}
