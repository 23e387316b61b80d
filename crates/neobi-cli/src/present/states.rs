//! Vertices and cells in tables and arrays.

use std::io;

use neobi_ask::Subject;
use neobi_ask::subject::{Label, axes};

use crate::output::{Array, Report, Rows, write_joined};

/// The names of the columns that [`write_state`] fills.
pub fn columns(subject: &Subject) -> &'static [&'static str] {
    match subject {
        Subject::Graph(_) => &["vertex"],
        Subject::Grid(grid) => axes(grid.grid.shape()),
    }
}

pub fn write_state(rows: &mut Rows<'_>, subject: &Subject, position: u32) -> io::Result<()> {
    match subject.label(position) {
        Label::Vertex(name) => rows.text(name),
        Label::Cell(cell) => cell.numbers().try_for_each(|number| rows.number(number)),
    }
}

fn write_table(rows: &mut Rows<'_>, subject: &Subject, positions: impl IntoIterator<Item = u32>) -> io::Result<()> {
    rows.header(columns(subject).iter().copied())?;
    positions.into_iter().try_for_each(|position| write_state(rows, subject, position).and_then(|()| rows.end_row()))
}

/// Adds the file of names that goes beside an array in vertex order, or an array of vertices.
pub fn with_names<'a>(array: Array<'a>, subject: &'a Subject) -> Array<'a> {
    array.with_names(|rows| write_table(rows, subject, 0..subject.position_count() as u32))
}

/// Makes the states the table and the array.
pub fn fill_files<'a>(report: Report<'a>, subject: &'a Subject, states: &'a [u32]) -> Report<'a> {
    let array = match subject {
        Subject::Graph(_) => {
            with_names(Array::new(&[states.len()], || states.iter().map(|&at| i64::from(at))), subject)
        }
        Subject::Grid(grid) => Array::new(&[states.len(), columns(subject).len()], || {
            states.iter().flat_map(|&at| grid.coordinates(at).numbers()).map(|number| number as i64)
        }),
    };
    report.array(array).table(|rows| write_table(rows, subject, states.iter().copied()))
}

/// Makes the states the listing too.
pub fn list<'a>(report: Report<'a>, subject: &'a Subject, states: &'a [u32]) -> Report<'a> {
    fill_files(report, subject, states)
        .listing(|out| write_joined(out, states.iter().map(|&at| subject.label(at)), " "))
}
