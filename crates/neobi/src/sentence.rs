//! The library's errors and notes taken apart, so that `neobi-words` can word them in another language.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};

/// The most things that an [`AnyOf`] collects.
const MAX_CHOICES: usize = 24;

/// Declares an enum with the English sentence of each variant, and after a `;` its advice.
///
/// A sentence's id is `GROUP-Enum-Variant`, and that of its advice ends with `-advice`.
macro_rules! sentences {
    ($(#[$doc:meta])* $group:literal $visibility:vis $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* })? => $text:literal $(; $advice:literal)?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "a variant's sentence shows its fields")]
        $visibility enum $name { $(#[doc = concat!("`` ", $text, " ``")] $variant $({ $($field: $type),* })?,)* }

        #[allow(unused_variables, dead_code, reason = "a field may be in one sentence only, and few enums have advice")]
        impl $name {
            /// Each variant's id, and its English with `{field}` for a blank.
            pub(crate) const TEMPLATES: &[(&str, &str)] =
                &[$((concat!($group, "-", stringify!($name), "-", stringify!($variant)), $text),)*];

            pub(crate) fn template(&self) -> &'static str {
                match self { $(Self::$variant { .. } => $text,)* }
            }

            /// What it says.
            #[doc(hidden)]
            pub fn sentence(&self) -> $crate::sentence::Sentence {
                let (id, values) = match self { $(Self::$variant $({ $($field),* })? => (
                    concat!($group, "-", stringify!($name), "-", stringify!($variant)),
                    vec![$($((stringify!($field), $crate::sentence::ToValue::to_value($field))),*)?],
                ),)* };
                $crate::sentence::Sentence { id: id.into(), english: self.to_string(), values }
            }

            /// What the user should do.
            #[doc(hidden)]
            pub fn advice(&self) -> Option<$crate::sentence::Sentence> {
                let english: String = match self {
                    $(Self::$variant $({ $($field),* })? => None$(.or(Some(format!($advice))))?,)*
                }?;
                let sentence = self.sentence();
                Some($crate::sentence::Sentence { id: sentence.id + "-advice", english, ..sentence })
            }
        }

        #[allow(unused_variables, reason = "a field may be in the advice only")]
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self { $(Self::$variant $({ $($field),* })? => write!(f, $text),)* }
            }
        }

        impl $crate::sentence::ToValue for $name {
            fn to_value(&self) -> $crate::sentence::Value {
                $crate::sentence::Value::Sentence(self.sentence())
            }
        }
    };
}

/// A sentence as an id and values. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub(crate) id: String,
    pub(crate) english: String,
    pub(crate) values: Vec<(&'static str, Value)>,
}

impl Sentence {
    /// Which sentence it is, such as `read-Cause-Truncated`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What fills its blanks, by name.
    pub fn values(&self) -> &[(&'static str, Value)] {
        &self.values
    }

    /// Text that is the same in every language.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Outside::Text { text: text.to_string() }.sentence()
    }

