//! Finds the graph in a file of brackets: a list of edges, a document of nodes and links, or lists of neighbours.

use super::neighbours::ListSigns;
use super::*;
use crate::read::graph::json::{EdgeItems, describe, fields, neighbours, vertex_name};
use crate::read::graph::matrix::Matrix;

const EDGES: [&str; 5] = ["edges", "links", "arcs", "relationships", "adjacency"];
const NODES: [&str; 2] = ["nodes", "vertices"];
/// The keys of an object that only wraps the graph.
const WRAPPERS: [&str; 6] = ["elements", "graph", "graphs", "adj", "edges", "adjacency"];
const COUNTS: [&str; 6] = ["n", "v", "vertices", "nodes", "numCourses", "num_nodes"];

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    let mut items = brackets::parse(lines)?;
    items.retain(|list| !list.text.trim().is_empty());
    let first = *items.first().ok_or(Cause::EmptyGraph)?;
    let is_small_object = first.is_object() && first.text.len() < 1 << 20;
    let outer = if is_small_object { first } else { Item::list(lines.before(first.text)) };
    let count =
        outer.items().find_map(|item| canonical(item.text).filter(|_| item.has_key(&COUNTS) && !item.is_list()));
    for (short, long) in [("E", "edges"), ("V", "nodes")] {
        items.iter_mut().filter(|list| list.key == Some(short)).for_each(|list| list.key = Some(long));
    }
    if items.len() == 1 || edges_in(&items).is_none() {
        // Sizes in a declaration, as in `int edges[3][2]`, are lists too.
        items = items.iter().filter(|list| canonical(list.text).is_none()).map(|list| Item::list(list.text)).collect();
    }
    let mut parsed = find(context, &items, false, lines)?;
    // A count declares the vertices 1 to n, or 0 to n-1 if 0 occurs.
    if let Some((count, least)) = count.filter(|&count| count > parsed.names.len() as u64).zip(parsed.names.number(0)) {
        Counts::new(count, None, lines.line)?.check_vertices(context.options, 0)?;
        let ids = (least.min(1)..).take(count as usize);
        parsed.label(&Vec::from_iter(ids.map(|id| (id.to_string(), String::new()))), false);
    }
    Ok(parsed)
}

/// The list of edges in an object, unless that is a vertex of the same name with its neighbours.
fn edges_in<'t>(items: &[Item<'t>]) -> Option<Item<'t>> {
    let mut lists = items.iter().copied().filter(|item| item.has_key(&EDGES) && item.is_list());
    lists.find(|list| list.first().is_none_or(|first| first.is_list()))
}

/// Reads the graph among the items of an object, or inside the one that holds it.
fn find<'t>(context: &'t Context<'_>, items: &[Item<'t>], is_directed: bool, lines: Lines<'t>) -> Result<Parsed> {
    let says = |item: &Item<'_>| item.has_key(&["directed"]) && Ways::PLAIN.is_one_way(item.text) == Some(true);
    let mut settings = items.iter().filter(|item| item.has_key(&["options", "attributes"])).flat_map(Item::items);
    let is_directed =
        is_directed || items.iter().any(says) || settings.any(|item| says(&item) || item.text == "directed");
    let nodes = items.iter().find(|item| item.has_key(&NODES));
    let edges = edges_in(items).filter(|edges| !edges.is_object() || nodes.is_some());
    let mut lists = items.iter().filter(|item| item.is_list());
    let inner = match (lists.next(), lists.next()) {
        _ if edges.is_some() => None,
        (Some(first), Some(second)) if first.key.is_none() => return Err(lines.locate(second.text, Cause::SecondGraph)),
        (Some(only), None) if only.key.is_none() || items.len() > 1 && only.is_nested() => Some(only),
        _ => items.iter().find(|item| item.has_key(&WRAPPERS) && (item.is_nested() || item.is_object())),
    };
    let Some(&inner) = inner else {
        return Document::read(context, lines, |document| {
            document.is_directed = is_directed;
            let Some(edges) = edges else { return keyed(items, document) };
            node_link(&Vec::from_iter(nodes.into_iter().flat_map(Item::items)), edges, document)
        });
    };
    let only = inner.first().filter(|_| !inner.is_object() && inner.items().nth(1).is_none());
    match only.filter(|only| only.get(&EDGES).is_some()).or(inner.is_object().then_some(inner)) {
        Some(object) => find(context, &Vec::from_iter(object.items()), is_directed, lines),
        None => list(context, inner, is_directed, lines),
    }
}

