//! The k shortest paths that repeat no vertex (Yen, "Finding the k shortest loopless paths in a network", 1971).
//!
//! The paths found so far form a tree of [`Prefix`]es. Each prefix stands for the paths that follow it and then leave
//! the tree. These sets do not overlap, so a new path changes only those of its own new prefixes and of the one that it
//! left (Lawler 1972). A set waits with a lower bound, and gets its [`SpurSearch`] only once that is the least of all.
//!
//! Invariant: every path that has not been listed is in the set of one candidate, whose key is at most its length.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::csr::Graph;
use super::rows::Rows;
use super::spur_search::{self, Spur, SpurSearch};
use crate::search::{Engine, Method, Query};
use crate::{Cost, Error, Path, Progress, Search};

/// Arcs that a set's first search may read even after another set has become more promising.
const FIRST_ALLOWANCE: usize = 256;

impl<C: Cost> Search<'_, Graph, C> {
    /// The `k` shortest paths to `goals` that repeat no vertex, ascending, or all of them if there are fewer.
    ///
    /// Paths are told apart by their vertices. Each holds just one source and one goal, at its ends, and none is longer
    /// than [`max_depth`](Self::max_depth). The same question gives the same list at any thread count.
    ///
    /// It costs one search from the goals, and then on most graphs about the length of each path.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let roads = Graph::from_weighted_edges(3, [(0, 1, 7), (0, 2, 1), (2, 1, 2)], Direction::Undirected)?;
    /// let paths = Search::new(&roads, [0]).weighted::<u64>().alternatives([1], 5)?;
    /// let listed: Vec<_> = paths.iter().map(|path| (path.distance(), path.states())).collect();
    /// assert_eq!(listed, [(3, &[0, 2, 1][..]), (7, &[0, 1])]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for any question. [`Error::Overflow`] also if the distance from any vertex to the goals does not fit.
    pub fn alternatives(&self, goals: impl IntoIterator<Item = u32>, k: usize) -> Result<Vec<Path<u32, C>>, Error> {
        let goals: Vec<_> = goals.into_iter().collect();
        self.check(&goals)?;
        if k == 0 {
            return Ok(Vec::new());
        }
        Ok(self.ask(|engine, query| engine.alternatives(query, &goals, k))?.expect("a graph's kernels answer it"))
    }
}

/// The start of a path that was found: a vertex, after the prefix `before`. Others are named by their places.
#[derive(Clone, Copy)]
struct Prefix<C> {
    vertex: u32,
    length: C,
    before: Option<usize>,
    /// The latest prefix that is one vertex longer than this one.
    longer: Option<usize>,
    /// The previous prefix with the same `before`.
    sibling: Option<usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<K> {
    key: K,
    knowledge: Knowledge,
    prefix: usize,
}

/// What is known of the shortest path of a set. At equal keys, a known path comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Knowledge {
    /// Its vertices after the prefix.
    Path(Vec<u32>),
    /// Only the key, so a search that is given this allowance is due.
    Bound(usize),
}

struct Alternatives<'a, C: Cost, F> {
    spurs: SpurSearch<'a, C, F>,
    prefixes: Vec<Prefix<C>>,
    candidates: BinaryHeap<Reverse<Candidate<C::SortKey>>>,
    paths: Vec<Path<u32, C>>,
    /// The vertices that `paths` and `candidates` hold.
    listed: usize,
}

pub(super) fn list<C: Cost>(
    graph: &Graph,
    query: &Query<'_, u32, C>,
    goals: &[u32],
    k: usize,
    cost: impl Fn(&Rows, usize) -> C,
) -> Result<Vec<Path<u32, C>>, Error>
where
    Graph: Engine<u32, C>,
{
    query.budget.limits().check_memory(spur_search::fixed_bytes::<C>(graph.vertex_count()))?;
    let remaining = match graph.reversed().distances(&Query { sources: goals, ..*query }) {
        Ok(distances) => distances.expect("a graph's kernels answer it").into_vec(),
        // Layers and arcs as seen from the goals would mislead the caller.
        Err(Error::Stopped(stopped)) => return Err(stopped.limit.into()),
        Err(error) => return Err(error.with_edge_turned()),
    };
    query.budget.announce(Method::Yen);
    let spurs = SpurSearch::new(graph, query, goals, remaining, cost);
    let mut search =
        Alternatives { spurs, prefixes: Vec::new(), candidates: BinaryHeap::new(), paths: Vec::new(), listed: 0 };
    let mut sources = query.sources.to_vec();
    sources.retain(|&source| search.spurs.block(source));
    sources.into_iter().for_each(|source| search.start_at(source));

    while search.paths.len() < k {
        let Some(Reverse(candidate)) = search.candidates.pop() else {
            search.spurs.check_overflow()?;
            break;
        };
        let depth = search.paths.last().map_or(0, |path| path.distance().whole_steps());
        let progress = Progress::new(depth, search.prefixes.len() as u64, search.bytes());
        search.spurs.check(progress)?;
        search.take(candidate, progress)?;
    }
    // Real keys are rounded otherwise than the sums along the paths.
    search.paths.sort_by_key(|path| path.distance().sort_key());
    Ok(search.paths)
}

