//! Preparing a graph for many routes.

use super::{Hierarchy, contract};
use crate::graph::Graph;
use crate::{Budget, Error, Limit, Search};

/// Preparing takes as long, for each arc and vertex, as a search takes to reach this many vertices with weights.
const WEIGHTED_STATES_PER_ARC: u64 = 30;
/// The same for a search that counts moves.
const STATES_PER_ARC: u64 = 200;
/// A prepared route takes about as long as a search that reaches this many vertices.
const STATES_PER_ROUTE: u64 = 256;
/// Routes that are tried, to learn how far a search goes.
const TRIALS: u32 = 8;

impl Graph {
    /// Builds a routing index, a contraction hierarchy, which [`path_to`](Search::path_to) and
    /// [`path_to_any`](Search::path_to_any) then use by themselves. A route across a city's roads takes microseconds.
    ///
    /// The index is for the graph's own metric: a [`weighted`](Search::weighted) search if the graph has weights, and
    /// any search if it has none. Clones share it, as do [`reversed`](Self::reversed) and [`sorted`](Self::sorted)
    /// views. A view that closes vertices or edges starts without one, and can be prepared in its turn. Distances stay
    /// the same but for the rounding of a real sum, and of several equal paths another may be given. The index does not
    /// depend on the number of threads.
    ///
    /// It gives `false` if it gave up, which it does early on a graph whose index would be huge, such as a social
    /// network. Searches then go from both ends as before. Either outcome is kept, so a second call costs nothing.
    ///
    /// ```
    /// use neobi::graph::{Direction, Graph};
    /// use neobi::{Budget, Search};
    ///
    /// let roads = Graph::from_weighted_edges(4, [(0, 1, 7), (0, 2, 1), (2, 1, 2), (1, 3, 4)], Direction::Directed)?;
    /// assert!(roads.prepare(&Budget::new())?);
    /// let route = Search::new(&roads, [0]).weighted::<u64>().path_to(&3)?.expect("3 can be reached");
    /// assert_eq!((route.distance(), route.states()), (7, &[0, 2, 1, 3][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Stopped`], after which it can be called again. Each vertex counts as one state.
    pub fn prepare(&self, budget: &Budget<'_>) -> Result<bool, Error> {
        if self.preparation().get().is_none() {
            let unreversed = if self.is_reversed() { self.reversed() } else { self.clone() };
            let hierarchy = contract::build(&unreversed, budget)?;
            // Another thread may have finished first, with the same result.
            self.preparation().get_or_init(|| hierarchy);
        }
        Ok(self.is_prepared())
    }

    /// Whether it has a routing index, from [`prepare`](Self::prepare) or from a stored file.
    pub fn is_prepared(&self) -> bool {
        self.hierarchy().is_some()
    }

    /// Calls [`prepare`](Self::prepare) if `pairs` routes between random vertices would repay it, and says whether the
    /// graph is now prepared. It decides by counting the states of a few short searches, so it decides alike every
    /// time.
    ///
    /// # Errors
    /// [`Error::Stopped`] if time ran out or it was cancelled. Too little memory or too few states give `false`.
    pub fn prepare_for(&self, pairs: usize, budget: &Budget<'_>) -> Result<bool, Error> {
        if self.preparation().get().is_some() {
            return Ok(self.is_prepared());
        }
        match self.repays(pairs as u64, budget).and_then(|repays| Ok(repays && self.prepare(budget)?)) {
            Err(Error::Stopped(stopped)) if matches!(stopped.limit, Limit::Memory | Limit::States) => Ok(false),
            outcome => outcome,
        }
    }

    /// Whether most searches reach more vertices than their share of the work of preparing.
    fn repays(&self, pairs: u64, budget: &Budget<'_>) -> Result<bool, Error> {
        let (vertices, is_weighted) = (self.vertex_count() as u64, self.weight_kind().is_some());
        let size = vertices + self.out_rows().targets.len() as u64;
        let work = size * if is_weighted { WEIGHTED_STATES_PER_ARC } else { STATES_PER_ARC };
        let share = work / pairs.max(1) + STATES_PER_ROUTE;
        if share >= vertices {
            return Ok(false);
        }
        budget.limits().check_states(vertices)?;
        let pick = |draw| ((u64::from(contract::scramble(draw)) * vertices) >> 32) as u32;
        let mut long_searches = 0;
        for trial in 1..=TRIALS {
            let (search, goal) = (Search::new(self, [pick(2 * trial)]), pick(2 * trial + 1));
            let search = search.budget(budget).max_states(share);
            let outcome = if is_weighted {
                search.weighted::<f64>().path_to(&goal).map(drop)
            } else {
                search.path_to(&goal).map(drop)
            };
            match outcome {
                Err(Error::Stopped(stopped)) if stopped.limit == Limit::States => long_searches += 1,
                Err(Error::Stopped(stopped)) => return Err(stopped.into()),
                // An end may be avoided, or a sum may overflow.
                Ok(()) | Err(_) => {}
            }
        }
        Ok(2 * long_searches >= TRIALS)
    }

    pub(crate) fn hierarchy(&self) -> Option<&Hierarchy> {
        self.preparation().get()?.as_ref()
    }
}
