//! Graphs in brackets: lists of edges, lists of vertices, and the neighbours of each vertex.

use super::*;
use crate::read::brackets::ItemKind::{Quoted, Word};

/// The keys of a neighbour's name, in an object.
const NEIGHBOUR_KEYS: [&str; 6] = ["id", "to", "target", "node", "vertex", "name"];

/// A vertex's name. D3's simulation puts the vertex's object in its place.
pub fn vertex_name(item: Item<'_>) -> Result<Cow<'_, str>> {
    let item = item.get(&["id"]).unwrap_or(item);
    // networkx names the vertices of a lattice by tuples.
    if item.is_list() && !item.text.is_empty() && !item.text.contains(['[', '{', '(', ':']) {
        return Ok(format!("({})", item.items().map(|part| part.text).collect::<Vec<_>>().join(", ")).into());
    }
    let is_nothing = item.kind == Word && ["null", "None", "NaN", "nan", "..."].contains(&item.text);
    ensure!(!is_nothing && !item.is_list() && !item.text.trim().is_empty(), expected(Part::Vertex, item.text));
    Ok(item.string())
}

/// The keyed values of a vertex or an edge, with those that Cytoscape and others keep one level down.
pub fn fields(object: Item<'_>) -> Vec<Item<'_>> {
    let mut fields: Vec<_> = object.items().filter(|item| item.key.is_some()).collect();
    let inner = fields.iter().filter(|field| field.has_key(&["data", "attributes", "properties", "metadata"]));
    fields.extend(inner.flat_map(Item::items).filter(|item| item.key.is_some()).collect::<Vec<_>>());
    fields
}

/// A neighbour in any of the forms `v`, `v: data`, `(v, data)` and `{"id": v, ...}`, with its data.
pub fn neighbour(item: Item<'_>) -> Result<(Cow<'_, str>, Option<Item<'_>>)> {
    let mut parts = item.items();
    let (vertex, data) = match [parts.next(), parts.next(), parts.next()] {
        _ if item.key.is_some() => (item.key_item(), Some(item)),
        [None, ..] => (item, None),
        _ if item.is_object() => (item.get(&NEIGHBOUR_KEYS).unwrap_or(item), Some(item)),
        // For `heapq`, people put the weight first.
        [Some(weight), Some(vertex), None] if (weight.kind, vertex.kind) == (Word, Quoted) => (vertex, Some(weight)),
        [Some(vertex), weight, None] => (vertex, weight),
        _ => return Err(expected(Part::Neighbour, item.text)),
    };
    Ok((vertex_name(vertex)?, data))
}

/// Reads the neighbours of `vertex`. With `ids`, they must be numbers in that range.
pub fn neighbours(vertex: &str, list: Item<'_>, ids: Option<IdRange>, document: &mut Document<'_>) -> Result<()> {
    document.lists_neighbours = true;
    document.advance_to(list.text);
    document.vertex(vertex)?;
    ensure!(list.is_list(), expected(Part::List, list.text));
    for item in list.items() {
        document.advance_to(item.text);
        // Where vertices are tuples, a tuple of scalars is no neighbour with its weight.
        let is_tuple = list.has_tuple_key && item.key.is_none() && !item.is_nested();
        let (name, data) = if is_tuple { (vertex_name(item)?, None) } else { neighbour(item)? };
        ids.map(|ids| ids.vertex(&name)).transpose()?;
        document.edge(vertex, &name)?;
        describe(data, document)?;
    }
    Ok(())
}

/// Gives the last edge its data: a weight, or attributes.
pub fn describe(data: Option<Item<'_>>, document: &mut Document<'_>) -> Result<()> {
    let Some(data) = data else { return Ok(()) };
    let attributes = data.items().filter(|item| !item.is_list() && !item.has_key(&NEIGHBOUR_KEYS));
    attributes.chain([Item { key: None, ..data }]).try_for_each(|item| attribute(item, document))
}

fn attribute(item: Item<'_>, document: &mut Document<'_>) -> Result<()> {
    let key = item.key.unwrap_or("weight");
    let may_tell = Ways::PLAIN.is_one_way(item.text).is_some() || Ways::is_backward(item.text);
    match may_tell.then(|| Ways::under(key, [item.text].into_iter())).flatten() {
        None if item.is_list() => {}
        None => document.attribute(key, &item.string()),
        Some(_) if document.options.direction.is_some() => {}
        Some(ways) => document.way(Some(ways.is_one_way(item.text).ok_or_else(|| Ways::unknown(item.text))?)),
    }
    Ok(())
}

/// Reads edges of the forms `[u, v]`, `[u, v, w]`, `[u, v, {...}]` and `{"source": u, "target": v}`.
#[derive(Default)]
pub struct EdgeItems<'t> {
    /// The names of a tuple's items, from a header.
    pub header: Vec<&'t str>,
    /// The ids of the vertices, if an end is a place among them.
    pub places: Option<Vec<Cow<'t, str>>>,
    /// The keys of the last object's ends.
    keys: [Option<&'t str>; 2],
    width: Option<usize>,
}

impl<'t> EdgeItems<'t> {
    /// The ends of an edge, and its other parts.
    pub fn split(&mut self, edge: Item<'t>, options: &GraphReader) -> Result<([Item<'t>; 2], Vec<Item<'t>>)> {
        let mut parts: Vec<_> = if edge.is_object() { fields(edge) } else { edge.items().take(64).collect() };
        parts.iter_mut().zip(&self.header).for_each(|(item, name)| item.key = Some(name));
        let [source, target] = if parts.first().is_some_and(|first| first.key.is_some()) {
            match self.keys.map(|key| parts.iter().position(|part| part.key == key)) {
                [Some(source), Some(target)] if source != target => [source, target],
                _ => columns::keyed_ends(options, &Vec::from_iter(parts.iter().map(|part| part.key.unwrap_or(""))))?,
            }
        } else {
            let usual = *self.width.get_or_insert(parts.len().clamp(2, 3));
            ensure!(parts.len() == usual, Cause::EdgeItems { found: parts.len(), usual });
            // For sorting, people put the weight first.
            if parts.iter().map(|part| part.kind).eq([Word, Quoted, Quoted]) { [1, 2] } else { [0, 1] }
        };
        let ends = [parts[source], parts[target]];
        self.keys = ends.map(|end| end.key);
        parts.remove(source.max(target));
        parts.remove(source.min(target));
        Ok((ends, parts))
    }

    pub fn read(&mut self, list: Item<'t>, document: &mut Document<'_>) -> Result<()> {
        if !list.is_nested() || !self.header.is_empty() {
            return list.rows().skip(self.header.len().min(1)).try_for_each(|edge| self.take(edge, document));
        }
        let mut items = list.items();
        while let Some(edge) = items.next() {
            self.take(edge, document)?;
            if self.width == Some(2) && self.places.is_none() && !document.options.weighted {
                items.rest = super::fast_path::take_pairs(items.rest, &mut document.collector.chunk);
            }
        }
        Ok(())
    }

    pub fn take(&mut self, edge: Item<'t>, document: &mut Document<'_>) -> Result<()> {
        document.advance_to(edge.text);
        let (ends, others) = self.split(edge, document.options)?;
        let [source, target] = ends.map(|end| match (&self.places, vertex_name(end)?) {
            (Some(ids), place) => {
                IdRange { first: 0, count: ids.len() as u32 }.vertex(&place).map(|at| ids[at as usize].clone())
            }
            (None, name) => Ok(name),
        });
        document.edge(&source?, &target?)?;
        for other in others {
            if other.key.is_some() { attribute(other, document)? } else { describe(Some(other), document)? }
        }
        Ok(())
    }
}
