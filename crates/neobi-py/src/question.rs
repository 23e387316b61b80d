//! The questions that graphs and grids share.

use std::convert::Infallible;
use std::sync::Arc;

use neobi::graph::{Graph, WeightKind};
use neobi::grid::{Cell, Grid, MaskSearch};
use neobi::{Cost, Distances, Error, Farthest, Search, Space};
use neobi_view::Metric;
use pyo3::prelude::*;

use crate::arrays::{Array, Distance, DistanceArray, Number, counts, signed};
use crate::budget::Limits;
use crate::ends::Ends;
use crate::errors::{make_room, value_error};

/// A space whose states are numbered by their places in a result array.
pub trait Positions: Space<Error = Infallible> {
    fn position_count(&self) -> usize;
    /// Gives a state's position. It borrows nothing, so that a lazy result can keep it.
    fn numbering(&self) -> impl Fn(&Self::State) -> u32 + Send + Sync + use<Self>;
    /// The state at a position below the count.
    fn state(&self, position: u32) -> Self::State;

    fn states(&self, ends: &Ends) -> Vec<Self::State> {
        ends.positions().map(|position| self.state(position)).collect()
    }

    fn positions(&self, states: &[Self::State]) -> Array<u32> {
        Array(states.iter().map(self.numbering()).collect())
    }
}

impl Positions for Graph {
    fn position_count(&self) -> usize {
        self.vertex_count()
    }

    fn numbering(&self) -> impl Fn(&u32) -> u32 + Send + Sync + use<> {
        |&vertex| vertex
    }

    fn state(&self, position: u32) -> u32 {
        position
    }
}

impl Positions for Grid {
    fn position_count(&self) -> usize {
        self.shape().cell_count()
    }

    fn numbering(&self) -> impl Fn(&Cell) -> u32 + Send + Sync + use<> {
        let shape = self.shape();
        move |&cell| shape.index(cell).expect("searches stay on the grid") as u32
    }

    fn state(&self, position: u32) -> Cell {
        self.shape().cell(position as usize).expect("positions were checked")
    }
}

#[derive(Clone)]
pub enum Subject {
    Graph(Graph),
    Grid(Arc<Grid>),
}

impl Subject {
    pub fn metric(&self, weighted: bool) -> Metric {
        match self {
            _ if !weighted => Metric::Moves,
            Self::Graph(graph) if graph.weight_kind() == Some(WeightKind::Real) => Metric::RealCosts,
            Self::Grid(grid) if grid.has_real_costs() => Metric::RealCosts,
            _ => Metric::IntegerCosts,
        }
    }

    fn position_count(&self) -> usize {
        match self {
            Self::Graph(graph) => graph.position_count(),
            Self::Grid(grid) => grid.position_count(),
        }
    }
}

/// A search of a graph or grid, waiting for its question.
#[pyclass(frozen, module = "neobi._native")]
pub struct Question {
    pub subject: Subject,
    pub metric: Metric,
    pub sources: Ends,
    pub goals: Ends,
    pub max_depth: Option<Number>,
    pub limits: Limits,
}

