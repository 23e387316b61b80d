//! Text in both languages.

use std::fmt::Display;

use serde::{Serialize, Serializer};

/// The most characters of a name that a picture shows.
const LONGEST_NAME: usize = 24;

/// A human language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

/// Words in English and Korean. They never hold a control character, so any renderer may print them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: String,
    ko: String,
}

impl Text {
    /// Escapes whatever a terminal or XML would not take as text.
    pub fn new(en: impl AsRef<str>, ko: impl AsRef<str>) -> Self {
        Self { en: printable(en.as_ref()), ko: printable(ko.as_ref()) }
    }

    /// Words that read the same in both languages.
    pub fn same(text: impl Display) -> Self {
        let text = printable(&text.to_string());
        Self { en: text.clone(), ko: text }
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Ko { &self.ko } else { &self.en }
    }

    /// Adds a sentence.
    #[must_use]
    pub fn and(self, next: Self) -> Self {
        Self { en: format!("{} {}", self.en, next.en), ko: format!("{} {}", self.ko, next.ko) }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.en == self.ko { self.en.serialize(serializer) } else { [&self.en, &self.ko].serialize(serializer) }
    }
}

/// A [`Text`] from two format strings.
#[macro_export]
macro_rules! text {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::Text::new(std::fmt::format(format_args!($en)), std::fmt::format(format_args!($ko)))
    };
}

fn printable(text: &str) -> String {
    neobi::text::escape(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// A user's name for something, escaped and cut short.
pub(crate) fn short(name: &str) -> String {
    let name = printable(name);
    if name.chars().count() <= LONGEST_NAME {
        name
    } else {
        name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
    }
}

/// A whole number with its thousands set apart: `7,115`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if (digits.len() - index).is_multiple_of(3) && text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 cell` or `7,115 cells`.
pub fn counted(count: u64, [one, many]: [&str; 2]) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// A distance, with at most two decimals unless it would then read as 0.
pub(crate) fn amount(value: f64) -> String {
    if value >= 1e15 || (value > 0.0 && value < 0.01) {
        return format!("{value:.1e}");
    }
    if value.fract() == 0.0 {
        return grouped(value as u64);
    }
    format!("{value:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// What the states of a scene are called.
#[derive(Clone, Copy)]
pub(crate) struct Noun {
    pub en: [&'static str; 2],
    pub ko: &'static str,
    /// With the object particle, which would otherwise depend on the last sound of a user's name.
    pub ko_object: &'static str,
}

impl Noun {
    pub const CELL: Self = Self { en: ["cell", "cells"], ko: "칸", ko_object: "칸을" };
    pub const ROOM: Self = Self { en: ["room", "rooms"], ko: "방", ko_object: "방을" };
    pub const VERTEX: Self = Self { en: ["vertex", "vertices"], ko: "정점", ko_object: "정점을" };
    pub const NUMBER: Self = Self { en: ["number", "numbers"], ko: "위치", ko_object: "위치를" };
    pub const STATE: Self = Self { en: ["state", "states"], ko: "상태", ko_object: "상태를" };

    /// `3 cells` and `칸 3개`.
    pub fn count(self, count: u64) -> (String, String) {
        (counted(count, self.en), format!("{} {}개", self.ko, grouped(count)))
    }
}
