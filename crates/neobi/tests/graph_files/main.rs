//! Reading graph files.
#![cfg(feature = "read")]

mod ambiguous;
mod brackets;
mod columns;
mod containers;
mod declared;
mod documents;
mod exports;
mod index;
mod large;
mod lists;
mod matrices;
mod names;
mod tables;
mod typed;
mod weights;

use neobi::graph::Direction;
use neobi::read::graph::{GraphFile, GraphReader};
use neobi::read::{Input, Setting};
use neobi::{Search, read::ReadError};

fn reader() -> GraphReader {
    GraphReader::new()
}

fn directed() -> GraphReader {
    reader().direction(Direction::Directed)
}

fn weighted() -> GraphReader {
    reader().weighted(true)
}

fn try_read(reader: &GraphReader, name: &str, text: &str) -> Result<GraphFile, ReadError> {
    reader.read(Input::from_bytes(name, text.as_bytes()))
}

#[track_caller]
fn read(reader: &GraphReader, name: &str, text: &str) -> GraphFile {
    try_read(reader, name, text).unwrap_or_else(|error| panic!("{error}\nin {text:.200}"))
}

/// Asserts that the file is refused with exactly these ways to read it.
#[track_caller]
fn assert_asks<const N: usize>(reader: &GraphReader, name: &str, text: &str, readings: [&[Setting]; N]) {
    let Err(error) = try_read(reader, name, text) else { panic!("{text:.200} was accepted") };
    assert_eq!(error.readings(), readings, "{error}");
}

/// Asserts that the file is refused at `line`, with `words` in the message.
#[track_caller]
fn assert_refused(reader: &GraphReader, name: &str, text: &str, line: u64, words: &str) {
    let Err(error) = try_read(reader, name, text) else { panic!("{text:.200} was accepted") };
    let message = error.to_string();
    assert!(message.starts_with(&format!("{name}:{line}:")) && message.contains(words), "{message}\nin {text:.200}");
}

fn name(file: &GraphFile, vertex: u32) -> String {
    file.names().name(vertex).unwrap().into_owned()
}

/// Every vertex with its neighbours, as in `a:b,c b:a c:a`.
fn rows(file: &GraphFile) -> String {
    let row = |vertex| {
        let neighbours: Vec<_> = file.graph().neighbours(vertex).map(|next| name(file, next)).collect();
        format!("{}:{}", name(file, vertex), neighbours.join(","))
    };
    (0..file.names().len() as u32).map(row).collect::<Vec<_>>().join(" ")
}

fn distance(file: &GraphFile, source: &str, goal: &str) -> f64 {
    let [source, goal] = [source, goal].map(|name| file.names().vertex(name).unwrap());
    Search::new(file.graph(), [source]).weighted::<f64>().path_to(&goal).unwrap().unwrap().distance()
}

fn noted_lines(file: &GraphFile) -> Vec<u64> {
    file.notes().iter().filter_map(|note| note.line()).collect()
}
