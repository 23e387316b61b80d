//! The `Graph` type: shared compressed rows, with a view's direction, avoided vertices and order of neighbours.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use super::bits::Bits;
use super::error::GraphError;
use super::hierarchy::Hierarchy;
use super::places::places;
use super::rows::Rows;
use super::weights::WeightKind;
use crate::threads;

/// A directed or undirected graph on the vertices `0..vertex_count`, with or without weights.
///
/// It is a [`Space`](crate::Space) whose states are the vertices. Loops and parallel edges are allowed; of parallel
/// edges the lightest counts, and paths are told apart by their vertices. Weights count only in a
/// [`weighted`](crate::Search::weighted) search, and in a graph without weights each edge then weighs 1.
///
/// A graph never changes. A clone, and each of the views [`reversed`](Self::reversed), [`avoiding`](Self::avoiding) and
/// [`sorted`](Self::sorted), is a `Graph` that shares the edges and is searched by the same kernels. The view
/// [`avoiding_edges`](Self::avoiding_edges) copies them.
///
/// It holds 8 bytes an edge and 20 a vertex (40 if directed). Weights add 8 bytes an edge if they are all integers
/// below 2³², and otherwise 16.
#[derive(Clone)]
pub struct Graph {
    store: Arc<Store>,
    is_reversed: bool,
    marks: Arc<Marks>,
    order: Order,
}

struct Store {
    forward: Rows,
    /// `None` if they are the forward rows, as in an undirected graph.
    backward: Option<Rows>,
    is_directed: bool,
    edges: usize,
    is_zero_one: OnceLock<bool>,
    heaviest_weight: OnceLock<f64>,
}

/// The vertices that every search of a view starts with as seen.
#[derive(Default)]
struct Marks {
    avoided: Option<Bits>,
    /// Sets that searches have given back, holding just `avoided` again.
    pool: Mutex<Vec<Bits>>,
    /// The outcome of [`Graph::prepare`]. It is true only for the arcs that this view leaves open.
    preparation: OnceLock<Option<Hierarchy>>,
}

/// The order in which a vertex lists its neighbours.
#[derive(Clone)]
enum Order {
    Given,
    Ascending,
    ByRank(Arc<[u32]>),
}

impl Graph {
    pub(super) fn new(forward: Rows, backward: Option<Rows>, edges: usize) -> Self {
        let is_directed = backward.is_some();
        Self::with_direction(forward, backward, edges, is_directed)
    }

    pub(super) fn with_direction(forward: Rows, backward: Option<Rows>, edges: usize, is_directed: bool) -> Self {
        let store = Arc::new(Store {
            forward,
            backward,
            is_directed,
            edges,
            is_zero_one: OnceLock::new(),
            heaviest_weight: OnceLock::new(),
        });
        Self { store, is_reversed: false, marks: Arc::default(), order: Order::Given }
    }

    /// This view of other rows, with which it shares nothing that was derived from its own.
    pub(super) fn with_rows(&self, leaving: Rows, entering: Option<Rows>) -> Self {
        let marks = Arc::new(Marks { avoided: self.avoided().cloned(), ..Marks::default() });
        Self { marks, order: self.order.clone(), ..Self::new(leaving, entering, self.edge_count()) }
    }

    /// How many vertices there are, avoided ones included.
    pub fn vertex_count(&self) -> usize {
        self.store.forward.vertex_count()
    }

    /// How many edges the graph was built from. An undirected edge counts once, and a view changes nothing.
    pub fn edge_count(&self) -> usize {
        self.store.edges
    }

