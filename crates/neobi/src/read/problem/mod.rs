//! What a reader says about its input, as values. They print in English, and name no flag or keyword: a front end
//! spells each [`Setting`] in its own way.

use std::fmt::{self, Display};

/// Declares an enum with the sentence that each variant prints, and for a [`Cause`] how to mend the file.
macro_rules! sentences {
    ($(#[$doc:meta])* $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* })? => $text:literal $(; $advice:literal)?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "a variant's sentence shows its fields")]
        pub enum $name { $(#[doc = concat!("`` ", $text, " ``")] $variant $({ $($field: $type),* })?,)* }

        #[allow(unused_variables, dead_code, reason = "a field may be in one sentence only, and few enums have advice")]
        impl $name {
            pub(super) fn advice(&self) -> Option<String> {
                match self { $(Self::$variant $({ $($field),* })? => None$(.or(Some(format!($advice))))?,)* }
            }
        }

        #[allow(unused_variables, reason = "a field may be in the advice only")]
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self { $(Self::$variant $({ $($field),* })? => write!(f, $text),)* }
            }
        }
    };
}

mod cause;
mod doubt;
mod error;
mod part;
mod remark;
mod setting;

pub use cause::Cause;
pub use doubt::Doubt;
pub(super) use error::expected;
pub use error::{Note, ReadError};
pub use part::Part;
pub use remark::Remark;
pub use setting::{Header, Setting};

/// A user's text in a message. It prints in quotes, escaped and cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(pub String);

impl<T: AsRef<str> + ?Sized> From<&T> for Quoted {
    fn from(text: &T) -> Self {
        Self(text.as_ref().to_owned())
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::quote(&self.0))
    }
}

/// Several things in a message. It prints as `a, b or c`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyOf<T>(pub Vec<T>);

impl<T, U: Into<T>> FromIterator<U> for AnyOf<T> {
    fn from_iter<I: IntoIterator<Item = U>>(items: I) -> Self {
        Self(items.into_iter().take(24).map(Into::into).collect())
    }
}

impl<T: Display> Display for AnyOf<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |place: usize| ["", ", ", " or "][place.min(1) + usize::from(place > 0 && place + 1 == self.0.len())];
        self.0.iter().enumerate().try_for_each(|(place, item)| write!(f, "{}{item}", gap(place)))
    }
}

/// A number of bytes. It prints in the largest unit that divides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

impl Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = if self.0 == 0 { 0 } else { (self.0.trailing_zeros() / 10).min(3) };
        write!(f, "{} {}", self.0 >> (10 * power), ["bytes", "KiB", "MiB", "GiB"][power as usize])
    }
}
