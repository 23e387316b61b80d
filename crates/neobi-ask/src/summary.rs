//! An answer as sentences and as JSON.

use std::io::{self, Write};

use neobi_words::{Argument, Message};
use serde::Serialize;

use crate::Metric;
use crate::json::{Out, Writer};

/// An answer as sentences and as JSON. A value costs nothing until it is written.
#[derive(Default)]
#[must_use]
pub struct Summary<'a> {
    /// Whether the answer is that there is no path, no solution or the like.
    pub is_no: bool,
    /// The answer for people.
    pub lines: Vec<Message>,
    /// Each key with what writes its value.
    pub keys: Vec<(&'static str, Writer<'a>)>,
    bulk_keys: Vec<(&'static str, Writer<'a>)>,
}

/// A count that may be too large for any integer, with the plural form of 1 where that applies.
pub(crate) fn decimal(count: &str) -> Message {
    if count == "1" { 1.into_message() } else { Message::verbatim(count) }
}

fn writer<'a>(value: impl Serialize + 'a) -> Writer<'a> {
    Box::new(move |out| Ok(serde_json::to_writer(out, &value)?))
}

impl<'a> Summary<'a> {
    /// A summary that begins with this sentence.
    pub fn new(line: Message) -> Self {
        Self::default().line(line)
    }

    /// Adds a sentence.
    pub fn line(mut self, line: Message) -> Self {
        self.lines.push(line);
        self
    }

    /// Says whether the answer is no.
    pub fn no_if(self, is_no: bool) -> Self {
        Self { is_no, ..self }
    }

    /// Adds a key. See [`List`](crate::json::List) and [`Map`](crate::json::Map) for large values.
    pub fn key(mut self, key: &'static str, value: impl Serialize + 'a) -> Self {
        self.keys.push((key, writer(value)));
        self
    }

    /// Adds a key if it has a value.
    pub(crate) fn optional_key(self, key: &'static str, value: Option<impl Serialize + 'a>) -> Self {
        value.into_iter().fold(self, |summary, value| summary.key(key, value))
    }

    /// Adds a key with an entry for every state, which is written only on request.
    pub fn bulk_key(mut self, key: &'static str, value: impl Serialize + 'a) -> Self {
        self.bulk_keys.push((key, writer(value)));
        self
    }

    /// Says what the distances count.
    pub fn metric(self, metric: Metric) -> Self {
        self.key("metric", metric.name())
    }

    /// Writes one object on one line.
    pub fn write_json(&self, out: &mut Out<'_>, notes: &[String], with_bulk: bool) -> io::Result<()> {
        write!(out, "{{")?;
        for (key, write) in self.keys.iter().chain(self.bulk_keys.iter().filter(|_| with_bulk)) {
            write!(out, "\"{key}\":")?;
            write(out)?;
            write!(out, ",")?;
        }
        writeln!(out, "\"notes\":{}}}", serde_json::json!(notes))
    }
}
