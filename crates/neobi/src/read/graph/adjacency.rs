//! Adjacency lists: on each line a vertex, perhaps a colon or an arrow, and its neighbours. SIF is such a list, with the
//! kind of relation in second place.

use std::borrow::Cow;

use super::chunk::Collector;
use super::format::Parser;
use super::job::{Job, Parsed};
use super::json::neighbour;
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::brackets::Value;
use crate::read::cells::{Cells, Splitter, contents};
use crate::read::number::{Weight, is_digits};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;

pub(super) const SIF: Parser = Parser { opens: |_| false, read: read_sif, streams: true };

/// How the lists of a file are written.
#[derive(Clone, Debug)]
pub(in crate::read) struct Syntax {
    /// What follows the vertex. If it is empty, the vertex is the first cell.
    pub mark: &'static str,
    /// It splits the neighbours. Without it, each line has commas, semicolons or blanks.
    pub splitter: Option<Splitter>,
    /// What stands between a neighbour and its weight.
    pub weight_mark: Option<char>,
}

/// A name without the quotes that Python prints, or the spaces around it.
pub(super) fn unquote(name: &str) -> &str {
    let inside = |quote| name.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or(inside('"')).unwrap_or(name).trim()
}

pub(super) fn without_comment(line: &str) -> &str {
    line.match_indices('#').find(|&(at, _)| line[..at].ends_with(' ')).map_or(line, |(at, _)| &line[..at])
}

impl Syntax {
    /// The vertex and the text of its neighbours. A colon is part of a name in `wd:Q42` and in a URL.
    pub fn split<'t>(&self, line: &'t str) -> Option<(&'t str, &'t str)> {
        let mut splits = line.match_indices(self.mark).map(|(at, mark)| (&line[..at], &line[at + mark.len()..]));
        let is_clear = |&(vertex, rest): &(&str, &str)| {
            self.mark != ":"
                || rest.is_empty()
                || rest.starts_with([' ', '\t', '['])
                || is_digits(vertex) && !rest.contains(':')
        };
        let (vertex, rest) =
            splits.find(is_clear).or_else(|| line.split_once(self.mark).filter(|_| line.matches(':').count() == 1))?;
        let is_name = !unquote(vertex).is_empty() && !vertex.trim().contains(['{', '\t', '#', ';']);
        is_name.then(|| (unquote(vertex), without_comment(rest).trim().trim_end_matches([',', ';'])))
    }

    /// The vertex of a line, and each neighbour with its weight or `""`.
    #[allow(clippy::type_complexity)]
    pub fn parse<'t>(&self, line: &'t str) -> Result<(Cow<'t, str>, Vec<[Cow<'t, str>; 2]>), ReadError> {
        let (vertex, list) = match self.mark {
            "" => (None, line),
            _ => self
                .split(line)
                .map(|(vertex, list)| (Some(vertex), list))
                .ok_or_else(|| expected(Part::Neighbours, line))?,
        };
        let list = if ["-", "None", "none", "null", "nil", "없음"].contains(&list) { "" } else { list };
        if let Some(vertex) = vertex.filter(|_| list.starts_with(['[', '{', '('])) {
            let outer =
                Value::list(list).items().next().filter(|_| !list.starts_with('(')).unwrap_or(Value::list(list));
            let pair = |item| {
                neighbour(item)
                    .map(|(name, data)| [name, data.filter(|data| !data.is_list()).map_or("", |data| data.text).into()])
            };
            return Ok((vertex.into(), outer.items().map(pair).collect::<Result<_, _>>()?));
        }
        let own = || {
            Splitter::at(
                [self.mark, ",", ";"]
                    .into_iter()
                    .find(|&mark| mark != ":" && list.contains(mark) && !mark.is_empty())
                    .unwrap_or(""),
            )
        };
        let cells: Cells<'t> = self.splitter.clone().unwrap_or_else(own).cells(list);
        let mut cells = cells.into_iter().filter(|cell| !cell.is_empty());
        let vertex = vertex.map(Cow::from).or_else(|| cells.next()).ok_or_else(|| expected(Part::Neighbours, line))?;
        let pair = |cell: Cow<'t, str>| {
            if self.weight_mark.is_none() && !cell.starts_with(['\'', '"']) {
                return Ok([cell, "".into()]);
            }
            let parts = self
                .weight_mark
                .map_or(Some((&*cell, "")), |mark| cell.trim_end_matches([',', ';', ')']).rsplit_once(mark));
            let (name, weight) = parts.ok_or_else(|| expected(Part::Weight, ""))?;
            Ok(if unquote(name).len() == cell.len() {
                [cell, "".into()]
            } else {
                [unquote(name), weight].map(|part| part.to_owned().into())
            })
        };
        Ok((vertex, cells.map(pair).collect::<Result<_, ReadError>>()?))
    }

    pub fn read(&self, job: &mut Job<'_, '_>, body: Lines<'_>) -> Result<Parsed, ReadError> {
        job.refuse_columns()?;
        let weighted = job.options.weighted;
        let take_line = |line: &str, into: &mut Collector<'_>| {
            let (vertex, neighbours) = self.parse(line)?;
            if neighbours.is_empty() {
                into.declare(&vertex);
            }
            for [name, weight] in neighbours {
                if weighted {
                    Weight::parse(&weight)?.push_to(&mut into.chunk.edges.weights);
                }
                into.chunk.saw_weights |= !weight.is_empty();
                into.push(&vertex, &name);
            }
            Ok::<_, ReadError>(())
        };
        let (chunks, _) = job.parse_blocks(body, &Splitter::BLANKS, |lines, into| {
            contents(lines).try_for_each(|line| {
                into.chunk.mark_line(into.chunk.len(), line.number, 0);
                take_line(line.text, into).map_err(|error| error.at_line(line.number))
            })
        })?;
        let is_arrow = self.mark.ends_with(['>', '→']) && !self.mark.starts_with('<');
        let parsed = job.number(chunks, if is_arrow { Direction::Directed } else { Direction::Undirected })?;
        Ok(Parsed { lists_neighbours: true, ..parsed })
    }
}

fn read_sif(job: &mut Job<'_, '_>, body: Lines<'_>) -> Result<Parsed, ReadError> {
    job.refuse_columns()?;
    if job.options.weighted {
        return Err(Cause::NoWeights.into());
    }
    // Cytoscape splits at tabs if the file has any, so that names may have spaces.
    let splitter = Splitter::at(if body.text.contains('\t') { "\t" } else { "" });
    let (chunks, _) = job.parse_blocks(body, &splitter, |lines, into| {
        splitter.rows(lines).try_for_each(|row| {
            let row = row?;
            match row.filled().collect::<Vec<_>>()[..] {
                [vertex, _] => return Err(Cause::HalfEdge { found: vertex.into() }.at(row.line)),
                [vertex, _, ref neighbours @ ..] => neighbours.iter().for_each(|name| into.push(vertex, name)),
                ref lone => lone.iter().for_each(|vertex| into.declare(vertex)),
            }
            Ok(())
        })
    })?;
    job.number(chunks, Direction::Undirected)
}
