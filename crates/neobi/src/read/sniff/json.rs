//! Finds the graph in a file of brackets: a list of edges, a document of nodes and links, or lists of neighbours.

use std::borrow::Cow;

use foldhash::HashSet;

use super::neighbours::{List, traits};
use super::table::SAMPLE_ROWS;
use super::{Evidence, ask, columns, matrix};
use crate::read::brackets::{self, Kind, Value, unescape};
use crate::read::cells::Row;
use crate::read::graph::Format;
use crate::read::graph::counts::{Counts, IdRange};
use crate::read::graph::document::Document;
use crate::read::graph::format::Parser;
use crate::read::graph::job::{Job, Parsed};
use crate::read::graph::json::{Edges, fields, name, neighbours};
use crate::read::graph::matrix::Matrix;
use crate::read::graph::table::is_one_way;
use crate::read::number::canonical;
use crate::read::problem::{Cause, Doubt, Part, expected};
use crate::read::text::Lines;
use crate::read::{Header, ReadError, Setting};

pub(in crate::read) const PARSER: Parser = Parser { opens: brackets::opens, read, streams: false };

const EDGES: [&str; 5] = ["edges", "links", "arcs", "relationships", "adjacency"];
const NODES: [&str; 2] = ["nodes", "vertices"];

/// The list of edges in an object, unless that is a vertex of the same name with its neighbours.
fn edges_in<'t>(items: &[Value<'t>]) -> Option<Value<'t>> {
    items
        .iter()
        .copied()
        .find(|item| item.has_key(&EDGES) && item.is_list() && item.items().next().is_none_or(|first| first.is_list()))
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    let mut items: Vec<_> = brackets::parse(lines)?.into_iter().filter(|list| !list.text.trim().is_empty()).collect();
    for list in &mut items {
        list.key = list.key.map(|key| {
            if key == "E" {
                "edges"
            } else if key == "V" {
                "nodes"
            } else {
                key
            }
        });
    }
    let is_count =
        |item: &Value<'_>| item.has_key(&["n", "v", "vertices", "nodes", "numCourses", "num_nodes"]) && !item.is_list();
    let outer = items.first().filter(|first| first.is_object() && first.text.len() < 1 << 20).map_or(
        Value::list(&lines.text[..items.first().and_then(|first| lines.offset_of(first.text)).unwrap_or(0)]),
        |first| *first,
    );
    let count = outer.items().find(is_count).and_then(|count| canonical(count.text));
    let mut parsed = find(job, items, lines)?;
    // A count declares the vertices 1 to n, or 0 to n-1 if 0 occurs.
    if let Some(count) = count.filter(|&count| count > parsed.names.len() as u64 && parsed.names.number(0).is_some()) {
        Counts::new(count, None, lines.line)?.check_vertices(job, 0)?;
        let first = u64::from(parsed.names.number(0) != Some(0));
        parsed.label(&(first..first + count).map(|id| (id.to_string(), String::new())).collect::<Vec<_>>(), false);
    }
    Ok(parsed)
}

fn find<'t>(job: &mut Job<'_, '_>, mut items: Vec<Value<'t>>, lines: Lines<'t>) -> Result<Parsed, ReadError> {
    if edges_in(&items).is_none_or(|_| items.len() == 1) {
        // Sizes in a declaration, as in `int edges[3][2]`, are lists too.
        items.retain(|list| canonical(list.text).is_none());
        items.iter_mut().for_each(|list| list.key = None);
    }
    let mut is_directed = false;
    loop {
        let says = |item: &Value<'_>| item.has_key(&["directed"]) && is_one_way(item.text) == Some(true);
        is_directed |= items.iter().any(|item| {
            says(item)
                || item.has_key(&["options", "attributes"])
                    && item.items().any(|item| says(&item) || item.text == "directed")
        });
        if let Some(edges) =
            edges_in(&items).filter(|edges| !edges.is_object() || items.iter().any(|item| item.has_key(&NODES)))
        {
            let nodes =
                items.iter().find(|item| item.has_key(&NODES)).map_or(Vec::new(), |nodes| nodes.items().collect());
            return Document::read(job, |document| {
                document.is_directed = is_directed;
                node_link(&nodes, edges, lines, document)
            });
        }
        let mut lists = items.iter().filter(|item| item.is_list());
        let wrapper = items.iter().find(|item| {
            item.has_key(&["elements", "graph", "graphs", "adj", "edges", "adjacency"])
                && item.items().next().is_some_and(|first| first.is_list() || first.key.is_some())
        });
        let inner = match (lists.next(), lists.next()) {
            (None, _) if items.is_empty() => return Err(Cause::EmptyGraph.into()),
            (Some(first), Some(second)) if first.key.is_none() => {
                return Err(lines.locate(second.text, Cause::SecondGraph));
            }
            (Some(&only), None)
                if only.key.is_none()
                    || items.len() > 1 && only.items().next().is_some_and(|first| first.is_list()) =>
            {
                only
            }
            _ if let Some(&wrapper) = wrapper => wrapper,
            _ => {
                return Document::read(job, |document| {
                    document.is_directed = is_directed;
                    keyed(&items, lines, document)
                });
            }
        };
        let first = inner.items().next();
        if inner.is_object() {
            items = inner.items().collect();
        } else if let Some(first) = first.filter(|first| inner.items().nth(1).is_none() && first.get(&EDGES).is_some())
        {
            items = first.items().collect();
        } else {
            return list(job, inner, is_directed, lines);
        }
    }
}

