//! Adjacency lists: on each line a vertex, perhaps a colon or an arrow, and its neighbours. SIF is such a list, with the
//! kind of relation in second place, and networkx's multiline form gives each neighbour a line.

use super::json::{describe, neighbour};
use super::*;

/// How the lists of a file are written.
#[derive(Clone, Debug)]
pub struct ListSyntax {
    /// What follows the vertex. If it is empty, the vertex is the first cell.
    pub mark: &'static str,
    /// It splits the neighbours. Without it, each line has commas, semicolons or blanks.
    pub splitter: Option<Splitter>,
    /// What stands between a neighbour and its weight.
    pub weight_mark: Option<char>,
}

/// A name, and a weight or `""`.
type Neighbour<'t> = [Cow<'t, str>; 2];

/// A name without the quotes that Python prints, or the spaces around it.
pub fn unquote(name: &str) -> &str {
    let inside = |quote| name.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or(inside('"')).unwrap_or(name).trim()
}

pub fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(before, _)| before)
}

impl ListSyntax {
    /// The vertex and the text of its neighbours. A colon is part of a name in `wd:Q42` and in a URL.
    pub fn split<'t>(&self, line: &'t str) -> Option<(&'t str, &'t str)> {
        let is_only = self.mark != ":" || line.matches(':').count() == 1;
        let mut splits = line.match_indices(self.mark).map(|(at, mark)| (&line[..at], &line[at + mark.len()..]));
        let (vertex, rest) =
            splits.find(|(_, rest)| is_only || rest.is_empty() || rest.starts_with([' ', '\t', '[']))?;
        let is_name = !unquote(vertex).is_empty() && !vertex.trim().contains(['{', '\t', '#', ';']);
        is_name.then(|| (unquote(vertex), without_comment(rest).trim().trim_end_matches([',', ';'])))
    }

    /// The vertex of a line, and its neighbours.
    pub fn parse<'t>(&self, line: &'t str) -> Result<(Cow<'t, str>, Vec<Neighbour<'t>>)> {
        let malformed = || expected(Part::Neighbours, line);
        let (vertex, list) = if self.mark.is_empty() { ("", line) } else { self.split(line).ok_or_else(malformed)? };
        let list = if ["-", "None", "none", "null", "nil", "없음"].contains(&list) { "" } else { list };
        if !vertex.is_empty() && list.starts_with(['[', '{', '(']) {
            let outer = Item::list(list).first().filter(|_| !list.starts_with('(')).unwrap_or(Item::list(list));
            let weight = |data: Option<Item<'t>>| data.filter(|data| !data.is_list()).map_or("", |data| data.text);
            let pairs = outer.items().map(|item| neighbour(item).map(|(name, data)| [name, weight(data).into()]));
            return Ok((vertex.into(), pairs.collect::<Result<_>>()?));
        }
        let gap = || [self.mark, ",", ";"].into_iter().find(|&mark| mark != ":" && list.contains(mark)).unwrap_or("");
        let cells = self.splitter.clone().unwrap_or_else(|| Splitter::at(gap())).cells(list);
        let mut cells = [vertex.into()].into_iter().chain(cells).filter(|cell| !cell.is_empty());
        let pair = |cell: Cow<'t, str>| match self.weight_mark {
            None if !cell.starts_with(['\'', '"']) => Ok([cell, "".into()]),
            None => Ok([unquote(&cell).to_owned().into(), "".into()]),
            Some(mark) => {
                let parts = cell.trim_end_matches([',', ';', ')']).rsplit_once(mark);
                let (name, weight) = parts.ok_or(Cause::Lacking { wanted: Part::Weight })?;
                Ok([unquote(name), weight].map(|part| part.to_owned().into()))
            }
        };
        Ok((cells.next().ok_or_else(malformed)?, cells.map(pair).collect::<Result<_, Cause>>()?))
    }

    pub fn read(&self, context: &Context<'_>, body: Lines<'_>) -> Result<Parsed> {
        let parsed = context.parse_lines(body, |line, into| {
            let (vertex, neighbours) = self.parse(line)?;
            if neighbours.is_empty() {
                into.declare(&vertex);
            }
            neighbours.iter().try_for_each(|[name, weight]| into.weigh(weight).map(|()| into.push(&vertex, name)))
        })?;
        let is_directed = self.mark.ends_with(['>', '→']) && !self.mark.starts_with('<');
        Ok(Parsed { lists_neighbours: true, is_directed, ..parsed })
    }
}

pub fn read_sif(context: &Context<'_>, body: Lines<'_>) -> Result<Parsed> {
    ensure!(!context.options.weighted, Cause::NoWeights);
    // Cytoscape splits at tabs if the file has any, so that names may have spaces.
    let splitter = Splitter::at(if body.text.contains('\t') { "\t" } else { "" });
    context.parse_lines(body, |line, into| {
        match &splitter.cells(line).into_iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>()[..] {
            [] => return Err(Cause::OpenQuote.into()),
            [vertex] => into.declare(vertex),
            [vertex, _] => return Err(Cause::HalfEdge { found: vertex.into() }.into()),
            [vertex, _, neighbours @ ..] => neighbours.iter().for_each(|name| into.push(vertex, name)),
        }
        Ok(())
    })
}

/// The name and the number in a line such as `a 2`, which in the multiline form has two neighbours below it.
fn degree(line: Line<'_>) -> Option<(&str, u64)> {
    line.text.rsplit_once([' ', '\t', ',']).and_then(|(vertex, degree)| Some((vertex.trim(), canonical(degree)?)))
}

/// Whether the first vertex with neighbours is followed by a line such as `b {}`.
pub fn opens_multiline(lines: Lines<'_>) -> bool {
    let mut lines = contents(lines).take(1000).skip_while(|&line| degree(line).is_some_and(|found| found.1 == 0));
    let (first, second) = (lines.next().and_then(degree), lines.next().and_then(|line| line.text.split_once('{')));
    let is_name = |name: &str| !name.is_empty() && !name.contains([' ', '\t', ',', '=']);
    first.zip(second).is_some_and(|((vertex, _), (name, data))| {
        is_name(vertex) && is_name(name.trim_end_matches([' ', '\t', ','])) && data.starts_with(['}', '\''])
    })
}

pub fn read_multiline(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    Document::read(context, lines, |document| {
        let mut rest = contents(lines);
        while let Some(first) = rest.next() {
            let (vertex, declared) =
                degree(first).ok_or_else(|| expected(Part::Degree, first.text).at(first.number))?;
            document.vertex(vertex)?;
            for found in 0..declared {
                let line = rest.next().ok_or_else(|| Cause::miscount(Part::Edges, found, declared, first.number))?;
                document.advance_to(line.text);
                let start = line.text.find('{').ok_or_else(|| expected(Part::Neighbour, line.text))?;
                document.edge(vertex, line.text[..start].trim_end_matches([' ', '\t', ',']))?;
                describe(Item::list(&line.text[start..]).first(), document)?;
            }
        }
        Ok(())
    })
}
