//! `neobi grid components`.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde::Serialize;

use super::board::{Board, Coordinates};
use super::field::CellValues;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{List, Out, OutputFile, Report, counted, grouped};

/// How many islands the text lists.
const MAX_LISTED: usize = 30;

#[derive(Serialize)]
struct Island {
    label: usize,
    size: u64,
    /// The corners of the bounding box, both inside it.
    min: Coordinates,
    max: Coordinates,
}

pub fn run(context: &Context, board: &Board, output: &OutputFile) -> Outcome {
    let components = board.grid.components(&context.budget())?;
    let (sizes, bounds) = (components.sizes(), components.bounds());
    let mut largest_first: Vec<usize> = (0..sizes.len()).collect();
    largest_first.sort_by_key(|&index| Reverse(sizes[index]));
    let islands = || {
        largest_first.iter().map(|&index| Island {
            label: index + 1,
            size: sizes[index],
            min: board.coordinates(*bounds[index].start()),
            max: board.coordinates(*bounds[index].end()),
        })
    };
    let labels = output.is_wanted().then(|| components.labels());
    let mut report = Report::new()
        .line(format!("{}.", counted(sizes.len() as u64, ["island", "islands"])))
        .listing(|out| write_islands(out, islands()))
        .scene(|| neobi_view::scenes::islands(&board.grid, &context.picture_budget()))
        .key("count", sizes.len())
        .key("sizes", List(|| islands().map(|island| island.size)))
        .key("boxes", List(islands));
    if let Some(values) = &labels {
        let field = CellValues { shape: board.grid.shape(), values };
        report = field.fill_files(report).file_key("labels", field);
    }
    context.answer(report, output)
}

fn write_islands(out: &mut Out<'_>, mut islands: impl ExactSizeIterator<Item = Island>) -> io::Result<()> {
    let listed: Vec<Island> = islands.by_ref().take(MAX_LISTED).collect();
    let Some(largest) = listed.first() else { return Ok(()) };
    let label_width = (listed.len() + islands.len()).to_string().len().max("label".len());
    let size_width = grouped(largest.size).len().max("cells".len());
    writeln!(out, "{:>label_width$}  {:>size_width$}  bounding box", "label", "cells")?;
    for Island { label, size, min, max } in listed {
        writeln!(out, "{label:>label_width$}  {:>size_width$}  {min} to {max}", grouped(size))?;
    }
    match islands.len() {
        0 => Ok(()),
        more => writeln!(out, "and {} more, which --json lists.", grouped(more)),
    }
}
