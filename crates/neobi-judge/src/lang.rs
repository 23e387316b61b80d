//! The languages that reports are written in.

use std::str::FromStr;

pub(crate) use neobi_view::grouped;

/// A human language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The language of the user's locale: Korean for a Korean one, else English.
    pub fn from_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let korean = locale.map_or_else(crate::run::sys::system_speaks_korean, |locale| {
            locale.split(['_', '-', '.']).next().is_some_and(|code| code.eq_ignore_ascii_case("ko"))
        });
        if korean { Self::Ko } else { Self::En }
    }

    /// Whichever of the two is in this language.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Self::En),
            "ko" => Ok(Self::Ko),
            _ => Err("use ko or en"),
        }
    }
}

/// One message in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    en: String,
    ko: String,
}

impl Message {
    /// The message in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }
}

/// A message from its English and Korean wording.
pub(crate) fn say(en: impl Into<String>, ko: impl Into<String>) -> Message {
    Message { en: en.into(), ko: ko.into() }
}
