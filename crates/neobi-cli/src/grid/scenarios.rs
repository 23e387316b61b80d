//! `neobi grid scenarios`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use neobi::grid::{Grid, Moves};
use neobi::read::grid::{GridReader, Scenario};
use neobi::{Error, Search};
use neobi_view::scenes::{self, Drawn};
use neobi_view::{Ask, Metric};
use neobi_words::say;
use serde::Serialize;

use super::board::{Coordinates, summary};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Array, Distance, List, Out, OutputFile, Report, counted, grouped};

/// The published lengths are rounded.
const TOLERANCE: f64 = 0.01;
/// How many mismatches the text lists.
const MAX_LISTED: usize = 20;

#[derive(Args)]
pub struct Scenarios {
    /// The map
    map: PathBuf,
    /// The queries, in which x is the column and moves are octile [default: standard input]
    scen: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFile,
}

#[derive(Serialize)]
struct Query {
    line: u64,
    from: Coordinates,
    to: Coordinates,
    stated: f64,
    distance: Option<f64>,
}

impl Query {
    fn differs(&self) -> bool {
        // The small excess lets 1.01 count as within 0.01 of 1, which in binary it is not.
        self.distance.is_none_or(|distance| (distance - self.stated).abs() > TOLERANCE + 1e-9)
    }
}

impl Scenarios {
    pub fn run(&self, context: &Context) -> Outcome {
        let is_stdin = |path: &Path| path == Path::new("-");
        if is_stdin(&self.map) && self.scen.as_deref().is_none_or(is_stdin) {
            return Err(Failure::bad_input(
                "the map and the queries cannot both be standard input; name a file for one",
            ));
        }
        let map = GridReader::new().read(context.open(Some(&self.map))?)?;
        context.notes(map.notes());
        let (scenarios, notes) = Scenario::read_all(context.open(self.scen.as_deref())?, map.grid())?;
        context.notes(notes);
        let grid = map.into_grid().with_moves(Moves::Octile).map_err(Failure::bad_input)?;
        context.say_text(summary(&grid, "open"));

        let queries = answer_all(context, &grid, &scenarios)?;
        let mismatches = || queries.iter().filter(|query| query.differs());
        let matched = queries.len() - mismatches().count();
        let all = counted(queries.len() as u64, ["query", "queries"]);
        let report = Report::new()
            .line(format!("{} of {all} matched.", grouped(matched)))
            .listing(|out| write_mismatches(out, mismatches()))
            .scene(|| draw_one(&grid, &scenarios, mismatches().next().or(queries.last())))
            .key("queries", queries.len())
            .key("matched", matched)
            .key("mismatches", List(mismatches))
            .file_key("results", &queries)
            .array(Array::new(&[queries.len()], || queries.iter().map(|query| query.distance.unwrap_or(-1.0))))
            .table(|rows| {
                rows.header(["line", "stated", "distance", "matched"])?;
                queries.iter().try_for_each(|query| {
                    rows.number(query.line)?;
                    rows.number(query.stated)?;
                    rows.optional(query.distance)?;
                    rows.number(!query.differs())?;
                    rows.end_row()
                })
            });
        context.answer(if matched == queries.len() { report } else { report.no() }, &self.output)
    }
}

fn draw_one(grid: &Grid, scenarios: &[Scenario], query: Option<&Query>) -> Drawn {
    let Some(scenario) = query.and_then(|query| scenarios.iter().find(|scenario| scenario.line() == query.line)) else {
        return Ok(scenes::map(grid));
    };
    let (ask, line) = (Ask::new([scenario.source()]).metric(Metric::RealCosts), scenario.line());
    let scene = scenes::grid(grid, &ask.solve(grid, [scenario.goal()])?)?;
    Ok(scene.noted(say!("view-query-line", line = line.to_string())))
}

/// Shares the queries among the threads, and gives the results in the file's order.
fn answer_all(context: &Context, grid: &Grid, scenarios: &[Scenario]) -> Result<Vec<Query>, Error> {
    let workers = context.threads().min(scenarios.len().div_ceil(16));
    let (next, budgets) = (AtomicUsize::new(0), context.budgets(workers));
    let work = |on_query: &dyn Fn(usize)| -> Result<Vec<Query>, Error> {
        let (budget, mut queries) = (budgets(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(scenario) = scenarios.get(index) else { return Ok(queries) };
            on_query(index);
            let search = Search::new(grid, [scenario.source()]).weighted::<f64>().budget(&budget);
            let path =
                search.path_to(&scenario.goal()).inspect_err(|_| next.store(scenarios.len(), Ordering::Relaxed))?;
            let [from, to] = [scenario.source(), scenario.goal()].map(|cell| Coordinates::new(cell, grid.shape()));
            let distance = path.map(|path| path.distance());
            queries.push(Query { line: scenario.line(), from, to, stated: scenario.length(), distance });
        }
    };
    thread::scope(|scope| {
        // If a thread cannot be started, the others take its share.
        let start = |_| thread::Builder::new().spawn_scoped(scope, || work(&|_| {})).ok();
        let helpers: Vec<_> = (1..workers).map_while(start).collect();
        let mut queries = work(&|index| context.show_text("queries", Some((index as u64, scenarios.len() as u64))))?;
        for helper in helpers {
            queries.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        queries.sort_unstable_by_key(|query| query.line);
        Ok(queries)
    })
}

fn write_mismatches<'a>(out: &mut Out<'_>, mut mismatches: impl Iterator<Item = &'a Query>) -> io::Result<()> {
    for Query { line, from, to, stated, distance } in mismatches.by_ref().take(MAX_LISTED) {
        let found =
            distance.map_or("there is no path".to_owned(), |distance| format!("it is {}", distance.for_people()));
        writeln!(out, "line {line}: from {from} to {to} is said to be {stated}, but {found}")?;
    }
    match mismatches.count() {
        0 => Ok(()),
        more => writeln!(out, "and {} more, which --json lists.", grouped(more)),
    }
}
