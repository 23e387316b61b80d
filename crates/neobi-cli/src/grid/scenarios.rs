//! `neobi grid scenarios`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use neobi::Error;
use neobi::grid::{Cell, Moves};
use neobi::read::grid::{GridReader, Scenario};
use neobi_ask::json::List;
use neobi_ask::subject::{Coordinates, GridSubject, Movement};
use neobi_ask::{Distance, Query, Subject, Summary};
use neobi_view::scenes::{self, Drawn};
use neobi_words::say;
use serde::Serialize;

use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Array, Out, OutputFile, Report, write_line};

/// The published lengths are rounded.
const TOLERANCE: f64 = 0.01;
/// How many mismatches the text lists.
const MAX_LISTED: usize = 20;

#[derive(Args)]
pub struct Scenarios {
    #[arg(help = "help-scenarios-map")]
    map: PathBuf,
    #[arg(help = "help-scenarios-scen")]
    scen: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFile,
}

#[derive(Serialize)]
struct Check {
    line: u64,
    from: Coordinates,
    to: Coordinates,
    stated: f64,
    distance: Option<f64>,
}

impl Check {
    fn differs(&self) -> bool {
        // The small excess lets 1.01 count as within 0.01 of 1, which in binary it is not.
        self.distance.is_none_or(|distance| (distance - self.stated).abs() > TOLERANCE + 1e-9)
    }
}

impl Scenarios {
    pub fn run(&self, context: &Context) -> Outcome {
        let (map, queries) = (context.open(Some(&self.map))?, context.open(self.scen.as_deref())?);
        let map = GridReader::new().read(map)?;
        context.notes(map.notes());
        let (scenarios, notes) = Scenario::read_all(queries, map.grid())?;
        context.notes(notes);
        let grid = GridSubject::of_file(map, Movement { moves: Some(Moves::Octile), ..Movement::default() })?;
        context.say_what_was_read(|| grid.describe(false));

        let checks = check_all(context, &grid, &scenarios)?;
        let mismatches = || checks.iter().filter(|check| check.differs());
        let matched = checks.len() - mismatches().count();
        let summary = Summary::new(say!("listing-matched", matched, count = checks.len()))
            .no_if(matched < checks.len())
            .key("queries", checks.len())
            .key("matched", matched)
            .key("mismatches", List(mismatches))
            .bulk_key("results", &checks);
        let shown = mismatches().next().or(checks.last());
        let shown = shown.and_then(|check| scenarios.iter().find(|scenario| scenario.line() == check.line));
        let report = Report::from(summary)
            .listing(|out| write_mismatches(out, mismatches()))
            .scene(|| draw(context, &grid, shown))
            .array(Array::of_optional(&[checks.len()], || checks.iter().map(|check| check.distance)))
            .table(|rows| {
                rows.header(["line", "stated", "distance", "matched"])?;
                checks.iter().try_for_each(|check| {
                    rows.number(check.line)?;
                    rows.number(check.stated)?;
                    rows.optional(check.distance)?;
                    rows.number(!check.differs())?;
                    rows.end_row()
                })
            });
        context.answer(report, &self.output)
    }
}

fn draw(context: &Context, grid: &GridSubject, scenario: Option<&Scenario>) -> Drawn {
    let Some(scenario) = scenario else { return Ok(scenes::map(&grid.grid)) };
    let [source, goal] = [scenario.source(), scenario.goal()].map(|cell| grid.position(cell));
    let query = Query::new(Subject::Grid(grid.clone()), None).from([source]).to([goal]);
    let scene = scenes::solved(&query, None, &context.picture_budget())?;
    Ok(scene.noted(say!("view-query-line", line = scenario.line().to_string())))
}

fn check_all(context: &Context, grid: &GridSubject, scenarios: &[Scenario]) -> Result<Vec<Check>, Error> {
    let ends = |end: fn(&Scenario) -> Cell| scenarios.iter().map(move |scenario| grid.position(end(scenario)));
    let query = Query::new(Subject::Grid(grid.clone()), None).from(ends(Scenario::source)).to(ends(Scenario::goal));
    let distances = query.pair_distances(&context.budget())?;
    let check = |(place, scenario): (u32, &Scenario)| {
        let [from, to] = [scenario.source(), scenario.goal()].map(|cell| Coordinates::new(cell, grid.grid.shape()));
        let distance = distances.get(place).map(Distance::real);
        Check { line: scenario.line(), from, to, stated: scenario.length(), distance }
    };
    Ok((0..).zip(scenarios).map(check).collect())
}

fn write_mismatches<'a>(out: &mut Out<'_>, mut mismatches: impl Iterator<Item = &'a Check>) -> io::Result<()> {
    for Check { line, from, to, stated, distance } in mismatches.by_ref().take(MAX_LISTED) {
        let [line, from, to, stated] = [line.to_string(), from.to_string(), to.to_string(), stated.to_string()];
        let sentence = match distance.map(|distance| Distance::Real(distance).to_string()) {
            Some(distance) => say!("listing-mismatch", line, from, to, stated, distance),
            None => say!("listing-mismatch-no-path", line, from, to, stated),
        };
        write_line(out, &sentence)?;
    }
    match mismatches.count() {
        0 => Ok(()),
        count => write_line(out, &say!("listing-more", count)),
    }
}
