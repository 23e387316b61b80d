//! The order of a search, its layers, and its farthest states.

use neobi::{Budget, Error};
use neobi_words::say;

use crate::query::{Positions, with_search};
use crate::{Distance, Metric, Number, Query, Subject, Summary};

/// The states that are farthest from the sources.
pub struct Farthest {
    /// How far they are.
    pub distance: Distance,
    /// Their positions.
    pub states: Vec<u32>,
    /// How many states were reached in all.
    pub reached: u64,
}

/// How far something has spread.
pub struct Spread {
    /// How many states were new at step 0, 1, and so on.
    pub layers: Vec<u64>,
    /// The limit that was set.
    pub steps: Option<u64>,
    /// How many of those that were reached are walls, which a grid's rules can allow.
    pub walls: u64,
}

impl Query {
    /// The positions in the order in which a queue visits them.
    pub fn order(&self, budget: &Budget<'_>) -> Result<Vec<u32>, Error> {
        with_search!(self, budget, |space, search| Ok(space.positions(search.order()?)))
    }

    /// How many states lie at each distance.
    pub fn layers(&self, budget: &Budget<'_>) -> Result<Vec<u64>, Error> {
        if let Some(ruled) = self.ruled() {
            return Ok(ruled.layers(budget)?.0);
        }
        match self.mask_search::<u32>(Metric::Moves, budget) {
            Some(search) => search.layer_sizes(),
            None => with_search!(self, budget, |space, search| search.layer_sizes()),
        }
    }

    /// How far something has spread after so many `steps`, or by the time that it stops.
    pub fn spread(&self, steps: Option<u64>, budget: &Budget<'_>) -> Result<Spread, Error> {
        let query = self.clone().within(steps.map(Distance::Whole));
        let (layers, walls) = match query.ruled() {
            Some(ruled) => ruled.layers(budget)?,
            None => (query.layers(budget)?, 0),
        };
        Ok(Spread { layers, steps, walls })
    }

    /// The states that are farthest from the sources.
    pub fn farthest(&self, budget: &Budget<'_>) -> Result<Farthest, Error> {
        fn on<S: Positions, C: Number>(space: &S, found: neobi::Farthest<S::State, C>) -> Farthest {
            Farthest {
                distance: found.distance.distance(),
                reached: found.reached,
                states: space.positions(found.states),
            }
        }
        if let Some(ruled) = self.ruled() {
            return ruled.farthest(budget);
        }
        match (&self.subject, self.mask_search::<u32>(Metric::Moves, budget)) {
            (Subject::Grid(grid), Some(search)) => Ok(on(&*grid.grid, search.farthest()?)),
            _ => with_search!(self, budget, |space, search| Ok(on(space, search.farthest()?))),
        }
    }
}

impl Farthest {
    pub(super) fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        let [states, all] = [self.states.len() as u64, self.reached].map(|count| query.subject.counted(count));
        Summary::new(say!("answer-farthest", states, distance = self.distance.to_string(), all))
            .key("distance", self.distance)
            .metric(query.metric)
            .key("count", self.states.len())
            .key("farthest", query.subject.labels(&self.states))
            .key("reached", self.reached)
    }
}

impl Spread {
    pub(super) fn summary<'a>(&'a self, query: &Query) -> Summary<'a> {
        let reached: u64 = self.layers.iter().sum();
        let unreached = query.subject.state_count() as u64 + self.walls - reached;
        let allowed = query.max_depth.map_or(u64::MAX, |limit| limit.real().ceil() as u64);
        let steps = self.steps.map_or(self.layers.len().saturating_sub(1) as u64, |steps| steps.min(allowed));
        let line = say!("answer-spread", states = query.subject.counted(reached), steps, unreached);
        Summary::new(if self.walls > 0 { line.and(say!("rules-walls-reached", count = self.walls)) } else { line })
            .key("reached", reached)
            .key("unreached", unreached)
            .key("layers", &self.layers)
    }
}
