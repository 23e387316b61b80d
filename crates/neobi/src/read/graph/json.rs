//! Graphs in brackets: lists of edges, lists of vertices, and the neighbours of each vertex.

use std::borrow::Cow;

use super::counts::IdRange;
use super::document::Document;
use super::plain;
use super::table::is_one_way;
use crate::read::ReadError;
use crate::read::brackets::{Kind, Value, unescape};
use crate::read::problem::{Cause, Part, expected};
use crate::read::sniff::columns;
use crate::read::text::Lines;

/// A vertex's name. D3's simulation puts the vertex's object in its place.
pub(in crate::read) fn name(value: Value<'_>) -> Result<Cow<'_, str>, ReadError> {
    let value = value.get(&["id"]).unwrap_or(value);
    let is_nothing = value.kind == Kind::Word && ["null", "None", "NaN", "nan", "..."].contains(&value.text);
    match value.kind {
        // networkx names the vertices of a lattice by tuples.
        Kind::List if !value.text.is_empty() && !value.text.contains(['[', '{', '(', ':']) => {
            Ok(format!("({})", value.items().map(|item| item.text).collect::<Vec<_>>().join(", ")).into())
        }
        _ if is_nothing || value.is_list() || value.text.trim().is_empty() => Err(expected(Part::Vertex, value.text)),
        _ => Ok(value.string()),
    }
}

/// The keyed values of a vertex or an edge, with those that Cytoscape and others keep one level down.
pub(in crate::read) fn fields(object: Value<'_>) -> Vec<Value<'_>> {
    let mut fields: Vec<_> = object.items().filter(|item| item.key.is_some()).collect();
    let inner = fields.iter().filter(|field| field.has_key(&["data", "attributes", "properties", "metadata"]));
    fields.extend(inner.flat_map(Value::items).filter(|item| item.key.is_some()).collect::<Vec<_>>());
    fields
}

/// A neighbour in any of the forms `v`, `v: data`, `(v, data)` and `{"id": v, ...}`, with its data.
pub(super) fn neighbour(item: Value<'_>) -> Result<(Cow<'_, str>, Option<Value<'_>>), ReadError> {
    let mut parts = item.items();
    match (item.key, parts.next(), parts.next(), parts.next()) {
        (Some(key), ..) => Ok((unescape(key), Some(item))),
        (None, None, ..) => Ok((name(item)?, None)),
        (None, Some(first), ..) if first.key.is_some() => {
            let id = item.get(&["id", "to", "target", "node", "vertex", "name"]);
            Ok((name(id.ok_or_else(|| expected(Part::Vertex, item.text))?)?, Some(item)))
        }
        // For `heapq`, people put the weight first.
        (None, Some(weight), Some(vertex), None) if weight.kind == Kind::Word && vertex.kind == Kind::Quoted => {
            Ok((name(vertex)?, Some(weight)))
        }
        (None, Some(vertex), weight, None) => Ok((name(vertex)?, weight)),
        _ => Err(expected(Part::Neighbour, item.text)),
    }
}

/// One edge of a list.
pub(in crate::read) struct Edge<'t> {
    pub ends: [Value<'t>; 2],
    others: Vec<Value<'t>>,
}

/// Finds the ends of each edge in a list: `[u, v]`, `[u, v, w]`, `[u, v, {...}]` or `{"source": u, "target": v}`.
#[derive(Default)]
pub(in crate::read) struct Edges<'t> {
    /// The keys of the last object's ends.
    keys: [Option<&'t str>; 2],
    /// The names of a tuple's items, from a header.
    pub header: Vec<&'t str>,
    width: Option<usize>,
}

impl<'t> Edges<'t> {
    pub fn edge(&mut self, item: Value<'t>, document: &Document<'_>) -> Result<Edge<'t>, ReadError> {
        let mut others: Vec<_> = if item.is_object() { fields(item) } else { item.items().take(64).collect() };
        others.iter_mut().zip(&self.header).for_each(|(item, name)| item.key = Some(name));
        let places = if others.first().is_some_and(|first| first.key.is_some()) {
            let place = |key| others.iter().position(|field| field.key == key);
            let known = place(self.keys[0])
                .zip(place(self.keys[1]))
                .filter(|(source, target)| source != target)
                .map(<[_; 2]>::from);
            let names = || others.iter().map(|field| field.key.unwrap_or("")).collect::<Vec<_>>();
            known.map_or_else(|| columns::keyed_ends(document.options, &names()), Ok)?
        } else {
            let usual = *self.width.get_or_insert(others.len().clamp(2, 3));
            // For sorting, people put the weight first.
            let is_weight_first = others.iter().map(|item| item.kind).eq([Kind::Word, Kind::Quoted, Kind::Quoted]);
            (others.len() == usual)
                .then_some(if is_weight_first { [1, 2] } else { [0, 1] })
                .ok_or(Cause::EdgeItems { found: others.len(), usual })?
        };
        let ends = places.map(|place| others[place]);
        self.keys = ends.map(|end| end.key);
        others.remove(places[0].max(places[1]));
        others.remove(places[0].min(places[1]));
        Ok(Edge { ends, others })
    }

    /// Reads `items`. If there are `positions`, an end is a place among them.
    pub fn read(
        &mut self,
        list: Value<'t>,
        skipped: usize,
        positions: Option<&[Cow<'_, str>]>,
        mut lines: Lines<'t>,
        document: &mut Document<'_>,
    ) -> Result<(), ReadError> {
        let (mut rows, mut items) = (list.rows(), list.items());
        let is_nested = list.items().next().is_some_and(|first| first.is_list());
        let mut place = 0..;
        while let Some(item) = if is_nested { items.next() } else { rows.next() } {
            if place.next() >= Some(skipped) {
                let line = lines.advance_to(item.text);
                self.take(item, positions, line, document).map_err(|error| error.at_line(line))?;
            }
            if is_nested && self.width == Some(2) && positions.is_none() && !document.options.weighted {
                items.rest = plain::take_pairs(items.rest, &mut document.collector.chunk);
            }
        }
        Ok(())
    }

    pub fn take(
        &mut self,
        item: Value<'t>,
        positions: Option<&[Cow<'_, str>]>,
        line: u64,
        document: &mut Document<'_>,
    ) -> Result<(), ReadError> {
        let Edge { ends, others } = self.edge(item, document)?;
        let [source, target] = ends.map(|end| match positions {
            Some(ids) => {
                Ok(Cow::Borrowed(&*ids[IdRange { first: 0, count: ids.len() as u32 }.vertex(&name(end)?)? as usize]))
            }
            None => name(end),
        });
        document.edge(&source?, &target?, line)?;
        others.into_iter().for_each(|other| describe(other, other.key.unwrap_or("weight"), document));
        Ok(())
    }
}

/// Gives the last edge an attribute, or each of an unnamed object.
fn describe(value: Value<'_>, key: &str, document: &mut Document<'_>) {
    match is_one_way(value.text).filter(|_| columns::tells_way(key, value.text)) {
        Some(is_one_way) => document.way(is_one_way),
        None if !value.is_list() => document.attribute(key, &value.string()),
        None if key != "weight" => {}
        None => {
            let scalars = value
                .items()
                .filter(|item| !item.is_list() && !item.has_key(&["id", "to", "target", "node", "vertex"]));
            scalars.for_each(|item| describe(item, item.key.unwrap_or("weight"), document));
        }
    }
}

/// Reads the neighbours of `vertex`. With `ids`, they must be numbers in that range.
pub(in crate::read) fn neighbours(
    vertex: &str,
    list: Value<'_>,
    ids: Option<IdRange>,
    lines: &mut Lines<'_>,
    document: &mut Document<'_>,
) -> Result<(), ReadError> {
    document.lists_neighbours = true;
    let line = lines.advance_to(list.text);
    document.vertex(vertex).map_err(|error| error.at_line(line))?;
    if !list.is_list() {
        return Err(expected(Part::List, list.text).at_line(line));
    }
    list.items().try_for_each(|item| {
        let line = lines.advance_to(item.text);
        let (name, data) = neighbour(item).map_err(|error| error.at_line(line))?;
        ids.map(|ids| ids.vertex(&name)).transpose().map_err(|error| error.at_line(line))?;
        document
            .edge(vertex, &name, line)
            .map(|()| data.into_iter().for_each(|data| describe(data, "weight", document)))
    })
}
