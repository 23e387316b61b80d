//! Graphviz's DOT language. Subgraphs are flattened, and one at the end of an edge stands for each of its vertices.

use std::borrow::Cow;

use super::document::Document;
use super::format::Parser;
use super::job::{Job, Parsed};
use crate::read::ReadError;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;

pub(super) const PARSER: Parser = Parser { opens: |lines| Tokens(lines).header().is_some(), read, streams: false };

const MAX_DEPTH: usize = 64;
/// `{a b} -- {c d}` multiplies, so a small file could otherwise ask for any number of edges.
const MAX_EDGES_A_STATEMENT: usize = 1 << 20;

type Attributes<'t> = Vec<(Cow<'t, str>, Cow<'t, str>)>;

#[derive(Clone, Copy)]
struct Tokens<'t>(Lines<'t>);

impl<'t> Tokens<'t> {
    /// The next token, with its quotes. It is empty at the end of the file.
    fn peek(&mut self) -> &'t str {
        let mut rest = self.0.text.trim_start();
        while let Some((_, end)) =
            [("//", "\n"), ("#", "\n"), ("/*", "*/")].iter().find(|(start, _)| rest.starts_with(start))
        {
            rest = rest.split_once(end).map_or(&rest[rest.len()..], |(_, after)| after).trim_start();
        }
        self.0.advance_to(rest);
        let (mut state, is_word) =
            (0, |letter: char| letter.is_alphanumeric() || "_.".contains(letter) || !letter.is_ascii());
        let end = match rest.as_bytes() {
            [b'-', b'-' | b'>', ..] => Some(2),
            [b'"', inside @ ..] => inside
                .iter()
                .position(|&byte| {
                    let is_escaped = state == 1;
                    state = i32::from(byte == b'\\' && !is_escaped);
                    byte == b'"' && !is_escaped
                })
                .map(|at| at + 2),
            [b'<', ..] => rest
                .bytes()
                .position(|byte| {
                    state += i32::from(byte == b'<') - i32::from(byte == b'>');
                    state == 0
                })
                .map(|at| at + 1),
            _ if rest.starts_with(|letter| is_word(letter) || letter == '-') => {
                rest.char_indices().skip(1).find(|&(_, letter)| !is_word(letter)).map(|(at, _)| at)
            }
            _ => Some(rest.len().min(1)),
        };
        &rest[..end.unwrap_or(0)]
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.peek().eq_ignore_ascii_case(wanted);
        self.0.text = &self.0.text[if is_next { wanted.len() } else { 0 }..];
        is_next
    }

    fn id(&mut self) -> Result<Cow<'t, str>, ReadError> {
        let token = self.peek();
        let id = match token.as_bytes() {
            [] => return Err(Cause::Truncated.at(self.0.line)),
            [b'"' | b'<', .., _] => token[1..token.len() - 1].replace("\\\n", "").replace("\\\"", "\"").into(),
            [mark] if mark.is_ascii_punctuation() && *mark != b'_' => {
                return Err(expected(Part::Vertex, token).at_line(self.0.line));
            }
            _ => Cow::Borrowed(token),
        };
        self.0.advance_to(&self.0.text[token.len()..]);
        Ok(id)
    }

    /// Takes `[strict] graph|digraph [NAME] {`, and says whether the graph is directed.
    fn header(&mut self) -> Option<bool> {
        self.take("strict");
        let is_directed = self.take("digraph");
        ((is_directed || self.take("graph")) && (self.take("{") || self.id().is_ok() && self.take("{")))
            .then_some(is_directed)
    }

    fn attributes(&mut self, attributes: &mut Attributes<'t>) -> Result<(), ReadError> {
        while self.take("[") {
            while !self.take("]") {
                let key = self.id()?;
                attributes.push((key, if self.take("=") { self.id()? } else { "".into() }));
                _ = self.take(",") || self.take(";");
            }
        }
        Ok(())
    }

    /// Reads statements up to a closing brace, and gives the vertices that they name.
    fn statements(
        &mut self,
        depth: usize,
        mut defaults: Attributes<'t>,
        document: &mut Document<'_>,
    ) -> Result<Vec<Cow<'t, str>>, ReadError> {
        let mut named = Vec::new();
        while !self.take("}") {
            if self.take("edge") {
                self.attributes(&mut defaults)?;
                defaults.drain(..defaults.len().saturating_sub(64));
            } else if self.take("node") || self.take("graph") {
                self.attributes(&mut Vec::new())?;
            } else if !self.take(";") {
                let (mut ends, mut attributes, line) =
                    (vec![self.end(depth, &defaults, document)?], Vec::new(), self.0.line);
                while self.take("--") || self.take("->") {
                    ends.push(self.end(depth, &defaults, document)?);
                }
                self.attributes(&mut attributes)?;
                for (id, (key, value)) in ends[0]
                    .iter()
                    .filter(|_| ends.len() == 1)
                    .flat_map(|id| attributes.iter().map(move |pair| (id, pair)))
                {
                    // `\N` is the id, and HTML has markup.
                    let label = value.replace("\\N", id).replace("\\n", " ").replace("\\l", " ");
                    document.vertex_attribute(id, key, if label.contains('<') { "" } else { &label });
                }
                for [sources, targets] in ends.array_windows() {
                    if sources.len().saturating_mul(targets.len()) > MAX_EDGES_A_STATEMENT {
                        return Err(Cause::TooManyEdges { limit: MAX_EDGES_A_STATEMENT }.at(line));
                    }
                    for (source, target) in
                        sources.iter().flat_map(|source| targets.iter().map(move |target| (source, target)))
                    {
                        let way =
                            defaults.iter().chain(&attributes).rfind(|(key, _)| key == "dir").map(|(_, way)| &**way);
                        if way == Some("back") {
                            document.edge(target, source, line)?;
                        } else {
                            document.edge(source, target, line)?;
                        }
                        way.into_iter().for_each(|way| document.way(matches!(way, "forward" | "back")));
                        // The first value of a key counts.
                        defaults
                            .iter()
                            .chain(&attributes)
                            .rev()
                            .for_each(|(key, value)| document.attribute(key, value));
                    }
                }
                named.extend(ends.into_iter().flatten().filter(|_| depth > 0));
            }
        }
        Ok(indexmap::IndexSet::<_>::from_iter(named).into_iter().collect())
    }

    /// Reads a subgraph or vertices. An attribute of the graph, `key = value`, names none.
    fn end(
        &mut self,
        depth: usize,
        defaults: &Attributes<'t>,
        document: &mut Document<'_>,
    ) -> Result<Vec<Cow<'t, str>>, ReadError> {
        if self.take("subgraph") && self.peek() != "{" {
            self.id()?;
        }
        if self.take("{") {
            (depth < MAX_DEPTH).then_some(()).ok_or_else(|| Cause::TooDeep { limit: MAX_DEPTH }.at(self.0.line))?;
            return self.statements(depth + 1, defaults.clone(), document);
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
            document.vertex(id.trim()).map_err(|error| error.at_line(self.0.line))?;
            ids.push(id.trim().to_owned().into());
        }
        Ok(ids)
    }
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    let mut tokens = Tokens(lines);
    Document::read(job, |document| {
        document.is_directed =
            tokens.header().ok_or_else(|| expected(Part::DotHeader, tokens.peek()).at_line(tokens.0.line))?;
        tokens.statements(0, Vec::new(), document)?;
        tokens.take(";");
        if tokens.peek().is_empty() || tokens.take("`") { Ok(()) } else { Err(Cause::SecondGraph.at(tokens.0.line)) }
    })
}
