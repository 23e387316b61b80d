//! Searching Python objects, with a Python function for their successors.

use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};

use neobi::{Budget, Distances, Error, Search, Space, Weighted};
use neobi_ask::{Distance, within};
use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyTuple};

use crate::arrays::{MAX_EXACT, Number};
use crate::budget::Limits;
use crate::errors::value_error;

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
    /// Where a comparison leaves its exception. `None` for an `int` that equals its hash: two of those need none.
    raised: Option<&'a Raised>,
}

impl Hash for State<'_, '_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl PartialEq for State<'_, '_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let are_equal = |raised: &Raised| {
            // SAFETY: both objects are alive, and the thread is attached for as long as they are.
            let answer =
                unsafe { ffi::PyObject_RichCompareBool(self.object.as_ptr(), other.object.as_ptr(), ffi::Py_EQ) };
            if answer < 0 {
                raised.keep(PyErr::fetch(self.object.py()));
            }
            answer > 0
        };
        self.hash == other.hash && self.raised.or(other.raised).is_none_or(are_equal)
    }
}

impl Eq for State<'_, '_> {}

impl fmt::Debug for State<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.object.fmt(f)
    }
}

/// Calls `function` without the tuple of arguments that PyO3 would make for the stable ABI.
#[inline]
fn call<'py>(function: &Bound<'py, PyAny>, argument: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let end = std::ptr::null_mut::<ffi::PyObject>();
    // SAFETY: both objects are alive and the list ends in null. The result is a new reference, or null with an exception.
    unsafe {
        let result = ffi::PyObject_CallFunctionObjArgs(function.as_ptr(), argument.as_ptr(), end);
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}

/// The user's function, whether it gives costs, and the bytes of a typical state.
#[derive(FromPyObject)]
pub struct Successors<'py>(Bound<'py, PyAny>, bool, usize);

/// A path and its distance, if there is one.
type Found<'py> = Option<(Vec<Bound<'py, PyAny>>, Number)>;

struct Objects<'a, 'py> {
    successors: Bound<'py, PyAny>,
    state_bytes: usize,
    raised: &'a Raised,
    /// Whether the budget ran out among a state's moves. The search then ends.
    is_abandoned: Cell<bool>,
    /// Whether every cost so far was an integer, whose sums the caller expects to be exact.
    are_costs_whole: Cell<bool>,
}

impl<'a, 'py> Objects<'a, 'py> {
    #[inline]
    fn state(&self, object: Bound<'py, PyAny>) -> PyResult<State<'a, 'py>> {
        // Python hashes an `int` modulo a prime of 31 or 61 bits, and never to -1.
        const PRIME: usize = if usize::BITS < 64 { usize::MAX >> 1 } else { usize::MAX >> 3 };
        if object.is_exact_instance_of::<PyInt>() {
            let mut overflow = 0;
            // SAFETY: the object is a live `int`, for which this raises nothing, and gives -1 if it overflows.
            let value = unsafe { ffi::PyLong_AsLongAndOverflow(object.as_ptr(), &raw mut overflow) } as isize;
            if value != -1 && value.unsigned_abs() < PRIME {
                return Ok(State { hash: value, object, raised: None });
            }
        }
        Ok(State { hash: object.hash()?, object, raised: Some(self.raised) })
    }

    fn states(&self, objects: Vec<Bound<'py, PyAny>>) -> PyResult<Vec<State<'a, 'py>>> {
        objects.into_iter().map(|object| self.state(object)).collect()
    }

    /// Calling a state the goal is the way to end a search after an exception.
    fn is_goal(&self, predicate: &Bound<'py, PyAny>, state: &State<'_, 'py>) -> bool {
        let answer = call(predicate, &state.object).and_then(|answer| answer.is_truthy());
        answer.map_err(|exception| self.raised.keep(exception)) != Ok(false)
    }

    /// Costs are added as floats. A distance below `MAX_EXACT` was found by exact sums alone.
    fn exact(&self, distance: impl neobi_ask::Number) -> Result<Number, Error<PyErr>> {
        if self.are_costs_whole.get() && distance.real() >= MAX_EXACT as f64 {
            let cause =
                "a sum of whole costs reaches 2**53 and may be rounded; to allow that, give the costs as floats";
            return Err(Error::Space(value_error(cause)));
        }
        Ok(distance.distance().into())
    }

