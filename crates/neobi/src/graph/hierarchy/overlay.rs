//! The graph that remains during contraction. Each round writes it anew, with its vertices numbered densely, so that it
//! takes less of the cache as it shrinks.

use super::NO_MIDDLE;
use crate::graph::rows::Rows;
use crate::graph::weights::Weights;
use crate::graph::{Graph, WeightKind};

/// The new number of a vertex that has been contracted.
pub(super) const GONE: u32 = u32::MAX;

/// How lengths add up. A length is an integer, or the bits of a real number, which sort as the number does.
#[derive(Clone, Copy)]
pub(super) struct LengthKind {
    pub is_real: bool,
}

impl LengthKind {
    pub fn of(graph: &Graph) -> Self {
        Self { is_real: graph.weight_kind() == Some(WeightKind::Real) }
    }

    #[inline]
    pub fn sum(self, a: u64, b: u64) -> u64 {
        if self.is_real { (f64::from_bits(a) + f64::from_bits(b)).to_bits() } else { a.saturating_add(b) }
    }

    /// `a - b`, or 0 if that is negative.
    #[inline]
    pub fn difference(self, a: u64, b: u64) -> u64 {
        if self.is_real && a > b { (f64::from_bits(a) - f64::from_bits(b)).to_bits() } else { a.saturating_sub(b) }
    }

    /// What a sum that overflows comes to.
    pub fn overflow(self) -> u64 {
        if self.is_real { f64::INFINITY.to_bits() } else { u64::MAX }
    }

    #[inline]
    pub fn length(self, weights: &Weights, arc: usize) -> u64 {
        // The sign bit of -0 would sort it last.
        if self.is_real { weights.cost::<f64>(arc).abs().to_bits() } else { weights.cost(arc) }
    }
}

/// An arc or a shortcut, in the row of one of its ends.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Link {
    /// The other end.
    pub end: u32,
    /// Its place in the list of [`Origin`]s.
    pub origin: u32,
    pub length: u64,
}

/// What a link stands for.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The vertex of the graph that it passes, or [`NO_MIDDLE`].
    pub middle: u32,
    /// How many arcs of the graph.
    pub arcs: u32,
}

impl Origin {
    /// The first in the list, which all arcs of the graph share.
    pub const ARC: Self = Self { middle: NO_MIDDLE, arcs: 1 };
}

/// A row of links for each vertex.
#[derive(PartialEq)]
pub(super) struct Links {
    offsets: Vec<usize>,
    links: Vec<Link>,
}

impl Links {
    pub fn new() -> Self {
        Self { offsets: vec![0], links: Vec::new() }
    }

    /// The arcs of a view, without loops, and with the lightest of parallel arcs.
    pub fn of(graph: &Graph, rows: &Rows, kind: LengthKind) -> Self {
        let mut all = Self::new();
        all.offsets.reserve_exact(graph.vertex_count());
        all.links.reserve_exact(rows.targets.len());
        let mut row = Vec::new();
        for vertex in 0..graph.vertex_count() as u32 {
            graph.for_each_arc(rows, vertex, |end, arc| {
                row.extend((end != vertex).then(|| Link { end, origin: 0, length: kind.length(&rows.weights, arc) }));
            });
            keep_lightest(&mut row);
            all.push_row(row.drain(..));
        }
        all
    }

    #[inline]
    pub fn row(&self, vertex: u32) -> &[Link] {
        let bounds = &self.offsets[vertex as usize..vertex as usize + 2];
        &self.links[bounds[0]..bounds[1]]
    }

    pub fn all(&self) -> &[Link] {
        &self.links
    }

    pub fn bytes(&self) -> usize {
        self.offsets.capacity() * size_of::<usize>() + self.links.capacity() * size_of::<Link>()
    }

    #[inline]
    pub fn push_row(&mut self, row: impl Iterator<Item = Link>) {
        self.links.extend(row);
        self.offsets.push(self.links.len());
    }

    /// Keeps the vertices that have a new number, and adds each of `added` to the row that it names. `added` uses the
    /// old numbers. `spare` is any list, whose memory is used again.
    pub fn shrink(&mut self, numbers: &[u32], added: &mut [(u32, Link)], spare: &mut Self) {
        added.sort_unstable_by_key(|&(vertex, _)| vertex);
        spare.offsets.truncate(1);
        spare.links.clear();
        spare.links.reserve_exact(self.links.len() + added.len());
        let renumber = |link: &Link| Link { end: numbers[link.end as usize], ..*link };
        let (mut added, mut row) = (&*added, Vec::new());
        for vertex in (0..numbers.len() as u32).filter(|&vertex| numbers[vertex as usize] != GONE) {
            let kept = self.row(vertex).iter().map(renumber).filter(|link| link.end != GONE);
            let own;
            (own, added) = added.split_at(added.iter().take_while(|new| new.0 == vertex).count());
            if own.is_empty() {
                spare.push_row(kept);
            } else {
                row.extend(kept);
                row.extend(own.iter().map(|(_, link)| renumber(link)));
                keep_lightest(&mut row);
                spare.push_row(row.drain(..));
            }
        }
        std::mem::swap(self, spare);
    }
}

/// Sorts a row by its ends, and keeps one link to each. Both ends of a link choose the same.
fn keep_lightest(row: &mut Vec<Link>) {
    row.sort_unstable_by_key(|link| (link.end, link.length, link.origin));
    row.dedup_by_key(|link| link.end);
}

pub(super) struct Overlay {
    pub kind: LengthKind,
    /// The links that leave each vertex, and then those that enter it, unless they are the same.
    pub sides: Vec<Links>,
    pub origins: Vec<Origin>,
}

impl Overlay {
    pub fn of(graph: &Graph) -> Self {
        let kind = LengthKind::of(graph);
        let mut sides = vec![Links::of(graph, graph.out_rows(), kind)];
        if graph.is_directed() {
            sides.push(Links::of(graph, graph.in_rows(), kind));
            sides.dedup();
        }
        Self { kind, sides, origins: vec![Origin::ARC] }
    }

    #[inline]
    pub fn is_symmetric(&self) -> bool {
        self.sides.len() == 1
    }

    #[inline]
    pub fn leaving(&self) -> &Links {
        &self.sides[0]
    }

    #[inline]
    pub fn entering(&self) -> &Links {
        &self.sides[self.sides.len() - 1]
    }

    /// The links of `vertex` on every side.
    #[inline]
    pub fn links(&self, vertex: u32) -> impl Iterator<Item = &Link> {
        self.sides.iter().flat_map(move |side| side.row(vertex))
    }

    /// How many arcs of the graph `link` stands for.
    #[inline]
    pub fn arcs(&self, link: &Link) -> u32 {
        self.origins[link.origin as usize].arcs
    }
}
