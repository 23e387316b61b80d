//! Breadth-first search that picks a method for each layer (Beamer, Asanović and Patterson, "Direction-optimizing
//! breadth-first search", 2012).
//!
//! A thin layer is expanded through a [`Queue`] on one thread. A wide one is a bit set, and is expanded by a
//! [push or a pull](super::push_pull) on threads, whichever should read fewer arcs.
//!
//! Invariant: `seen` holds the avoided vertices and those at most `depth` away. No array over all vertices is made
//! until the search has reached one in 64, so a short search costs time only for what it reaches.

use super::bits::Bits;
use super::csr::Graph;
use super::push_pull::{ARCS_PER_THREAD, PushPull};
use super::queue::{Arrays, PauseAt, Queue};
use super::rows::HEAD;
use crate::search::{Method, Query};
use crate::{Budget, Cost, Distances, Error, Farthest, Limit, Progress, sys};

/// Vertices that the queue expands between two checks of the budget.
const VERTICES_PER_CHECK: usize = 2048;
/// A layer with fewer arcs than this is thin, however small the graph.
const MIN_WIDE_ARCS: usize = 2048;

/// What a search keeps of its finished layers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Sizes,
    Depths,
}

pub(super) struct LayerSearch<'a> {
    graph: &'a Graph,
    budget: &'a Budget<'a>,
    keep: Keep,
    seen: Bits,
    /// The depth of the present layer, which is the last that was not empty.
    depth: u32,
    reached: usize,
    queue: Queue,
    /// Whether the queue still holds every vertex that was reached.
    is_short: bool,
    /// The sizes of the layers that have left the queue, with `Keep::Sizes`.
    sizes: Vec<u64>,
    /// With `Keep::Depths` once the search is no longer short: the depths of all but the queue's last layer.
    depths: Vec<u32>,
    push_pull: PushPull,
    /// The size and arcs of the present layer, while it is in `push_pull` instead of the queue.
    wide_layer: Option<(usize, usize)>,
    /// At least the arcs of the layers to come.
    arcs_left: usize,
}

impl<'a> LayerSearch<'a> {
    /// Searches to the end, or to the query's depth.
    pub fn run(graph: &'a Graph, query: &Query<'a, u32>, keep: Keep) -> Result<Self, Error> {
        let mut search = Self::start(graph, query, keep);
        match search.finish(query.max_depth) {
            Ok(()) => Ok(search),
            Err(limit) => Err(limit.after(search.layer_sizes()).into()),
        }
    }

    fn start(graph: &'a Graph, query: &Query<'a, u32>, keep: Keep) -> Self {
        query.budget.announce(Method::PushOrPull);
        let mut seen = graph.borrow_marks();
        let queue = Queue::of(query.sources.iter().copied().filter(|&source| seen.insert(source)).collect());
        Self {
            graph,
            budget: query.budget,
            keep,
            seen,
            depth: 0,
            reached: queue.len,
            queue,
            is_short: true,
            sizes: Vec::new(),
            depths: Vec::new(),
            push_pull: PushPull::default(),
            wide_layer: None,
            arcs_left: graph.out_rows().targets.len(),
        }
    }

    fn finish(&mut self, max_depth: u32) -> Result<(), Limit> {
        let mut goes_on = self.reached > 0;
        loop {
            self.budget.check(Progress::new(self.depth.into(), self.reached as u64, self.bytes()))?;
            if !self.is_short || self.graph.vertex_layout().suits_array(self.reached) {
                self.record_layers()?;
            }
            if !goes_on || self.depth >= max_depth {
                return Ok(());
            }
            let (size, arcs) = self.wide_layer.unwrap_or_else(|| {
                let layer = self.queue.last_layer();
                (layer.len(), self.graph.out_rows().work(layer))
            });
            goes_on = if arcs < self.wide_arcs() { self.expand_thin(max_depth) } else { self.expand_wide(size, arcs)? };
        }
    }

    /// A push or pull passes over a few bit sets, so it is faster only for a layer with arcs in proportion to their
    /// size. Where nearly every row is in its head, the queue is also faster than a push on one thread.
    fn wide_arcs(&self) -> usize {
        let (vertices, rows) = (self.graph.vertex_count(), self.graph.out_rows());
        let is_sparse = rows.max_degree <= 4 * HEAD && rows.targets.len() <= HEAD * vertices;
        MIN_WIDE_ARCS.max(vertices / 32).max(if is_sparse { (vertices / 2).min(2 * ARCS_PER_THREAD) } else { 0 })
    }

    fn bytes(&self) -> usize {
        let lists = self.queue.vertices.len() + self.queue.sizes.len() + self.depths.len();
        lists * size_of::<u32>()
            + size_of_val(&self.sizes[..])
            + size_of_val(&self.seen.words[..])
            + self.push_pull.bytes()
    }

    /// Records the queue's layers, and drops all but the present one.
    fn record_layers(&mut self) -> Result<(), Limit> {
        match self.keep {
            Keep::Sizes => {
                let behind = self.queue.sizes.split_last().map_or(&[][..], |(_, behind)| behind);
                self.sizes.extend(behind.iter().map(|&size| u64::from(size)));
            }
            Keep::Depths if self.is_short => {
                let vertices = self.graph.vertex_count();
                self.budget.limits().check_memory(self.bytes() + vertices * size_of::<u32>())?;
                self.depths = sys::filled_vec(u32::UNREACHED, vertices);
                self.record_depths();
            }
            Keep::Depths => {}
        }
        self.is_short = false;
        self.queue.keep_last_layer();
        Ok(())
    }

