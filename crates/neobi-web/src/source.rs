//! The file that a question is about, and the settings with which it is read.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use neobi::read::{Input, ReadError};
use neobi_ask::Error;
use neobi_words::say;
use serde::Deserialize;

use crate::{MAX_FILE, left_out};

#[derive(Deserialize)]
pub struct Source {
    /// Its extension helps to recognise the format.
    #[serde(default)]
    name: String,
    #[serde(default)]
    text: String,
    /// In base64, in place of `text`.
    #[serde(default)]
    bytes: String,
    /// Each setting by the name of the command's flag, with its value.
    #[serde(default)]
    reading: Vec<(String, String)>,
}

impl Source {
    pub fn read<T>(&self, read: impl FnOnce(Input<'_>) -> Result<T, ReadError>) -> Result<T, Error> {
        let bytes: Cow<'_, [u8]> = match self.bytes.as_str() {
            "" => self.text.as_bytes().into(),
            base64 => {
                STANDARD.decode(base64).map_err(|error| say!("web-bad-request", reason = error.to_string()))?.into()
            }
        };
        let input = Input::from_bytes(&self.name, &bytes).max_bytes(MAX_FILE as u64);
        let input = self.set_parsed(input, "encoding", str::parse, Input::encoding)?;
        read(input).map_err(|error| left_out::explain(error, &bytes))
    }

    /// The values that a setting was given.
    pub fn values(&self, name: &str) -> Vec<String> {
        self.reading.iter().filter(|setting| setting.0 == name).map(|setting| setting.1.clone()).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.reading.iter().any(|setting| setting.0 == name)
    }

    /// Gives a reader each value of a setting.
    pub fn set<R>(&self, reader: R, name: &str, setter: fn(R, &str) -> R) -> R {
        self.values(name).iter().fold(reader, |reader, value| setter(reader, value))
    }

    pub fn set_parsed<R, T, E: Into<Error>>(
        &self,
        reader: R,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
        setter: fn(R, T) -> R,
    ) -> Result<R, Error> {
        self.values(name).iter().try_fold(reader, |reader, value| Ok(setter(reader, parse(value).map_err(Into::into)?)))
    }
}
