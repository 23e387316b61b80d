//! The puzzles. Boards and states come as the text that the command takes.

use std::path::PathBuf;

use neobi::puzzle::{NumberMove, Numbers, Permutation};
use neobi::read::{Input, puzzle as read};
use neobi_ask::puzzle::{self, NumberTask, State, Task};
use neobi_view::scenes;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arrays::{Array, Number, counts};
use crate::budget::Limits;
use crate::errors::{ask_error, read_error, value_error};
use crate::picture::Scene;
use crate::read::texts;

/// A puzzle with a solved state. It keeps the tables that it has built.
#[pyclass(frozen, module = "neobi._native")]
pub struct Puzzle(puzzle::Puzzle);

/// The answer to a puzzle. It is kept, so that only those who draw it pay for a scene.
#[pyclass(frozen, module = "neobi._native")]
pub struct Solution(puzzle::Solution);

/// The distance, the names of the moves, the states, and if it was asked for the number of solutions, in decimal.
type Found<'a> = (u64, &'a [String], Vec<Py<PyAny>>, Option<&'a str>);

fn solve(py: Python<'_>, task: &Task, max_depth: Option<Number>, limits: Limits) -> PyResult<Solution> {
    limits.spend(py, |budget| task.solve(max_depth.map(Into::into), budget))?.settled().map(Solution).map_err(ask_error)
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(goal: Vec<String>, moves: Vec<(String, Vec<Vec<usize>>)>, inverses: bool) -> PyResult<Self> {
        let build = || {
            let bare = Permutation::new(goal)?;
            let puzzle = moves.into_iter().try_fold(bare, |puzzle, (name, cycles)| puzzle.with_move(name, cycles))?;
            if inverses { puzzle.with_inverses() } else { Ok(puzzle) }
        };
        build().map(|puzzle| Self(puzzle.into())).map_err(value_error)
    }

    /// `None` for what is no built-in puzzle's name, but may be a file's.
    #[staticmethod]
    fn named(name: &str) -> PyResult<Option<Self>> {
        match puzzle::Puzzle::named(name, neobi_cli::cache_folder().as_deref()).map_err(ask_error)? {
            None if !puzzle::Puzzle::is_like_a_path(name) && !std::path::Path::new(name).exists() => {
                Err(ask_error(puzzle::Puzzle::unknown(name)))
            }
            found => Ok(found.map(Self)),
        }
    }

    /// The name of the sliding puzzle that has this board.
    #[staticmethod]
    fn name_of_board(board: &str) -> PyResult<String> {
        let (rows, columns) =
            read::slide(Input::from_bytes("board", board.as_bytes())).map_err(read_error)?.puzzle.shape();
        Ok(format!("slide:{rows}x{columns}"))
    }

    /// The puzzle, and the reader's notes.
    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf) -> PyResult<(Self, Vec<String>)> {
        let setup = crate::read::read(py, &path, None, read::permutation)?;
        Ok((Self(setup.puzzle.into()), texts(&setup.notes)))
    }

    #[getter]
    fn is_slide(&self) -> bool {
        matches!(self.0, puzzle::Puzzle::Slide(_))
    }

    fn solve(
        &self,
        py: Python<'_>,
        source: &str,
        goal: Option<&str>,
        max_depth: Option<Number>,
        limits: Limits,
    ) -> PyResult<Solution> {
        let source = Input::from_bytes(if self.is_slide() { "board" } else { "source" }, source.as_bytes());
        let goals = goal.iter().map(|goal| Input::from_bytes("goal", goal.as_bytes())).collect();
        solve(py, &Task::of(&self.0, vec![source], goals).map_err(ask_error)?.0, max_depth, limits)
    }

    fn census(&self, py: Python<'_>, max_depth: Option<Number>, limits: Limits) -> PyResult<Array<i64>> {
        limits.spend(py, |budget| Ok(counts(self.0.census(max_depth.map(Into::into), budget)?.layers)))
    }
}

#[pymethods]
impl Solution {
    fn found(&self, py: Python<'_>) -> PyResult<Option<Found<'_>>> {
        let Some(found) = &self.0.found else { return Ok(None) };
        // A list of `u8` would become `bytes`.
        let widened = |row: &Vec<u8>| row.iter().map(|&tile| u32::from(tile)).collect::<Vec<_>>();
        let state = |state: &State| match state {
            State::Tiles(rows) => rows.iter().map(widened).collect::<Vec<_>>().into_py_any(py),
            State::Labels(labels) => labels.into_py_any(py),
            State::Number(number) => number.into_py_any(py),
            State::Cells(cells) => cells.into_py_any(py),
        };
        let states = found.states.iter().map(state).collect::<PyResult<_>>()?;
        Ok(Some((found.distance, &found.moves, states, self.0.count.as_deref())))
    }

    fn scene(&self, py: Python<'_>, limits: Limits) -> PyResult<Scene> {
        limits.spend(py, |budget| scenes::solution(&self.0, budget)).map(Scene)
    }
}

#[pyfunction]
pub fn numbers(
    py: Python<'_>,
    ends: (i64, i64),
    moves: Vec<String>,
    range: Option<(i64, i64)>,
    count: bool,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Solution> {
    let moves: Vec<NumberMove> =
        moves.iter().map(|text| text.parse()).collect::<Result<_, _>>().map_err(value_error)?;
    let numbers =
        Numbers::new(moves, range.map_or(NumberTask::RANGE, |(low, high)| low..=high)).map_err(value_error)?;
    let task = NumberTask::new(numbers, vec![ends.0], vec![ends.1]);
    solve(py, &Task::Numbers(NumberTask { has_default_range: range.is_none(), count, ..task }), max_depth, limits)
}

/// A solution, and the reader's notes.
#[pyfunction]
pub fn coins(
    py: Python<'_>,
    board: Vec<u8>,
    name: &str,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<(Solution, Vec<String>)> {
    let (task, notes) = Task::coins(Input::from_bytes(name, &board), None).map_err(ask_error)?;
    Ok((solve(py, &task, max_depth, limits)?, texts(&notes)))
}
