//! Scenes, and rendering them.

use std::cell::Cell;

use neobi::Budget;
use neobi_view::scenes::{self, Drawn, Names};
use neobi_view::{Format, Style};
use neobi_words::Lang;
use pyo3::prelude::*;

use crate::budget::Limits;
use crate::errors::{choose, value_error};
use crate::graph::Graph;
use crate::grid::Grid;
use crate::query::Query;

/// A picture in no format yet.
#[pyclass(frozen, module = "neobi._native")]
pub struct Scene(pub neobi_view::Scene);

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
    fn search(asked: &Query, label: &Bound<'_, PyAny>) -> PyResult<Self> {
        labelled(label, asked.limits, |names, budget| scenes::solved(&asked.query, Some(names), budget))
    }

    #[staticmethod]
    fn components(graph: &Graph, strong: bool, label: &Bound<'_, PyAny>, limits: Limits) -> PyResult<Self> {
        labelled(label, limits, |names, budget| {
            if strong {
                scenes::strong_components(&graph.0, names, budget)
            } else {
                scenes::components(&graph.0.clone().into(), Some(names), budget)
            }
        })
    }

    #[staticmethod]
    fn around(asked: &Query, label: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (query, graph) = (&asked.query, asked.graph()?);
        labelled(label, asked.limits, |names, budget| {
            scenes::around(query, &query.around(&graph.view, budget)?, names, budget)
        })
    }

    #[staticmethod]
    fn central(asked: &Query, by: &str, top: Option<usize>, label: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (query, graph, by) = (&asked.query, asked.graph()?, choose("by", Some(by))?.unwrap_or_default());
        labelled(label, asked.limits, |names, budget| {
            scenes::central(query, &graph.central(by, top, query.metric, budget)?, names, budget)
        })
    }

    #[staticmethod]
    fn separation(py: Python<'_>, asked: &Query) -> PyResult<Self> {
        let (query, graph) = (&asked.query, asked.graph()?);
        let draw = |budget: &Budget<'_>| {
            scenes::separation(query, &graph.all_pairs(query.metric, budget).separation()?, budget)
        };
        asked.limits.spend(py, draw).map(Self)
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
        let (format, theme) = (choose("format", Some(format))?.unwrap_or(Format::Png), choose("theme", theme)?);
        let parse =
            |code: &str| code.parse::<Lang>().map_err(|advice| value_error(format_args!("lang is {code:?}; {advice}")));
        let lang = lang.map(parse).transpose()?;
        Ok(py.detach(|| self.0.render(format, Style { theme, lang })))
    }
}