/// An object that gives each vertex's neighbours or each edge's data, or that is one edge.
fn keyed<'t>(items: &[Item<'t>], document: &mut Document<'t>) -> Result<()> {
    let (top, first) = (&items[..items.len().min(64)], items.iter().take(1).flat_map(Item::items).take(64));
    let keys: Vec<&str> = top.iter().map(|item| item.key.unwrap_or("")).collect();
    let inner: Vec<&str> = first.clone().filter_map(|item| item.key).collect();
    let is_vertex = |key: &str| top.iter().flat_map(Item::items).any(|item| item.text == key || item.key == Some(key));
    let ends =
        columns::ends(&keys).filter(|ends| ends.is_certain && !ends.columns.iter().any(|&at| is_vertex(keys[at])));
    let ends = ends.map(|ends| ends.columns.map(|end| items[end]));
    if let Some([source, target]) = ends.filter(|[source, _]| !source.is_list()) {
        document.edge(&vertex_name(source)?, &vertex_name(target)?)?;
        let others = items.iter().filter(|item| item.key != source.key && item.key != target.key);
        others.for_each(|item| document.attribute(item.key.unwrap_or(""), item.text));
        return Ok(());
    } else if columns::is_header(&inner) && !inner.iter().any(|key| keys.contains(key)) {
        return items.iter().try_for_each(|&item| EdgeItems::default().take(item, document));
    }
    let has_columns = ends.is_some_and(|[source, target]| source.items().count() == target.items().count());
    let has_schema = keys.contains(&"data") && (keys.contains(&"columns") || keys.contains(&"schema"));
    // pandas writes a matrix with all its zeros, and a record has lists among its values.
    let is_record = first.clone().any(|item| item.key.is_some() && item.first().is_some() && !item.is_object());
    ensure!(!(has_columns || has_schema || is_record || keys.len() > 1 && inner == keys), Cause::Columns);
    // In `{('a', 'b'): 5}` a key is an edge, and in `{(0, 0): [(0, 1)]}` it is a vertex.
    let is_weight = |item: &Item<'_>| !item.is_list() && item.key.is_some_and(weights::is_measure);
    let has_weight = |item: &Item<'_>| !item.is_list() || item.items().any(|item| is_weight(&item));
    let are_edges = top.iter().any(|item| item.has_tuple_key && has_weight(item));
    items.iter().try_for_each(|&item| match item.key_item().items().take(3).collect::<Vec<_>>()[..] {
        [source, target] if are_edges => {
            document.advance_to(source.text);
            document.edge(&vertex_name(source)?, &vertex_name(target)?).and_then(|()| describe(Some(item), document))
        }
        _ => neighbours(&vertex_name(item.key_item())?, item, None, document),
    })
}

fn node_link<'t>(nodes: &[Item<'t>], edges: Item<'t>, document: &mut Document<'t>) -> Result<()> {
    let field = |node: Item<'t>, key: &str| match node.key {
        Some(_) if key == "id" => Some(node.key_item()),
        _ if !node.is_object() => node.first().filter(|_| node.text.contains('{')).or(Some(node)),
        _ => fields(node).into_iter().filter(|item| item.has_key(&[key])).min_by_key(|item| item.key != Some(key)),
    };
    let column = |key| nodes.iter().map(|&node| vertex_name(field(node, key)?).ok()).collect::<Option<Vec<_>>>();
    let (is_adjacency, mut reader) = (edges.has_key(&["adjacency"]), EdgeItems::default());
    let sample = edges.items().take(if is_adjacency { 0 } else { SAMPLE_ROWS });
    let ends =
        Vec::from_iter(sample.map_while(|edge| reader.split(edge, document.options).ok()).flat_map(|edge| edge.0));
    let covers = |ids: &Cells<'t>| {
        let ids: HashSet<&str> = ids.iter().map(|id| &**id).collect();
        ends.iter().all(|&end| vertex_name(end).is_ok_and(|name| ids.contains(&*name)))
    };
    let (id, named) = (column("id"), || ["id", "name", "label", "key"].into_iter().filter_map(column));
    let covering = named().find(covers);
    let is_place =
        |end: &Item<'_>| end.kind == ItemKind::Word && canonical(end.text).is_some_and(|at| at < nodes.len() as u64);
    let by_place = covering.is_none() && (ends.iter().all(is_place) || named().next().is_none());
    document.keeps_ids = id.is_some();
    let ids = covering.or(id).or_else(|| named().next().filter(|_| !by_place));
    let ids = ids.unwrap_or_else(|| (0..nodes.len()).map(|place| place.to_string().into()).collect());
    for (&node, id) in nodes.iter().zip(&ids) {
        document.vertex(id)?;
        let scalars = fields(node).into_iter().filter(|field| !field.is_list());
        scalars.for_each(|field| document.vertex_attribute(id, field.key.unwrap_or(""), &field.string()));
    }
    if is_adjacency {
        let id = |place: usize| ids.get(place).map_or("", |id| id);
        return edges.items().enumerate().try_for_each(|(place, list)| neighbours(id(place), list, None, document));
    }
    reader.places = by_place.then_some(ids);
    reader.read(edges, document)
}

