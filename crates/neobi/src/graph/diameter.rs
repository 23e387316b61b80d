//! The exact diameter, by bounding eccentricities instead of searching from every vertex.
//!
//! A vertex's *eccentricity* is the greatest distance from it to a vertex that it reaches. If `v` and `w` reach each
//! other, that of `v` is at most `d(v, w)` plus that of `w`, so one search to and from `w` bounds its whole strong
//! component. Searches alternate between a vertex that looks central, which lowers many bounds, and the one with the
//! highest bound (Takes and Kosters, "Determining the diameter of small world networks", 2011). Components are taken
//! last first, so a vertex is also bounded through its successors (Akiba, Iwata and Kawata, "An exact algorithm for
//! diameters of large real directed graphs", 2015). In an undirected graph, two vertices within half the best distance
//! of one centre cannot beat it (Crescenzi, Grossi, Habib, Lanzi and Marino, "On computing the diameter of real-world
//! undirected graphs", 2013).
//!
//! Where bounds rule out little, the candidates that are left are searched from [all at once](super::all_pairs), as
//! soon as that costs no more than the searches so far.
//!
//! Invariant: a pair farther apart than the best so far starts at a vertex that is still a candidate, or in an
//! undirected graph has an end that is one. The answer is final when no candidate is left.

use std::cmp::Reverse;

use super::all_pairs::{self, Measure, Wanted};
use super::csr::Graph;
use super::strong_components;
use crate::search::{Method, Task};
use crate::{Budget, Cost, Distances, Error, Progress, Search, Weighted};

/// Searching from many sources at once begins with about as much work as this many single searches.
const MIN_SEARCHES: usize = 16;

/// The greatest distance in a graph, and two vertices that are that far apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diameter<C = u32> {
    distance: C,
    ends: (u32, u32),
}

impl<C: Cost> Diameter<C> {
    /// The distance.
    pub fn distance(&self) -> C {
        self.distance
    }

    /// A source and a goal at that distance. They are one vertex if it is 0.
    pub fn ends(&self) -> (u32, u32) {
        self.ends
    }
}

impl Graph {
    /// The greatest number of moves on a shortest path, exactly. `None` if there is no vertex, or all are avoided.
    ///
    /// Only pairs that a path joins count. So a disconnected graph has the greatest diameter of its components, and in
    /// a directed graph the path follows the arcs from the first end to the second.
    ///
    /// Real networks take a few searches to some hundreds. Where nearly all vertices are equally eccentric, as in a
    /// ring or an evenly random graph, it can take one for each, and many of those then run at once. The budget's time
    /// covers them all, and its states each one.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(6, [(0, 1), (1, 2), (1, 3), (3, 4)], Direction::Directed)?;
    /// let diameter = graph.diameter(&Budget::new())?.expect("there are vertices");
    /// assert_eq!((diameter.distance(), diameter.ends()), (3, (0, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Stopped`], whose `lower_bound` is the greatest distance found until then.
    pub fn diameter(&self, budget: &Budget<'_>) -> Result<Option<Diameter>, Error> {
        Bounds::run(
            self,
            budget,
            Metric {
                measure: Measure::Moves,
                distances: |graph, source, budget| Search::new(graph, [source]).budget(budget).distances(),
                moves: |graph, vertex, emit| graph.neighbours(vertex).for_each(|next| emit(next, 1)),
            },
        )
    }

