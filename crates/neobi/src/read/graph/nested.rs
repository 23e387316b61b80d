//! Graphs in brackets: lists of pairs, triples or objects, node-link documents, and nested adjacency lists.

use super::brackets::Bracket;
use super::chunk::{Chunk, Collector, all_ends, count_edges, line_of_edge};
use super::columns::{named_ends, names_weight, same_name};
use super::declared::IdRange;
use super::doubts;
use super::fields::Passage;
use super::job::{Job, Parsed};
use super::number::Weight;
use super::outline::{self, Outline};
use super::plain;
use super::reader::GraphReader;
use super::rows::missing_weight;
use super::tokens::{Token, Tokens};
use crate::graph::Direction;
use crate::read::{Header, Note, ReadError};

const CHUNK_EDGES: usize = 1 << 17;

/// Reads the brackets that open at `start`. With `is_adjacency`, the i-th inner list holds the neighbours of i.
pub(super) fn read(job: &mut Job<'_, '_>, start: Passage<'_>, is_adjacency: bool) -> Result<Parsed, ReadError> {
    let outline = outline::of(start, job.options);
    if outline == Outline::Lists && !is_adjacency {
        doubts::check_lists(job, start)?;
    }
    let mut parser = Parser {
        tokens: Tokens::new(start, Some(job.source))?,
        options: job.options,
        collector: Collector::new(&job.interner),
        notes: &mut job.notes,
        chunks: Vec::new(),
        cells: Default::default(),
        key: String::new(),
        row_width: None,
        direction: Direction::Undirected,
        lists: None,
    };
    match outline {
        Outline::Document => parser.document()?,
        Outline::Map => parser.neighbour_map()?,
        Outline::Lists if is_adjacency => parser.neighbour_lists()?,
        Outline::Lists => parser.edge_list()?,
        Outline::Rows => {
            while matches!(parser.tokens.token, Token::Open(_)) {
                parser.edge()?;
                parser.tokens.take(Token::Comma)?;
            }
        }
    }
    parser.tokens.finish("a file holds one graph")?;
    let Parser { mut chunks, mut collector, direction, lists, .. } = parser;
    chunks.push(collector.finish()?);
    let mut parsed = match lists {
        Some(count) => numbered_lists(chunks, IdRange { first: 0, count })?,
        None => job.number(chunks, direction)?,
    };
    if outline == Outline::Map && !is_adjacency {
        doubts::check_keys(job, &parsed, start)?;
    }
    parsed.lists_neighbours = lists.is_some() || outline == Outline::Map;
    Ok(parsed)
}

fn numbered_lists(chunks: Vec<Chunk>, ids: IdRange) -> Result<Parsed, ReadError> {
    let is_square = count_edges(&chunks) == u64::from(ids.count).pow(2);
    if ids.count > 2 && is_square && all_ends(&chunks).all(|[_, target]| target <= 1) {
        return Err(doubts::matrix_refusal(line_of_edge(&chunks, 0)));
    }
    let stray = all_ends(&chunks).enumerate().find(|&(_, [_, target])| target >= ids.count);
    match stray {
        Some((edge, [_, target])) => Err(ids.refuse(&target.to_string()).at_line(line_of_edge(&chunks, edge))),
        None => Ok(Parsed::new(chunks, ids.names(), Direction::Undirected)),
    }
}

struct Parser<'p, 'a> {
    tokens: Tokens<'p, 'a>,
    options: &'p GraphReader,
    collector: Collector<'p>,
    notes: &'p mut Vec<Note>,
    chunks: Vec<Chunk>,
    /// The source, target and weight of the edge in hand. An empty one is missing.
    cells: [String; 3],
    key: String,
    /// The length of the first row, and the places of the source, target and weight in it.
    row_width: Option<(usize, [usize; 3])>,
    direction: Direction,
    /// How many lists of neighbours there were, if their places are the vertices.
    lists: Option<u32>,
}