/// An object that gives each vertex's neighbours, or is one edge.
fn keyed<'t>(items: &[Value<'t>], mut lines: Lines<'t>, document: &mut Document<'_>) -> Result<(), ReadError> {
    let keys: Vec<&str> = items.iter().take(64).map(|item| item.key.unwrap_or("")).collect();
    let first = items.iter().take(1).flat_map(Value::items).take(64);
    let inner: Vec<&str> = first.clone().filter_map(|item| item.key).collect();
    let is_vertex =
        |key: &str| items.iter().take(64).flat_map(Value::items).any(|item| item.text == key || item.key == Some(key));
    let ends =
        columns::ends(&keys).filter(|ends| ends.is_certain && !ends.columns.iter().any(|&end| is_vertex(keys[end])));
    match ends.map(|ends| ends.columns.map(|end| items[end])) {
        Some([source, target]) if !source.is_list() => {
            document.edge(&name(source)?, &name(target)?, lines.line)?;
            items
                .iter()
                .filter(|item| item.key != source.key && item.key != target.key)
                .for_each(|item| document.attribute(item.key.unwrap_or(""), item.text));
            Ok(())
        }
        Some([source, target]) if source.items().count() == target.items().count() => {
            Err(Cause::Columns.at(lines.line))
        }
        _ if keys.contains(&"data") && (keys.contains(&"columns") || keys.contains(&"schema")) => {
            Err(Cause::Columns.at(lines.line))
        }
        _ if columns::ends(&inner).is_some_and(|ends| ends.is_header)
            && !inner.iter().any(|key| keys.contains(key)) =>
        {
            items.iter().try_for_each(|&item| Edges::default().take(item, None, lines.advance_to(item.text), document))
        }
        // pandas writes a matrix with all its zeros, and a record has lists among its values.
        _ if keys.len() > 1 && inner == keys
            || first.clone().any(|item| item.key.is_some() && item.items().next().is_some() && !item.is_object()) =>
        {
            Err(Cause::Columns.at(lines.line))
        }
        _ => items
            .iter()
            .try_for_each(|&item| neighbours(&unescape(item.key.unwrap_or("")), item, None, &mut lines, document)),
    }
}

fn node_link<'t>(
    nodes: &[Value<'t>],
    edges: Value<'t>,
    mut lines: Lines<'t>,
    document: &mut Document<'_>,
) -> Result<(), ReadError> {
    let field = |node: Value<'t>, key: &str| match (node.key, node.is_object()) {
        (Some(own), _) if key == "id" => Some(unescape(own)),
        (_, false) => name(node.items().next().filter(|_| node.text.contains('{')).unwrap_or(node)).ok(),
        (_, true) => {
            let fields = fields(node);
            name(
                *fields
                    .iter()
                    .find(|field| field.key == Some(key))
                    .or(fields.iter().find(|field| field.has_key(&[key])))?,
            )
            .ok()
        }
    };
    let is_adjacency = edges.has_key(&["adjacency"]);
    let mut finder = Edges::default();
    let ends: Vec<Value<'t>> = edges
        .items()
        .take(if is_adjacency { 0 } else { SAMPLE_ROWS })
        .map_while(|item| finder.edge(item, document).ok())
        .flat_map(|edge| edge.ends)
        .collect();
    let columns = ["id", "name", "label", "key"]
        .map(|key| nodes.iter().map(|&node| field(node, key)).collect::<Option<Vec<_>>>());
    let covers = |ids: &&Vec<Cow<'t, str>>| {
        let ids: HashSet<&str> = ids.iter().map(|id| &**id).collect();
        ends.iter().all(|&end| name(end).is_ok_and(|name| ids.contains(&*name)))
    };
    let covering = columns.iter().flatten().find(covers);
    let is_place =
        |end: &Value<'_>| end.kind == Kind::Word && canonical(end.text).is_some_and(|place| place < nodes.len() as u64);
    let by_place = covering.is_none() && (ends.iter().all(is_place) || columns.iter().all(Option::is_none));
    let places = || (0..nodes.len()).map(|place| place.to_string().into()).collect();
    let ids: Vec<Cow<'t, str>> = covering
        .or(columns[0].as_ref())
        .or(columns.iter().flatten().next().filter(|_| !by_place))
        .cloned()
        .unwrap_or_else(places);
    document.renames = columns[0].is_none();
    for (&node, id) in nodes.iter().zip(&ids) {
        document.vertex(id)?;
        fields(node)
            .iter()
            .filter(|field| !field.is_list())
            .for_each(|field| document.vertex_attribute(id, field.key.unwrap_or(""), &field.string()));
    }
    if is_adjacency {
        let extra = |list: Value<'_>| lines.locate(list.text, expected(Part::Vertex, ""));
        edges.items().nth(ids.len()).map(extra).map_or(Ok(()), Err)?;
        return edges.items().zip(&ids).try_for_each(|(list, id)| neighbours(id, list, None, &mut lines, document));
    }
    Edges::default().read(edges, 0, Some(&ids[..]).filter(|_| by_place && !nodes.is_empty()), lines, document)
}

