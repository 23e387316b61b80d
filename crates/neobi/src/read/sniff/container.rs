//! Workbooks and Parquet files, which are read as the CSV that they hold.

use super::*;
use crate::read::graph::Format;

/// The names of a sheet that lists the vertices.
pub const NODE_SHEETS: [&str; 2] = ["nodes", "vertices"];

/// Runs `parse` on the input, or on the table in it with the format of its container and any sheet of nodes.
///
/// Of several sheets, the one that is `chosen` counts, else one with a `usual` name, else the only one that is not empty.
#[allow(unused_variables, reason = "the containers are features")]
pub fn read<T>(
    mut input: Input<'_>,
    chosen: Option<&str>,
    usual: &[&str],
    parse: impl Fn(Input<'_>, Option<Format>, Option<Input<'_>>) -> Result<T>,
) -> Result<T> {
    let (name, limit) = (input.name().to_owned(), input.limit());
    match &input.peek(5)?[..] {
        #[cfg(feature = "parquet")]
        [b'P', b'A', b'R', b'1', ..b' '] => {
            let table = Input::from_reader(name, decode::parquet::csv(input.bytes()?, limit)?);
            parse(table.max_bytes(limit).encoding(Encoding::Utf8), Some(Format::Parquet), None)
        }
        #[cfg(feature = "xlsx")]
        [b'P', b'K', 3, 4, _] => {
            let mut book = decode::workbook::Workbook::open(input.held())?;
            let sheets = book.sheet_names();
            let nodes = sheets.iter().find(|sheet| is_any(sheet, &NODE_SHEETS));
            let nodes = nodes.map(|sheet| book.csv(sheet)).transpose()?.filter(|table| !table.is_empty());
            let mut parse_sheet = |sheet: &str| {
                let nodes = nodes.as_deref().filter(|_| !is_any(sheet, &NODE_SHEETS));
                parse(csv(&name, &book.csv(sheet)?), Some(Format::Xlsx), nodes.map(|table| csv(&name, table)))
            };
            let named = |name: &str| sheets.iter().find(|sheet| is_any(&normalize(sheet.trim()), &[name.trim()]));
            if let Some(name) = chosen.or(usual.iter().copied().find(|name| named(name).is_some())) {
                let unknown = Cause::NoSuchSheet { name: name.into(), sheets: sheets.iter().collect() };
                return parse_sheet(named(name).ok_or(unknown)?);
            }
            let mut outcomes: Vec<_> = sheets.iter().map(|sheet| (sheet.clone(), parse_sheet(sheet))).collect();
            let empty = [Cause::Empty, Cause::EmptyGraph, Cause::EmptyGrid];
            outcomes.retain(|(_, outcome)| !outcome.as_ref().is_err_and(|error| empty.contains(error.kind())));
            ensure!(outcomes.len() < 2, Doubt::Sheet.ask(outcomes.into_iter().map(|(sheet, _)| Setting::Sheet(sheet))));
            outcomes.pop().ok_or(Cause::Empty)?.1
        }
        _ => parse(input, None, None),
    }
}

#[cfg(feature = "xlsx")]
fn csv<'a>(name: &str, table: &'a [u8]) -> Input<'a> {
    Input::from_bytes(name, table).encoding(Encoding::Utf8)
}
