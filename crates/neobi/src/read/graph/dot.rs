//! Graphviz's DOT language. Subgraphs are flattened, and one at the end of an edge stands for each of its vertices.

use super::*;

const MAX_DEPTH: usize = 64;
/// `{a b} -- {c d}` multiplies, so a small file could otherwise ask for any number of edges.
const MAX_EDGES_A_STATEMENT: usize = 1 << 20;
const MAX_DEFAULTS: usize = 64;

type Attributes = Vec<(String, String)>;

pub fn opens(lines: Lines<'_>) -> bool {
    Tokens { rest: lines.text, depth: 0 }.header().is_some()
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    let mut tokens = Tokens { rest: lines.text, depth: 0 };
    let parsed = Document::read(context, lines, |document| {
        document.is_directed = tokens.header().ok_or_else(|| expected(Part::DotHeader, tokens.peek()))?;
        tokens.statements(Vec::new(), document).map(drop).at(document.advance_to(tokens.rest))
    })?;
    tokens.take(";");
    ensure!(["", "`"].contains(&tokens.peek()), Cause::SecondGraph.at({ lines }.advance_to(tokens.rest)));
    Ok(parsed)
}

struct Tokens<'t> {
    rest: &'t str,
    /// How many subgraphs are open.
    depth: usize,
}

impl<'t> Tokens<'t> {
    /// The next token, with its quotes. It is empty at the end of the file.
    fn peek(&mut self) -> &'t str {
        let (mut rest, comments) = (self.rest.trim_start(), [("//", "\n"), ("#", "\n"), ("/*", "*/")]);
        while let Some((_, end)) = comments.iter().find(|(start, _)| rest.starts_with(start)) {
            rest = rest[rest.find(end).map_or(rest.len(), |at| at + end.len())..].trim_start();
        }
        self.rest = rest;
        let (mut is_escaped, mut depth) = (false, 0);
        let ends_string = |byte: u8| {
            let was_escaped = is_escaped;
            is_escaped = byte == b'\\' && !was_escaped;
            byte == b'"' && !was_escaped
        };
        let ends_html = |byte: u8| {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>');
            depth == 0
        };
        let is_word = |byte: u8| byte.is_ascii_alphanumeric() || b"_.".contains(&byte) || !byte.is_ascii();
        let length = match *rest.as_bytes() {
            [b'-', b'-' | b'>', ..] => Some(2),
            [b'"', ..] => rest.bytes().skip(1).position(ends_string).map(|at| at + 2),
            [b'<', ..] => rest.bytes().position(ends_html).map(|at| at + 1),
            [first, ..] if is_word(first) || first == b'-' => {
                rest.bytes().skip(1).position(|byte| !is_word(byte)).map(|at| at + 1)
            }
            _ => Some(rest.len().min(1)),
        };
        &rest[..length.unwrap_or(0)]
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.peek().eq_ignore_ascii_case(wanted);
        self.rest = &self.rest[if is_next { wanted.len() } else { 0 }..];
        is_next
    }

    fn id(&mut self) -> Result<String> {
        let token = self.peek();
        self.rest = &self.rest[token.len()..];
        match *token.as_bytes() {
            [] => Err(Cause::Truncated.into()),
            [b'"' | b'<', .., _] => Ok(token[1..token.len() - 1].trim().replace("\\\n", "").replace("\\\"", "\"")),
            [mark] if mark.is_ascii_punctuation() && mark != b'_' => Err(expected(Part::Vertex, token)),
            _ => Ok(token.to_owned()),
        }
    }

    /// Takes `[strict] graph|digraph [NAME] {`, and says whether the graph is directed.
    fn header(&mut self) -> Option<bool> {
        self.take("strict");
        let is_directed = self.take("digraph");
        let is_header = (is_directed || self.take("graph")) && (self.take("{") || self.id().is_ok() && self.take("{"));
        is_header.then_some(is_directed)
    }

    /// The attributes in any brackets that come next, last first, and then `defaults`.
    fn attributes(&mut self, defaults: &[(String, String)]) -> Result<Attributes> {
        let mut written = Vec::new();
        while self.take("[") {
            while !self.take("]") {
                written.push((self.id()?, if self.take("=") { self.id()? } else { String::new() }));
                _ = self.take(",") || self.take(";");
            }
        }
        Ok(written.into_iter().rev().chain(defaults.iter().take(MAX_DEFAULTS).cloned()).collect())
    }

    /// Reads statements up to a closing brace, and gives the vertices that they name.
    fn statements(&mut self, mut defaults: Attributes, document: &mut Document<'_>) -> Result<Vec<String>> {
        let mut named = IndexSet::new();
        while !self.take("}") {
            if self.take("edge") {
                defaults = self.attributes(&defaults)?;
            } else if self.take("node") || self.take("graph") {
                self.attributes(&[])?;
            } else if !self.take(";") {
                document.advance_to(self.rest);
                let mut ends = vec![self.end(&defaults, document)?];
                while self.take("--") || self.take("->") {
                    ends.push(self.end(&defaults, document)?);
                }
                let attributes = self.attributes(if ends.len() > 1 { &defaults } else { &[] })?;
                match &ends[..] {
                    [ids] => ids.iter().for_each(|id| label(id, &attributes, document)),
                    _ => ends.array_windows().try_for_each(|ends| join(ends, &attributes, document))?,
                }
                named.extend(ends.into_iter().flatten().filter(|_| self.depth > 0));
            }
        }
        Ok(named.into_iter().collect())
    }

    /// Reads a subgraph or vertices. An attribute of the graph, `key = value`, names none.
    fn end(&mut self, defaults: &Attributes, document: &mut Document<'_>) -> Result<Vec<String>> {
        if self.take("subgraph") && self.peek() != "{" {
            self.id()?;
        }
        if self.take("{") {
            self.depth += 1;
            ensure!(self.depth <= MAX_DEPTH, Cause::TooDeep { limit: MAX_DEPTH });
            return self.statements(defaults.clone(), document).inspect(|_| self.depth -= 1);
        }
        let mut ids = Vec::new();
        while ids.is_empty() || self.take(",") {
            let id = self.id()?;
            if self.take("=") {
                return self.id().map(|_| Vec::new());
            }
            while self.take(":") {
                self.id()?;
            }
            document.vertex(ids.push_mut(id))?;
        }
        Ok(ids)
    }
}

fn label(id: &str, attributes: &Attributes, document: &mut Document<'_>) {
    // `\N` is the id, and HTML has markup.
    for (key, value) in attributes.iter().rev().filter(|(_, value)| !value.contains('<')) {
        document.vertex_attribute(id, key, &value.replace("\\N", id).replace("\\n", " ").replace("\\l", " "));
    }
}

fn join([sources, targets]: &[Vec<String>; 2], attributes: &Attributes, document: &mut Document<'_>) -> Result<()> {
    let limit = MAX_EDGES_A_STATEMENT;
    ensure!(sources.len().saturating_mul(targets.len()) <= limit, Cause::TooManyEdges { limit });
    let way = attributes.iter().find(|(key, _)| key == "dir").map(|(_, way)| &**way);
    let (sources, targets) = if way == Some("back") { (targets, sources) } else { (sources, targets) };
    for (source, target) in sources.iter().flat_map(|source| targets.iter().map(move |target| (source, target))) {
        document.edge(source, target)?;
        document.way(way.map(|way| matches!(way, "forward" | "back")));
        attributes.iter().for_each(|(key, value)| document.attribute(key, value));
    }
    Ok(())
}
