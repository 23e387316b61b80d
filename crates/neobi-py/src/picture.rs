//! Scenes, and rendering them.

use std::cell::Cell;

use neobi::Budget;
use neobi_view::scenes::{self, Drawn, Names};
use neobi_view::{Ask, Format, Style, Theme};
use neobi_words::Lang;
use pyo3::prelude::*;

use crate::arrays::Distance;
use crate::budget::Limits;
use crate::errors::choose;
use crate::graph::Graph;
use crate::grid::Grid;
use crate::question::{Positions, Question, Subject};

const FORMATS: [(&str, Format); 4] =
    [("png", Format::Png), ("svg", Format::Svg), ("gif", Format::Gif), ("html", Format::Html)];
const THEMES: [(&str, Theme); 2] = [("light", Theme::Light), ("dark", Theme::Dark)];

/// A picture in no format yet.
#[pyclass(frozen, module = "neobi._native")]
pub struct Scene(neobi_view::Scene);

/// What a puzzle's solution keeps, so that only those who draw it pay for a scene.
#[pyclass(frozen, module = "neobi._native")]
pub struct Sketch(Box<dyn Fn(&Budget<'_>) -> Drawn + Send + Sync>);

impl Sketch {
    pub fn new(draw: impl Fn(&Budget<'_>) -> Drawn + Send + Sync + 'static) -> Self {
        Self(Box::new(draw))
    }
}

#[pymethods]
impl Sketch {
    fn scene(&self, py: Python<'_>, limits: Limits) -> PyResult<Scene> {
        limits.spend(py, |budget| self.0(budget)).map(Scene)
    }
}

/// Draws with the names that `label` gives. It is asked only about the vertices that are shown.
fn labelled(
    label: &Bound<'_, PyAny>,
    limits: Limits,
    draw: impl FnOnce(Names<'_>, &Budget<'_>) -> Drawn + Send,
) -> PyResult<Scene> {
    let (py, label) = (label.py(), label.as_unbound());
    let drawn = limits.spend(py, |budget| {
        let raised = Cell::new(None);
        let name = |vertex: u32| {
            let text = Python::attach(|py| label.call1(py, (vertex,))?.extract(py));
            text.map_err(|exception| raised.set(Some(exception))).unwrap_or_default()
        };
        let scene = draw(&name, budget)?;
        Ok(raised.take().map_or(Ok(scene), Err))
    })?;
    drawn.map(Scene)
}

#[pymethods]
impl Scene {
    #[staticmethod]
    fn search(question: &Question, label: &Bound<'_, PyAny>) -> PyResult<Self> {
        macro_rules! ask {
            ($space:expr, $budget:expr) => {{
                let ask = Ask::new($space.states(&question.sources)).metric(question.metric).budget($budget);
                let ask = ask.max_depth(question.max_depth.map(f64::within));
                if question.goals.is_empty() { ask } else { ask.solve($space, $space.states(&question.goals))? }
            }};
        }
        labelled(label, question.limits, |names, budget| match &question.subject {
            Subject::Graph(graph) => scenes::graph(graph, names, &ask!(graph, budget)),
            Subject::Grid(grid) => scenes::grid(grid, &ask!(&**grid, budget)),
        })
    }

    #[staticmethod]
    fn graph_components(graph: &Graph, label: &Bound<'_, PyAny>, limits: Limits) -> PyResult<Self> {
        labelled(label, limits, |names, budget| scenes::components(&graph.0, names, budget))
    }

    #[staticmethod]
    fn islands(grid: &Bound<'_, Grid>, limits: Limits) -> PyResult<Self> {
        let snapshot = Grid::snapshot(grid)?;
        limits.spend(grid.py(), |budget| scenes::islands(&snapshot, budget)).map(Self)
    }

    #[staticmethod]
    fn melt(grid: &Bound<'_, Grid>, sides: usize, limits: Limits) -> PyResult<Self> {
        let snapshot = Grid::snapshot(grid)?;
        limits.spend(grid.py(), |budget| scenes::melt(&snapshot, sides, budget)).map(Self)
    }

    #[staticmethod]
    fn census(layers: Vec<u64>) -> Self {
        Self(scenes::census(&layers))
    }

    fn render(&self, py: Python<'_>, format: &str, theme: Option<&str>, lang: Option<&str>) -> PyResult<Vec<u8>> {
        let format = choose("format", format, &FORMATS)?;
        let theme = theme.map(|theme| choose("theme", theme, &THEMES)).transpose()?;
        let languages: Vec<_> = Lang::all().map(|lang| (lang.code(), lang)).collect();
        let lang = lang.map(|lang| choose("lang", lang, &languages)).transpose()?;
        Ok(py.detach(|| self.0.render(format, Style { theme, lang })))
    }
}
