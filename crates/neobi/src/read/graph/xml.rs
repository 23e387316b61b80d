//! GraphML and GEXF, which both have `node` and `edge` elements. No entity is expanded, and no other file is opened.

use foldhash::HashMap;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::document::Document;
use super::format::Parser;
use super::job::{Job, Parsed};
use super::table::is_one_way;
use crate::read::ReadError;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;
use crate::text::normalize;

pub(super) const GRAPHML: Parser = Parser { opens: |lines| has_root(lines, "graphml"), read, streams: false };
pub(super) const GEXF: Parser = Parser { opens: |lines| has_root(lines, "gexf"), read, streams: false };

fn has_root(lines: Lines<'_>, name: &str) -> bool {
    let mut reader = Reader::from_str(lines.text);
    let mut events = std::iter::from_fn(|| reader.read_event().ok()).take(64);
    let is_root = |event| if let Event::Start(root) = event { Some(root.local_name().as_ref() == name) } else { None };
    lines.text.trim_start().starts_with('<') && events.find_map(is_root) == Some(true)
}

/// An element that is open.
#[derive(Default)]
struct Element {
    /// The id of the vertex that it belongs to. `None` is the last edge.
    owner: Option<Option<String>>,
    /// The attribute whose value is its text.
    key: Option<String>,
    text: String,
    is_default: bool,
}

#[derive(Default)]
struct State {
    /// The name of each attribute, by whether it is a vertex's and by its id.
    keys: HashMap<(bool, String), String>,
    declares_for_vertices: bool,
    last_edge_key: Option<String>,
    graphs: usize,
}

fn damaged(error: impl ToString) -> ReadError {
    Cause::Damaged { reason: error.to_string() }.into()
}

fn read(job: &mut Job<'_, '_>, mut lines: Lines<'_>) -> Result<Parsed, ReadError> {
    let text = lines.text;
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut state) = (Vec::<Element>::new(), State::default());
    Document::read(job, |document| {
        loop {
            let line = lines.advance_to(text.get(reader.buffer_position() as usize..).unwrap_or(""));
            let mut step = || {
                let content = match reader.read_event().map_err(damaged)? {
                    Event::Start(_) if open.len() == 256 => return Err(Cause::TooDeep { limit: open.len() }.into()),
                    Event::Start(tag) => {
                        let owner = open.last().and_then(|parent| parent.owner.clone());
                        return state
                            .open(&tag, owner, line, document)
                            .map(|element| open.push(element))
                            .map(|()| true);
                    }
                    Event::End(_) => return Ok(open.pop().map(|element| close(element, document)).is_some()),
                    Event::Eof => return if open.is_empty() { Ok(false) } else { Err(Cause::Truncated.into()) },
                    _ if open.last().is_none_or(|element| element.key.is_none()) => return Ok(true),
                    Event::Text(content) => content.into_inner(),
                    Event::CData(content) => content.into_inner(),
                    Event::GeneralRef(name) => quick_xml::escape::unescape(&format!("&{};", name.into_inner()))
                        .map_err(damaged)?
                        .into_owned()
                        .into(),
                    _ => return Ok(true),
                };
                open.last_mut().into_iter().for_each(|element| element.text.push_str(&content));
                Ok::<_, ReadError>(true)
            };
            if !step().map_err(|error| error.at_line(line))? {
                return Ok(());
            }
        }
    })
}

impl State {
    fn open(
        &mut self,
        tag: &BytesStart<'_>,
        owner: Option<Option<String>>,
        line: u64,
        document: &mut Document<'_>,
    ) -> Result<Element, ReadError> {
        let get = |name: &str| {
            let value = tag.try_get_attribute(name).map_err(damaged)?;
            let value =
                value.map(|value| value.normalized_value(XmlVersion::Implicit1_0)).transpose().map_err(damaged)?;
            Ok::<_, ReadError>(normalize(value.as_deref().unwrap_or("").trim()).into_owned())
        };
        let either = |one, other| get(one).and_then(|value| if value.is_empty() { get(other) } else { Ok(value) });
        let (mut element, is_vertex) =
            (Element { owner, ..Element::default() }, |owner: &Option<_>| matches!(owner, Some(Some(_))));
        match tag.local_name().as_ref() {
            // A vertex may hold a graph, whose vertices and edges count like the others.
            "graph" if element.owner.is_none() => {
                self.graphs += 1;
                document.is_directed = either("edgedefault", "defaultedgetype")? == "directed";
                if self.graphs > 1 {
                    return Err(Cause::SecondGraph.into());
                }
            }
            "attributes" => self.declares_for_vertices = get("class")? == "node",
            name @ ("key" | "attribute") => {
                let (id, title) = (get("id")?, either("attr.name", "title")?);
                let (title, scope) = (if title.is_empty() { id.clone() } else { title }, get("for")?);
                let is_vertex = name == "attribute" && self.declares_for_vertices;
                self.last_edge_key = (!is_vertex && scope != "node" && scope != "graph").then(|| title.clone());
                for is_vertex in if name == "key" { vec![false, true] } else { vec![is_vertex] } {
                    self.keys.insert((is_vertex, id.clone()), title.clone());
                }
            }
            "default" => (element.key, element.is_default) = (self.last_edge_key.clone(), true),
            "node" => {
                let id = get("id")?;
                document.vertex(&id)?;
                document.vertex_attribute(&id, "label", &get("label")?);
                element.owner = Some(Some(id));
            }
            "edges" => document.default("weight", "1"),
            "edge" => {
                document.edge(&get("source")?, &get("target")?, line)?;
                is_one_way(&either("directed", "type")?).into_iter().for_each(|way| document.way(way));
                Some(get("weight")?)
                    .filter(|weight| !weight.is_empty())
                    .inspect(|weight| document.attribute("weight", weight));
                element.owner = Some(None);
            }
            "hyperedge" => return Err(expected(Part::Edge, "hyperedge")),
            "data" | "attvalue" => {
                let id =
                    [get("key")?, get("for")?, get("id")?].into_iter().find(|id| !id.is_empty()).unwrap_or_default();
                element.key = Some(self.keys.get(&(is_vertex(&element.owner), id.clone())).cloned().unwrap_or(id));
                element.text = get("value")?;
            }
            // yEd keeps labels with its drawing.
            "NodeLabel" | "EdgeLabel" => element.key = Some("label".to_owned()),
            _ => {}
        }
        Ok(element)
    }
}

fn close(element: Element, document: &mut Document<'_>) {
    let value = normalize(element.text.trim());
    match (element.key.filter(|_| !value.is_empty()), element.owner) {
        (Some(key), _) if element.is_default => document.default(&key, &value),
        (Some(key), Some(Some(id))) => document.vertex_attribute(&id, &key, &value),
        (Some(key), Some(None)) => document.attribute(&key, &value),
        _ => {}
    }
}
