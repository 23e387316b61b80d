//! The answers that take a search from many sources: a table, the central vertices, and separation.

use std::io::Write;

use neobi::graph::Separation;
use neobi_ask::question::Central;
use neobi_ask::subject::Label;
use neobi_ask::{Choice, Distance, Distances, Metric, Number, Query, Subject, with_values};
use neobi_words::{Message, grouped, say};

use super::states::{with_names, write_state};
use crate::output::{Array, Heading, Report, Rows, write_line};

pub fn table<'a>(report: Report<'a>, query: &'a Query, table: &'a Distances) -> Report<'a> {
    let (subject, shape) = (&query.subject, [query.sources.iter().count(), query.goals.iter().count()]);
    let name = |rows: &mut Rows<'_>, end| match subject.label(end) {
        Label::Vertex(name) => rows.text(name),
        cell => rows.text(cell),
    };
    with_values!(table, |cells| {
        let each_row = move || query.sources.iter().zip(cells.chunks(shape[1].max(1)));
        report
            .array(Array::of_distances(&shape, cells))
            .listing(move |out| {
                query.goals.iter().try_for_each(|goal| write!(out, "\t{}", subject.label(goal)))?;
                for (source, row) in each_row() {
                    write!(out, "\n{}", subject.label(source))?;
                    row.iter().try_for_each(|cell| match cell.reached() {
                        Some(cell) => write!(out, "\t{}", cell.distance()),
                        None => write!(out, "\t-"),
                    })?;
                }
                writeln!(out)
            })
            .table(move |rows| {
                rows.text("from")?;
                query.goals.iter().try_for_each(|goal| name(rows, goal))?;
                rows.end_row()?;
                for (source, row) in each_row() {
                    name(rows, source)?;
                    row.iter().try_for_each(|cell| rows.optional(cell.reached()))?;
                    rows.end_row()?;
                }
                Ok(())
            })
    })
}

pub fn central<'a>(report: Report<'a>, subject: &'a Subject, central: &'a Central) -> Report<'a> {
    let scores = Array::new(&[central.scores.len()], || central.scores.iter().copied());
    report
        .array(with_names(scores, subject))
        .listing(move |out| {
            write_line(out, &Message::join([say!("listing-vertex"), say!("listing-score")], "\t"))?;
            central.iter().try_for_each(|(vertex, score)| {
                writeln!(out, "{}\t{}", subject.label(vertex), Distance::rounded(score, 6))
            })
        })
        .table(move |rows| {
            rows.header(["vertex", central.by.name()])?;
            central.iter().try_for_each(|(vertex, score)| {
                write_state(rows, subject, vertex)?;
                rows.number(score)?;
                rows.end_row()
            })
        })
}

pub fn separation<'a>(report: Report<'a>, metric: Metric, separation: &'a Separation) -> Report<'a> {
    if metric != Metric::Moves {
        return report;
    }
    let (layers, pairs) = (separation.layers(), separation.pairs());
    let report = report.layer_files(["distance", "pairs"], 1, layers);
    if layers.is_empty() {
        return report;
    }
    report.listing(move |out| {
        let [distances] = Heading::fitting([say!("listing-distance")], &layers.len().to_string());
        let [sizes] = Heading::fitting([say!("listing-pairs")], &grouped(pairs));
        let [shares] = Heading::fitting([say!("listing-within")], "100.0%");
        writeln!(out, "{distances}  {sizes}  {shares}")?;
        let mut total = 0;
        (1..).zip(layers).try_for_each(|(distance, &size)| {
            total += size;
            // Rounding down keeps 100% for the last row.
            let share = format!("{:.1}%", (u128::from(total) * 1000 / u128::from(pairs)) as f64 / 10.0);
            writeln!(out, "{}  {}  {}", distances.under(distance), sizes.under(grouped(size)), shares.under(share))
        })
    })
}
