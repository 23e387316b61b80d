//! A puzzle's solution, step by step.

use std::io::{self, Write};

use neobi::text::escape;
use neobi_ask::puzzle::{Found, Solution, State};

use crate::output::{Out, Report};

pub fn solution(solution: &Solution) -> Report<'_> {
    let found = solution.found.as_ref();
    let report = Report::from(solution.summary());
    report.listing(move |out| found.map_or(Ok(()), |found| write_steps(out, found))).table(move |rows| {
        rows.header(["step", "move", "state"])?;
        for (step, (name, state)) in found.into_iter().flat_map(steps).enumerate() {
            rows.number(step)?;
            rows.text(name)?;
            if let State::Number(number) = state { rows.number(number) } else { rows.text(state) }?;
            rows.end_row()?;
        }
        Ok(())
    })
}

/// Each state, with the move that led to it.
fn steps(found: &Found) -> impl Iterator<Item = (&str, &State)> {
    std::iter::once("").chain(found.moves.iter().map(String::as_str)).zip(&found.states)
}

fn write_steps(out: &mut Out<'_>, found: &Found) -> io::Result<()> {
    let digits = found.moves.len().to_string().len();
    let width = found.moves.iter().map(|name| escape(name).chars().count()).max().unwrap_or(0);
    if !found.moves.is_empty() {
        writeln!(out, "{}", escape(&found.moves.join(" ")))?;
    }
    writeln!(out)?;
    steps(found).enumerate().try_for_each(|(step, (name, state))| {
        writeln!(out, "{step:>digits$}  {:<width$}  {}", escape(name), escape(&state.to_string()))
    })
}
