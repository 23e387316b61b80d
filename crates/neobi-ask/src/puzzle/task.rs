//! A puzzle with its sources and goals, and the search for its solution.

use std::sync::Arc;

use neobi::puzzle::{Arrangement, Board, Coins, Numbers, Pattern, Permutation, Placement, Slide};
use neobi::read::{Header, Input, Note, ReadError, puzzle as read};
use neobi::{Budget, Limit, Search};
use neobi_words::{Message, say};

use super::named::{describe_permutation, describe_slide};
use super::{Found, NumberTask, Puzzle, Solution, Solved, State};
use crate::{Distance, Error, Metric, Number, Topic, within};

/// The numbers have no end, so a search beyond the default range gives up after this many.
const MAX_STATES_BEYOND: u64 = 100_000;

/// A puzzle with at least one source. Of several goals the nearest wins, and with none the goal is the solved state.
#[allow(missing_docs, reason = "the names say it")]
pub enum Task {
    Slide { slide: Arc<Slide>, sources: Vec<Board>, goals: Vec<Pattern> },
    Permutation { puzzle: Arc<Permutation>, is_cube: bool, sources: Vec<Arrangement>, goals: Vec<Pattern> },
    Numbers(NumberTask),
    Coins { coins: Arc<Coins>, source: Placement },
}

