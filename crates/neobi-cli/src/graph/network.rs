//! A graph file as the questions see it: a view of the graph, and the names of its vertices.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::io;
use std::rc::Rc;

use neobi::graph::{Graph, WeightKind};
use neobi::read::graph::{GraphFile, Names};
use neobi::text::{escape, quote};
use neobi_view::Ask;
use neobi_view::scenes::{self, Drawn};
use serde::Serialize;

use super::args::{Asked, View};
use crate::ask::{Metric, Subject};
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{Array, Rows, counted};

#[derive(Clone)]
pub struct Network {
    file: Rc<GraphFile>,
    view: Graph,
    avoided: Vec<u32>,
}

/// "7,115 vertices, 103,689 edges, directed".
pub fn summary(file: &GraphFile) -> String {
    let vertices = counted(file.names().len() as u64, Network::NOUN);
    let direction = if file.graph().is_directed() { "directed" } else { "undirected" };
    format!("{vertices}, {}, {direction}", counted(file.edge_count(), ["edge", "edges"]))
}

fn look_up(names: &Names, flag: &str, wanted: &[String]) -> Result<Vec<u32>, Failure> {
    wanted
        .iter()
        .map(|name| names.vertex(name).map_err(|error| Failure::bad_input(format!("{flag}: {error}"))))
        .collect()
}

impl Network {
    pub fn open(context: &Context, flags: &View, asked: Asked) -> Result<Self, Failure> {
        Self::of(context, flags.load.read(context, asked)?, flags)
    }

    pub fn of(context: &Context, file: GraphFile, flags: &View) -> Result<Self, Failure> {
        context.say_text(summary(&file));
        let mut view = file.graph().clone();
        if flags.reverse {
            if !view.is_directed() {
                context.note_text(
                    "--reverse changes nothing, since the graph is undirected; --directed makes edges one-way",
                );
            }
            view = view.reversed();
        }
        let avoided = look_up(file.names(), "--avoid", &flags.avoid)?;
        if !avoided.is_empty() {
            view = view.avoiding(avoided.iter().copied()).map_err(Failure::bad_input)?;
        }
        Ok(Self { file: Rc::new(file), view, avoided })
    }

    /// With each vertex's neighbours in the order of their names.
    pub fn sorted(&self) -> Self {
        let ranks = self.names().ranks();
        Self { view: self.view.sorted_by_key(|vertex| ranks[vertex as usize]), ..self.clone() }
    }

    pub fn names(&self) -> &Names {
        self.file.names()
    }

    pub fn name(&self, vertex: u32) -> Cow<'_, str> {
        self.names().name(vertex).unwrap_or_default()
    }

    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.names().len() as u32
    }

    pub fn metric(&self) -> Metric {
        match self.view.weight_kind() {
            None => Metric::Moves,
            Some(WeightKind::Integer) => Metric::IntegerCosts,
            Some(_) => Metric::RealCosts,
        }
    }

    /// The sources or goals that `flag` names.
    pub fn ends(&self, flag: &str, names: &[String]) -> Result<Vec<u32>, Failure> {
        let ends = look_up(self.names(), flag, names)?;
        ends.iter().try_for_each(|&end| self.check_end(end))?;
        Ok(ends)
    }

    pub fn avoids(&self, vertex: u32) -> bool {
        self.avoided.contains(&vertex)
    }

    pub fn check_end(&self, vertex: u32) -> Result<(), Failure> {
        if self.avoids(vertex) {
            let name = quote(&self.name(vertex));
            return Err(Failure::bad_input(format!(
                "a path cannot begin or end at {name}, which is avoided; take it out of --avoid"
            )));
        }
        Ok(())
    }

    /// Adds the file of names that goes beside an array in vertex order, or an array of vertices.
    pub fn with_names<'a>(&'a self, array: Array<'a>) -> Array<'a> {
        array.with_names(|rows| {
            rows.header(["vertex"])?;
            self.vertices().try_for_each(|vertex| self.fields(vertex, rows).and_then(|()| rows.end_row()))
        })
    }
}

impl Subject for Network {
    type Space = Graph;

    const NOUN: [&'static str; 2] = ["vertex", "vertices"];

    fn space(&self) -> &Graph {
        &self.view
    }

    fn state_count(&self) -> u64 {
        (self.names().len() - self.avoided.iter().collect::<HashSet<_>>().len()) as u64
    }

    fn has_weights(&self) -> bool {
        self.file.has_weights()
    }

    fn label(&self, vertex: u32) -> impl Display {
        fmt::from_fn(move |f| f.pad(&escape(&self.name(vertex))))
    }

    fn json(&self, vertex: u32) -> impl Serialize {
        self.name(vertex)
    }

    fn columns(&self) -> &'static [&'static str] {
        &["vertex"]
    }

    fn fields(&self, vertex: u32, rows: &mut Rows<'_>) -> io::Result<()> {
        rows.text(self.name(vertex))
    }

    fn array<'a>(&'a self, vertices: &'a [u32]) -> Array<'a> {
        self.with_names(Array::new(&[vertices.len()], || vertices.iter().map(|&vertex| i64::from(vertex))))
    }

    fn scene(&self, ask: &Ask<'_, u32>) -> Drawn {
        scenes::graph(&self.view, &|vertex| self.name(vertex).into_owned(), ask)
    }

    fn explain(&self, error: neobi::Error) -> Failure {
        self.file.locate_overflow(&error).map_or_else(|| error.into(), Failure::from)
    }
}