pub fn within<S: Space, C: Distance>(search: Search<'_, S, C>, max_depth: Option<Number>) -> Search<'_, S, C> {
    match max_depth {
        Some(limit) => search.max_depth(C::within(limit)),
        None => search,
    }
}

/// Evaluates `$answer` with the GIL released, `$space` being the graph or grid and `$search` a search in the question's
/// metric. It is a macro because a closure cannot be generic over the two.
macro_rules! ask {
    ($question:ident, $py:ident, |$space:ident, $search:ident, $budget:ident| $answer:expr) => {
        $question.limits.spend($py, |$budget| match &$question.subject {
            Subject::Graph($space) => ask!(@measure $question, $budget, $space, $search, $answer),
            Subject::Grid(grid) => {
                let $space = &**grid;
                ask!(@measure $question, $budget, $space, $search, $answer)
            }
        })
    };
    ($question:ident, $py:ident, |$space:ident, $search:ident| $answer:expr) => {
        ask!($question, $py, |$space, $search, budget| $answer)
    };
    (@measure $question:ident, $budget:ident, $space:ident, $search:ident, $answer:expr) => {{
        let search = Search::new($space, $space.states(&$question.sources)).budget($budget);
        match $question.metric {
            Metric::Moves => {
                let $search = within(search, $question.max_depth);
                Ok($answer)
            }
            Metric::IntegerCosts => {
                let $search = within(search.weighted::<u64>(), $question.max_depth);
                Ok($answer)
            }
            Metric::RealCosts => {
                let $search = within(search.weighted::<f64>(), $question.max_depth);
                Ok($answer)
            }
        }
    }};
}

impl Question {
    /// Asks without listing the sources, if they are a mask of a grid and the question is in `metric`. `None` leaves
    /// the question to `ask!`.
    fn ask_of_mask<C: Distance, T: Send>(
        &self,
        py: Python<'_>,
        metric: Metric,
        ask: impl FnOnce(&Grid, MaskSearch<'_, C>) -> Result<Option<T>, Error> + Send,
    ) -> PyResult<Option<T>> {
        match (&self.subject, &self.sources) {
            (Subject::Grid(grid), Ends::Mask(bits)) if self.metric == metric => self.limits.spend(py, |budget| {
                let max_depth = self.max_depth.map_or(C::UNREACHED, C::within);
                MaskSearch::new(grid, bits, max_depth, budget).map_or(Ok(None), |search| ask(grid, search))
            }),
            _ => Ok(None),
        }
    }
}

#[pymethods]
impl Question {
    #[new]
    fn new(
        space: &Bound<'_, PyAny>,
        sources: &Bound<'_, PyAny>,
        goals: &Bound<'_, PyAny>,
        weighted: bool,
        max_depth: Option<Number>,
        limits: Limits,
    ) -> PyResult<Self> {
        let subject = match space.cast::<crate::graph::Graph>() {
            Ok(graph) => Subject::Graph(graph.get().0.clone()),
            Err(_) => Subject::Grid(crate::grid::Grid::snapshot(space.cast()?)?),
        };
        let (sources, goals, count) = (Ends::new(sources)?, Ends::new(goals)?, subject.position_count());
        if let Some(position) = sources.positions().chain(goals.positions()).find(|&end| end as usize >= count) {
            return Err(value_error(format_args!("there is no position {position}")));
        }
        Ok(Self { metric: subject.metric(weighted), subject, sources, goals, max_depth, limits })
    }

    fn distances(&self, py: Python<'_>) -> PyResult<DistanceArray> {
        match self.metric {
            Metric::Moves => make_room::<i32>(self.subject.position_count())?,
            _ => make_room::<f64>(self.subject.position_count())?,
        }
        let found = match self.metric {
            Metric::Moves => {
                self.ask_of_mask::<u32, _>(py, self.metric, |_, search| Ok(Some(field(search.distances()?))))
            }
            Metric::IntegerCosts => {
                self.ask_of_mask::<u64, _>(py, self.metric, |_, search| Ok(search.costs()?.map(field)))
            }
            Metric::RealCosts => {
                self.ask_of_mask::<f64, _>(py, self.metric, |_, search| Ok(search.costs()?.map(field)))
            }
        };
        if let Some(found) = found? {
            return Ok(found);
        }
        ask!(self, py, |space, search| Distance::field(search.distances()?.into_vec()))
    }

    fn order(&self, py: Python<'_>) -> PyResult<Array<u32>> {
        ask!(self, py, |space, search| space.positions(&search.order()?))
    }

    fn layers(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        if let Some(layers) =
            self.ask_of_mask::<u32, _>(py, Metric::Moves, |_, search| search.layer_sizes().map(Some))?
        {
            return Ok(counts(layers));
        }
        ask!(self, py, |space, search| counts(search.layer_sizes()?))
    }

    fn farthest(&self, py: Python<'_>) -> PyResult<(Number, Array<u32>, u64)> {
        if let Some(found) =
            self.ask_of_mask::<u32, _>(py, Metric::Moves, |grid, search| Ok(Some(farthest(grid, search.farthest()?))))?
        {
            return Ok(found);
        }
        ask!(self, py, |space, search| farthest(space, search.farthest()?))
    }

    fn nearest_sources(&self, py: Python<'_>) -> PyResult<Array<i32>> {
        make_room::<i32>(self.subject.position_count())?;
        if let Some(values) = self.ask_of_mask::<u32, _>(py, Metric::Moves, |_, search| {
            Ok(search.nearest_sources()?.map(|found| found.into_vec()))
        })? {
            return Ok(signed(values));
        }
        ask!(self, py, |space, search| signed(search.nearest_sources()?.into_vec()))
    }

    fn parents(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        make_room::<i64>(self.subject.position_count())?;
        ask!(self, py, |space, search| parents(space, &search)?)
    }

    fn path(&self, py: Python<'_>) -> PyResult<Option<(Number, Array<u32>)>> {
        ask!(self, py, |space, search| {
            let path = search.path_to_any(space.states(&self.goals))?;
            path.map(|path| (path.distance().number(), space.positions(path.states())))
        })
    }

    fn shortest_paths(&self, py: Python<'_>) -> PyResult<Paths> {
        ask!(self, py, |space, search| {
            let (paths, position) = (search.shortest_paths(space.states(&self.goals))?, space.numbering());
            Paths(Box::new(paths.map(move |path| Array(path.states().iter().map(&position).collect()))))
        })
    }

    /// In decimal.
    fn count_paths(&self, py: Python<'_>) -> PyResult<String> {
        ask!(self, py, |space, search| search.count_paths(space.states(&self.goals))?.to_string())
    }
}

fn field<C: Distance>(found: Distances<Cell, C>) -> DistanceArray {
    C::field(found.into_vec())
}

fn farthest<S: Positions, C: Distance>(space: &S, found: Farthest<S::State, C>) -> (Number, Array<u32>, u64) {
    (found.distance.number(), space.positions(&found.states), found.reached)
}

fn parents<S: Positions, C: Cost>(space: &S, search: &Search<'_, S, C>) -> Result<Array<i64>, Error> {
    let (tree, position_of) = (search.tree()?, space.numbering());
    let parent = |position| tree.parent(&space.state(position)).map_or(-1, |parent| position_of(&parent).into());
    Ok(Array((0..space.position_count() as u32).map(parent).collect()))
}

/// Shortest paths, one at a time.
#[pyclass(module = "neobi._native")]
pub struct Paths(Box<dyn Iterator<Item = Array<u32>> + Send + Sync>);

#[pymethods]
impl Paths {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Array<u32>> {
        self.0.next()
    }
}
