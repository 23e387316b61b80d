//! The file that a question is about, and the settings with which it is read.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use neobi::read::{Header, Input, ReadError, Setting};
use neobi_ask::{Choice, Error};
use neobi_words::say;
use serde::Deserialize;

use crate::{MAX_FILE, left_out};

/// A setting by the name of the command's flag, and its value.
pub type Named = (String, String);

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
    #[serde(default)]
    reading: Vec<Named>,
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

/// The setting as the page keeps it, unless the page has no control for it.
pub fn named(setting: &Setting) -> Option<Named> {
    let yes_or_no = |is_so: &bool| if *is_so { "yes" } else { "no" }.to_owned();
    let (name, value) = match setting {
        Setting::Header(header) => ("header", Header::name(*header).into()),
        Setting::Sheet(sheet) => ("sheet", sheet.clone()),
        Setting::Weighted(is_weighted) => ("weighted", yes_or_no(is_weighted)),
        Setting::Directed(is_directed) => ("directed", yes_or_no(is_directed)),
        Setting::GraphFormat(format) => ("format", format.name().into()),
        Setting::GridFormat(format) => ("format", format.name().into()),
        Setting::Separator(mark) => ("separator", mark.replace('\t', "\\t")),
        Setting::SourceColumn(column) => ("source-column", column.clone()),
        Setting::TargetColumn(column) => ("target-column", column.clone()),
        Setting::WeightColumn(column) => ("weight-column", column.clone()),
        Setting::Label(column) => ("label", column.clone()),
        Setting::Missing(value) => ("missing", value.clone()),
        Setting::RowLabels(has_labels) => ("row-labels", yes_or_no(has_labels)),
        Setting::Wall(value) => ("wall", value.clone()),
        Setting::Open(value) => ("open", value.clone()),
        Setting::Solid(value) => ("solid", value.clone()),
        Setting::Free(value) => ("free", value.clone()),
        Setting::Threshold(level) => ("threshold", level.to_string()),
        Setting::SourceMark(mark) => ("from-mark", mark.clone()),
        Setting::GoalMark(mark) => ("to-mark", mark.clone()),
        Setting::Source(cell) => ("from", format!("{},{}", cell.row, cell.column)),
        Setting::Goal(cell) => ("to", format!("{},{}", cell.row, cell.column)),
        _ => return None,
    };
    Some((name.into(), value))
}
