//! What a reader says about its input, as values. They print in English, and name no flag or keyword: a front end
//! spells each [`Setting`] in its own way.

mod cause;
mod detail;
mod error;
mod finding;
mod setting;

pub use cause::Cause;
pub use detail::{Damage, Feature, Part};
pub(super) use detail::{FileKind, Hue};
pub(super) use error::{AtLine, expected};
pub use error::{Note, ReadError};
pub(super) use finding::{Doubt, Remark};
pub use setting::{Header, Setting};

pub(super) use crate::sentence::{AnyOf, Bytes, Quoted};

impl crate::sentence::ToValue for super::Encoding {}
