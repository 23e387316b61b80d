//! The vertices that contraction has removed, and their numbering by level.

use super::overlay::{Link, Links, Overlay};
use super::{Hierarchy, NO_MIDDLE, UpwardRows};
use crate::graph::places::places;
use crate::graph::weights::Weights;
use crate::{Budget, Limit};

/// Lists in the order of removal. Links name their ends as the graph does.
pub(super) struct Removed {
    /// Each one's level, its vertex, and its row of `sides`.
    vertices: Vec<[u32; 3]>,
    /// The links that each had when it was removed.
    sides: Vec<Links>,
}

impl Removed {
    pub fn new(vertex_count: usize, sides: usize) -> Self {
        Self { vertices: Vec::with_capacity(vertex_count), sides: (0..sides).map(|_| Links::new()).collect() }
    }

    /// Adds `vertex`, which is `number` in the overlay. `vertex_of` gives the vertex of any such number.
    pub fn push(&mut self, vertex: u32, level: u32, overlay: &Overlay, number: u32, vertex_of: impl Fn(u32) -> u32) {
        self.vertices.push([level, vertex, self.vertices.len() as u32]);
        for (side, links) in self.sides.iter_mut().zip(&overlay.sides) {
            side.push_row(links.row(number).iter().map(|link| Link { end: vertex_of(link.end), ..*link }));
        }
    }

    pub fn link_count(&self) -> usize {
        self.sides.iter().map(|side| side.all().len()).sum()
    }

    pub fn bytes(&self) -> usize {
        self.vertices.capacity() * size_of::<[u32; 3]>() + self.sides.iter().map(Links::bytes).sum::<usize>()
    }

    /// Call it once every vertex is removed. Within a level, vertices keep the graph's order, and so its locality.
    pub fn into_hierarchy(mut self, overlay: &Overlay, budget: &Budget<'_>) -> Result<Hierarchy, Limit> {
        let overlay_bytes = overlay.sides.iter().map(Links::bytes).sum::<usize>() + size_of_val(&overlay.origins[..]);
        budget.limits().check_memory(2 * self.bytes() + overlay_bytes)?;
        self.vertices.sort_unstable_by_key(|&[level, vertex, _]| u64::from(level) << 32 | u64::from(vertex));
        let vertices: Vec<u32> = self.vertices.iter().map(|&[_, vertex, _]| vertex).collect();
        let ranks = places(&vertices, vertices.len());
        let is_narrow = self.sides.iter().flat_map(Links::all).all(|link| link.length <= u64::from(u32::MAX));
        let mut sides = Vec::new();
        for links in &self.sides {
            budget.limits().check_time()?;
            let (mut rows, lengths) = self.ranked_rows(links, overlay, &ranks);
            rows.weights = match (overlay.kind.is_real, is_narrow) {
                (true, _) => Weights::F64(bytemuck::cast_vec(lengths)),
                (false, true) => Weights::U32(lengths.iter().map(|&length| length as u32).collect()),
                (false, false) => Weights::U64(lengths),
            };
            sides.push(rows);
        }
        let rising = sides.remove(0);
        Ok(Hierarchy::new(vertices, rising, sides.pop()).expect("each vertex is removed once"))
    }

    /// The rows without their weights, and the lengths.
    fn ranked_rows(&self, links: &Links, overlay: &Overlay, ranks: &[u32]) -> (UpwardRows, Vec<u64>) {
        let count = links.all().len();
        let mut rows = UpwardRows {
            offsets: Vec::with_capacity(ranks.len() + 1),
            uppers: Vec::with_capacity(count),
            weights: Weights::None,
            middles: Vec::with_capacity(count),
        };
        let (mut lengths, mut row) = (Vec::with_capacity(count), Vec::new());
        rows.offsets.push(0);
        for &[_, _, place] in &self.vertices {
            row.extend(links.row(place).iter().map(|link| Link { end: ranks[link.end as usize], ..*link }));
            row.sort_unstable_by_key(|link| link.end);
            for link in row.drain(..) {
                let middle = overlay.origins[link.origin as usize].middle;
                rows.uppers.push(link.end);
                rows.middles.push(if middle == NO_MIDDLE { NO_MIDDLE } else { ranks[middle as usize] });
                lengths.push(link.length);
            }
            rows.offsets.push(lengths.len() as u32);
        }
        (rows, lengths)
    }
}
