//! GraphML and GEXF, which both have `node` and `edge` elements. No entity is expanded, and no other file is opened.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::*;
use crate::read::decode::damaged;

const MAX_DEPTH: usize = 256;

pub fn has_root(lines: Lines<'_>, name: &str) -> bool {
    let mut reader = Reader::from_str(lines.text);
    let mut events = std::iter::from_fn(|| reader.read_event().ok()).take(64);
    let is_root = |event| if let Event::Start(root) = event { Some(root.local_name().as_ref() == name) } else { None };
    lines.text.trim_start().starts_with('<') && events.find_map(is_root) == Some(true)
}

/// What the values inside an element describe.
#[derive(Clone, PartialEq)]
enum Owner {
    Nothing,
    /// The declarations of the vertices' attributes.
    VertexKeys,
    /// The declaration of the edges' attribute of this name, which may have a default.
    EdgeKey(String),
    Vertex(String),
    LastEdge,
}

#[derive(Default)]
struct State {
    /// One for each element that is open.
    owners: Vec<Owner>,
    /// The name of each attribute, by whether it is a vertex's and by its id.
    keys: HashMap<(bool, String), String>,
    /// The attribute whose value is being read, and its text so far.
    value: Option<(String, String)>,
    has_graph: bool,
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    let (mut reader, mut state) = (Reader::from_str(lines.text), State::default());
    reader.config_mut().expand_empty_elements = true;
    Document::read(context, lines, |document| {
        loop {
            document.advance_to(lines.text.get(reader.buffer_position() as usize..).unwrap_or(""));
            match (reader.read_event().map_err(damaged)?, &mut state.value) {
                (Event::Start(tag), _) => state.open(&tag, document)?,
                (Event::End(_), _) => state.close(document),
                (Event::Eof, _) => return if state.owners.is_empty() { Ok(()) } else { Err(Cause::Truncated.into()) },
                (Event::Text(part), Some((_, text))) => text.push_str(&part.into_inner()),
                (Event::CData(part), Some((_, text))) => text.push_str(&part.into_inner()),
                (Event::GeneralRef(name), Some((_, text))) => {
                    text.push_str(&quick_xml::escape::unescape(&format!("&{};", name.into_inner())).map_err(damaged)?);
                }
                _ => {}
            }
        }
    })
}

impl State {
    fn open(&mut self, tag: &BytesStart<'_>, document: &mut Document<'_>) -> Result<()> {
        ensure!(self.owners.len() < MAX_DEPTH, Cause::TooDeep { limit: MAX_DEPTH });
        self.finish_value(document);
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            attributes.push((attribute.key.0, normalize(value.trim()).into_owned()));
        }
        // The value of the first of these names that has one.
        let get = |names: &[&str]| {
            let value = |name| attributes.iter().find(|(key, value)| key == name && !value.is_empty());
            names.iter().find_map(value).map_or("", |(_, value)| value)
        };
        let (name, mut owner) = (tag.local_name(), self.owners.last().cloned().unwrap_or(Owner::Nothing));
        match (name.as_ref(), &owner) {
            // A vertex may hold a graph, whose vertices and edges count like the others.
            ("graph", Owner::Nothing) => {
                ensure!(!mem::replace(&mut self.has_graph, true), Cause::SecondGraph);
                document.is_directed = get(&["edgedefault", "defaultedgetype"]) == "directed";
            }
            ("attributes", _) if get(&["class"]) == "node" => owner = Owner::VertexKeys,
            (name @ ("key" | "attribute"), _) => {
                let (id, title) = (get(&["id"]), get(&["attr.name", "title", "id"]));
                let is_vertex = owner == Owner::VertexKeys;
                // GraphML's ids are unique in the file, and GEXF's only in their class.
                self.keys
                    .extend([is_vertex, is_vertex || name == "key"].map(|class| ((class, id.into()), title.into())));
                if !is_vertex && !["node", "graph"].contains(&get(&["for"])) {
                    owner = Owner::EdgeKey(title.to_owned());
                }
            }
            ("default", Owner::EdgeKey(key)) => self.value = Some((key.clone(), String::new())),
            ("node", _) => {
                document.vertex(get(&["id"]))?;
                document.vertex_attribute(get(&["id"]), "label", get(&["label"]));
                owner = Owner::Vertex(get(&["id"]).to_owned());
            }
            ("edges", _) => document.default("weight", "1"),
            ("edge", _) => {
                document.edge(get(&["source"]), get(&["target"]))?;
                document.way(Ways::PLAIN.is_one_way(get(&["directed", "type"])));
                document.attribute("weight", get(&["weight"]));
                owner = Owner::LastEdge;
            }
            ("hyperedge", _) => return Err(expected(Part::Edge, "hyperedge")),
            ("data" | "attvalue", _) => {
                let id = (matches!(owner, Owner::Vertex(_)), get(&["key", "for", "id"]).to_owned());
                self.value = Some((self.keys.get(&id).cloned().unwrap_or(id.1), get(&["value"]).to_owned()));
            }
            // yEd keeps labels with its drawing.
            ("NodeLabel" | "EdgeLabel", _) => self.value = Some(("label".to_owned(), String::new())),
            _ => {}
        }
        self.owners.push(owner);
        Ok(())
    }

    fn close(&mut self, document: &mut Document<'_>) {
        self.finish_value(document);
        self.owners.pop();
    }

    fn finish_value(&mut self, document: &mut Document<'_>) {
        let Some((key, text)) = self.value.take() else { return };
        match (self.owners.last(), normalize(text.trim())) {
            (Some(Owner::EdgeKey(_)), value) => document.default(&key, &value),
            (Some(Owner::Vertex(id)), value) => document.vertex_attribute(id, &key, &value),
            (Some(Owner::LastEdge), value) => document.attribute(&key, &value),
            _ => {}
        }
    }
}
