//! Questions that take a search from every vertex, or from many.
//!
//! | Distances | Kernel |
//! |---|---|
//! | Moves | [`wave`]: hundreds of searches at once, with a bit for each |
//! | Moves on roads, or costs with a hierarchy | [`Sweep`](super::hierarchy::Sweep): dozens, with a lane for each |
//! | Costs in a small world | [`rounds`]: as many, with a lane for each |
//! | Otherwise, and for a few sources | One search after another, on threads |
//!
//! Each source's result depends on no other source, and sums over sources are taken in their order or in fixed point.
//! So no answer depends on the number of threads.

mod betweenness;
mod brandes;
mod choice;
mod compact;
mod counter;
mod free_paths;
mod grouping;
mod lane_kernel;
mod measure;
mod path_counts;
mod rounds;
mod table;
mod tally;
mod wave;
mod word;

pub(super) use choice::{is_small_world, speedup};
pub(super) use measure::Measure;
pub(super) use table::{table_of_costs, table_of_moves};
pub(super) use tally::{Wanted, tallies};

use super::Graph;
use crate::{Budget, Error};

/// The distances between all pairs of a graph's vertices, waiting for a question about them.
///
/// Definitions are those of networkx with its default arguments, and answers are exact: nothing is sampled. An avoided
/// vertex is not counted among the vertices, and scores 0.
///
/// A question costs up to a search from every vertex, but hundreds of them run at once, on threads. Memory grows with
/// the graph and the threads, never with the pairs. A [prepared](Graph::prepare) graph saves some time.
///
/// ```
/// use neobi::graph::{AllPairs, Direction, Graph};
///
/// let star = Graph::from_edges(4, [(0, 1), (0, 2), (0, 3)], Direction::Undirected)?;
/// let all = AllPairs::new(&star);
/// assert_eq!(all.closeness()?, [1.0, 0.6, 0.6, 0.6]);
/// assert_eq!(all.betweenness()?, [1.0, 0.0, 0.0, 0.0]);
/// assert_eq!(all.separation()?.layers(), [6, 6]);
/// assert_eq!(all.of([3, 0]).harmonic()?, [2.0, 3.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Any question can end with [`Error::Stopped`], where the limit on states is for each search; with
/// [`Error::Overflow`]; or with [`Error::Invalid`] for a chosen vertex that is out of range or avoided.
#[derive(Clone, Debug)]
#[must_use = "it does nothing until it is asked a question"]
pub struct AllPairs<'a> {
    graph: &'a Graph,
    measure: Measure,
    budget: Budget<'a>,
    chosen: Option<Vec<u32>>,
}

/// Which of a vertex's paths make its score.
enum Side {
    Leaving,
    Entering,
}

/// How far apart the vertices of a graph are.
#[derive(Clone, Debug, PartialEq)]
pub struct Separation {
    pairs: u64,
    sum: f64,
    layers: Vec<u64>,
}

impl Separation {
    /// How many ordered pairs of distinct vertices a path joins.
    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// The mean distance of those pairs, if there are any.
    pub fn mean(&self) -> Option<f64> {
        (self.pairs > 0).then(|| self.sum / self.pairs as f64)
    }

    /// How many pairs are 1, 2, 3 and so on moves apart. It is empty if weights were added up.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }
}

impl<'a> AllPairs<'a> {
    /// Counts moves, without limits.
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, measure: Measure::Moves, budget: Budget::new(), chosen: None }
    }

    /// Adds up the weights, if the graph has any.
    pub fn weighted(self) -> Self {
        Self { measure: Measure::of_weights(self.graph), ..self }
    }

    /// Replaces all limits, the thread count and the progress report.
    pub fn budget(self, budget: &Budget<'a>) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Answers for these vertices only, in their order. That takes a search from each of them, except for betweenness,
    /// which needs all searches still. Separation is then of the pairs that start at them.
    pub fn of(self, vertices: impl IntoIterator<Item = u32>) -> Self {
        Self { chosen: Some(vertices.into_iter().collect()), ..self }
    }

    /// For each vertex, 1 over the mean distance *to* it from the other vertices that reach it, times their share of
    /// all other vertices. It is 0 if those distances add up to 0.
    pub fn closeness(&self) -> Result<Vec<f64>, Error> {
        let others = self.graph.present_count().saturating_sub(1) as f64;
        self.scores(Side::Entering, Wanted::Sum, &|tally| {
            let reached = f64::from(tally.others);
            if tally.sum > 0.0 { reached / tally.sum * (reached / others) } else { 0.0 }
        })
    }

    /// For each vertex, the sum of 1 over the distance *to* it from each other vertex. A distance of 0 adds nothing.
    pub fn harmonic(&self) -> Result<Vec<f64>, Error> {
        self.scores(Side::Entering, Wanted::Reciprocals, &|tally| tally.sum)
    }

    /// For each vertex, the greatest distance *from* it to a vertex that it reaches. One above 2⁵³ is rounded.
    pub fn eccentricities(&self) -> Result<Vec<f64>, Error> {
        self.scores(Side::Leaving, Wanted::Farthest, &|tally| self.measure.real(tally.farthest))
    }

    /// For each vertex, the share of the shortest paths between two other vertices that pass it, as a mean over all
    /// ordered pairs of other vertices. There may be any number of such paths.
    ///
    /// Paths are told apart by their vertices, and repeat none. Real sums tie only if they are equal, as in networkx.
    ///
    /// # Errors
    /// Also [`Error::ZeroCycle`] if edges of weight 0 form so many cycles that the paths along them cannot be listed.
    pub fn betweenness(&self) -> Result<Vec<f64>, Error> {
        self.check_chosen()?;
        let scores = betweenness::scores(self.graph, self.measure, &self.budget)?;
        let Some(chosen) = &self.chosen else { return Ok(scores) };
        Ok(chosen.iter().map(|&vertex| scores[vertex as usize]).collect())
    }

    /// How many pairs a path joins, and how far apart they are.
    pub fn separation(&self) -> Result<Separation, Error> {
        let found = tallies(self.graph, self.measure, &self.sources()?, Wanted::Layers, &self.budget)?;
        let pairs = found.each.iter().map(|tally| u64::from(tally.others)).sum();
        let sum: f64 = found.each.iter().map(|tally| tally.sum).sum();
        if sum.is_finite() { Ok(Separation { pairs, sum, layers: found.layers }) } else { Err(tally::OVERFLOW) }
    }

    fn check_chosen(&self) -> Result<(), Error> {
        self.chosen.iter().flatten().try_for_each(|&vertex| self.graph.check_end(vertex))
    }

    fn sources(&self) -> Result<Vec<u32>, Error> {
        self.check_chosen().map(|()| self.chosen.clone().unwrap_or_else(|| self.graph.present().collect()))
    }

    fn scores(&self, side: Side, wanted: Wanted, score: &dyn Fn(&tally::Tally) -> f64) -> Result<Vec<f64>, Error> {
        let sources = self.sources()?;
        let from = |view: &Graph| tallies(view, self.measure, &sources, wanted, &self.budget);
        let found = match side {
            Side::Leaving => from(self.graph)?,
            Side::Entering => from(&self.graph.reversed()).map_err(Error::with_edge_turned)?,
        };
        let scores = found.each.iter().map(score);
        if self.chosen.is_some() {
            return Ok(scores.collect());
        }
        let mut all = vec![0.0; self.graph.vertex_count()];
        sources.iter().zip(scores).for_each(|(&vertex, score)| all[vertex as usize] = score);
        Ok(all)
    }
}
