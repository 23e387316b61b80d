//! Pajek: `*Vertices N` with optional labels, then sections of `*Arcs` or `*Edges`, their `list` forms, or a `*Matrix`.

use super::counts::Counts;
use super::document::Document;
use super::format::Parser;
use super::job::{Job, Parsed};
use crate::read::ReadError;
use crate::read::cells::Splitter;
use crate::read::number::{count, is_number};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;

pub(super) const PARSER: Parser = Parser { opens, read, streams: false };

fn opens(lines: Lines<'_>) -> bool {
    let word = lines.text.split_whitespace().next().unwrap_or("");
    word.eq_ignore_ascii_case("*vertices") || word.eq_ignore_ascii_case("*network")
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    let limits = Job::new(job.options, job.source);
    let (mut section, mut counts, mut first_side, mut entries) = (String::new(), None, 0, 0);
    Document::read(job, |document| {
        document.default("weight", "1");
        for row in Splitter::BLANKS.rows(lines) {
            let row = row?;
            let (first, line) = (row.cell(0), row.line);
            if first.starts_with('*') {
                let is_of_network = !matches!(&*section, "*partition" | "*vector" | "*permutation" | "*cluster");
                match (&*first.to_lowercase(), counts) {
                    ("*vertices", Some(_)) if is_of_network => return Err(Cause::SecondGraph.at(line)),
                    ("*vertices", Some(_)) => continue,
                    ("*vertices", None) => {
                        counts = Some(Counts::new(count(row.cell(1), line)?, None, line)?);
                        first_side = row.cell(2).parse().unwrap_or(0);
                    }
                    _ => {}
                }
                (section, entries) = (first.to_lowercase(), 0);
                continue;
            } else if first.starts_with('%') {
                continue;
            }
            let ids = counts.ok_or_else(|| expected(Part::PajekHeader, first).at_line(line))?.ids();
            let id = |text: &str| {
                Ok::<_, ReadError>((ids.vertex(text).map_err(|error| error.at_line(line))? + 1).to_string())
            };
            let mut edge = |source: &str, target: &str, weight: &str, is_one_way: bool| {
                document.edge(&id(source)?, &id(target)?, line)?;
                document.way(is_one_way);
                Some(weight).filter(|weight| is_number(weight)).inspect(|weight| document.attribute("weight", weight));
                Ok::<_, ReadError>(())
            };
            // A relation's number may open a row, as in `2: 1 3`.
            let cell = |column: usize| row.cell(column + usize::from(first.ends_with(':')));
            match &*section {
                "*vertices" => document.vertex_attribute(&id(first)?, "label", row.cell(1)),
                "*arcs" | "*edges" => edge(cell(0), cell(1), cell(2), section == "*arcs")?,
                "*arcslist" | "*edgeslist" => {
                    row.filled().skip(1).try_for_each(|target| edge(first, target, "", section == "*arcslist"))?;
                }
                // In a network of two sides, the rows are the first side and the columns the second.
                "*matrix" => {
                    for value in row.filled() {
                        let columns = u64::from(ids.count).saturating_sub(first_side).max(1);
                        let [source, target] = [entries / columns, first_side.saturating_add(entries % columns)]
                            .map(|id| id.saturating_add(1).to_string());
                        entries += 1;
                        if value.parse::<f64>().map_err(|_| expected(Part::Number, value).at_line(line))? != 0.0 {
                            edge(&source, &target, value, first_side == 0)?;
                        }
                    }
                }
                "*partition" | "*vector" | "*permutation" | "*cluster" => {}
                _ => return Err(expected(Part::PajekSection, &section).at_line(line)),
            }
        }
        let counts = counts.ok_or(Cause::EmptyGraph)?;
        counts.check_vertices(&limits, document.edge_count() as u64)?;
        (1..=counts.vertices).try_for_each(|id| document.vertex(&id.to_string()))
    })
}
