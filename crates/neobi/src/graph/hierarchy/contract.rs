//! Contraction in rounds (Vetter, "Parallel time-dependent contraction hierarchies", 2009).
//!
//! A round removes every vertex whose priority is below that of all its neighbours. Threads only read the overlay, and
//! their results are joined in the order of the vertices, so the hierarchy is the same at any thread count.
//!
//! Invariant: the overlay has the graph's distances among the vertices that remain.

use std::sync::Mutex;

use super::Hierarchy;
use super::overlay::{GONE, Link, Links, Origin, Overlay};
use super::ranking::Removed;
use super::witness::{Removal, WitnessSearch};
use crate::graph::Graph;
use crate::search::{Method, Task};
use crate::{Budget, Limit, Progress, threads};

/// Links that a witness search may read when its shortcuts will be added.
const MAX_WITNESS_LINKS: usize = 4000;
/// What a vertex's priority gains, beside 1 a level, if its shortcuts are as many as its links.
const LINKS_WEIGHT: f32 = 6.0;
/// The same if they stand for as many arcs of the graph as its links do.
const ARCS_WEIGHT: f32 = 12.0;
/// Vertices between two reports of progress.
const SLICE: usize = 1 << 15;
/// About how many pairs of links make a piece of work that is worth a thread.
const PIECE_PAIRS: usize = 2048;

/// The forecast is below 15 times the size of a road network, and below 60 times that of a lattice. In a social network
/// it starts near 1000.
const MAX_FORECAST_PER_ARC: f64 = 256.0;
/// Above this, the forecast may grow in one round by at most [`MAX_GROWTH`]. In a sparse random network it starts low
/// and doubles in each round, while on roads and lattices it hardly rises.
const WATCHED_FORECAST_PER_ARC: f64 = 32.0;
const MAX_GROWTH: f64 = 1.5;
/// Links read in all, for each arc and vertex. It ends what the forecast misses.
const MAX_WORK_PER_ARC: u64 = 20_000;
/// A smaller graph may take as much work as one of this size.
const MIN_SIZE: usize = 1 << 14;

/// A vertex that remains.
#[derive(Clone, Copy)]
struct Remaining {
    /// Its number in the graph.
    vertex: u32,
    level: u32,
    /// The lowest goes first. The lower half is a hash of the vertex, so no two are equal.
    priority: u64,
}

struct Shortcut {
    from: u32,
    to: u32,
    length: u64,
    origin: Origin,
}

/// What a thread does for one vertex.
type VertexWork<'a, T> = dyn Fn(&Overlay, &mut WitnessSearch, u32, &mut Vec<T>) + Sync + 'a;

struct Contraction<'a> {
    budget: &'a Budget<'a>,
    overlay: Overlay,
    remaining: Vec<Remaining>,
    removed: Removed,
    spare: Links,
    searches: Mutex<Vec<WitnessSearch>>,
    /// Links read outside the searches.
    work: u64,
    vertex_count: usize,
}

/// `None` if the graph has no small hierarchy.
pub(super) fn build(graph: &Graph, budget: &Budget<'_>) -> Result<Option<Hierarchy>, Limit> {
    budget.announce(Method::Contraction);
    let (vertex_count, arcs) = (graph.vertex_count(), graph.out_rows().targets.len());
    let sides = 1 + usize::from(graph.is_directed());
    budget.limits().check_states(vertex_count as u64)?;
    budget.check(progress(0, vertex_count, sides * (arcs + 2 * vertex_count) * size_of::<Link>()))?;
    let overlay = Overlay::of(graph);
    let size = (overlay.leaving().all().len() + vertex_count).max(MIN_SIZE);
    let mut contraction = Contraction {
        budget,
        removed: Removed::new(vertex_count, overlay.sides.len()),
        overlay,
        remaining: (0..vertex_count as u32).map(|vertex| Remaining { vertex, level: 0, priority: 0 }).collect(),
        spare: Links::new(),
        searches: Mutex::default(),
        work: 0,
        vertex_count,
    };
    let mut stale: Vec<u32> = (0..vertex_count as u32).collect();
    let mut max_forecast = MAX_FORECAST_PER_ARC;
    while !contraction.remaining.is_empty() {
        let forecast = contraction.forecast() / size as f64;
        if forecast > max_forecast || contraction.is_too_large(size) {
            return Ok(None);
        }
        max_forecast = (MAX_GROWTH * forecast).clamp(WATCHED_FORECAST_PER_ARC, MAX_FORECAST_PER_ARC);
        contraction.prioritise(&stale)?;
        stale = contraction.round()?;
    }
    let Contraction { overlay, removed, spare, searches, .. } = contraction;
    drop((spare, searches));
    removed.into_hierarchy(&overlay, budget).map(Some)
}