    /// Whether edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.store.is_directed
    }

    /// Which numbers the weights are, or `None` if the graph has none.
    pub fn weight_kind(&self) -> Option<WeightKind> {
        self.store.forward.weights.kind()
    }

    /// The vertices that one edge leads to from `vertex`, in the order of the edges unless the view is sorted.
    ///
    /// Parallel edges repeat a neighbour. A vertex that is avoided or out of range has none.
    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.arcs(self.out_rows(), vertex).map(|(target, _)| target)
    }

    /// The graph with every arc turned round, in constant time. An undirected graph is its own reverse.
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self.clone() }
    }

    /// The graph without `vertices`, besides those that it avoids already. It costs one bit for each vertex.
    ///
    /// All vertices keep their numbers. An avoided one is never reached, and is refused as a source or goal.
    ///
    /// # Errors
    /// [`GraphError::VertexOutOfRange`].
    pub fn avoiding(&self, vertices: impl IntoIterator<Item = u32>) -> Result<Self, GraphError> {
        let mut avoided = self.new_marks();
        for vertex in vertices {
            self.check_range(vertex)?;
            avoided.insert(vertex);
        }
        Ok(Self { marks: Arc::new(Marks { avoided: Some(avoided), ..Marks::default() }), ..self.clone() })
    }

    /// The graph with each vertex's neighbours in ascending order, which [`order`](crate::Search::order) and
    /// [`steps`](crate::Search::steps) then follow. A row is sorted each time that they read it.
    #[must_use]
    pub fn sorted(&self) -> Self {
        Self { order: Order::Ascending, ..self.clone() }
    }

    /// As [`sorted`](Self::sorted), but ascending by `key`, then by number. It sorts the vertices once.
    ///
    /// ```
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let names = ["Seoul", "Ulsan", "Busan"];
    /// let graph = Graph::from_edges(3, [(0, 1), (0, 2)], Direction::Undirected)?;
    /// assert!(graph.sorted_by_key(|vertex| names[vertex as usize]).neighbours(0).eq([2, 1]));
    /// # Ok::<(), neobi::graph::GraphError>(())
    /// ```
    #[must_use]
    pub fn sorted_by_key<K: Ord>(&self, mut key: impl FnMut(u32) -> K) -> Self {
        let mut vertices: Vec<u32> = (0..self.vertex_count() as u32).collect();
        vertices.sort_by_cached_key(|&vertex| key(vertex));
        Self { order: Order::ByRank(places(&vertices, vertices.len()).into()), ..self.clone() }
    }

    /// The arcs that leave each vertex in this view.
    #[inline]
    pub(super) fn out_rows(&self) -> &Rows {
        self.rows(self.is_reversed)
    }

    /// The arcs that enter each vertex in this view.
    #[inline]
    pub(super) fn in_rows(&self) -> &Rows {
        self.rows(!self.is_reversed)
    }

    #[inline]
    fn rows(&self, backward: bool) -> &Rows {
        self.store.backward.as_ref().filter(|_| backward).unwrap_or(&self.store.forward)
    }

    /// The row of `vertex` as this view shows it: each target, and its place in `rows`.
    pub(super) fn arcs<'a>(&'a self, rows: &'a Rows, vertex: u32) -> impl Iterator<Item = (u32, usize)> {
        let is_present = (vertex as usize) < self.vertex_count() && !self.avoids(vertex);
        let mut given = if is_present { rows.span(vertex) } else { 0..0 };
        let mut sorted = Vec::new();
        if !matches!(self.order, Order::Given) {
            sorted.extend(given.by_ref());
            sorted.sort_by_key(|&arc| match &self.order {
                Order::ByRank(ranks) => ranks[rows.targets[arc] as usize],
                _ => rows.targets[arc],
            });
        }
        given.chain(sorted).map(|arc| (rows.targets[arc], arc)).filter(|&(target, _)| !self.avoids(target))
    }

    /// As [`arcs`](Self::arcs), with a plain loop for a view that neither sorts nor avoids.
    #[inline]
    pub(super) fn for_each_arc(&self, rows: &Rows, vertex: u32, mut visit: impl FnMut(u32, usize)) {
        if self.shows_rows_as_stored() && (vertex as usize) < rows.vertex_count() {
            rows.row(vertex).iter().zip(rows.span(vertex)).for_each(|(&target, arc)| visit(target, arc));
        } else {
            self.arcs(rows, vertex).for_each(|(target, arc)| visit(target, arc));
        }
    }

    #[inline]
    pub(super) fn shows_rows_as_stored(&self) -> bool {
        matches!(self.order, Order::Given) && self.avoided().is_none()
    }

    #[inline]
    pub(super) fn avoided(&self) -> Option<&Bits> {
        self.marks.avoided.as_ref()
    }

    /// Whether this view avoids `vertex`. One that is out of range is not avoided.
    #[inline]
    pub fn avoids(&self, vertex: u32) -> bool {
        self.avoided().is_some_and(|avoided| vertex as usize / 64 < avoided.words.len() && avoided.contains(vertex))
    }

    /// The vertices that are not avoided, ascending.
    pub(super) fn present(&self) -> impl Iterator<Item = u32> {
        (0..self.vertex_count() as u32).filter(|&vertex| !self.avoids(vertex))
    }

    pub(super) fn present_count(&self) -> usize {
        self.vertex_count() - self.avoided().map_or(0, Bits::len)
    }

    pub(super) fn check_range(&self, vertex: u32) -> Result<(), GraphError> {
        let vertices = self.vertex_count();
        if (vertex as usize) < vertices { Ok(()) } else { Err(GraphError::VertexOutOfRange { vertex, vertices }) }
    }

    pub(crate) fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    pub(crate) fn preparation(&self) -> &OnceLock<Option<Hierarchy>> {
        &self.marks.preparation
    }

    pub(super) fn is_zero_one(&self) -> bool {
        *self.store.is_zero_one.get_or_init(|| self.store.forward.weights.are_zero_or_one())
    }

    pub(super) fn heaviest_weight(&self) -> f64 {
        *self.store.heaviest_weight.get_or_init(|| self.store.forward.weights.heaviest())
    }

    /// A set for a search to mark what it has seen. Avoided vertices are in it already, so no kernel tests for them.
    pub(super) fn new_marks(&self) -> Bits {
        self.avoided().cloned().unwrap_or_else(|| Bits::new(self.vertex_count()))
    }

    /// As [`new_marks`](Self::new_marks), but in constant time if a set has been given back.
    pub(super) fn borrow_marks(&self) -> Bits {
        let pool = threads::lock(&self.marks.pool).pop();
        pool.unwrap_or_else(|| self.new_marks())
    }

    /// Keeps a borrowed set for the next search. `marked` is all that was added to it.
    pub(super) fn return_marks(&self, mut marks: Bits, marked: &[u32]) {
        marked.iter().for_each(|&vertex| marks.remove(vertex));
        threads::lock(&self.marks.pool).push(marks);
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("vertices", &self.vertex_count())
            .field("edges", &self.edge_count())
            .field("directed", &self.is_directed())
            .field("weights", &self.weight_kind())
            .finish_non_exhaustive()
    }
}