/// A list of edges, of each vertex's neighbours, or of the rows of a matrix.
fn list<'t>(context: &'t Context<'_>, list: Item<'t>, is_directed: bool, lines: Lines<'t>) -> Result<Parsed> {
    // A flat list is one row.
    let list = if list.rows().next().is_some_and(|first| !first.is_list()) { Item::list(lines.text) } else { list };
    let (options, mut place, are_objects) = (context.options, lines, list.first().is_some_and(|item| item.is_object()));
    let cells = |row: Item<'t>| row.items().map(|cell| cell.first().unwrap_or(cell).string()).collect();
    let mut rest = list.rows().map(|row| Row { line: place.advance_to(row.text), cells: cells(row) }).peekable();
    let (mut rows, mut size) = (Vec::new(), 0);
    while let Some(row) = rest.next_if(|_| !are_objects && rows.len() < SAMPLE_ROWS && size < 1 << 18) {
        size += rows.push_mut(row).cells.len();
    }
    let (is_cut, signs) = (rest.peek().is_some(), ListSigns::of_numbered(0, rows.iter().map(|row| row.cells.clone())));
    let guess = matrix::guess(&rows, options, is_cut).filter(|_| rows.iter().all(|row| !row.cells.is_empty()));
    let as_lists = match (&signs.lengths[..], signs.is_symmetric && rows.len() > 3) {
        _ if !signs.is_closed || is_cut => Weak,
        ([2 | 3], true) => Fair,
        ([] | [_] | [2, 3], false) => Weak,
        _ => Strong,
    };
    let as_matrix = guess.as_ref().map_or(Weak, |guess| guess.evidence);
    let rival = if as_matrix >= as_lists { (as_matrix, Format::Matrix) } else { (as_lists, Format::Adjacency) };
    let candidates =
        [(Fair, Format::Json), rival].map(|(evidence, format)| (evidence, Setting::GraphFormat(format), Ok(format)));
    let format = options.format.map_or_else(|| settle(candidates.into(), lines.line, |_| Ok(())), Ok)?;
    if let Some(matrix::MatrixGuess { skipped, labels, check, .. }) = guess.filter(|_| format == Format::Matrix) {
        let mut matrix = check.map(|()| Matrix::new(options, labels))?;
        rows.into_iter().chain(rest).skip(skipped).try_for_each(|row| matrix.push_row(&row))?;
        return matrix.finish(false);
    }
    Document::read(context, lines, |document| {
        let (mut reader, first) = (EdgeItems::default(), list.rows().next().unwrap_or(list));
        document.is_directed = is_directed;
        if format == Format::Adjacency {
            let ids = Some(IdRange { first: 0, count: list.items().count() as u32 });
            return list.items().zip(0_u32..).try_for_each(|(row, id)| neighbours(&id.to_string(), row, ids, document));
        }
        // Cytoscape may keep vertices and edges in one list.
        let is_element = first.get(&["data"]).is_some_and(|data| data.get(&["id"]).is_some());
        if are_objects && list.has_key(&["elements"]) || is_element && first.get(&["source", "from"]).is_none() {
            let is_link = |item: &Item<'_>| fields(*item).iter().any(|field| field.key == Some("source"));
            let (links, nodes): (Vec<_>, Vec<_>) = list.items().partition(is_link);
            node_link(&nodes, Item::list(""), document)?;
            return links.into_iter().try_for_each(|link| reader.take(link, document));
        }
        let names: Vec<&str> = first.items().take(if are_objects { 0 } else { 64 }).map(|item| item.text).collect();
        if options.header.map_or(columns::is_header(&names), |header| header == Header::Names) {
            reader.header = names;
        }
        let remedy = (signs.is_closed && !is_cut).then_some(Setting::GraphFormat(Format::Adjacency));
        reader.read(list, document).map_err(|error| error.or_any(remedy))
    })
}
