//! The answer that every puzzle gives to "how few moves?".

use std::fmt::Display;
use std::io::Write;

use neobi::text::escape;
use neobi::{Named, Path, Search, Space};
use serde_json::Value;

use super::Shared;
use crate::ask::{Metric, within};
use crate::context::Context;
use crate::output::{Distance, Report, counted, grouped};

/// A shortest path in the user's terms.
pub struct Solution {
    distance: u64,
    moves: Vec<String>,
    /// One more than the moves.
    states: Vec<Value>,
}

impl Solution {
    pub fn new<S: Named<Move: Display>, C: Distance + Into<u64>>(
        puzzle: &S,
        path: &Path<S::State, C>,
        states: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        let moves = path.moves(puzzle).expect("a puzzle names every move of its own paths");
        Self {
            distance: path.distance().into(),
            moves: moves.iter().map(ToString::to_string).collect(),
            states: states.into_iter().map(Into::into).collect(),
        }
    }

    /// Each state, with the move that led to it.
    fn steps(&self) -> impl Iterator<Item = (usize, &str, String)> {
        let moves = std::iter::once("").chain(self.moves.iter().map(String::as_str));
        moves.zip(&self.states).enumerate().map(|(step, (name, state))| (step, name, plain(state)))
    }
}

/// A state as the command line takes it: a list of cells becomes `1,2 3,4`.
fn plain(state: &Value) -> String {
    match state {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let gap = if items.iter().any(Value::is_array) { " " } else { "," };
            items.iter().map(plain).collect::<Vec<_>>().join(gap)
        }
        number => number.to_string(),
    }
}

impl Shared {
    /// The search that counts moves from `sources`, within the budget and `--max-depth`.
    pub fn search<'a, S: Space>(
        &self,
        puzzle: &'a S,
        sources: impl IntoIterator<Item = S::State>,
        context: &'a Context,
    ) -> Search<'a, S> {
        within(Search::new(puzzle, sources).budget(&context.budget()), self.depth.max_depth)
    }

    pub fn report<'a>(&self, solution: Option<&'a Solution>) -> Report<'a> {
        self.report_with_count(solution, None).metric(Metric::Moves)
    }

    pub fn report_with_count<'a>(&self, solution: Option<&'a Solution>, count: Option<String>) -> Report<'a> {
        let mut report = Report::new()
            .key("distance", solution.map(|solution| solution.distance))
            .key("moves", solution.map(|solution| &solution.moves))
            .key("path", solution.map(|solution| &solution.states))
            .table(move |rows| {
                rows.header(["step", "move", "state"])?;
                for (step, name, state) in solution.into_iter().flat_map(Solution::steps) {
                    rows.number(step)?;
                    rows.text(name)?;
                    if solution.is_some_and(|solution| solution.states[step].is_number()) {
                        rows.number(state)
                    } else {
                        rows.text(state)
                    }?;
                    rows.end_row()?;
                }
                Ok(())
            });
        if let Some(count) = &count {
            report = report.key("path_count", count.clone());
        }
        let Some(solution) = solution else {
            let within = self.depth.max_depth.map(|depth| format!(" within distance {depth}"));
            return report.line(format!("There is no solution{}.", within.unwrap_or_default())).no();
        };
        let length = counted(solution.moves.len() as u64, ["move", "moves"]);
        let summary = match solution.distance {
            distance if distance == solution.moves.len() as u64 => format!("Shortest solution: {length}."),
            distance => format!("Cheapest solution: distance {}, in {length}.", grouped(distance)),
        };
        report = report.line(summary);
        if let Some(count) = count {
            report =
                report.line(format!("{count} such {} of moves.", if count == "1" { "sequence" } else { "sequences" }));
        }
        report.listing(|out| {
            let digits = solution.moves.len().to_string().len();
            let width = solution.moves.iter().map(|name| escape(name).chars().count()).max().unwrap_or(0);
            if !solution.moves.is_empty() {
                writeln!(out, "{}", escape(&solution.moves.join(" ")))?;
            }
            writeln!(out)?;
            solution.steps().try_for_each(|(step, name, state)| {
                writeln!(out, "{step:>digits$}  {:<width$}  {}", escape(name), escape(&state))
            })
        })
    }
}
