//! `neobi grid melt`.

use std::io::{self, Write};

use clap::Args;
use neobi::Error;
use neobi::read::grid::GridReader;

use super::board::{Board, summary};
use super::field::CellValues;
use super::flags::FileFlags;
use crate::ask::Subject;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Out, OutputFile, Report, counted, grouped};

#[derive(Args)]
pub struct Melt {
    /// How many sides of a cell must touch outside air for it to melt
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    sides: usize,
    /// Cells that hold X are solid, and all others air; may be repeated
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    solid: Vec<String>,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    file: FileFlags,
}

impl Melt {
    pub fn run(&self, context: &Context) -> Outcome {
        let reader = self.solid.iter().fold(GridReader::new().melting(true), |reader, value| reader.open(value));
        let grid = self.file.read(context, reader, "solid")?.into_grid();
        context.say_text(summary(&grid, "solid"));
        let explain = |error| match error {
            Error::Invalid(why) if !grid.has_partitions() => Failure::bad_input(format!("--sides: {why}")),
            error => error.into(),
        };
        let (melting, hours) = if self.output.is_wanted() {
            let (melting, hours) = grid.melting_hours(self.sides, &context.budget()).map_err(explain)?;
            (melting, Some(hours))
        } else {
            (grid.melt(self.sides, &context.budget()).map_err(explain)?, None)
        };

        let cells = |count| counted(count, Board::NOUN);
        let line = match melting.hours() {
            Some(0) => "There is nothing to melt: 0 hours.".to_owned(),
            Some(hours) => {
                format!(
                    "All melted after {}, with {} in the last hour.",
                    counted(hours.into(), ["hour", "hours"]),
                    cells(melting.last())
                )
            }
            None => format!("{} will never melt.", cells(melting.remaining())),
        };
        let mut report = Report::new()
            .line(line)
            .listing(|out| write_hours(out, melting.layers(), grid.open_count() as u64))
            .scene(|| neobi_view::scenes::melt(&grid, self.sides, &context.picture_budget()))
            .key("hours", melting.hours())
            .key("last", melting.last())
            .key("layers", melting.layers())
            .key("remaining", melting.remaining());
        if let Some(values) = &hours {
            let field = CellValues { shape: grid.shape(), values };
            report = field.fill_files(report).file_key("melts_at", field);
        }
        context.answer(if melting.hours().is_some() { report } else { report.no() }, &self.output)
    }
}

fn write_hours(out: &mut Out<'_>, layers: &[u64], mut left: u64) -> io::Result<()> {
    let hour_width = layers.len().to_string().len().max("hour".len());
    let width = grouped(left).len().max("melted".len());
    if !layers.is_empty() {
        writeln!(out, "{:>hour_width$}  {:>width$}  {:>width$}", "hour", "melted", "left")?;
    }
    (1_usize..).zip(layers).try_for_each(|(hour, &melted)| {
        left -= melted;
        writeln!(out, "{hour:>hour_width$}  {:>width$}  {:>width$}", grouped(melted), grouped(left))
    })
}
