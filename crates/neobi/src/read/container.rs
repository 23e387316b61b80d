//! Workbooks and Parquet files, which are read as the CSV that they hold.

use super::decode::DecodeError;
use super::graph::Format;
use super::problem::{Bytes, Cause};
use super::{Input, ReadError};

/// Runs `parse` on the input, or on the table in it with the format of its container and any sheet of nodes.
///
/// Of several sheets, the one that is `chosen` counts, else one with a `usual` name, else the only one that is not empty.
#[allow(unused_variables, reason = "the containers are features")]
pub(super) fn read<T>(
    mut input: Input<'_>,
    chosen: Option<&str>,
    usual: &[&str],
    parse: impl Fn(Input<'_>, Option<Format>, Option<Input<'_>>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let name = input.name().to_owned();
    match &input.peek(5)?[..] {
        #[cfg(feature = "parquet")]
        [b'P', b'A', b'R', b'1', ..b' '] => {
            let limit = input.limit();
            let table = super::decode::parquet::csv(input.bytes()?, limit).map_err(|error| error.within(limit))?;
            parse(
                Input::from_reader(name, table).max_bytes(limit).encoding(super::Encoding::Utf8),
                Some(Format::Parquet),
                None,
            )
        }
        #[cfg(feature = "xlsx")]
        [b'P', b'K', 3, 4, _] => {
            let input = input.held();
            let limit = input.limit();
            let mut book =
                super::decode::workbook::Workbook::open(input.bytes()?, limit).map_err(|error| error.within(limit))?;
            let sheets = book.sheet_names();
            let is_nodes = |sheet: &str| ["nodes", "vertices"].contains(&&*sheet.to_lowercase());
            let nodes = sheets
                .iter()
                .find(|sheet| is_nodes(sheet))
                .map(|sheet| book.csv(sheet))
                .transpose()
                .map_err(|error| error.within(limit))?;
            let csv = |table| Input::from_bytes(&name, table).encoding(super::Encoding::Utf8);
            super::sniff::sheet(&sheets, chosen, usual, |sheet| {
                let table = book.csv(sheet).map_err(|error| error.within(limit))?;
                parse(
                    Input::from_bytes(&name, &table).encoding(super::Encoding::Utf8),
                    Some(Format::Xlsx),
                    nodes.as_deref().filter(|_| !is_nodes(sheet)).map(csv),
                )
            })
        }
        _ => parse(input, None, None),
    }
}

impl DecodeError {
    /// The error of a file that was held to `limit` bytes or cells.
    pub(super) fn within(self, limit: u64) -> ReadError {
        match self {
            Self::Damaged(reason) => Cause::Damaged { reason },
            Self::Unsupported(what) if what == "zip" => Cause::Archive { kind: "zip" },
            Self::Unsupported(what) => Cause::Unsupported { what },
            Self::Truncated => Cause::Truncated,
            Self::TooManyBytes => Cause::TooLarge { limit: Bytes(limit) },
            Self::Shape(sides) => super::grid::table::shape_fault(&sides, limit as usize),
        }
        .into()
    }
}
