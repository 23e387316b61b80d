//! Searching Python objects, with a Python function for their successors.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use neobi::{Budget, Distances, Error, Search, Space, Weighted};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyTuple};

use crate::arrays::{Distance, Number};
use crate::budget::Limits;
use crate::question::within;

/// The first exception from a comparison or a predicate, whose signatures leave no room for one.
#[derive(Default)]
struct Raised(Cell<Option<PyErr>>);

impl Raised {
    #[cold]
    fn keep(&self, exception: PyErr) {
        self.0.set(self.0.take().or(Some(exception)));
    }

    fn check(&self) -> PyResult<()> {
        self.0.take().map_or(Ok(()), Err)
    }
}

/// An object that compares as a key of a `dict` does. Its hash is asked for once.
#[derive(Clone)]
struct State<'a, 'py> {
    hash: isize,
    object: Bound<'py, PyAny>,
    raised: &'a Raised,
}

impl Hash for State<'_, '_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl PartialEq for State<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        let are_equal = || PyAnyMethods::eq(&self.object, &other.object).map_err(|error| self.raised.keep(error));
        self.hash == other.hash && (self.object.is(&other.object) || are_equal() == Ok(true))
    }
}

impl Eq for State<'_, '_> {}

/// The user's function, whether it gives costs, and the bytes of a typical state.
#[derive(FromPyObject)]
pub struct Moves<'py>(Bound<'py, PyAny>, bool, usize);

struct Objects<'a, 'py> {
    successors: Bound<'py, PyAny>,
    state_bytes: usize,
    raised: &'a Raised,
}

impl<'a, 'py> Objects<'a, 'py> {
    fn state(&self, object: Bound<'py, PyAny>) -> PyResult<State<'a, 'py>> {
        Ok(State { hash: object.hash()?, object, raised: self.raised })
    }

    fn path<C: Distance>(
        &self,
        search: &Search<'_, Self, C>,
        goal: Bound<'py, PyAny>,
    ) -> Result<Option<Vec<Bound<'py, PyAny>>>, Error<PyErr>> {
        let path = if goal.is_callable() {
            let is_goal = |state: &State<'_, 'py>| goal.call1((&state.object,))?.is_truthy();
            // Calling a state the goal is the way to end the search after an exception.
            search.find(|state| is_goal(state).map_err(|exception| self.raised.keep(exception)) != Ok(false))
        } else {
            search.path_to(&self.state(goal).map_err(Error::Space)?)
        };
        Ok(path?.map(|path| path.into_states().into_iter().map(|state| state.object).collect()))
    }

    fn each_move(
        &self,
        from: &State<'_, 'py>,
        mut take: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        self.raised.check()?;
        let moves = self.successors.call1((&from.object,))?;
        // The usual containers need no iterator object.
        if let Ok(tuple) = moves.cast_exact::<PyTuple>() {
            tuple.iter().try_for_each(take)
        } else if let Ok(list) = moves.cast_exact::<PyList>() {
            list.iter().try_for_each(take)
        } else if moves.is_none() {
            let state = from.object.repr()?;
            Err(PyTypeError::new_err(format!("successors returned None for {state}; a dead end is an empty tuple")))
        } else {
            moves.try_iter()?.try_for_each(|item| take(item?))
        }
    }
}

impl<'a, 'py> Space for Objects<'a, 'py> {
    type State = State<'a, 'py>;
    type Error = PyErr;

    fn successors(&self, from: &Self::State, mut emit: impl FnMut(Self::State)) -> PyResult<()> {
        self.each_move(from, |next| self.state(next).map(&mut emit))
    }

    fn heap_bytes(&self) -> usize {
        self.state_bytes
    }
}

impl Weighted<f64> for Objects<'_, '_> {
    fn weighted_successors(&self, from: &Self::State, mut emit: impl FnMut(Self::State, f64)) -> PyResult<()> {
        self.each_move(from, |pair| {
            let Ok((next, cost)) = pair.extract::<(Bound<'_, PyAny>, Bound<'_, PyAny>)>() else {
                let given = pair.repr()?;
                return Err(PyTypeError::new_err(format!("a weighted move is a tuple (state, cost), not {given}")));
            };
            emit(self.state(next)?, cost.extract()?);
            Ok(())
        })
    }
}

/// Runs `work` on the user's space. An exception that was kept comes first, since it may have bent the answer.
fn with_objects<'py, T>(
    Moves(successors, _, state_bytes): Moves<'py>,
    limits: Limits,
    work: impl FnOnce(&Objects<'_, 'py>, &Budget<'_>) -> Result<T, Error<PyErr>>,
) -> PyResult<T> {
    let (py, raised) = (successors.py(), Raised::default());
    let space = Objects { successors, state_bytes, raised: &raised };
    let outcome = limits.spend_attached(py, |budget| work(&space, budget));
    raised.check().and(outcome)
}

/// A shortest path to `goal`, or to a state of which it is true if it is callable.
#[pyfunction]
pub fn search<'py>(
    source: Bound<'py, PyAny>,
    moves: Moves<'py>,
    goal: Bound<'py, PyAny>,
    undirected: bool,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    let weighted = moves.1;
    with_objects(moves, limits, |space, budget| {
        let search = Search::new(space, [space.state(source).map_err(Error::Space)?]).budget(budget);
        let search = if undirected { search.undirected() } else { search };
        if weighted {
            space.path(&within(search.weighted::<f64>(), max_depth), goal)
        } else {
            space.path(&within(search, max_depth), goal)
        }
    })
}

/// The distance to every state that can be reached.
#[pyfunction]
pub fn explore<'py>(
    py: Python<'py>,
    sources: Vec<Bound<'py, PyAny>>,
    moves: Moves<'py>,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Bound<'py, PyDict>> {
    let weighted = moves.1;
    with_objects(moves, limits, |space, budget| {
        let sources: PyResult<Vec<_>> = sources.into_iter().map(|source| space.state(source)).collect();
        let search = Search::new(space, sources.map_err(Error::Space)?).budget(budget);
        let distances = if weighted {
            to_dict(py, &within(search.weighted::<f64>(), max_depth).distances()?)
        } else {
            to_dict(py, &within(search, max_depth).distances()?)
        };
        distances.map_err(Error::Space)
    })
}

fn to_dict<'py, C: Distance>(py: Python<'py>, found: &Distances<State<'_, 'py>, C>) -> PyResult<Bound<'py, PyDict>> {
    found.iter().map(|(state, distance)| (state.object, distance.number())).into_py_dict(py)
}