impl<C: Cost, F: Fn(&Rows, usize) -> C> Alternatives<'_, C, F> {
    fn start_at(&mut self, source: u32) {
        let prefix = self.prefixes.len();
        self.prefixes.push(Prefix { vertex: source, length: C::ZERO, before: None, longer: None, sibling: None });
        if self.spurs.is_goal(source) {
            self.push(prefix, C::ZERO, Knowledge::Path(Vec::new()));
        } else {
            self.push_bound(prefix);
        }
    }

    fn take(&mut self, candidate: Candidate<C::SortKey>, progress: Progress) -> Result<(), Error> {
        let Candidate { prefix, knowledge, .. } = candidate;
        let backwards = std::iter::successors(Some(prefix), |&at| self.prefixes[at].before);
        let mut vertices: Vec<_> = backwards.map(|at| self.prefixes[at].vertex).collect();
        vertices.reverse();
        vertices[1..].iter().for_each(|&vertex| _ = self.spurs.block(vertex));
        match knowledge {
            Knowledge::Path(rest) => {
                let length = self.grow(prefix, &rest);
                self.listed += vertices.len();
                vertices.extend(rest);
                self.spurs.unblock(&vertices[1..]);
                self.paths.push(Path::new(vertices, length));
            }
            Knowledge::Bound(allowance) => {
                let (Prefix { vertex, length, .. }, taken) = (self.prefixes[prefix], self.taken(prefix));
                let rival = self.candidates.peek().map(|next| next.0.key);
                match self.spurs.search(vertex, length, &taken, rival.map(|key| (key, allowance)), progress)? {
                    Spur::Found(key, rest) => {
                        self.listed += rest.len();
                        self.push(prefix, key, Knowledge::Path(rest));
                    }
                    // Doubling keeps the repeated work below that of the last search.
                    Spur::Paused(key, arcs) => self.push(prefix, key, Knowledge::Bound(2 * arcs)),
                    Spur::Absent => {}
                }
                self.spurs.unblock(&vertices[1..]);
            }
        }
        Ok(())
    }

    /// Adds a path's new prefixes to the tree, blocking their vertices, and returns its length.
    fn grow(&mut self, mut prefix: usize, rest: &[u32]) -> C {
        for &vertex in rest {
            let next = self.prefixes.len();
            let last = &mut self.prefixes[prefix];
            let length = last.length.plus(self.spurs.lightest(last.vertex, vertex));
            let sibling = last.longer.replace(next);
            self.prefixes.push(Prefix { vertex, length, before: Some(prefix), longer: None, sibling });
            self.push_bound(prefix);
            self.spurs.block(vertex);
            prefix = next;
        }
        self.prefixes[prefix].length
    }

    /// The vertices that follow `prefix` on the paths that were found, ascending.
    fn taken(&self, prefix: usize) -> Vec<u32> {
        let longer = std::iter::successors(self.prefixes[prefix].longer, |&at| self.prefixes[at].sibling);
        let mut taken: Vec<_> = longer.map(|at| self.prefixes[at].vertex).collect();
        taken.sort_unstable();
        taken
    }

    fn push_bound(&mut self, prefix: usize) {
        let (Prefix { vertex, length, .. }, taken) = (self.prefixes[prefix], self.taken(prefix));
        if let Some(bound) = self.spurs.lower_bound(vertex, length, &taken) {
            self.push(prefix, bound, Knowledge::Bound(FIRST_ALLOWANCE));
        }
    }

    fn push(&mut self, prefix: usize, key: C, knowledge: Knowledge) {
        self.candidates.push(Reverse(Candidate { key: key.sort_key(), knowledge, prefix }));
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.prefixes[..]) + size_of_val(&self.paths[..]) + self.listed * size_of::<u32>();
        lists + size_of_val(self.candidates.as_slice())
    }
}