impl Parser<'_, '_> {
    /// `{"directed": true, "nodes": [...], "links": [...]}`, as networkx and D3 have it.
    fn document(&mut self) -> Result<(), ReadError> {
        let (document, mut has_edges) = (self.tokens.open("an object")?, false);
        while self.tokens.next_item(document)? {
            self.tokens.key(&mut self.key)?;
            match (self.key.to_lowercase().as_str(), self.tokens.token) {
                ("edges" | "links", Token::Open(_)) => has_edges = self.edge_list().map(|()| true)?,
                ("nodes" | "vertices", Token::Open(b']')) => self.vertex_list()?,
                ("directed", Token::Word) if self.tokens.text.eq_ignore_ascii_case("true") => {
                    self.direction = Direction::Directed;
                    self.tokens.advance()?;
                }
                _ => self.tokens.skip_value()?,
            }
        }
        if !has_edges {
            let error = ReadError::new("this object has no list named `edges` or `links`").at_line(document.line);
            return Err(error.with_remedy("from networkx, write it with node_link_data"));
        }
        Ok(())
    }

    fn vertex_list(&mut self) -> Result<(), ReadError> {
        let list = self.tokens.open("a list of vertices")?;
        while self.tokens.next_item(list)? {
            if self.tokens.is_scalar() {
                self.declare()?;
                continue;
            }
            let object = self.tokens.open("a vertex")?;
            while self.tokens.next_item(object)? {
                self.tokens.key(&mut self.key)?;
                if self.key.eq_ignore_ascii_case("id") { self.declare()? } else { self.tokens.skip_value()? }
            }
        }
        Ok(())
    }

    /// Takes a name as the source in hand, and makes it a vertex.
    fn declare(&mut self) -> Result<(), ReadError> {
        self.tokens.name(&mut self.cells[0])?;
        self.collector.declare(&self.cells[0]);
        Ok(())
    }

    fn edge_list(&mut self) -> Result<(), ReadError> {
        let list = self.tokens.open("a list of edges")?;
        while self.tokens.next_item(list)? {
            self.edge()?;
            if self.tokens.token == Token::Comma && self.row_width == Some((2, [0, 1, 2])) && !self.options.weighted {
                self.tokens.skip_from_comma(|text| plain::take_pairs(text, &mut self.collector.chunk, CHUNK_EDGES))?;
            }
        }
        Ok(())
    }

    /// `[u, v]`, `[u, v, w]`, `[u, v, {"weight": w}]` or `{"source": u, "target": v}`.
    fn edge(&mut self) -> Result<(), ReadError> {
        let row = self.tokens.open("an edge, such as [1, 2]")?;
        self.cells.iter_mut().for_each(String::clear);
        let places = self.row_width.map_or([0, 1, 2], |(_, places)| places);
        let mut width = 0;
        while self.tokens.next_item(row)? {
            match places.get(width) {
                _ if width == 0 && row.close == b'}' => {
                    self.tokens.name(&mut self.cells[places[0]])?;
                    if self.tokens.take(Token::Colon)? {
                        self.key = std::mem::take(&mut self.cells[places[0]]);
                        return self.edge_object(row);
                    }
                }
                Some(2) => self.weight()?,
                Some(&end) => self.tokens.name(&mut self.cells[end])?,
                None => self.tokens.skip_value()?,
            }
            width += 1;
        }
        if self.row_width.is_none() && (2..=3).contains(&width) {
            self.row_width = Some((width, places));
            if self.take_header(width, row.line) {
                return Ok(());
            }
        }
        if self.row_width.is_none_or(|(expected, _)| expected != width) {
            let expected =
                self.row_width.map_or("2 or 3".to_owned(), |(expected, _)| format!("{expected}, like the first"));
            return Err(ReadError::new(format!("this edge has {width} items, and needs {expected}"))
                .at_line(row.line)
                .with_remedy("if each inner list holds the neighbours of a vertex, give --format adjacency"));
        }
        self.push(row.line)
    }

    /// Takes the first row as column names, if it is that.
    fn take_header(&mut self, width: usize, line: u64) -> bool {
        let named = named_ends(&self.cells).filter(|&(_, is_sure)| is_sure && self.cells[2].parse::<f64>().is_err());
        if self.options.header.map_or(named.is_none(), |header| header != Header::Names) {
            return false;
        }
        if let Some((ends, _)) = named {
            self.row_width =
                Some((width, [0, 1, 2].map(|place| ends.iter().position(|&end| end == place).unwrap_or(2))));
        }
        self.notes.push(Note::new("took the first row as a header").at_line(line));
        true
    }

