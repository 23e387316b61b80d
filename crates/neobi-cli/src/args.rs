//! The flags that commands share.

use std::ffi::OsStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command};
use neobi::read::{Encoding, ReadError};
use neobi_ask::{Choice, Distance, Error};
use neobi_words::{Lang, Message, say};

use crate::remedy;

/// The flags of every command.
#[derive(Args)]
#[command(next_help_heading = "help-heading-every-command", next_display_order = 900)]
pub struct Common {
    #[arg(long, global = true, help = "help-common-json")]
    pub json: bool,
    #[arg(long, global = true, value_name = "LANG", help = "help-common-lang")]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help = "help-common-time-limit")]
    pub time_limit: Option<Duration>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    #[arg(help = "help-common-memory-limit")]
    pub memory_limit: Option<usize>,
    #[arg(long, global = true, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    #[arg(help = "help-common-max-states")]
    pub max_states: Option<u64>,
    #[arg(long, global = true, value_name = "N", value_parser = between::<1, { u32::MAX as u64 }>)]
    #[arg(allow_negative_numbers = true, help = "help-common-threads")]
    pub threads: Option<u64>,
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, help = "help-common-encoding")]
    pub encoding: Option<Encoding>,
    #[arg(short, long, global = true, help = "help-common-verbose")]
    pub verbose: bool,
    #[command(flatten)]
    pub picture: crate::picture::PictureFlags,
}

/// `--max-depth`.
#[derive(Args, Clone, Copy, Default)]
pub struct MaxDepth {
    #[arg(long, value_name = "N", value_parser = depth, allow_negative_numbers = true, display_order = 50)]
    #[arg(help = "help-common-max-depth")]
    pub max_depth: Option<Distance>,
}

/// A whole number is kept exactly, since a search may add integers past what a float holds.
fn depth(text: &str) -> Result<Distance, Message> {
    let real = || non_negative(text).map(Distance::Real);
    whole_number(text).ok().map(Distance::Whole).or_else(real).ok_or_else(|| say!("arguments-expected-number"))
}

pub fn real_number(text: &str) -> Result<f64, Message> {
    text.parse().map_err(|_| say!("arguments-expected-real"))
}

/// The parser of a flag that takes one of a few names.
pub fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::named(&name))
}

fn encoding(name: &str) -> Result<Encoding, Message> {
    name.parse().map_err(|error| remedy::with_flags(&Error::Read(error)))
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
        let parse = self.1;
        let parse = move |name: &str| parse(name).map_err(|error| remedy::with_flags(&Error::Read(error)));
        parse.parse_ref(command, flag, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

pub fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes")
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
        assert_eq!(depth("9007199254740993"), Ok(Distance::Whole(9_007_199_254_740_993)));
        assert_eq!(depth("2.5"), Ok(Distance::Real(2.5)));
        assert!(depth("-1").is_err());
    }
}