/// A list of edges, of each vertex's neighbours, or of the rows of a matrix.
fn list<'t>(job: &mut Job<'_, '_>, list: Value<'t>, is_directed: bool, lines: Lines<'t>) -> Result<Parsed, ReadError> {
    let list = if list.rows().next().is_some_and(|first| !first.is_list()) {
        Value { text: lines.text, ..list }
    } else {
        list
    };
    let (options, mut place) = (job.options, lines);
    let mut row = |item: Value<'t>| Row {
        line: place.advance_to(item.text),
        cells: item.items().map(|cell| cell.items().next().unwrap_or(cell).string()).collect(),
    };
    let (mut items, mut cells) = (list.rows().peekable(), 0);
    let are_objects = items.peek().is_some_and(Value::is_object);
    let mut rows: Vec<Row<'t>> = Vec::new();
    while let Some(item) = items.next_if(|_| !are_objects && rows.len() < SAMPLE_ROWS && cells < 1 << 18) {
        cells += rows.push_mut(row(item)).cells.len();
    }
    let is_cut = items.peek().is_some();
    let lists: Vec<List<'t>> =
        rows.iter().enumerate().map(|(vertex, row)| (vertex.to_string().into(), row.cells.clone())).collect();
    let (traits, guess) = (
        traits(&lists),
        matrix::guess(&rows, options.header, is_cut).filter(|_| rows.iter().all(|row| !row.cells.is_empty())),
    );
    let as_lists = match traits.lengths[..] {
        _ if !traits.is_closed || is_cut => Evidence::Weak,
        [2 | 3] if traits.is_symmetric && rows.len() > 3 => Evidence::Fair,
        [] | [_] | [2, 3] if !traits.is_symmetric || rows.len() <= 3 => Evidence::Weak,
        _ => Evidence::Strong,
    };
    let as_matrix = guess.as_ref().map_or(Evidence::Weak, |guess| guess.evidence);
    let rival = if as_matrix >= as_lists { Format::Matrix } else { Format::Adjacency };
    let format = match (options.format, as_matrix.max(as_lists)) {
        (Some(format), _) => format,
        (None, Evidence::Weak) => Format::Json,
        (None, Evidence::Fair) => {
            return Err(ask(Doubt::Format, [Format::Json, rival].map(|format| [Setting::GraphFormat(format)]))
                .at_line(lines.line));
        }
        (None, _) => rival,
    };
    if let Some(guess) = guess.filter(|_| format == Format::Matrix) {
        let mut matrix = Matrix::new(options, guess.labels);
        guess.check(options)?;
        rows.into_iter().chain(items.map(row)).skip(guess.skipped).try_for_each(|row| matrix.push_row(&row))?;
        return matrix.finish(false);
    }
    Document::read(job, |document| {
        let (mut edges, mut lines) = (Edges::default(), lines);
        document.is_directed = is_directed;
        if format == Format::Adjacency {
            let ids = IdRange { first: 0, count: list.items().count() as u32 };
            return list
                .items()
                .enumerate()
                .try_for_each(|(vertex, list)| neighbours(&vertex.to_string(), list, Some(ids), &mut lines, document));
        } else if are_objects && list.has_key(&["elements"])
            || list.items().next().is_some_and(|first| {
                first.get(&["data"]).is_some_and(|data| data.get(&["id"]).is_some())
                    && first.get(&["source", "from"]).is_none()
            })
        {
            // Cytoscape may keep vertices and edges in one list.
            let (links, nodes): (Vec<_>, Vec<_>) =
                list.items().partition(|&item| fields(item).iter().any(|field| field.key == Some("source")));
            node_link(&nodes, Value::list(""), lines, document)?;
            return links.into_iter().try_for_each(|link| {
                edges.take(link, None, lines.advance_to(link.text), document).map_err(|error| error.at_line(lines.line))
            });
        }
        let names: Vec<&str> = list
            .rows()
            .next()
            .filter(|_| !are_objects)
            .map_or(Vec::new(), |first| first.items().take(64).map(|item| item.text).collect());
        let has_header = options
            .header
            .map_or(columns::ends(&names).is_some_and(|ends| ends.is_header), |header| header == Header::Names);
        edges.header = if has_header { names } else { Vec::new() };
        edges.read(list, usize::from(has_header), None, lines, document).map_err(|error| {
            if traits.is_closed && !is_cut && !are_objects {
                error.or_with([Setting::GraphFormat(Format::Adjacency)])
            } else {
                error
            }
        })
    })
}