    /// The rest of an object whose first key is in `self.key`.
    fn edge_object(&mut self, object: Bracket) -> Result<(), ReadError> {
        loop {
            match outline::end_keyed(&self.key, self.options).or_else(|| self.is_weight_key().then_some(2)) {
                Some(2) => self.weight()?,
                Some(end) => self.tokens.name(&mut self.cells[end])?,
                None => self.tokens.skip_value()?,
            }
            if !self.tokens.next_item(object)? {
                break;
            }
            self.tokens.key(&mut self.key)?;
        }
        match self.cells[..2].iter().position(String::is_empty) {
            Some(end) => {
                let end = ["source", "target"][end];
                let error = ReadError::new(format!("this edge has no {end}")).at_line(object.line);
                Err(error.with_remedy(format!("if its key is not `{end}`, name it with --{end}-column")))
            }
            None if self.options.weighted && self.cells[2].is_empty() => Err(missing_weight()
                .at_line(object.line)
                .with_remedy("if its key is not `weight`, name it with --weight-column")),
            None => self.push(object.line),
        }
    }

    fn is_weight_key(&self) -> bool {
        self.options.weight_column.as_ref().map_or_else(|| names_weight(&self.key), |name| same_name(name, &self.key))
    }

    /// A number, or an object of attributes.
    fn weight(&mut self) -> Result<(), ReadError> {
        if self.tokens.token != Token::Open(b'}') {
            return self.tokens.scalar("a weight", &mut self.cells[2]);
        }
        let attributes = self.tokens.open("attributes")?;
        while self.tokens.next_item(attributes)? {
            self.tokens.key(&mut self.key)?;
            if self.is_weight_key() {
                self.tokens.scalar("a weight", &mut self.cells[2])?;
            } else {
                self.tokens.skip_value()?;
            }
        }
        Ok(())
    }

    /// `{"a": ["b", "c"], "b": {"c": 2}}`.
    fn neighbour_map(&mut self) -> Result<(), ReadError> {
        let map = self.tokens.open("an object")?;
        while self.tokens.next_item(map)? {
            self.declare()?;
            if !self.tokens.take(Token::Colon)? {
                return Err(self.tokens.unexpected("':'"));
            }
            self.neighbours()?;
        }
        Ok(())
    }

    /// `[[1, 2], [0], [0]]`.
    fn neighbour_lists(&mut self) -> Result<(), ReadError> {
        let lists = self.tokens.open("a list of lists")?;
        let mut count = 0;
        self.lists = Some(0);
        while self.tokens.next_item(lists)? {
            self.neighbours()?;
            count += 1;
            self.lists = Some(count);
        }
        Ok(())
    }

    /// The neighbours of the source in hand: `v`, `v: w` or `(v, w)` each.
    fn neighbours(&mut self) -> Result<(), ReadError> {
        let list = self.tokens.open("a list of neighbours")?;
        while self.tokens.next_item(list)? {
            let line = self.tokens.line;
            let pair = if self.tokens.is_scalar() { None } else { Some(self.tokens.open("a neighbour")?) };
            self.tokens.name(&mut self.cells[1])?;
            self.cells[2].clear();
            if self.tokens.take(Token::Colon)? || pair.map_or(Ok(false), |pair| self.tokens.next_item(pair))? {
                self.weight()?;
                if pair.map_or(Ok(false), |pair| self.tokens.next_item(pair))? {
                    return Err(self.tokens.unexpected("only a neighbour and its weight"));
                }
            }
            self.push(line)?;
        }
        Ok(())
    }

    fn push(&mut self, line: u64) -> Result<(), ReadError> {
        let [source, target, weight] = &self.cells;
        let chunk = &mut self.collector.chunk;
        if self.options.weighted {
            let parsed = if weight.is_empty() { Err(missing_weight()) } else { Weight::parse(weight) };
            chunk.push_weight(parsed.map_err(|error| error.at_line(line))?);
        }
        chunk.saw_weights = chunk.saw_weights || weight.parse::<f64>().is_ok();
        if self.options.weighted || self.lists.is_some() {
            chunk.mark_line(chunk.len() - chunk.declarations.len(), line, 0);
        }
        match self.lists {
            Some(vertex) => {
                let neighbour = IdRange { first: 0, count: u32::MAX }.vertex(target);
                let remedy = "in nested lists, a vertex is the place of its list, from 0";
                chunk.edges.ends.push([vertex, neighbour.map_err(|error| error.at_line(line).with_remedy(remedy))?]);
            }
            None => self.collector.push(source, target),
        }
        if self.collector.chunk.len() >= CHUNK_EDGES {
            self.chunks.push(self.collector.finish()?);
        }
        Ok(())
    }
}
