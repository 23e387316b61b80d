//! One answer, in every form that it may be asked for.

use std::io;

use neobi_ask::Summary;
use neobi_ask::json::Writer;
use neobi_view::scenes::Drawn;
use neobi_words::Message;
use serde::Serialize;

use super::table::Table;
use super::{Array, Out, Rows, write_layers, write_line};
use crate::failure::Status;

/// An answer. Each form is a closure, so only those that are asked for cost anything.
#[derive(Default)]
#[must_use]
pub struct Report<'a> {
    pub(crate) summary: Summary<'a>,
    listings: Vec<Writer<'a>>,
    table: Option<Box<Table<'a>>>,
    pub(super) array: Option<Array<'a>>,
    scene: Option<Box<dyn FnOnce() -> Drawn + 'a>>,
}

impl<'a> From<Summary<'a>> for Report<'a> {
    fn from(summary: Summary<'a>) -> Self {
        Self { summary, ..Self::default() }
    }
}

impl<'a> Report<'a> {
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the exit status 1.
    pub fn no(self) -> Self {
        Self { summary: self.summary.no_if(true), ..self }
    }

    /// Adds a line to the text.
    pub fn line(self, line: Message) -> Self {
        Self { summary: self.summary.line(line), ..self }
    }

    /// Adds a key to the JSON object.
    pub fn key(self, key: &'static str, value: impl Serialize + 'a) -> Self {
        Self { summary: self.summary.key(key, value), ..self }
    }

    /// Adds the long part of the text, which follows the lines, and is left out when `-o` takes the result.
    pub fn listing(mut self, write: impl Fn(&mut Out<'_>) -> io::Result<()> + 'a) -> Self {
        self.listings.push(Box::new(write));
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

    /// Sets what `--show` and `--draw` picture.
    pub fn scene(self, draw: impl FnOnce() -> Drawn + 'a) -> Self {
        Self { scene: Some(Box::new(draw)), ..self }
    }

    pub fn take_scene(&mut self) -> Option<impl FnOnce() -> Drawn + use<'a>> {
        self.scene.take()
    }

    /// Gives the size of each layer from 0 as the table under `names`, the listing under `headings`, and the array.
    pub fn layers(self, names: [&'static str; 2], headings: [Message; 2], layers: &'a [u64]) -> Self {
        self.listing(move |out| write_layers(out, headings.clone(), layers)).layer_files(names, 0, layers)
    }

    /// Gives the size of each layer from `first` as the table under `names`, and the array.
    pub fn layer_files(self, names: [&'static str; 2], first: usize, layers: &'a [u64]) -> Self {
        self.array(Array::new(&[layers.len()], || layers.iter().map(|&size| size as i64))).table(move |rows| {
            rows.header(names)?;
            (first..).zip(layers).try_for_each(|(depth, size)| {
                rows.number(depth)?;
                rows.number(size)?;
                rows.end_row()
            })
        })
    }

    pub fn status(&self) -> Status {
        if self.summary.is_no { Status::No } else { Status::Yes }
    }

    pub fn write_text(&self, out: &mut Out<'_>, with_listings: bool) -> io::Result<()> {
        self.summary.lines.iter().try_for_each(|line| write_line(out, line))?;
        self.listings.iter().filter(|_| with_listings).try_for_each(|write| write(out))
    }

    pub(super) fn write_table(&self, rows: &mut Rows<'_>) -> io::Result<()> {
        if let Some(table) = &self.table {
            return table(rows);
        }
        rows.header(self.summary.keys.iter().map(|&(key, _)| key))?;
        for (_, write) in &self.summary.keys {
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
