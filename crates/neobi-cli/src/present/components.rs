//! The components of a graph by their sizes, and the islands of a grid with their boxes.

use std::io::{self, Write};

use neobi_ask::Subject;
use neobi_ask::question::{ComponentAnswer, Components, Island};
use neobi_words::{grouped, say};

use super::cells::fill_files;
use super::states::{with_names, write_state};
use crate::language::word;
use crate::output::{Array, Heading, Out, Report, write_line};

/// Text gives this many different sizes of a graph's components.
const MAX_SIZES: usize = 20;
const MAX_ISLANDS: usize = 30;

pub fn components<'a>(report: Report<'a>, subject: &'a Subject, found: &'a ComponentAnswer) -> Report<'a> {
    match (&found.components, subject) {
        (Components::Grid(components), Subject::Grid(grid)) => {
            let shape = grid.grid.shape();
            let report = report.listing(move |out| write_islands(out, found.islands(shape)));
            if found.with_labels { fill_files(report, shape, components.labels()) } else { report }
        }
        (Components::Graph(components), _) => {
            let labels = || components.labels().iter().map(|&label| Some(label).filter(|&label| label != 0));
            let array =
                Array::new(&[components.labels().len()], move || labels().map(|label| label.map_or(-1, i64::from)));
            let report = report.listing(|out| write_sizes(out, found.sizes())).array(with_names(array, subject));
            report.table(move |rows| {
                rows.header(["vertex", "component"])?;
                (0..).zip(labels()).try_for_each(|(vertex, label)| {
                    write_state(rows, subject, vertex)?;
                    rows.optional(label)?;
                    rows.end_row()
                })
            })
        }
        (Components::Grid(..), Subject::Graph(_)) => report,
    }
}

fn write_sizes(out: &mut Out<'_>, sizes: impl Iterator<Item = u64>) -> io::Result<()> {
    let mut sizes = sizes.peekable();
    for _ in 0..MAX_SIZES {
        let Some(&size) = sizes.peek() else { break };
        let count = std::iter::from_fn(|| sizes.next_if_eq(&size)).count();
        write_line(out, &say!("listing-sizes", count, vertices = say!("answer-vertices", count = size)))?;
    }
    match sizes.count() {
        0 => Ok(()),
        count => write_line(out, &say!("listing-smaller", count)),
    }
}

fn write_islands(out: &mut Out<'_>, mut islands: impl ExactSizeIterator<Item = Island>) -> io::Result<()> {
    let listed: Vec<Island> = islands.by_ref().take(MAX_ISLANDS).collect();
    let Some(largest) = listed.first() else { return Ok(()) };
    let [labels] = Heading::fitting([say!("listing-label")], &(listed.len() + islands.len()).to_string());
    let [sizes] = Heading::fitting([say!("listing-cells")], &grouped(largest.size));
    writeln!(out, "{labels}  {sizes}  {}", word(&say!("listing-box")))?;
    for Island { label, size, min, max } in listed {
        let corners = word(&say!("listing-corners", min = min.to_string(), max = max.to_string()));
        writeln!(out, "{}  {}  {corners}", labels.under(label), sizes.under(grouped(size)))?;
    }
    match islands.len() {
        0 => Ok(()),
        count => write_line(out, &say!("listing-more", count)),
    }
}