/// Reads each input, and keeps the notes.
fn read_each<T>(
    inputs: Vec<Input<'_>>,
    notes: &mut Vec<Note>,
    read: impl Fn(Input<'_>) -> Result<(T, Vec<Note>), ReadError>,
) -> Result<Vec<T>, ReadError> {
    let read_one = |input| {
        let (state, new) = read(input)?;
        notes.extend(new);
        Ok(state)
    };
    inputs.into_iter().map(read_one).collect()
}

impl Task {
    /// Reads the sources and goals of `puzzle`. In a goal, `?` matches any piece.
    pub fn of(puzzle: &Puzzle, sources: Vec<Input<'_>>, goals: Vec<Input<'_>>) -> Result<(Self, Vec<Note>), Error> {
        if sources.is_empty() {
            return Err(say!("ask-no-source").into());
        }
        let mut notes = Vec::new();
        let task = match puzzle {
            Puzzle::Slide(slide) => Self::Slide {
                slide: Arc::clone(slide),
                sources: read_each(sources, &mut notes, |input| read::board(input, slide))?,
                goals: read_each(goals, &mut notes, |input| read::board_pattern(input, slide))?,
            },
            Puzzle::Cube(permutation) | Puzzle::Permutation(permutation) => Self::Permutation {
                puzzle: Arc::clone(permutation),
                is_cube: matches!(puzzle, Puzzle::Cube(_)),
                sources: read_each(sources, &mut notes, |input| read::arrangement(input, permutation))?,
                goals: read_each(goals, &mut notes, |input| read::pattern(input, permutation))?,
            },
        };
        Ok((task, notes))
    }

    /// Reads a sliding puzzle, whose shape is that of `board`. Pattern databases are kept in the folder `cache`.
    pub fn slide(
        board: Input<'_>,
        goals: Vec<Input<'_>>,
        cache: Option<&std::path::Path>,
    ) -> Result<(Self, Vec<Note>), Error> {
        let read::Setup { puzzle, start, mut notes, .. } = read::slide(board)?;
        let slide = Arc::new(cache.into_iter().fold(puzzle, Slide::cache_in));
        let goals = read_each(goals, &mut notes, |input| read::board_pattern(input, &slide))?;
        Ok((Self::Slide { slide, sources: vec![start], goals }, notes))
    }

    /// Reads a board of coins.
    pub fn coins(board: Input<'_>, header: Option<Header>) -> Result<(Self, Vec<Note>), Error> {
        let read::Setup { puzzle, start, notes, .. } = read::coins(board, header)?;
        Ok((Self::Coins { coins: puzzle.into(), source: start }, notes))
    }

    /// Its size, as in `3 x 3 sliding puzzle`.
    pub fn describe(&self) -> Message {
        match self {
            Self::Slide { slide, .. } => describe_slide(slide),
            Self::Permutation { puzzle, .. } => describe_permutation(puzzle),
            Self::Numbers(task) => {
                let [low, high] = task.ends_of_range();
                say!("puzzle-numbers", low, high, moves = task.numbers.moves().len())
            }
            Self::Coins { coins, source } => {
                say!(
                    "puzzle-coins",
                    rows = coins.shape().0,
                    columns = coins.shape().1,
                    coins = coins.cells(source).len()
                )
            }
        }
    }

    /// Finds a shortest solution.
    pub fn solve(&self, max_depth: Option<Distance>, budget: &Budget<'_>) -> Result<Solution, neobi::Error> {
        let (found, solved, why_not) = match self {
            Self::Slide { slide, sources, goals } => {
                let search = within(Search::new(&**slide, sources.iter().copied()).budget(budget), max_depth);
                let path =
                    if goals.is_empty() { search.path_to(&slide.solved()) } else { search.path_to_patterns(goals) }?;
                let rows =
                    |&board| State::Tiles(slide.tiles(board).chunks(slide.shape().1).map(<[u8]>::to_vec).collect());
                let found = path.as_ref().map(|path| Found::new(&**slide, path, path.states().iter().map(rows)));
                let is_line = matches!(slide.shape(), (1, _) | (_, 1));
                let why_not = if is_line { say!("puzzle-single-line") } else { say!("puzzle-parity") };
                (found, Solved::Slide(Arc::clone(slide), sources[0], path), Some(why_not))
            }
            Self::Permutation { puzzle, is_cube, sources, goals } => {
                let search = within(Search::new(&**puzzle, sources.iter().cloned()).budget(budget), max_depth);
                let path =
                    if goals.is_empty() { search.path_to(&puzzle.solved()) } else { search.path_to_patterns(goals) }?;
                let labels = |state| State::Labels(puzzle.labels(state).into_iter().map(str::to_owned).collect());
                let found = path.as_ref().map(|path| Found::new(&**puzzle, path, path.states().iter().map(labels)));
                let solved = Solved::Permutation(Arc::clone(puzzle), sources[0].clone(), path);
                (found, solved, is_cube.then(|| say!("puzzle-fixed-corner")))
            }
            Self::Numbers(task) => return task.solve(max_depth, budget),
            Self::Coins { coins, source } => {
                let path = within(Search::new(&**coins, [source.clone()]).budget(budget), max_depth)
                    .path_to(&Placement::WON)?;
                let cells = |path| coins.cells_along(path).into_iter().map(State::Cells);
                let found = path.as_ref().map(|path| Found::new(&**coins, path, cells(path)));
                (found, Solved::Coins(Arc::clone(coins), source.clone(), path), None)
            }
        };
        Ok(Solution { found, count: None, metric: Metric::Moves, max_depth, solved, why_not, doubt: None })
    }

    /// Says which part of the task a search's error is about.
    pub fn explain(&self, error: neobi::Error) -> Error {
        match (self, &error) {
            (Self::Numbers(_), neobi::Error::Invalid(_)) => Error::Refused(Topic::Range, error.sentence().into()),
            (Self::Numbers(_), neobi::Error::ZeroCycle) => Error::Refused(Topic::Count, error.sentence().into()),
            _ => error.into(),
        }
    }
}

impl NumberTask {
    /// Finds a shortest solution.
    pub fn solve(&self, max_depth: Option<Distance>, budget: &Budget<'_>) -> Result<Solution, neobi::Error> {
        let (found, count) = self.shortest(max_depth, budget)?;
        let [low, high] = self.ends_of_range();
        let (solved, why_not) = (Solved::Numbers(self.clone()), Some(say!("puzzle-only-range", low, high)));
        let solution = Solution { found, count, metric: self.metric, max_depth, solved, why_not, doubt: None };
        match self.has_default_range.then(|| self.answer_beyond_range(&solution, budget)) {
            Some(Ok(doubt)) => Ok(Solution { doubt, ..solution }),
            Some(Err(neobi::Error::Stopped(stopped))) if stopped.limit != Limit::States => Err(stopped.into()),
            _ => Ok(solution),
        }
    }

    /// Says how the answer differs from `solution` if every number may be visited.
    fn answer_beyond_range(&self, solution: &Solution, budget: &Budget<'_>) -> Result<Option<Message>, neobi::Error> {
        let all = Numbers::new(self.numbers.moves().iter().copied(), i64::MIN..=i64::MAX).expect("the moves are valid");
        let wide = Self::new(all, self.sources.clone(), self.goals.clone());
        let distance = solution.found.as_ref().map(|found| found.distance);
        let (limit, budget) =
            (distance.map(Distance::Whole).or(solution.max_depth), budget.clone().max_states(MAX_STATES_BEYOND));
        let Some(found) = wide.shortest(limit, &budget)?.0 else { return Ok(None) };
        let [low, high] = self.ends_of_range();
        if Some(found.distance) != distance {
            let numbers = found.states.iter().filter_map(|state| match *state {
                State::Number(number) if !self.numbers.range().contains(&number) => Some(number),
                _ => None,
            });
            let farthest = numbers.max_by_key(|number| number.unsigned_abs());
            return Ok(farthest.map(|number| say!("puzzle-better-beyond", number = number.to_string(), low, high)));
        }
        let has_more = self.count && Self { count: true, ..wide }.shortest(limit, &budget)?.1 != solution.count;
        Ok(has_more.then(|| say!("puzzle-more-beyond", low, high)))
    }

    fn shortest(
        &self,
        max_depth: Option<Distance>,
        budget: &Budget<'_>,
    ) -> Result<(Option<Found>, Option<String>), neobi::Error> {
        match self.metric {
            Metric::Moves => self.find(&within(self.search(budget), max_depth)),
            _ => self.find(&within(self.search(budget).weighted::<u64>(), max_depth)),
        }
    }

    fn find<C: Number>(
        &self,
        search: &Search<'_, Numbers, C>,
    ) -> Result<(Option<Found>, Option<String>), neobi::Error> {
        let Some(path) = search.path_to_any(self.goals.iter().copied())? else {
            return Ok((None, self.count.then(|| "0".to_owned())));
        };
        let count = self.count.then(|| search.count_paths(self.goals.iter().copied())).transpose()?;
        let found = Found::new(&self.numbers, &path, path.states().iter().copied().map(State::Number));
        Ok((Some(found), count.map(|count| count.to_string())))
    }
}
