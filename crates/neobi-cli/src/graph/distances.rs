//! `graph distances`, with the nearest source and the search tree.

use std::io::Write;

use neobi::Search;
use neobi::graph::Graph;

use super::network::Network;
use crate::ask::{Question, Subject, with_search};
use crate::failure::Outcome;
use crate::output::{Array, Distance, Map, Report, counted, grouped};

#[derive(clap::Args, Clone, Copy)]
pub struct Extras {
    /// Also give the source that is nearest to each vertex; ties go to the earlier source
    #[arg(long, conflicts_with = "cluster")]
    nearest: bool,
    /// Also give the search tree: the vertex before each on a shortest path
    #[arg(long, alias = "parents", conflicts_with = "cluster")]
    tree: bool,
}

/// Another vertex for each vertex.
pub struct Column {
    key: &'static str,
    heading: &'static str,
    values: Vec<Option<u32>>,
}

pub fn answer(question: &Question<'_, Network>, extras: Extras) -> Outcome {
    with_search!(question, |search| search_and_report(question, &search, extras))
}

fn search_and_report<C: Distance>(
    question: &Question<'_, Network>,
    search: &Search<'_, Graph, C>,
    extras: Extras,
) -> Outcome {
    let network = question.subject;
    let explain = |error| network.explain(error);
    let (mut columns, mut distances) = (Vec::new(), None);
    if extras.nearest {
        let nearest = search.nearest_sources().map_err(explain)?;
        let values = network.vertices().map(|vertex| nearest.source_of(&vertex).map(|source| question.sources[source]));
        columns.push(Column { key: "nearest", heading: "nearest", values: values.collect() });
        distances = Some(nearest.distances().clone());
    }
    if extras.tree {
        let tree = search.tree().map_err(explain)?;
        let values = network.vertices().map(|vertex| tree.parent(&vertex));
        columns.push(Column { key: "parents", heading: "parent", values: values.collect() });
        distances.get_or_insert_with(|| tree.distances().clone());
    }
    let distances = distances.map_or_else(|| search.distances(), Ok).map_err(explain)?.into_vec();
    question.context.answer(report(network, &distances, &columns).scene(|| question.scene()), question.file)
}

pub fn report<'r, C: Distance>(network: &'r Network, distances: &'r [C], columns: &'r [Column]) -> Report<'r> {
    let reached = move || (0..).zip(distances).filter_map(|(vertex, distance)| Some((vertex, distance.reached()?)));
    let headings = move || ["vertex", "distance"].into_iter().chain(columns.iter().map(|column| column.heading));
    let all = counted(distances.len() as u64, Network::NOUN);
    let mut report = Report::new()
        .metric(network.metric())
        .line(format!("Reached {} of {all}.", grouped(reached().count())))
        .key("distances", Map(move || reached().map(|(vertex, distance)| (network.json(vertex), distance))))
        .listing(move |out| {
            writeln!(out, "{}", headings().collect::<Vec<_>>().join("\t"))?;
            for (vertex, distance) in reached() {
                write!(out, "{}\t{}", network.label(vertex), distance.for_people())?;
                for other in columns.iter().filter_map(|column| column.values[vertex as usize]) {
                    write!(out, "\t{}", network.label(other))?;
                }
                writeln!(out)?;
            }
            Ok(())
        })
        .table(move |rows| {
            rows.header(headings())?;
            for (vertex, distance) in (0..).zip(distances) {
                network.fields(vertex, rows)?;
                rows.optional(distance.reached())?;
                for column in columns {
                    rows.text(column.values[vertex as usize].map(|other| network.name(other)).unwrap_or_default())?;
                }
                rows.end_row()?;
            }
            Ok(())
        });
    for column in columns {
        let entry =
            |(vertex, _)| (network.json(vertex), column.values[vertex as usize].map(|other| network.json(other)));
        report = report.key(column.key, Map(move || reached().map(entry)));
    }
    // An array has no room for the other columns, and dropping them would go unnoticed.
    if columns.is_empty() {
        report.array(network.with_names(Array::of_distances(&[distances.len()], distances)))
    } else {
        report
    }
}
