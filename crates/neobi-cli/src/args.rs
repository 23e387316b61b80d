//! The flags that commands share.

use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};
use neobi::read::{Encoding, Header, ReadError};
use neobi_words::{Lang, Message, say};

/// The flags of every command.
#[derive(Args)]
#[command(next_help_heading = "Every command", next_display_order = 900)]
pub struct Common {
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of answers, notes, errors and pictures: en or ko [default: the locale's; in a page, the browser's]
    #[arg(long, global = true, value_name = "LANG")]
    pub lang: Option<Lang>,
    /// Stop with exit status 3 after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Stop rather than use more memory, as in 512M or 4G [default: 3/4 of what is available]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    pub memory_limit: Option<usize>,
    /// Stop after reaching more states than this
    #[arg(long, global = true, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub max_states: Option<u64>,
    /// How many threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = between::<1, { u32::MAX as u64 }>)]
    pub threads: Option<u64>,
    /// The encoding of text files, when the guess is wrong: utf-8, utf-16, cp949 or windows-1252
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Say on standard error how the answer was found, and how long it took
    #[arg(short, long, global = true)]
    pub verbose: bool,
    #[command(flatten)]
    pub picture: crate::picture::PictureFlags,
}

/// `--max-depth`.
#[derive(Args, Clone, Copy, Default)]
pub struct MaxDepth {
    /// Count nothing farther than this as reached
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub max_depth: Option<Depth>,
}

/// A distance as the user wrote it, kept exactly whether the search adds integers or real numbers.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Depth {
    /// Rounded down.
    pub whole: u64,
    pub real: f64,
}

impl From<u64> for Depth {
    fn from(whole: u64) -> Self {
        Self { whole, real: whole as f64 }
    }
}

impl FromStr for Depth {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let real = || non_negative(text).map(|real| Self { whole: real as u64, real });
        whole_number(text).ok().map(Self::from).or_else(real).ok_or_else(|| say!("arguments-expected-number"))
    }
}

impl std::fmt::Display for Depth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.real.fract() == 0.0 { self.whole.fmt(f) } else { self.real.fmt(f) }
    }
}

fn non_negative(text: &str) -> Option<f64> {
    text.parse::<f64>().ok().filter(|number| (0.0..f64::INFINITY).contains(number)).map(f64::abs)
}

pub fn whole_number(text: &str) -> Result<u64, Message> {
    text.replace('_', "").parse().map_err(|_| say!("arguments-expected-whole"))
}

/// A whole number from `LEAST` to `MOST`.
pub fn between<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, Message> {
    let number = whole_number(text).ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| say!("arguments-expected-range", least = LEAST, most = MOST))
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds =
        non_negative(text.strip_suffix('s').unwrap_or(text)).ok_or_else(|| say!("arguments-expected-seconds"))?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Units are powers of 1024, however they are spelt.
pub fn bytes(text: &str) -> Result<usize, Message> {
    let expected = || say!("arguments-expected-size");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.to_ascii_lowercase().as_str() {
        "" | "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(expected()),
    };
    Ok((non_negative(number.trim()).ok_or_else(expected)? * 1024_f64.powi(power)) as usize)
}

/// The parser of `--format`. It lists the formats' own names, and takes their other names too.
#[derive(Clone)]
pub struct FormatName<F>(pub Vec<&'static str>, pub fn(&str) -> Result<F, ReadError>);

impl<F: Clone + Send + Sync + 'static> TypedValueParser for FormatName<F> {
    type Value = F;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, name: &OsStr) -> Result<F, clap::Error> {
        self.1.parse_ref(command, flag, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// The values of `--header`.
#[derive(Clone, Copy, ValueEnum)]
pub enum HeaderName {
    Names,
    Counts,
    None,
}

impl From<HeaderName> for Header {
    fn from(name: HeaderName) -> Self {
        match name {
            HeaderName::Names => Self::Names,
            HeaderName::Counts => Self::Counts,
            HeaderName::None => Self::None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_binary_in_any_spelling() {
        for text in ["512M", "512mb", "512 MiB", "0.5G", "536870912"] {
            assert_eq!(bytes(text), Ok(512 << 20), "{text}");
        }
        for text in ["", "M", "-1G", "12 parsecs", "nan"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_depth_is_exact_past_what_a_float_holds() {
        assert_eq!("9007199254740993".parse::<Depth>().unwrap().whole, 9_007_199_254_740_993);
        assert_eq!("2.5".parse(), Ok(Depth { whole: 2, real: 2.5 }));
        assert!("-1".parse::<Depth>().is_err());
    }
}