    /// As [`diameter`](Self::diameter), with distances that sum the weights. A real one is exact but for rounding.
    ///
    /// # Errors
    /// Also [`Error::Overflow`], and [`Error::Invalid`] if `C` is `u64` and the weights are real.
    pub fn weighted_diameter<C: Cost>(&self, budget: &Budget<'_>) -> Result<Option<Diameter<C>>, Error>
    where
        Self: Weighted<C, State = u32, Error = std::convert::Infallible>,
    {
        // A search without sources still refuses the wrong type of distance.
        Search::new(self, []).weighted::<C>().check(&[])?;
        Bounds::run(
            self,
            budget,
            Metric {
                measure: Measure::of_weights(self),
                distances: |graph, source, budget| Search::new(graph, [source]).budget(budget).weighted().distances(),
                moves: |graph, vertex, emit| {
                    let Ok(()) = graph.weighted_successors(&vertex, emit);
                },
            },
        )
    }
}

type SearchFrom<C> = fn(&Graph, u32, &Budget<'_>) -> Result<Distances<u32, C>, Error>;
type MovesFrom<C> = fn(&Graph, u32, &mut dyn FnMut(u32, C));

/// How distances are measured.
struct Metric<C> {
    measure: Measure,
    distances: SearchFrom<C>,
    moves: MovesFrom<C>,
}

struct Bounds<'a, C> {
    graph: &'a Graph,
    metric: Metric<C>,
    budget: &'a Budget<'a>,
    /// For the single searches, which report no progress of their own.
    quiet_budget: Budget<'a>,
    /// Each vertex's strong component.
    labels: Vec<u32>,
    /// At least each vertex's eccentricity.
    upper: Vec<C>,
    /// Each vertex's greatest distance to a source so far: low for the central ones, and `UNREACHED` for a source.
    remoteness: Vec<C>,
    best: Diameter<C>,
    /// Vertices in finished components.
    finished: usize,
    /// Vertices that the searches have reached, all added up.
    reached: u64,
    /// Found once it matters.
    is_small_world_in_moves: Option<bool>,
}

impl<'a, C: Cost> Bounds<'a, C> {
    fn run(graph: &'a Graph, budget: &'a Budget<'a>, metric: Metric<C>) -> Result<Option<Diameter<C>>, Error> {
        let vertices = graph.vertex_count();
        let Some(first) = graph.present().next() else { return Ok(None) };
        budget.limits().check_memory(Self::bytes(vertices))?;
        let quiet_budget = budget.clone().on_progress(|_| ()).on_kernel(|_| ());
        budget.announce(Method::EccentricityBounds);
        let quiet_budget = quiet_budget.memory_limit(budget.limits().max_memory() - Self::bytes(vertices));
        let labels = if graph.is_directed() {
            strong_components::labels(graph, budget.limits())?
        } else {
            graph.components(&quiet_budget)?.into_labels()
        };
        let mut bounds = Self {
            graph,
            metric,
            budget,
            quiet_budget,
            labels,
            upper: vec![C::UNREACHED; vertices],
            remoteness: vec![C::ZERO; vertices],
            best: Diameter { distance: C::ZERO, ends: (first, first) },
            finished: 0,
            reached: 0,
            is_small_world_in_moves: None,
        };
        match bounds.bound_all() {
            Err(Error::Stopped(stopped)) => {
                let found = bounds.best.distance.whole_steps().saturating_sub(u64::from(!C::EXACT));
                Err(stopped.limit.at_least(found).into())
            }
            outcome => outcome.map(|()| Some(bounds.best)),
        }
    }

    /// Labels, two lists of vertices, both bounds, and the distances to a centre and to the latest source.
    fn bytes(vertices: usize) -> usize {
        vertices * (3 * size_of::<u32>() + 4 * size_of::<C>())
    }

    fn bound_all(&mut self) -> Result<(), Error> {
        let mut vertices: Vec<u32> = self.graph.present().collect();
        vertices.sort_by_key(|&vertex| self.labels[vertex as usize]);
        if self.graph.is_directed() {
            self.guess(&vertices)?;
        }
        let mut rest = vertices.as_slice();
        while let Some(&first) = rest.first() {
            let size =
                rest.iter().take_while(|&&vertex| self.labels[vertex as usize] == self.labels[first as usize]).count();
            let members = rest.split_off(..size).expect("they were counted");
            if let Some(mut candidates) = self.bound_component(members, rest.len())? {
                candidates.extend(rest);
                return self.search_from_all(&candidates);
            }
            self.finished += size;
        }
        Ok(())
    }

    /// Searches from the start of a long chain of components. Otherwise each component, taken last first, would beat
    /// the one before and need a search of its own.
    fn guess(&mut self, by_label: &[u32]) -> Result<(), Error> {
        self.upper.fill(C::ZERO);
        by_label.iter().for_each(|&vertex| self.bound_by_successors(vertex));
        let head = by_label.iter().copied().max_by_key(|&vertex| self.upper[vertex as usize].sort_key());
        self.upper.fill(C::UNREACHED);
        self.search_from(head.expect("there is a vertex"), &[]).map(drop)
    }

