//! The questions about a whole graph: `info`, `components` and `diameter`.

use std::io::Write;

use neobi::graph::Diameter;
use neobi::read::graph::GraphFile;
use neobi_view::{Ask, scenes};
use neobi_words::say;

use super::network::{Network, summary};
use crate::ask::{Metric, Subject};
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Array, Distance, OutputFile, Report, counted, grouped};

/// Text gives this many different sizes of component.
const LISTED_SIZES: usize = 20;

pub fn info(context: &Context, file: &GraphFile, output: &OutputFile) -> Outcome {
    let weights = if file.has_weights() { "with weights" } else { "without weights" };
    let report = Report::new()
        .line(format!("{}, {weights} ({})", summary(file), file.format()))
        .scene(|| {
            scenes::network(
                file.graph(),
                &|vertex| file.names().name(vertex).unwrap_or_default().into_owned(),
                &context.picture_budget(),
            )
        })
        .key("vertices", file.names().len())
        .key("edges", file.edge_count())
        .key("directed", file.graph().is_directed())
        .key("weighted", file.has_weights())
        .key("format", file.format().name());
    context.answer(report, output)
}

pub fn components(context: &Context, network: &Network, output: &OutputFile) -> Outcome {
    let components = network.space().components(&context.budget())?;
    let mut sizes = components.sizes().to_vec();
    sizes.sort_unstable_by(|left, right| right.cmp(left));
    let labels = components.labels();
    let label = |vertex: u32| Some(labels[vertex as usize]).filter(|&label| label != 0);
    let report = Report::new()
        .line(format!("{}.", counted(sizes.len() as u64, ["component", "components"])))
        .scene(|| {
            scenes::components(network.space(), &|vertex| network.name(vertex).into_owned(), &context.picture_budget())
        })
        .key("count", sizes.len())
        .key("sizes", &sizes)
        .listing(|out| {
            let mut runs = sizes.chunk_by(u64::eq);
            for run in runs.by_ref().take(LISTED_SIZES) {
                writeln!(out, "{} of {}", grouped(run.len()), counted(run[0], Network::NOUN))?;
            }
            match runs.map(<[_]>::len).sum::<usize>() {
                0 => Ok(()),
                smaller => writeln!(out, "{} smaller, which --json lists", grouped(smaller)),
            }
        })
        .array(network.with_names(Array::new(&[labels.len()], || {
            network.vertices().map(|vertex| label(vertex).map_or(-1, i64::from))
        })))
        .table(|rows| {
            rows.header(["vertex", "component"])?;
            network.vertices().try_for_each(|vertex| {
                network.fields(vertex, rows)?;
                rows.optional(label(vertex))?;
                rows.end_row()
            })
        });
    context.answer(report, output)
}

pub fn diameter(context: &Context, network: &Network, output: &OutputFile) -> Outcome {
    let (graph, budget, explain) = (network.space(), context.budget(), |error| network.explain(error));
    let report = match network.metric() {
        Metric::Moves => diameter_report(network, graph.diameter(&budget).map_err(explain)?),
        Metric::IntegerCosts => diameter_report(network, graph.weighted_diameter::<u64>(&budget).map_err(explain)?),
        Metric::RealCosts => diameter_report(network, graph.weighted_diameter::<f64>(&budget).map_err(explain)?),
    };
    context.answer(report, output)
}

fn diameter_report<C: Distance>(network: &Network, diameter: Option<Diameter<C>>) -> Report<'_> {
    let (distance, ends) = diameter.map(|diameter| (diameter.distance(), diameter.ends())).unzip();
    let report = Report::new()
        .key("diameter", distance)
        .key("distance", distance)
        .metric(network.metric())
        .key("from", ends.map(|(source, _)| network.json(source)))
        .key("to", ends.map(|(_, goal)| network.json(goal)));
    match distance.zip(ends) {
        Some((distance, (source, goal))) => report
            .scene(move || {
                let ask = Ask::new([source]).metric(network.metric()).solve(network.space(), [goal])?;
                Ok(network.scene(&ask)?.titled(say!("view-diameter-title")))
            })
            .line(format!(
                "Diameter: {}, from {} to {}.",
                distance.for_people(),
                network.label(source),
                network.label(goal)
            )),
        None => report.line("The graph has no vertices, and so no diameter.").no(),
    }
}
