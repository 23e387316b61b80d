//! `graph path --pairs`: many paths after one load.

use std::io::Write;

use neobi::graph::Graph;
use neobi::read::Input;
use neobi::{Path, Search, Weighted};
use neobi_view::Ask;
use neobi_words::say;
use serde::Serialize;

use super::network::Network;
use crate::ask::{Metric, Question, Subject, within};
use crate::failure::Outcome;
use crate::output::{Array, Distance, List, Report, write_joined};

struct Found<C> {
    source: u32,
    goal: u32,
    path: Option<Path<u32, C>>,
    count: Option<String>,
}

#[derive(Serialize)]
struct Entry<'a, N, C, P> {
    from: N,
    to: N,
    distance: Option<C>,
    path: Option<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_count: Option<&'a str>,
}

pub fn answer(question: &Question<'_, Network>, input: Input<'_>, counts: bool) -> Outcome {
    let (pairs, notes) = question.subject.names().read_pairs(input)?;
    question.context.notes(notes);
    match question.metric {
        Metric::Moves => search_all(question, &pairs, counts, |search| search),
        Metric::IntegerCosts => search_all(question, &pairs, counts, weigh::<u64>),
        Metric::RealCosts => search_all(question, &pairs, counts, weigh::<f64>),
    }
}

fn weigh<C: Distance>(search: Search<'_, Graph>) -> Search<'_, Graph, C>
where
    Graph: Weighted<C>,
{
    search.weighted()
}

fn search_all<C: Distance>(
    question: &Question<'_, Network>,
    pairs: &[(u32, u32)],
    counts: bool,
    measure: fn(Search<'_, Graph>) -> Search<'_, Graph, C>,
) -> Outcome {
    let (context, network) = (question.context, question.subject);
    let (budget, explain) = (context.budget(), |error| network.explain(error));
    let mut answers = Vec::with_capacity(pairs.len());
    for &(source, goal) in pairs {
        context.show_text("finding paths", Some((answers.len() as u64, pairs.len() as u64)));
        context.check(0)?;
        let mut found = Found { source, goal, path: None, count: counts.then(|| "0".to_owned()) };
        // One closed vertex should not spoil the answers for all the others.
        if !network.avoids(source) && !network.avoids(goal) {
            let search = within(measure(Search::new(network.space(), [source]).budget(&budget)), question.max_depth);
            found.path = search.path_to(&goal).map_err(explain)?;
            found.count = counts
                .then(|| search.count_paths([goal]).map(|count| count.to_string()))
                .transpose()
                .map_err(explain)?;
        }
        answers.push(found);
    }
    let distances: Vec<C> =
        answers.iter().map(|found| found.path.as_ref().map_or(C::UNREACHED, Path::distance)).collect();
    let mut report = report(network, &answers, counts).array(Array::of_distances(&[distances.len()], &distances));
    if let Some(first) = answers.iter().find(|found| !network.avoids(found.source) && !network.avoids(found.goal)) {
        let ask =
            Ask::new([first.source]).metric(question.metric).max_depth(question.max_depth.map(|depth| depth.real));
        let note = say!("view-first-pair");
        report = report.scene(|| Ok(network.scene(&ask.path([first.goal], first.path.as_ref()))?.noted(note)));
    }
    context.answer(report, question.file)
}

fn report<'r, C: Distance>(network: &'r Network, answers: &'r [Found<C>], counts: bool) -> Report<'r> {
    let entry = move |found: &'r Found<C>| Entry {
        from: network.json(found.source),
        to: network.json(found.goal),
        distance: found.path.as_ref().map(Path::distance),
        path: found.path.as_ref().map(|path| List(move || path.states().iter().map(|&vertex| network.json(vertex)))),
        path_count: found.count.as_deref(),
    };
    Report::new()
        .key("pairs", List(move || answers.iter().map(entry)))
        .metric(network.metric())
        .listing(move |out| {
            for Found { source, goal, path, count } in answers {
                write!(out, "{}\t{}\t", network.label(*source), network.label(*goal))?;
                let Some(path) = path else {
                    writeln!(out, "no path")?;
                    continue;
                };
                write!(out, "{}\t", path.distance().for_people())?;
                count.iter().try_for_each(|count| write!(out, "{count}\t"))?;
                write_joined(out, path.states().iter().map(|&vertex| network.label(vertex)), " -> ")?;
            }
            Ok(())
        })
        .table(move |rows| {
            rows.header(["from", "to", "distance"].into_iter().chain(counts.then_some("path_count")))?;
            for found in answers {
                network.fields(found.source, rows)?;
                network.fields(found.goal, rows)?;
                rows.optional(found.path.as_ref().map(Path::distance))?;
                found.count.iter().try_for_each(|count| rows.number(count))?;
                rows.end_row()?;
            }
            Ok(())
        })
}