    /// Gives the candidates that are left, if they and the `later` vertices are better searched from all at once.
    fn bound_component(&mut self, members: &[u32], later: usize) -> Result<Option<Vec<u32>>, Error> {
        let rows = self.graph.out_rows();
        if let &[only] = members {
            self.bound_by_successors(only);
        }
        let mut candidates = members.to_vec();
        // The source of least eccentricity so far, and the distances from it.
        let mut centre: Option<(C, Distances<u32, C>)> = None;
        for turn in 0_usize.. {
            candidates.retain(|&vertex| self.could_beat_best(self.upper[vertex as usize]));
            // What one centre rules out is not ruled out for the next, so these stay among the candidates.
            let outer = candidates.iter().filter(|vertex| {
                let from_centre = centre.as_ref().and_then(|(_, distances)| distances.get(vertex));
                from_centre.is_none_or(|distance| self.could_beat_best(distance.plus(distance)))
            });
            let by_degree = |vertex: u32| (rows.degree(vertex), Reverse(vertex));
            let highest =
                outer.clone().max_by_key(|&&vertex| (self.upper[vertex as usize].sort_key(), by_degree(vertex)));
            let Some(&highest) = highest else { break };
            let outer: Vec<u32> = outer.copied().collect();
            if self.is_better_at_once(outer.len() + later)? {
                return Ok(Some(outer));
            }
            let done = (self.finished + members.len() - outer.len()) as u64;
            let progress = Progress::new(self.best.distance.whole_steps(), done, Self::bytes(self.labels.len()));
            self.budget.report(Progress {
                total: Some(self.labels.len() as u64),
                ..progress.during(Task::BoundingEccentricities)
            });

            let central = || {
                let untried = members.iter().filter(|&&vertex| self.remoteness[vertex as usize] != C::UNREACHED);
                untried
                    .max_by_key(|&&vertex| (Reverse(self.remoteness[vertex as usize].sort_key()), by_degree(vertex)))
                    .copied()
            };
            let source = if turn % 2 == 1 && turn > 1 { central().unwrap_or(highest) } else { highest };
            let (eccentricity, distances) = self.search_from(source, members)?;
            self.remoteness[source as usize] = C::UNREACHED;
            if !self.graph.is_directed() && centre.as_ref().is_none_or(|&(least, _)| eccentricity < least) {
                centre = Some((eccentricity, distances));
            }
        }
        Ok(None)
    }

    /// Whether so many sources together should take no longer than the searches so far. Short searches count for
    /// little.
    fn is_better_at_once(&mut self, sources: usize) -> Result<bool, Error> {
        let whole_searches = (self.reached / self.labels.len() as u64) as usize;
        if whole_searches < MIN_SEARCHES {
            return Ok(false);
        }
        let is_small_world = match self.is_small_world_in_moves {
            Some(is) => is,
            None => self.metric.measure == Measure::Moves && all_pairs::is_small_world(self.graph, &self.quiet_budget)?,
        };
        self.is_small_world_in_moves = Some(is_small_world);
        Ok(whole_searches * all_pairs::speedup(self.graph, is_small_world, sources) >= sources)
    }

    fn search_from_all(&mut self, sources: &[u32]) -> Result<(), Error> {
        let budget = self.budget.clone().memory_limit(self.quiet_budget.max_memory());
        let found = all_pairs::tallies(self.graph, self.metric.measure, sources, Wanted::Farthest, &budget)?;
        let (&source, _) =
            sources.iter().zip(found.each).max_by_key(|(_, tally)| tally.farthest).expect("there is one");
        self.search_from(source, &[]).map(drop)
    }

    /// An overflowed bound proves nothing, so it never rules a vertex out.
    fn could_beat_best(&self, bound: C) -> bool {
        bound == C::UNREACHED || bound > self.best.distance.with_slack()
    }

    /// Whatever `vertex` reaches, it reaches through one of the components of its successors, and may enter that by
    /// whichever arc gives the lowest bound.
    fn bound_by_successors(&mut self, vertex: u32) {
        let mut ways = Vec::new();
        (self.metric.moves)(self.graph, vertex, &mut |next, cost| {
            if next != vertex {
                ways.push((self.labels[next as usize], cost.plus(self.upper[next as usize])));
            }
        });
        ways.sort_unstable_by_key(|&(label, bound)| (label, bound.sort_key()));
        ways.dedup_by_key(|&mut (label, _)| label);
        let (bound, upper) = (ways.into_iter().map(|(_, bound)| bound), &mut self.upper[vertex as usize]);
        *upper = bound.max_by_key(|bound| bound.sort_key()).unwrap_or(C::ZERO);
    }

    /// Finds the eccentricity of `source`, and tightens the bounds of its component.
    fn search_from(&mut self, source: u32, members: &[u32]) -> Result<(C, Distances<u32, C>), Error> {
        let forward = (self.metric.distances)(self.graph, source, &self.quiet_budget)?;
        self.reached += forward.reached();
        let farthest = forward.iter().max_by_key(|&(_, distance)| distance.sort_key());
        let (goal, eccentricity) = farthest.expect("a search reaches its source");
        if eccentricity > self.best.distance {
            self.best = Diameter { distance: eccentricity, ends: (source, goal) };
        }
        let needs_backward = self.graph.is_directed() && members.len() > 1;
        let backward =
            needs_backward.then(|| (self.metric.distances)(&self.graph.reversed(), source, &self.quiet_budget));
        let backward = backward.transpose().map_err(Error::with_edge_turned)?;
        for &vertex in members {
            let distance = backward.as_ref().unwrap_or(&forward).get(&vertex).expect("members reach each other");
            let (upper, remoteness) = (&mut self.upper[vertex as usize], &mut self.remoteness[vertex as usize]);
            if distance.plus(eccentricity) < *upper {
                *upper = distance.plus(eccentricity);
            }
            if distance > *remoteness {
                *remoteness = distance;
            }
        }
        Ok((eccentricity, forward))
    }
}
