//! Formats that a library decodes. Each adapter checks the declared sizes first, and returns plain cells or CSV.

#[cfg(any(feature = "parquet", feature = "xlsx"))]
mod cell;
#[cfg(feature = "images")]
pub(super) mod image;
pub(super) mod npy;
#[cfg(feature = "parquet")]
pub(super) mod parquet;
#[cfg(feature = "images")]
mod tiff;
#[cfg(feature = "xlsx")]
pub(super) mod workbook;
pub(super) mod yaml;

use std::io;
use std::panic::{self, AssertUnwindSafe};

/// Why a file was not decoded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum DecodeError {
    /// In the library's words.
    #[error("{0}")]
    Damaged(String),
    /// What is not read, such as "the type '<c8'".
    #[error("not supported: {0}")]
    Unsupported(String),
    #[error("the file is truncated")]
    Truncated,
    #[error("the contents are over the size limit")]
    TooManyBytes,
    /// Sides that are not 2 or 3, are empty, or pass the limit on cells.
    #[error("the sides {0:?} are not those of a grid within the limit")]
    Shape(Vec<u64>),
}

impl From<io::Error> for DecodeError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Truncated } else { damaged(error) }
    }
}

fn damaged(error: impl ToString) -> DecodeError {
    DecodeError::Damaged(error.to_string())
}

/// Some libraries panic on a damaged file.
fn catch_panic<T>(decode: impl FnOnce() -> Result<T, DecodeError>) -> Result<T, DecodeError> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(damaged(message.unwrap_or("the decoder failed")))
    })
}

fn cell_count(sides: &[u64], max_cells: usize) -> Result<usize, DecodeError> {
    let count = sides.iter().try_fold(1_usize, |count, &side| count.checked_mul(side.try_into().ok()?));
    count
        .filter(|count| matches!(sides.len(), 2 | 3) && (1..=max_cells).contains(count))
        .ok_or_else(|| DecodeError::Shape(sides.to_vec()))
}
