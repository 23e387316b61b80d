//! One answer, in every form that it may be asked for.

use std::fmt::Display;
use std::io::{self, Write};

use neobi_view::Metric;
use neobi_view::scenes::{self, Drawn};
use serde::Serialize;

use super::array::Table;
use super::{Array, Out, Rows};
use crate::failure::Answer;

pub(super) type Writer<'a> = Box<dyn Fn(&mut Out<'_>) -> io::Result<()> + 'a>;

pub(super) fn writer<'a>(write: impl Fn(&mut Out<'_>) -> io::Result<()> + 'a) -> Writer<'a> {
    Box::new(write)
}

/// An answer. Each form is a closure, so only those that are asked for cost anything.
#[must_use]
pub struct Report<'a> {
    answer: Answer,
    /// Each piece of text, and whether it is a listing.
    text: Vec<(Writer<'a>, bool)>,
    keys: Vec<(&'static str, Writer<'a>)>,
    file_keys: Vec<(&'static str, Writer<'a>)>,
    notes: Vec<String>,
    pub(super) table: Option<Table<'a>>,
    pub(super) array: Option<Array<'a>>,
    scene: Option<Box<dyn FnOnce() -> Drawn + 'a>>,
}

impl<'a> Report<'a> {
    pub fn new() -> Self {
        Self {
            answer: Answer::Yes,
            text: Vec::new(),
            keys: Vec::new(),
            file_keys: Vec::new(),
            notes: Vec::new(),
            table: None,
            array: None,
            scene: None,
        }
    }

    /// Makes the exit status 1.
    pub fn no(self) -> Self {
        Self { answer: Answer::No, ..self }
    }

    /// Adds a line to the text.
    pub fn line(mut self, line: impl Display + 'a) -> Self {
        self.text.push((writer(move |out| writeln!(out, "{line}")), false));
        self
    }

    /// Adds the long part of the text, which is left out when `-o` takes the result.
    pub fn listing(mut self, write: impl Fn(&mut Out<'_>) -> io::Result<()> + 'a) -> Self {
        self.text.push((writer(write), true));
        self
    }

    /// Adds a key to the JSON object. See [`List`](super::List) and [`Map`](super::Map) for large values.
    pub fn key(mut self, key: &'static str, value: impl Serialize + 'a) -> Self {
        self.keys.push((key, writer(move |out| Ok(serde_json::to_writer(out, &value)?))));
        self
    }

    /// Says what the distances count.
    pub fn metric(self, metric: Metric) -> Self {
        self.key("metric", if metric == Metric::Moves { "moves" } else { "cost" })
    }

    /// Gives the JSON object the notes so far. A table has no place for them.
    pub fn notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// Adds a key that only a `.json` file holds, for a value with an entry for every state.
    pub fn file_key(mut self, key: &'static str, value: impl Serialize + 'a) -> Self {
        self.file_keys.push((key, writer(move |out| Ok(serde_json::to_writer(out, &value)?))));
        self
    }

    /// Sets what `.csv` and `.tsv` hold. Without it they hold the JSON keys and their values.
    pub fn table(self, write: impl Fn(&mut Rows<'_>) -> io::Result<()> + 'a) -> Self {
        Self { table: Some(Box::new(write)), ..self }
    }

    /// Sets what `.npy` holds. Without it that format is refused.
    pub fn array(self, array: Array<'a>) -> Self {
        Self { array: Some(array), ..self }
    }

    pub fn without_array(self) -> Self {
        Self { array: None, ..self }
    }

    /// Sets what `--show` and `--draw` picture.
    pub fn scene(self, draw: impl FnOnce() -> Drawn + 'a) -> Self {
        Self { scene: Some(Box::new(draw)), ..self }
    }

    pub fn take_scene(&mut self) -> Option<impl FnOnce() -> Drawn + use<'a>> {
        self.scene.take()
    }

    /// Gives the size of each layer as the key `layers`, the listing, the table, the array and the scene.
    pub fn layers(self, [index, size]: [&'static str; 2], layers: &'a [u64]) -> Self {
        self.key("layers", layers)
            .scene(|| Ok(scenes::census(layers)))
            .listing(move |out| super::write_layers(out, index, size, layers))
            .array(Array::new(&[layers.len()], || layers.iter().map(|&size| size as i64)))
            .table(move |rows| {
                rows.header([index, size])?;
                layers.iter().enumerate().try_for_each(|(depth, size)| {
                    rows.number(depth)?;
                    rows.number(size)?;
                    rows.end_row()
                })
            })
    }

    pub fn answer(&self) -> Answer {
        self.answer
    }

    pub fn write_text(&self, out: &mut Out<'_>, with_listings: bool) -> io::Result<()> {
        self.text.iter().filter(|&&(_, is_listing)| with_listings || !is_listing).try_for_each(|(write, _)| write(out))
    }

    pub fn write_json(&self, out: &mut Out<'_>, to_file: bool) -> io::Result<()> {
        write!(out, "{{")?;
        for (key, write) in self.keys.iter().chain(self.file_keys.iter().filter(|_| to_file)) {
            write!(out, "\"{key}\":")?;
            write(out)?;
            write!(out, ",")?;
        }
        writeln!(out, "\"notes\":{}}}", serde_json::json!(self.notes))
    }

    pub(super) fn write_table(&self, rows: &mut Rows<'_>) -> io::Result<()> {
        if let Some(table) = &self.table {
            return table(rows);
        }
        rows.header(self.keys.iter().map(|&(key, _)| key))?;
        for (_, write) in &self.keys {
            let mut json = Vec::new();
            write(&mut Out::with_capacity(0, &mut json))?;
            match serde_json::from_slice(&json)? {
                serde_json::Value::Null => rows.text("")?,
                serde_json::Value::String(text) => rows.text(text)?,
                value => rows.text(value)?,
            }
        }
        rows.end_row()
    }
}
