//! What melts in each hour.

use std::io::{self, Write};

use neobi_ask::Subject;
use neobi_ask::question::Melt;
use neobi_words::{grouped, say};

use super::cells::fill_files;
use crate::output::{Heading, Out, Report};

pub fn melt<'a>(report: Report<'a>, subject: &'a Subject, melt: &'a Melt) -> Report<'a> {
    let report = report.listing(|out| write_hours(out, melt.melting.layers(), subject.state_count() as u64));
    match (subject, &melt.hours) {
        (Subject::Grid(grid), Some(hours)) => fill_files(report, grid.grid.shape(), hours),
        _ => report,
    }
}

fn write_hours(out: &mut Out<'_>, layers: &[u64], mut left: u64) -> io::Result<()> {
    let [hours] = Heading::fitting([say!("listing-hour")], &layers.len().to_string());
    let [melts, rest] = Heading::fitting([say!("listing-melted"), say!("listing-left")], &grouped(left));
    if !layers.is_empty() {
        writeln!(out, "{hours}  {melts}  {rest}")?;
    }
    (1_usize..).zip(layers).try_for_each(|(hour, &melted)| {
        left -= melted;
        writeln!(out, "{}  {}  {}", hours.under(hour), melts.under(grouped(melted)), rest.under(grouped(left)))
    })
}