    fn as_dict<C: neobi_ask::Number>(
        &self,
        found: &Distances<State<'_, 'py>, C>,
    ) -> Result<Bound<'py, PyDict>, Error<PyErr>> {
        let distances = PyDict::new(self.successors.py());
        for (state, distance) in found.iter() {
            distances.set_item(state.object, self.exact(distance)?).map_err(Error::Space)?;
        }
        Ok(distances)
    }

    fn verify<C: neobi_ask::Number>(
        &self,
        search: &Search<'_, Self, C>,
        is_goal: Option<Bound<'py, PyAny>>,
        states: usize,
    ) -> Result<(), Error<PyErr>> {
        match is_goal {
            Some(predicate) => search.verify_with_goal(states, |state| self.is_goal(&predicate, state)),
            None => search.verify(states),
        }
    }

    fn path<C: neobi_ask::Number>(
        &self,
        search: &Search<'_, Self, C>,
        goal: Bound<'py, PyAny>,
    ) -> Result<Found<'py>, Error<PyErr>> {
        let path = if goal.is_callable() {
            search.find(|state| self.is_goal(&goal, state))
        } else {
            search.path_to_any(goal.extract().and_then(|goals| self.states(goals)).map_err(Error::Space)?)
        };
        let Some(path) = path? else { return Ok(None) };
        let distance = self.exact(path.distance())?;
        Ok(Some((path.into_states().into_iter().map(|state| state.object).collect(), distance)))
    }

    fn each_move(
        &self,
        from: &State<'_, 'py>,
        mut take: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        self.raised.check()?;
        let moves = call(&self.successors, &from.object)?;
        let is_wanted = || !self.is_abandoned.get();
        // The usual containers need no iterator object.
        if let Ok(tuple) = moves.cast_exact::<PyTuple>() {
            tuple.iter().take_while(|_| is_wanted()).try_for_each(take)
        } else if let Ok(list) = moves.cast_exact::<PyList>() {
            list.iter().take_while(|_| is_wanted()).try_for_each(take)
        } else if moves.is_none() {
            let state = from.object.repr()?;
            Err(PyTypeError::new_err(format!("successors returned None for {state}; a dead end is an empty tuple")))
        } else {
            let mut items = moves.try_iter()?;
            std::iter::from_fn(|| is_wanted().then(|| items.next())?).try_for_each(|item| take(item?))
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

    fn abandon_moves(&self) {
        self.is_abandoned.set(true);
    }
}

impl Weighted<f64> for Objects<'_, '_> {
    fn weighted_successors(&self, from: &Self::State, mut emit: impl FnMut(Self::State, f64)) -> PyResult<()> {
        self.each_move(from, |pair| {
            let Ok((next, cost)) = pair.extract::<(Bound<'_, PyAny>, Bound<'_, PyAny>)>() else {
                let given = pair.repr()?;
                return Err(PyTypeError::new_err(format!("a weighted move is a tuple (state, cost), not {given}")));
            };
            let number: f64 = cost.extract()?;
            if cost.is_instance_of::<PyFloat>() || number.fract() != 0.0 {
                self.are_costs_whole.set(false);
            }
            emit(self.state(next)?, number);
            Ok(())
        })
    }
}

/// Runs `work` on the user's space. An exception that was kept comes first, since it may have made the answer wrong.
fn with_objects<'py, T>(
    Successors(successors, _, state_bytes): Successors<'py>,
    limits: Limits,
    work: impl FnOnce(&Objects<'_, 'py>, &Budget<'_>) -> Result<T, Error<PyErr>>,
) -> PyResult<T> {
    let (py, raised) = (successors.py(), Raised::default());
    let space = Objects {
        successors,
        state_bytes,
        raised: &raised,
        is_abandoned: Cell::new(false),
        are_costs_whole: Cell::new(true),
    };
    let outcome = limits.spend_attached(py, |budget| work(&space, budget));
    raised.check().and(outcome)
}

/// An estimate of moves is rounded down, which keeps it from overestimating. `inf` says that no goal can be reached.
fn guided<'s, 'a, 'py: 's, C: neobi_ask::Number>(
    search: Search<'s, Objects<'a, 'py>, C>,
    heuristic: Option<Bound<'py, PyAny>>,
) -> Search<'s, Objects<'a, 'py>, C> {
    let Some(heuristic) = heuristic else { return search };
    search.try_heuristic(move |state| match call(&heuristic, &state.object)?.extract::<f64>()? {
        f64::INFINITY => Ok(C::UNREACHED),
        estimate @ 0.0.. => Ok(C::at_most(Distance::Real(estimate))),
        estimate => Err(value_error(format_args!(
            "heuristic gave {estimate} for {}; it must give 0 or more",
            state.object.repr()?
        ))),
    })
}

/// A shortest path to `goal`, which is a list of states or a predicate.
#[pyfunction]
pub fn search<'py>(
    sources: Vec<Bound<'py, PyAny>>,
    moves: Successors<'py>,
    goal: Bound<'py, PyAny>,
    heuristic: Option<Bound<'py, PyAny>>,
    undirected: bool,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Found<'py>> {
    let weighted = moves.1;
    with_objects(moves, limits, |space, budget| {
        let search = Search::new(space, space.states(sources).map_err(Error::Space)?).budget(budget);
        let search = if undirected { search.undirected() } else { search };
        if weighted {
            space.path(&guided(within(search.weighted::<f64>(), max_depth.map(Into::into)), heuristic), goal)
        } else {
            space.path(&guided(within(search, max_depth.map(Into::into)), heuristic), goal)
        }
    })
}

/// Tests the promises of `undirected` and `heuristic`.
#[pyfunction]
pub fn verify<'py>(
    sources: Vec<Bound<'py, PyAny>>,
    moves: Successors<'py>,
    is_goal: Option<Bound<'py, PyAny>>,
    heuristic: Option<Bound<'py, PyAny>>,
    undirected: bool,
    states: usize,
    limits: Limits,
) -> PyResult<()> {
    let weighted = moves.1;
    with_objects(moves, limits, |space, budget| {
        let search = Search::new(space, space.states(sources).map_err(Error::Space)?).budget(budget);
        let search = if undirected { search.undirected() } else { search };
        if weighted {
            space.verify(&guided(search.weighted::<f64>(), heuristic), is_goal, states)
        } else {
            space.verify(&guided(search, heuristic), is_goal, states)
        }
    })
}

/// The distance to every state that can be reached.
#[pyfunction]
pub fn explore<'py>(
    sources: Vec<Bound<'py, PyAny>>,
    moves: Successors<'py>,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Bound<'py, PyDict>> {
    let weighted = moves.1;
    with_objects(moves, limits, |space, budget| {
        let search = Search::new(space, space.states(sources).map_err(Error::Space)?).budget(budget);
        if weighted {
            space.as_dict(&within(search.weighted::<f64>(), max_depth.map(Into::into)).distances()?)
        } else {
            space.as_dict(&within(search, max_depth.map(Into::into)).distances()?)
        }
    })
}