fn progress(done: usize, total: usize, bytes: usize) -> Progress {
    Progress { total: Some(total as u64), ..Progress::new(0, done as u64, bytes).during(Task::Preparing) }
}

impl Contraction<'_> {
    fn mean_degree(&self) -> f64 {
        self.overlay.leaving().all().len() as f64 / self.remaining.len() as f64
    }

    /// About how many links the remaining witness searches will read. A link counts the lower degree of its ends, since
    /// that end goes first: the leaves of a hub are cheap.
    fn forecast(&self) -> f64 {
        let links = self.overlay.leaving();
        let degree = |vertex| links.row(vertex).len();
        let of_row = |vertex| links.row(vertex).iter().map(|link| degree(link.end).min(degree(vertex))).sum::<usize>();
        let degrees: f64 = (0..self.remaining.len() as u32).map(|vertex| of_row(vertex) as f64).sum();
        degrees.powi(2) / links.all().len().max(1) as f64
    }

    fn work(&self) -> u64 {
        self.work + threads::lock(&self.searches).iter().map(|search| search.work).sum::<u64>()
    }

    fn is_too_large(&self, size: usize) -> bool {
        let links = self.removed.link_count() + self.overlay.leaving().all().len();
        self.work() > MAX_WORK_PER_ARC * size as u64 || links.max(self.overlay.origins.len()) > Graph::MAX_EDGES
    }

    /// Reports progress, and checks that what it holds and `more` bytes fit.
    fn check(&self, more: usize) -> Result<(), Limit> {
        let links: usize = self.overlay.sides.iter().chain([&self.spare]).map(Links::bytes).sum();
        // A round has four lists of vertices, and each thread one of lengths.
        let per_vertex = size_of::<Remaining>() + 4 * size_of::<u32>() + self.thread_count() * size_of::<u64>();
        let origins = self.overlay.origins.capacity() * size_of::<Origin>();
        let bytes = links + origins + self.removed.bytes() + per_vertex * self.vertex_count + more;
        self.budget.check(progress(self.vertex_count - self.remaining.len(), self.vertex_count, bytes))
    }

    fn thread_count(&self) -> usize {
        self.budget.thread_count().min(self.vertex_count.div_ceil(256))
    }

    /// Calls `work` for each of `vertices` on threads, and joins in order what it adds to its list.
    fn gather<T: Send>(&self, vertices: &[u32], work: &VertexWork<'_, T>) -> Result<Vec<T>, Limit> {
        let (overlay, searches, limits, count) =
            (&self.overlay, &self.searches, self.budget.limits(), self.remaining.len());
        let piece = PIECE_PAIRS.div_ceil(self.mean_degree().powi(2) as usize + 1);
        let mut all = Vec::new();
        for slice in vertices.chunks(SLICE) {
            self.check(2 * size_of_val(&all[..]))?;
            let pieces = threads::map(self.thread_count(), slice.chunks(piece), |vertices| {
                limits.check_time()?;
                let spare = threads::lock(searches).pop();
                let (mut search, mut results) = (spare.unwrap_or_else(|| WitnessSearch::new(count)), Vec::new());
                vertices.iter().for_each(|&vertex| work(overlay, &mut search, vertex, &mut results));
                threads::lock(searches).push(search);
                Ok::<_, Limit>(results)
            });
            for results in pieces {
                all.append(&mut results?);
            }
        }
        Ok(all)
    }

    /// A vertex goes early if it is low, and its shortcuts are few and short beside the links that they replace.
    fn prioritise(&mut self, stale: &[u32]) -> Result<(), Limit> {
        let degree = self.mean_degree();
        let max_links = MAX_WITNESS_LINKS.min((8.0 * degree * degree) as usize + 20);
        let max_pairs = (3.0 * degree + 4.0).powi(2) as usize;
        let growths = self.gather(stale, &|overlay, search, vertex, growths| {
            let (mut links, mut arcs) = (0, 0);
            overlay.links(vertex).for_each(|link| (links, arcs) = (links + 1, arcs + u64::from(overlay.arcs(link))));
            let pairs = overlay.entering().row(vertex).len() * overlay.leaving().row(vertex).len();
            let (mut new_links, mut new_arcs) = (0, 0);
            if pairs > max_pairs {
                // A hub would take long to try, and is removed late in any case.
                (new_links, new_arcs) = (pairs as u64, pairs as u64);
            } else {
                search.shortcuts(&Removal { overlay, vertex, is_chosen: &[], max_links }, &mut |first, second| {
                    new_links += 1;
                    new_arcs += u64::from(overlay.arcs(first)) + u64::from(overlay.arcs(second));
                });
            }
            let ratio = |new: u64, old: u64| new as f32 / old.max(1) as f32;
            growths.push(LINKS_WEIGHT * ratio(new_links, links) + ARCS_WEIGHT * ratio(new_arcs, arcs));
        })?;
        for (&vertex, growth) in stale.iter().zip(growths) {
            let entry = &mut self.remaining[vertex as usize];
            let priority = entry.level as f32 + growth;
            entry.priority = u64::from(priority.to_bits()) << 32 | u64::from(scramble(entry.vertex));
        }
        Ok(())
    }

    /// Removes an independent set of vertices, and gives their neighbours.
    fn round(&mut self) -> Result<Vec<u32>, Limit> {
        let (overlay, remaining) = (&self.overlay, &self.remaining);
        let is_least = |(entry, vertex): (&Remaining, u32)| {
            overlay.links(vertex).all(|link| entry.priority < remaining[link.end as usize].priority)
        };
        let is_chosen: Vec<bool> = remaining.iter().zip(0..).map(is_least).collect();
        let chosen: Vec<u32> = (0..remaining.len() as u32).filter(|&vertex| is_chosen[vertex as usize]).collect();
        let shortcuts = self.gather(&chosen, &|overlay, search, vertex, shortcuts| {
            let removal = Removal { overlay, vertex, is_chosen: &is_chosen, max_links: MAX_WITNESS_LINKS };
            search.shortcuts(&removal, &mut |first, second| {
                let arcs = overlay.arcs(first).saturating_add(overlay.arcs(second));
                let origin = Origin { middle: remaining[vertex as usize].vertex, arcs };
                let length = overlay.kind.sum(first.length, second.length);
                shortcuts.push(Shortcut { from: first.end, to: second.end, length, origin });
            });
        })?;
        let links = self.overlay.leaving().all().len();
        let growth = ((links + 2 * shortcuts.len()) * size_of::<Link>()).saturating_sub(self.spare.bytes());
        self.check(growth + 3 * size_of_val(&shortcuts[..]))?;
        self.work += links as u64;

        let mut is_stale = vec![false; self.remaining.len()];
        for &vertex in &chosen {
            let entry = self.remaining[vertex as usize];
            self.removed
                .push(entry.vertex, entry.level, &self.overlay, vertex, |end| self.remaining[end as usize].vertex);
            for link in self.overlay.links(vertex) {
                let level = &mut self.remaining[link.end as usize].level;
                *level = (entry.level + 1).max(*level);
                is_stale[link.end as usize] = true;
            }
        }
        let mut numbers = vec![GONE; is_chosen.len()];
        numbers.iter_mut().zip(&is_chosen).filter(|pair| !pair.1).zip(0..).for_each(|((number, _), new)| *number = new);
        let mut is_gone = is_chosen.iter();
        self.remaining.retain(|_| is_gone.next() == Some(&false));
        self.shrink(&numbers, &shortcuts);
        Ok(numbers.into_iter().zip(is_stale).filter_map(|(number, is_stale)| is_stale.then_some(number)).collect())
    }

    fn shrink(&mut self, numbers: &[u32], shortcuts: &[Shortcut]) {
        let Overlay { sides, origins, .. } = &mut self.overlay;
        let (mut added, last) = (vec![Vec::new(); sides.len()], sides.len() - 1);
        for &Shortcut { from, to, length, origin } in shortcuts {
            let link = Link { end: to, origin: origins.len() as u32, length };
            origins.push(origin);
            added[0].push((from, link));
            added[last].push((to, Link { end: from, ..link }));
        }
        sides.iter_mut().zip(&mut added).for_each(|(side, added)| side.shrink(numbers, added, &mut self.spare));
    }
}

/// A permutation that breaks ties. In their own order, a path's vertices would go one in each round.
pub(super) fn scramble(vertex: u32) -> u32 {
    let mixed = vertex.wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B)
}
