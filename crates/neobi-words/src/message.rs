//! What is to be said, before a language is chosen.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use fluent_bundle::{FluentArgs, FluentValue};
use neobi::sentence::{Sentence, Value};
use neobi::text::{escape, quote};

use crate::{Lang, catalogue, grouped};

/// A [`Message`] from an id and its values, each as `name = value` or as a variable of that name.
///
/// An integer is printed with its thousands set apart, and selects a plural form. Text is escaped.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::say!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something to tell the user, in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Message(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Entry(Cow<'static, str>, Vec<(&'static str, Message)>),
    Library(Box<Sentence>),
    Verbatim(String),
    Worded(Vec<(Lang, String)>),
    Integer(i128),
    Joined(Vec<Message>, &'static str),
}

impl Message {
    /// The catalogue's message of this id. Prefer [`say!`], whose values the tests check.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Kind::Entry(id.into(), Vec::new()))
    }

    /// Gives a value to a message of the catalogue.
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        if let Kind::Entry(_, arguments) = &mut self.0 {
            arguments.push((name, value.into_message()));
        }
        self
    }

    /// Text that is the same in every language, and already safe to print.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(Kind::Verbatim(text.to_string()))
    }

    /// A message that another process has put into words. The first language stands in for any that is missing.
    pub fn worded(texts: impl IntoIterator<Item = (Lang, String)>) -> Self {
        Self(Kind::Worded(texts.into_iter().map(|(lang, text)| (lang, escape(&text).into_owned())).collect()))
    }

    /// A user's text: in quotes, escaped and cut short.
    pub fn quoted(text: &str) -> Self {
        Self::verbatim(quote(text))
    }

    /// The items with `gap` between them.
    pub fn join(items: impl IntoIterator<Item = impl Argument>, gap: &'static str) -> Self {
        Self(Kind::Joined(items.into_iter().map(Argument::into_message).collect(), gap))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::list(items, |others, last| say!("common-or", others, last))
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::list(items, |others, last| say!("common-and", others, last))
    }

    fn list(items: impl IntoIterator<Item = impl Argument>, end: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Argument::into_message).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => end(Self::join(items, ", "), last),
            only => only.unwrap_or_default(),
        }
    }

    /// Adds a sentence.
    pub fn and(self, next: Self) -> Self {
        Self::join([self, next], " ")
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> String {
        match &self.0 {
            Kind::Entry(id, arguments) => {
                let arguments = FluentArgs::from_iter(arguments.iter().map(|(name, value)| (*name, value.value(lang))));
                let text = [lang, Lang::EN].into_iter().find_map(|lang| catalogue::format(lang, id, &arguments));
                debug_assert!(text.is_some(), "no catalogue has {id}");
                text.unwrap_or_else(|| id.to_string())
            }
            Kind::Library(sentence) => {
                let values = sentence.values().iter().map(|(name, value)| (*name, Self::from(value).get(lang)));
                catalogue::format(lang, sentence.id(), &FluentArgs::from_iter(values))
                    .unwrap_or_else(|| escape(&sentence.to_string()).into_owned())
            }
            Kind::Verbatim(text) => text.clone(),
            Kind::Worded(texts) => {
                texts.iter().find(|text| text.0 == lang).or(texts.first()).map_or(String::new(), |text| text.1.clone())
            }
            Kind::Integer(number) => grouped(number),
            Kind::Joined(items, gap) => items.iter().map(|item| item.get(lang)).collect::<Vec<_>>().join(gap),
        }
    }

    fn value(&self, lang: Lang) -> FluentValue<'static> {
        match self.0 {
            // Fluent's numbers are `f64`, which would round a larger one.
            Kind::Integer(number) if number.unsigned_abs() < 1 << 53 => (number as f64).into(),
            _ => self.get(lang).into(),
        }
    }
}

/// No words.
impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.get(Lang::EN))
    }
}

impl std::error::Error for Message {}

impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        Self(Kind::Library(Box::new(sentence)))
    }
}

impl From<&Value> for Message {
    fn from(value: &Value) -> Self {
        match value {
            Value::Text(text) => text.into_message(),
            Value::Sentence(sentence) => sentence.clone().into(),
            Value::AnyOf(values) => Self::any_of(values.iter().map(Self::from)),
        }
    }
}

/// The error lists the languages.
impl FromStr for Lang {
    type Err = Message;

    fn from_str(tag: &str) -> Result<Self, Message> {
        Self::of_tag(tag).ok_or_else(|| say!("common-choices", choices = Message::any_of(Self::all().map(Self::code))))
    }
}

/// A value that a message can hold.
pub trait Argument {
    /// The value as a message of its own.
    fn into_message(self) -> Message;
}

macro_rules! arguments {
    ($(|$value:ident: $($type:ty),*| $message:expr;)*) => {$($(
        impl Argument for $type {
            fn into_message(self) -> Message {
                let $value = self;
                $message
            }
        }
    )*)*};
}

arguments! {
    |sentence: Sentence| Message::from(sentence);
    |message: Message| message;
    |message: &Message| message.clone();
    |number: u8, u16, u32, u64, i32, i64| Message(Kind::Integer(number.into()));
    |number: usize| (number as u64).into_message();
    |text: &str, &String| Message::verbatim(escape(text));
    |text: String, Cow<'_, str>| Message::verbatim(escape(&text));
    |letter: char| letter.to_string().into_message();
}
