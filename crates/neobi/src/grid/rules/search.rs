//! The questions under rules, and which kernel answers each.

use super::break_tiles::BreakTiles;
use super::course::{Course, Scope};
use super::every_path::EveryPath;
use super::journey::Route;
use super::layers::LayerSearch;
use super::places::Places;
use super::state::{Length, Scale};
use super::tour::Tours;
use super::walk::{Flow, walk};
use super::{Journey, Landmark, RuleError, Rules};
use crate::grid::{Cell, Grid};
use crate::search::Invalid;
use crate::{Budget, Cost, Distances, Error, Farthest, Limit, PathCount, sys};

/// Tiles look at every goal after each step.
const MAX_TILE_GOALS: usize = 64;

/// A search of a [`Grid`] under [`Rules`], waiting for its question. It is used as a [`Search`](crate::Search) is.
///
/// A cell's distance is that of [`path_to`](Self::path_to): the least over all the ways of standing on it. So a wall that
/// can be broken has one, and with stops it is that of a path which has passed them all.
///
/// `C` is `u32`, `u64` or `f64`. A question takes about 16 bytes for each cell and facing, and 32 for each state that
/// it reaches. The states can double with each key and stop, so give such a search a [`budget`](Self::budget).
///
/// ```
/// use neobi::grid::{Action, Cell, Grid, RuleSearch, Rules, Shape};
///
/// let maze = Grid::from_bytes(Shape::new(1, 5)?, &[1, 0, 1, 0, 1])?;
/// let rules = Rules::new().breaks(1);
/// let search = RuleSearch::new(&maze, &rules, [Cell::new(0, 0)])?;
/// assert_eq!(search.path_to(&Cell::new(0, 2))?.expect("one wall is between").actions(), [(1, Action::Break)]);
/// assert_eq!(search.distances()?.get(&Cell::new(0, 4)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Any question can end with a spent [`Budget`], a source or goal that is a wall or off the grid, real costs where `C`
/// is an integer, or a distance that overflows.
#[derive(Debug)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct RuleSearch<'a, C = u32> {
    grid: &'a Grid,
    rules: &'a Rules,
    sources: Vec<Cell>,
    is_weighted: bool,
    max_depth: C,
    budget: Budget<'a>,
}

/// A type that distances under rules are given in.
trait RuleCost: Cost {
    fn length(self) -> Length;
    /// `UNREACHED` if it does not fit.
    fn of_length(length: Length) -> Self;
}

macro_rules! rule_costs {
    ($($cost:ty: $length:expr, $of_length:expr;)*) => {$(
        impl RuleCost for $cost {
            fn length(self) -> Length {
                $length(self)
            }

            #[inline]
            fn of_length(length: Length) -> Self {
                $of_length(length)
            }
        }
    )*};
}

rule_costs! {
    u32: u64::from, |length| u32::try_from(length).unwrap_or(u32::MAX);
    u64: std::convert::identity, std::convert::identity;
    f64: |real: f64| (real + 0.0).to_bits(), |length: Length| f64::from_bits(length.min(f64::INFINITY.to_bits()));
}

impl<'a> RuleSearch<'a> {
    /// A search that starts at all of `sources` together. Each move costs 1.
    ///
    /// # Errors
    /// If the rules have no meaning together or on this grid.
    pub fn new(grid: &'a Grid, rules: &'a Rules, sources: impl IntoIterator<Item = Cell>) -> Result<Self, RuleError> {
        rules.check(grid)?;
        let sources = sources.into_iter().collect();
        Ok(Self { grid, rules, sources, is_weighted: false, max_depth: u32::MAX, budget: Budget::new() })
    }

    /// Makes each move cost what the grid says, and gives distances as `u64` or `f64`.
    #[expect(private_bounds, reason = "it seals the types of distance")]
    pub fn weighted<C: RuleCost>(self) -> RuleSearch<'a, C> {
        let Self { grid, rules, sources, max_depth, budget, .. } = self;
        let max_depth = if max_depth == u32::MAX { C::UNREACHED } else { C::from_moves(max_depth) };
        let is_weighted = grid.has_costs() || grid.has_real_costs();
        RuleSearch { grid, rules, sources, is_weighted, max_depth, budget }
    }
}

