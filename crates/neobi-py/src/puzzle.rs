//! The puzzles. Boards and states come as the text that the command takes.

use std::path::PathBuf;
use std::sync::Arc;

use neobi::puzzle::{self, Board, NumberMove, Numbers, Placement};
use neobi::read::{Input, puzzle as read};
use neobi::{Budget, Named, Path, Search, Space};
use neobi_view::scenes::{self, Drawn};
use neobi_view::{Ask, Measure, Metric};
use pyo3::prelude::*;

use crate::arrays::{Array, Distance, Number, counts};
use crate::budget::Limits;
use crate::errors::value_error;
use crate::picture::Sketch;
use crate::question::within;
use crate::read::{open, texts};
use crate::remedy::read_error;

/// The distance, the names of the moves, the states, and how to draw them.
type Solution<T> = (Number, Vec<String>, Vec<T>, Sketch);

fn solution<S, C, T>(
    puzzle: &Arc<S>,
    states: Vec<T>,
    path: Path<S::State, C>,
    draw: impl Fn(&S, &Path<S::State, C>, &Budget<'_>) -> Drawn + Send + Sync + 'static,
) -> Solution<T>
where
    S: Named<Move: ToString, State: Send + Sync> + Send + Sync + 'static,
    C: Distance,
{
    let (moves, puzzle) = (path.moves(&**puzzle).expect("the path is this puzzle's"), Arc::clone(puzzle));
    let names = moves.iter().map(S::Move::to_string).collect();
    (path.distance().number(), names, states, Sketch::new(move |budget| draw(&puzzle, &path, budget)))
}

fn census<S>(
    py: Python<'_>,
    puzzle: &S,
    solved: S::State,
    depth: Option<Number>,
    limits: Limits,
) -> PyResult<Array<i64>>
where
    S: Space<State: Send, Error = std::convert::Infallible> + Sync,
{
    limits.spend(py, |budget| within(Search::new(puzzle, [solved]).budget(budget), depth).layer_sizes().map(counts))
}

/// A sliding puzzle, which keeps its pattern databases.
#[pyclass(frozen, module = "neobi._native")]
pub struct Slide(Arc<puzzle::Slide>);

impl Slide {
    fn board(&self, text: &str) -> PyResult<Board> {
        let setup = read::slide(Input::from_bytes("board", text.as_bytes())).map_err(read_error)?;
        let ((rows, columns), (own_rows, own_columns)) = (setup.puzzle.shape(), self.0.shape());
        if (rows, columns) != (own_rows, own_columns) {
            let sizes = format_args!("board is {rows} x {columns}, but the puzzle is {own_rows} x {own_columns}");
            return Err(value_error(sizes));
        }
        Ok(setup.start)
    }
}

#[pymethods]
impl Slide {
    #[new]
    fn new(rows: usize, columns: usize) -> PyResult<Self> {
        let slide = puzzle::Slide::new(rows, columns).map_err(value_error)?;
        Ok(Self(neobi_cli::cache_folder().into_iter().fold(slide, puzzle::Slide::cache_in).into()))
    }

    #[staticmethod]
    fn shape_of(board: &str) -> PyResult<(usize, usize)> {
        read::slide(Input::from_bytes("board", board.as_bytes())).map(|setup| setup.puzzle.shape()).map_err(read_error)
    }

    fn solve(
        &self,
        py: Python<'_>,
        source: &str,
        goal: Option<&str>,
        max_depth: Option<Number>,
        limits: Limits,
    ) -> PyResult<Option<Solution<Vec<Vec<u32>>>>> {
        let (slide, source) = (&*self.0, self.board(source)?);
        let goal = goal.map(|goal| read::board_pattern(Input::from_bytes("goal", goal.as_bytes()), slide));
        let goal = goal.transpose().map_err(read_error)?;
        let path = limits.spend(py, |budget| {
            let search = within(Search::new(slide, [source]).budget(budget), max_depth);
            goal.map_or_else(|| search.path_to(&slide.solved()), |(goal, _)| search.path_to_patterns(&[goal]))
        })?;
        let rows = |&board: &Board| {
            slide
                .tiles(board)
                .chunks(slide.shape().1)
                .map(|row| row.iter().map(|&tile| tile.into()).collect())
                .collect()
        };
        Ok(path.map(|path| {
            solution(&self.0, path.states().iter().map(rows).collect(), path, move |slide, path, _| {
                Ok(scenes::slide(slide, source, Some(path)))
            })
        }))
    }

    fn census(&self, py: Python<'_>, max_depth: Option<Number>, limits: Limits) -> PyResult<Array<i64>> {
        census(py, &*self.0, self.0.solved(), max_depth, limits)
    }
}

/// A puzzle whose moves permute labelled pieces.
#[pyclass(frozen, module = "neobi._native")]
pub struct Permutation(Arc<puzzle::Permutation>);

#[pymethods]
impl Permutation {
    #[new]
    fn new(goal: Vec<String>, moves: Vec<(String, Vec<Vec<usize>>)>, inverses: bool) -> PyResult<Self> {
        let build = || {
            let bare = puzzle::Permutation::new(goal)?;
            let puzzle = moves.into_iter().try_fold(bare, |puzzle, (name, cycles)| puzzle.with_move(name, cycles))?;
            if inverses { puzzle.with_inverses() } else { Ok(puzzle) }
        };
        build().map(Arc::new).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn pancakes(count: usize) -> PyResult<Self> {
        puzzle::Permutation::pancakes(count).map(Arc::new).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn cube(quarter_turns: bool) -> Self {
        use puzzle::Permutation as Cube;
        Self(Arc::new(if quarter_turns { Cube::pocket_cube_in_quarter_turns() } else { Cube::pocket_cube() }))
    }

    /// The puzzle, and the reader's notes.
    #[staticmethod]
    fn read(path: PathBuf) -> PyResult<(Self, Vec<String>)> {
        let setup = open(&path, None).and_then(read::permutation).map_err(read_error)?;
        Ok((Self(setup.puzzle.into()), texts(&setup.notes)))
    }

    fn solve(
        &self,
        py: Python<'_>,
        source: &str,
        goal: Option<&str>,
        max_depth: Option<Number>,
        limits: Limits,
    ) -> PyResult<Option<Solution<Vec<&str>>>> {
        let puzzle = &*self.0;
        let (source, _) =
            read::arrangement(Input::from_bytes("source", source.as_bytes()), puzzle).map_err(read_error)?;
        let goal = goal.map(|goal| read::pattern(Input::from_bytes("goal", goal.as_bytes()), puzzle));
        let goal = goal.transpose().map_err(read_error)?;
        let path = limits.spend(py, |budget| {
            let search = within(Search::new(puzzle, [source]).budget(budget), max_depth);
            goal.map_or_else(|| search.path_to(&puzzle.solved()), |(goal, _)| search.path_to_patterns(&[goal]))
        })?;
        Ok(path.map(|path| {
            let states = path.states().iter().map(|state| puzzle.labels(state)).collect();
            solution(&self.0, states, path, |puzzle, path, _| {
                Ok(scenes::permutation(puzzle, &path.states()[0], Some(path)))
            })
        }))
    }

    fn census(&self, py: Python<'_>, max_depth: Option<Number>, limits: Limits) -> PyResult<Array<i64>> {
        census(py, &*self.0, self.0.solved(), max_depth, limits)
    }
}

/// A solution, and if it was asked for the number of shortest ones, in decimal.
type Counted = (Solution<i64>, Option<String>);

#[pyfunction]
pub fn numbers(
    py: Python<'_>,
    ends: (i64, i64),
    moves: Vec<String>,
    range: (i64, i64),
    count: bool,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<Option<Counted>> {
    fn solve<C: Distance + Measure>(
        numbers: &Arc<Numbers>,
        metric: Metric,
        search: Search<'_, Numbers, C>,
        goal: i64,
        count: bool,
    ) -> Result<Option<Counted>, neobi::Error> {
        let Some(path) = search.path_to(&goal)? else { return Ok(None) };
        let count = count.then(|| search.count_paths([goal])).transpose()?;
        let found = solution(numbers, path.states().to_vec(), path, move |numbers, path, budget| {
            scenes::numbers(
                numbers,
                &Ask::new([path.states()[0]]).metric(metric).budget(budget).path([goal], Some(path)),
            )
        });
        Ok(Some((found, count.map(|count| count.to_string()))))
    }
    let moves: Vec<NumberMove> =
        moves.iter().map(|text| text.parse()).collect::<Result<_, _>>().map_err(value_error)?;
    let numbers = Arc::new(Numbers::new(moves.iter().copied(), range.0..=range.1).map_err(value_error)?);
    limits.spend(py, |budget| {
        let search = Search::new(&*numbers, [ends.0]).budget(budget);
        if moves.iter().all(|step| step.cost() == 1) {
            solve(&numbers, Metric::Moves, within(search, max_depth), ends.1, count)
        } else {
            solve(&numbers, Metric::IntegerCosts, within(search.weighted::<u64>(), max_depth), ends.1, count)
        }
    })
}

/// The cells of the coins that are on the board.
type Coins = Vec<(usize, usize)>;

/// A solution, and the reader's notes.
#[pyfunction]
pub fn coins(
    py: Python<'_>,
    board: Vec<u8>,
    name: &str,
    max_depth: Option<Number>,
    limits: Limits,
) -> PyResult<(Option<Solution<Coins>>, Vec<String>)> {
    let setup = read::coins(Input::from_bytes(name, &board), None).map_err(read_error)?;
    let coins = Arc::new(setup.puzzle);
    let path = limits.spend(py, |budget| {
        within(Search::new(&*coins, [setup.start]).budget(budget), max_depth).path_to(&Placement::WON)
    })?;
    let found = path.map(|path| {
        solution(&coins, coins.cells_along(&path), path, |coins, path, _| {
            scenes::coins(coins, &path.states()[0], Some(path))
        })
    });
    Ok((found, texts(&setup.notes)))
}