    /// The sentence that printed as `english`: the first of the `TEMPLATES` that fits, or else the text as it is.
    ///
    /// It is only for public fields whose type is a string, such as that of [`Error::Invalid`](crate::Error::Invalid).
    /// Their sentences must hold no other sentence.
    pub(crate) fn parse(english: &str, templates: &[(&str, &'static str)]) -> Self {
        let parse = |&(id, template): &(&str, &'static str)| {
            Some(Self { values: blanks(template, english)?, id: id.into(), english: english.into() })
        };
        templates.iter().find_map(parse).unwrap_or_else(|| Self::verbatim(english))
    }
}

/// What `text` has in each blank of `template`, if the rest is equal.
fn blanks(template: &'static str, text: &str) -> Option<Vec<(&'static str, Value)>> {
    let mut parts = template.split('{').peekable();
    let (mut rest, mut values) = (text.strip_prefix(parts.next()?)?, Vec::new());
    while let Some(part) = parts.next() {
        let (name, after) = part.split_once('}')?;
        let value;
        (value, rest) = if parts.peek().is_some() { rest.split_once(after)? } else { (rest.strip_suffix(after)?, "") };
        values.push((name, Value::Text(value.into())));
    }
    rest.is_empty().then_some(values)
}

sentences! {
    /// Text from outside the library. Other languages word the system's usual errors themselves.
    "engine" Outside {
        Text { text: String } => "{text}",
        NotFound { text: String } => "{text}",
        PermissionDenied { text: String } => "{text}",
        AlreadyExists { text: String } => "{text}",
        IsADirectory { text: String } => "{text}",
        NotADirectory { text: String } => "{text}",
        StorageFull { text: String } => "{text}",
        ReadOnlyFilesystem { text: String } => "{text}",
        ConnectionRefused { text: String } => "{text}",
        ConnectionReset { text: String } => "{text}",
        AddrInUse { text: String } => "{text}",
        AddrNotAvailable { text: String } => "{text}",
        TimedOut { text: String } => "{text}",
    }
}

/// In English it is the error's own text.
impl From<&io::Error> for Sentence {
    fn from(error: &io::Error) -> Self {
        if let Some(sentence) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return sentence.clone();
        }
        let text = error.to_string();
        match error.kind() {
            ErrorKind::NotFound => Outside::NotFound { text },
            ErrorKind::PermissionDenied => Outside::PermissionDenied { text },
            ErrorKind::AlreadyExists => Outside::AlreadyExists { text },
            ErrorKind::IsADirectory => Outside::IsADirectory { text },
            ErrorKind::NotADirectory => Outside::NotADirectory { text },
            ErrorKind::StorageFull => Outside::StorageFull { text },
            ErrorKind::ReadOnlyFilesystem => Outside::ReadOnlyFilesystem { text },
            ErrorKind::ConnectionRefused => Outside::ConnectionRefused { text },
            ErrorKind::ConnectionReset => Outside::ConnectionReset { text },
            ErrorKind::AddrInUse => Outside::AddrInUse { text },
            ErrorKind::AddrNotAvailable => Outside::AddrNotAvailable { text },
            ErrorKind::TimedOut => Outside::TimedOut { text },
            _ => Outside::Text { text },
        }
        .sentence()
    }
}

impl std::error::Error for Sentence {}

impl Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

/// What fills a blank of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, a name or a user's text, which is the same in every language.
    Text(String),
    /// Words.
    Sentence(Sentence),
    /// A choice: `a, b or c`.
    AnyOf(Vec<Value>),
}

pub(crate) trait ToValue: Display {
    fn to_value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl ToValue for &str {}
impl ToValue for String {}
impl ToValue for i64 {}
impl ToValue for u32 {}
impl ToValue for u64 {}
impl ToValue for u128 {}
impl ToValue for usize {}

impl ToValue for Sentence {
    fn to_value(&self) -> Value {
        Value::Sentence(self.clone())
    }
}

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

impl ToValue for Quoted {}

/// Several things in a message. It prints as `a, b or c`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyOf<T>(pub Vec<T>);

impl<T, U: Into<T>> FromIterator<U> for AnyOf<T> {
    fn from_iter<I: IntoIterator<Item = U>>(items: I) -> Self {
        Self(items.into_iter().take(MAX_CHOICES).map(Into::into).collect())
    }
}

impl<T: Display> Display for AnyOf<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |place: usize| ["", ", ", " or "][place.min(1) + usize::from(place > 0 && place + 1 == self.0.len())];
        self.0.iter().enumerate().try_for_each(|(place, item)| write!(f, "{}{item}", gap(place)))
    }
}

impl<T: ToValue> ToValue for AnyOf<T> {
    fn to_value(&self) -> Value {
        Value::AnyOf(self.0.iter().map(T::to_value).collect())
    }
}

/// A number of bytes. It prints in the largest unit that divides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

impl Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = if self.0 == 0 { 0 } else { (self.0.trailing_zeros() / 10).min(3) };
        write!(f, "{} {}", self.0 >> (10 * power), ["B", "KiB", "MiB", "GiB"][power as usize])
    }
}

impl ToValue for Bytes {}

#[cfg(test)]
mod tests {
    use super::{Sentence, Value};
    use crate::disk::Refusal;
    use crate::search::{Invalid, Task};

    #[test]
    fn a_sentence_that_is_kept_as_a_string_parses_back() {
        for templates in [Invalid::TEMPLATES, Refusal::TEMPLATES, Task::TEMPLATES] {
            for &(id, template) in templates {
                let sentence = Sentence::parse(&template.replace('{', "[1, ").replace('}', "]"), templates);
                assert_eq!((sentence.id(), sentence.values().len()), (id, template.matches('{').count()));
                assert!(sentence.values().iter().all(|(name, value)| *value == Value::Text(format!("[1, {name}]"))));
            }
        }
    }

    #[test]
    fn other_text_stays_as_it_is() {
        let sentence = Sentence::parse("cell 1,2 is a wall!", Invalid::TEMPLATES);
        assert_eq!((sentence.id(), &*sentence.to_string()), ("engine-Outside-Text", "cell 1,2 is a wall!"));
    }
}