    /// Gives the vertices in the queue their depths, if there is an array of them.
    fn record_depths(&mut self) {
        if !self.depths.is_empty() {
            let depths = self.depths.as_mut_slice();
            self.queue.for_each(self.depth, |vertex, depth| depths[vertex as usize] = depth);
        }
    }

    /// Moves the present layer into the queue, if it is not there.
    fn enqueue_layer(&mut self) {
        if self.wide_layer.take().is_some() {
            self.queue = Queue::of(self.push_pull.layer().iter().collect());
        }
    }

    /// Expands a slice of thin layers. Says whether the last of them led anywhere.
    fn expand_thin(&mut self, max_depth: u32) -> bool {
        self.enqueue_layer();
        let (len_before, states_left) = (self.queue.len, self.budget.limits().max_states() - self.reached as u64);
        let len = len_before + states_left.min(VERTICES_PER_CHECK as u64) as usize;
        let pause = PauseAt { len, depth: max_depth, arcs: self.wide_arcs() };
        let arrays = Arrays { rows: self.graph.out_rows(), seen: &mut self.seen.words, depths: &mut self.depths };
        let goes_on = self.queue.expand(arrays, &mut self.depth, &pause);
        self.reached += self.queue.len - len_before;
        goes_on
    }

    /// Expands one wide layer. Says whether it led anywhere.
    fn expand_wide(&mut self, size: usize, arcs: usize) -> Result<bool, Limit> {
        let (out, into) = (self.graph.out_rows(), self.graph.in_rows());
        self.record_layers()?;
        self.record_depths();
        let spare_bytes = self.budget.limits().max_memory().saturating_sub(self.bytes()) + self.push_pull.bytes();
        let threads = self.push_pull.prepare(self.graph.vertex_count(), self.budget.thread_count(), spare_bytes)?;

        self.arcs_left = self.arcs_left.saturating_sub(arcs);
        let vertices_left = into.non_empty_count.saturating_sub(self.reached);
        if pulling_is_cheaper((size, arcs), (vertices_left, self.arcs_left)) {
            if self.wide_layer.is_none() {
                self.push_pull.set_layer(self.queue.last_layer());
            }
            self.push_pull.pull(into, &self.seen, vertices_left, threads);
        } else {
            self.enqueue_layer();
            self.push_pull.push(out, self.queue.last_layer(), arcs, threads);
        }
        let Some(found) = self.push_pull.settle(out, &mut self.seen, &mut self.depths, self.depth + 1, threads) else {
            return Ok(false);
        };
        if self.keep == Keep::Sizes {
            self.sizes.push(size as u64);
        }
        self.queue = Queue::of(Vec::new());
        (self.wide_layer, self.depth, self.reached) = (Some(found), self.depth + 1, self.reached + found.0);
        Ok(true)
    }

    /// The sizes of all layers so far.
    pub fn layer_sizes(&mut self) -> Vec<u64> {
        if self.depths.is_empty() {
            let mut sizes = std::mem::take(&mut self.sizes);
            sizes.extend(self.queue.sizes.iter().map(|&size| u64::from(size)));
            sizes.extend(self.wide_layer.map(|(size, _)| size as u64));
            return sizes;
        }
        self.record_depths();
        let mut sizes = vec![0; self.depth as usize + usize::from(self.reached > 0)];
        self.depths.iter().filter(|&&depth| depth != u32::UNREACHED).for_each(|&depth| sizes[depth as usize] += 1);
        sizes
    }

    pub fn into_distances(mut self) -> Distances<u32> {
        let layout = self.graph.vertex_layout();
        if !self.is_short {
            self.record_depths();
            return Distances::dense(layout, std::mem::take(&mut self.depths));
        }
        let mut reached = Vec::with_capacity(self.reached);
        self.queue.for_each(self.depth, |vertex, depth| reached.push((vertex, depth)));
        Distances::sparse(layout, reached.into_iter())
    }

    pub fn into_farthest(mut self) -> Farthest<u32> {
        self.enqueue_layer();
        let mut states = self.queue.last_layer().to_vec();
        states.sort_unstable();
        Farthest { distance: self.depth, states, reached: self.reached as u64 }
    }

    /// The vertices that a search reaches and the avoided ones, unless the search is short. It is a step of another
    /// question, so a stop has no layers.
    pub fn seen_unless_short(graph: &'a Graph, query: &Query<'a, u32>) -> Result<Option<Bits>, Limit> {
        let mut search = Self::start(graph, query, Keep::Sizes);
        search.finish(query.max_depth)?;
        Ok((!search.is_short).then(|| std::mem::take(&mut search.seen)))
    }
}

impl Drop for LayerSearch<'_> {
    fn drop(&mut self) {
        // After a panic in a progress report the set still holds exactly the queue's vertices and the avoided ones.
        if self.is_short {
            self.graph.return_marks(std::mem::take(&mut self.seen), &self.queue.vertices[..self.queue.len]);
        }
    }
}

/// Compares rough costs, in arcs read, given the vertices and arcs of the layer and of all that is left.
fn pulling_is_cheaper((size, arcs): (usize, usize), (vertices_left, arcs_left): (usize, usize)) -> bool {
    const ROW_MISS: f64 = 12.0;
    /// Vertices that cannot be reached read their whole rows in every pull, whatever the estimate below says.
    const MAX_WASTE: usize = 16;
    let odds = arcs as f64 / (arcs + arcs_left) as f64;
    let past_head = vertices_left as f64 * (1.0 - odds).powi(HEAD as i32);
    let pull = (vertices_left * HEAD) as f64 + past_head * ROW_MISS + (past_head / odds).min(arcs_left as f64);
    arcs_left / MAX_WASTE < arcs && pull < arcs as f64 + size as f64 * ROW_MISS
}
