//! Adjacency lists as a program builds them, and the slips in reading edges and in numbering vertices.

use std::ops::Range;

use neobi::graph::Direction;
use neobi_words::{Message, say};

use super::{Kind, Slips};
use crate::shared::{Edge, Network};

/// The edges that leave each vertex, by its number from 1.
pub struct Lists<'a> {
    slips: &'a Slips<'a>,
    leaving: Vec<Vec<(u32, i64)>>,
}

impl Slips<'_> {
    /// The lists of `network`, in input order.
    pub fn lists(&self, network: &Network, direction: Direction) -> Lists<'_> {
        let (last, mut edges) = (network.vertices as u32, &network.edges[..]);
        if self.has("advice-last-edge-unread") {
            edges = &edges[..edges.len().saturating_sub(1)];
        }
        self.fails_if("advice-edge-count-mixed-up", || edges.len() != network.vertices);
        let (forwards, backwards) = match direction {
            Direction::Directed if self.has("advice-two-way-edges") => (true, true),
            Direction::Directed if self.has("advice-edges-reversed") => (false, true),
            Direction::Directed => (true, false),
            _ => self.one_of("advice-one-way-edges", 2).map_or((true, true), |way| (way == 0, way == 1)),
        };
        let touches_last = |edge: &Edge| edge.from == last || edge.to == last;
        let too_short = self.offer(Kind::Cause, ("arrays-too-short", ""), 2, &|_| say!("advice-arrays-too-short"));
        if too_short.is_some_and(|way| {
            edges.iter().any(|edge| edge.from == last || (way == 0 && touches_last(edge))) || network.source == last
        }) {
            self.out_of_bounds();
        }
        self.fails_if("advice-last-vertex", || edges.iter().any(touches_last) || network.source == last);
        // A matrix has one cell for each pair of vertices.
        let kept = self.one_of("advice-parallel-edge-lost", 2);
        let drops_free = edges.iter().any(|edge| edge.cost > 0) && self.has("advice-zero-is-no-edge");
        let mut leaving = vec![Vec::new(); network.vertices + 2];
        for edge in edges.iter().filter(|edge| !drops_free || edge.cost > 0) {
            for (is_stored, from, to) in [(forwards, edge.from, edge.to), (backwards, edge.to, edge.from)] {
                let list: &mut Vec<(u32, i64)> = &mut leaving[from as usize];
                match kept.and_then(|_| list.iter().position(|known| known.0 == to)) {
                    _ if !is_stored => {}
                    Some(index) if kept == Some(0) => list[index].1 = edge.cost.into(),
                    Some(_) => {}
                    None => list.push((to, edge.cost.into())),
                }
            }
        }
        self.spend(edges.len() / 4);
        Lists { slips: self, leaving }
    }
}

impl Lists<'_> {
    /// The same lists in ascending order, where a problem asks for that.
    pub fn sorted(mut self) -> Self {
        let slips = self.slips;
        let (descending, as_text) = (slips.has("advice-neighbours-descending"), slips.has("advice-sorted-as-text"));
        let last = self.leaving.len() - 2;
        let unsorted = match (slips.has("advice-neighbours-unsorted"), slips.has("advice-last-list-unsorted")) {
            (true, _) => 0..last + 1,
            (_, true) => last..last + 1,
            _ => 0..0,
        };
        for (_, list) in self.leaving.iter_mut().enumerate().filter(|(vertex, _)| !unsorted.contains(vertex)) {
            list.sort_unstable();
            if descending {
                list.reverse();
            } else if as_text {
                list.sort_by_key(|(vertex, _)| vertex.to_string());
            }
        }
        self
    }

    /// The vertex that a program starts from, when the problem says `source`.
    pub fn source(&self, source: u32) -> u32 {
        let slips = self.slips;
        slips.fails_if("advice-isolated-start", || {
            self.leaving[source as usize].is_empty() && self.leaving.iter().flatten().all(|edge| edge.0 != source)
        });
        if source != 1 && slips.has("advice-start-ignored") {
            return 1;
        }
        slips.one_of("advice-start-off-by-one", 2).map_or(source, |way| [source - 1, source + 1][way])
    }

    /// The vertices that a loop over all of them meets. Vertex 0 has no edges.
    pub fn vertices(&self) -> Range<u32> {
        let past = self.leaving.len() as u32 - 1;
        let wrong = [
            ("advice-loop-misses-last", (1, past - 1)),
            ("advice-loop-misses-first", (2, past)),
            ("advice-loop-from-zero", (0, past)),
            ("advice-loop-shifted", (0, past - 1)),
        ];
        let (first, past) = self.slips.value((1, past), &wrong);
        first..past
    }

    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.edges(vertex).map(|(next, _)| next)
    }

    /// Each neighbour with the cost of the edge to it.
    pub fn edges(&self, vertex: u32) -> impl Iterator<Item = (u32, i64)> {
        let (slips, list, last) = (self.slips, &self.leaving[vertex as usize][..], self.leaving.len() as u32 - 2);
        let ids = [
            "advice-last-vertex-shut",
            "advice-first-vertex-shut",
            "advice-first-neighbour-skipped",
            "advice-last-neighbour-skipped",
        ];
        let way = slips.offer(Kind::Cause, ("neighbour-lost", ""), ids.len(), &|way| Message::new(ids[way]));
        let is_lost = move |place: usize, next: u32| {
            way.is_some_and(|way| [next == last, next == 1, place == 0, place + 1 == list.len()][way])
        };
        list.iter().enumerate().filter(move |(place, edge)| !is_lost(*place, edge.0)).map(|(_, &edge)| edge)
    }
}