#[expect(private_bounds, reason = "it seals the types of distance")]
impl<'a, C: RuleCost> RuleSearch<'a, C> {
    /// See [`Search::max_depth`](crate::Search::max_depth).
    pub fn max_depth(self, depth: C) -> Self {
        Self { max_depth: depth, ..self }
    }

    /// See [`Search::budget`](crate::Search::budget).
    pub fn budget(self, budget: &Budget<'a>) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// A shortest path to `goal`, or `None` if there is none.
    pub fn path_to(&self, goal: &Cell) -> Result<Option<Journey<C>>, Error> {
        self.path_to_any([*goal])
    }

    /// A shortest path to the nearest of `goals`.
    pub fn path_to_any(&self, goals: impl IntoIterator<Item = Cell>) -> Result<Option<Journey<C>>, Error> {
        let goals = Vec::from_iter(goals);
        let course = self.course(&goals)?;
        let Some(Route { steps, length }) = route(&course, &self.sources, &goals, &self.budget)? else {
            return Ok(None);
        };
        let distance = Some(C::of_length(length)).filter(|&distance| distance != C::UNREACHED);
        Ok(Some(Journey::new(&course, &steps, distance.ok_or(Error::Overflow { edge: None })?)))
    }

    /// A shortest path that passes every [stop](Rules::visit), and ends at the last of them. That is a path to any
    /// of the stops, so there is none without one.
    pub fn tour(&self) -> Result<Option<Journey<C>>, Error> {
        self.path_to_any(self.rules.cells_of(Landmark::Stop))
    }

    /// How many shortest paths lead to the nearest of `goals`. They are told apart by their cells, and under a turn cost
    /// by their facings too. It searches every state cell by cell, so it takes far longer than finding one.
    ///
    /// # Errors
    /// Also [`Error::ZeroCycle`].
    pub fn count_paths(&self, goals: impl IntoIterator<Item = Cell>) -> Result<PathCount, Error> {
        self.every_path(&Vec::from_iter(goals), |every| every.count(&self.budget))
    }

    /// The cells of each path that [`count_paths`](Self::count_paths) counts, listed lazily.
    pub fn shortest_paths(
        &self,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Box<dyn Iterator<Item = Vec<Cell>> + Send + Sync>, Error> {
        self.every_path(&Vec::from_iter(goals), |every| every.list(&self.budget))
    }

    /// The distance to every cell that can be reached.
    pub fn distances(&self) -> Result<Distances<Cell, C>, Error> {
        let (course, shape) = (self.course(&[])?, self.grid.shape());
        self.budget.limits().check_memory(course.bytes() + shape.cell_count() * size_of::<C>())?;
        let (mut values, mut overflows) = (sys::filled_vec(C::UNREACHED, shape.cell_count()), false);
        let mut record = |index: u32, length| {
            if values[index as usize] == C::UNREACHED {
                values[index as usize] = C::of_length(length);
                overflows |= values[index as usize] == C::UNREACHED;
            }
        };
        let tiles = BreakTiles::new(&course, &self.sources, &self.budget);
        if tiles.map_or(Ok(None), |tiles| tiles.reach(&self.budget, &mut record))?.is_none() {
            match LayerSearch::new(&course, &self.sources, &self.budget) {
                Some(layers) => layers.reach(&self.budget, record)?,
                None => reach(&course, &self.sources, &self.budget, &mut record)?,
            }
        }
        if overflows { Err(Error::Overflow { edge: None }) } else { Ok(Distances::dense(shape.layout(), values)) }
    }

    /// See [`Search::layer_sizes`](crate::Search::layer_sizes). It counts cells, and not states.
    pub fn layer_sizes(&self) -> Result<Vec<u64>, Error> {
        Ok(self.distances()?.layer_sizes_within(&self.budget)?)
    }

    /// The cells that are farthest from the sources, of those that can be reached.
    pub fn farthest(&self) -> Result<Farthest<Cell, C>, Error> {
        Ok(self.distances()?.farthest())
    }

    fn every_path<A>(&self, goals: &[Cell], ask: impl FnOnce(&EveryPath<'_>) -> Result<A, Error>) -> Result<A, Error> {
        let course = self.course(goals)?;
        let length = route(&course, &self.sources, goals, &self.budget)?.map(|route| route.length);
        let sources = if length.is_some() { &self.sources[..] } else { &[] };
        ask(&EveryPath { course: &course, sources, goals: &indices(&course, goals), length: length.unwrap_or(0) })
    }

    fn course(&self, goals: &[Cell]) -> Result<Course<'a>, Error> {
        let Self { grid, rules, is_weighted, max_depth, .. } = *self;
        if !(C::ZERO..=C::UNREACHED).contains(&max_depth) {
            return Err(Invalid::DepthLimit { depth: max_depth.to_string() }.into());
        } else if C::EXACT && is_weighted && grid.has_real_costs() {
            return Err(Invalid::RealCosts.into());
        } else if C::EXACT && rules.turn_cost.is_some_and(|cost| cost.fract() != 0.0) {
            return Err(Invalid::RealTurnCost.into());
        }
        grid.check_wrap()?;
        self.sources.iter().chain(goals).try_for_each(|&cell| grid.check_end(cell))?;
        let max_length = if max_depth == C::UNREACHED { Length::MAX } else { max_depth.with_slack().length() };
        Course::new(grid, rules, (Scale { is_real: !C::EXACT, is_weighted }, max_length), &self.budget)
    }
}

/// Ascending.
fn indices(course: &Course<'_>, cells: &[Cell]) -> Vec<u32> {
    let mut indices = Vec::from_iter(cells.iter().map(|&cell| course.index(cell)));
    indices.sort_unstable();
    indices
}

fn route(course: &Course<'_>, sources: &[Cell], goals: &[Cell], budget: &Budget<'_>) -> Result<Option<Route>, Error> {
    if goals.is_empty() {
        return Ok(None);
    } else if goals.len() <= MAX_TILE_GOALS
        && let Some(tiles) = BreakTiles::new(course, sources, budget)
        && let Some(found) = tiles.route(goals, budget)?
    {
        return Ok(found);
    } else if let Some(layers) = LayerSearch::new(course, sources, budget) {
        return layers.route(goals, budget);
    }
    let goals = indices(course, goals);
    if Places::suit(course, sources) {
        let places = Places::new(course, (sources, &goals), budget)?;
        let legs = Tours::new(&places, budget)?.best(places.goal(), course.rules.breaks)?;
        return legs.map(|legs| places.route(&legs, budget)).transpose();
    }
    let mut passed = 0;
    let found = walk(course, Scope::Whole, &course.start(sources, Scope::Whole), budget, &mut |state, length, _| {
        let is_goal = goals.binary_search(&state.index).is_ok();
        passed = length;
        if is_goal && state.held & course.stops == course.stops { Flow::Finish } else { Flow::Expand }
    });
    let at_least = |limit: Limit| limit.at_least(course.scale.real(passed) as u64).into();
    found.map_err(|error| if let Error::Stopped(stopped) = error { at_least(stopped.limit) } else { error })
}

/// Tells `record` of each cell that is reached after all the stops, nearest first. A cell may come again.
fn reach(
    course: &Course<'_>,
    sources: &[Cell],
    budget: &Budget<'_>,
    record: &mut dyn FnMut(u32, Length),
) -> Result<(), Error> {
    let (scope, seeds) = if Places::suit(course, sources) {
        // Every path ends with a leg from its last place, or from a source.
        let mut seeds = Tours::new(&Places::new(course, (sources, &[]), budget)?, budget)?.reach_every_node()?;
        seeds.extend(if course.stops == 0 { course.start(sources, Scope::Floor) } else { Vec::new() });
        (Scope::Floor, seeds)
    } else {
        (Scope::Whole, course.start(sources, Scope::Whole))
    };
    let found = walk(course, scope, &seeds, budget, &mut |state, length, _| {
        if scope == Scope::Floor || state.held & course.stops == course.stops {
            record(state.index, length);
        }
        Flow::Expand
    });
    found.map(drop)
}
