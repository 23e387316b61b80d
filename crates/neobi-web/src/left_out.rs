//! What the page cannot read: a file that names another, and on the site, the formats whose decoders are too large.

use neobi::read::ReadError;
use neobi::read::problem::{Cause, Feature};
use neobi_ask::Error;
use neobi_words::say;

/// Why `bytes` could not be read. Without its decoder, a reader takes a workbook for a zip file, and Parquet for damage.
pub fn explain(error: ReadError, bytes: &[u8]) -> Error {
    match error.kind() {
        Cause::NoImage { .. } => say!("web-no-ros-image").into(),
        _ if !cfg!(target_family = "wasm") => error.into(),
        Cause::Unsupported { what: Feature::Images } => say!("web-no-images").into(),
        Cause::Archive { kind: "zip" } => say!("web-no-workbooks").into(),
        _ if bytes.starts_with(b"PAR1") => say!("web-no-parquet").into(),
        _ => error.into(),
    }
}
