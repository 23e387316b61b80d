//! From a path of shortcuts to the vertices of the graph.
//!
//! A shortcut's two halves are in the rows of its middle. The path is a linked list, and shortcuts are split in the
//! order in which they were found, not depth first, so that the rows of the next few can be fetched meanwhile.

use hashbrown::HashMap;

use super::{Hierarchy, NO_MIDDLE, UpwardRows};
use crate::sys;

#[derive(Default)]
pub(super) struct Unpacker {
    stops: Vec<Stop>,
    shortcuts: Vec<Shortcut>,
}

/// A vertex of the path.
#[derive(Clone, Copy)]
struct Stop {
    rank: u32,
    /// The place of the next in the list.
    next: u32,
}

/// A shortcut that is still to be split.
#[derive(Clone, Copy)]
struct Shortcut {
    /// The place of its first end.
    stop: u32,
    middle: u32,
}

impl Unpacker {
    /// The vertices of the path through `ranks`. It is `None` if they are far more than the graph has, or if a shortcut
    /// lacks a half. A hierarchy from a forged file can cause either.
    pub fn vertices(&mut self, hierarchy: &Hierarchy, sides: [&UpwardRows; 2], ranks: &[u32]) -> Option<Vec<u32>> {
        let ([rising, falling], Self { stops, shortcuts }) = (sides, self);
        stops.clear();
        stops.extend(ranks.iter().zip(1..).map(|(&rank, next)| Stop { rank, next }));
        shortcuts.clear();
        for (stop, step) in (0..).zip(ranks.windows(2)) {
            let middle =
                if step[0] < step[1] { rising.middle(step[0], step[1]) } else { falling.middle(step[1], step[0]) }?;
            shortcuts.extend((middle != NO_MIDDLE).then_some(Shortcut { stop, middle }));
        }
        let max_stops = hierarchy.ranks.len().saturating_mul(2).min(u32::MAX as usize);
        let mut done = 0;
        while let Some(&Shortcut { stop, middle }) = shortcuts.get(done) {
            done += 1;
            if let Some(coming) = shortcuts.get(done + 3) {
                sides.iter().for_each(|side| side.prefetch_row(coming.middle));
            }
            let (from, place) = (stops[stop as usize], stops.len() as u32);
            if stops.len() >= max_stops {
                return None;
            }
            let to = stops[from.next as usize];
            stops[stop as usize].next = place;
            stops.push(Stop { rank: middle, next: from.next });
            sys::prefetch(&hierarchy.vertices, middle as usize);
            for (stop, middle) in [(stop, falling.middle(middle, from.rank)?), (place, rising.middle(middle, to.rank)?)]
            {
                sys::prefetch(&rising.offsets, middle as usize);
                // Pushing and then taking back avoids a branch that is mispredicted half the time.
                shortcuts.push(Shortcut { stop, middle });
                shortcuts.truncate(shortcuts.len() - usize::from(middle == NO_MIDDLE));
            }
        }
        let mut place = 0;
        let in_order = (0..stops.len()).map(|_| {
            let stop = stops[place];
            place = stop.next as usize;
            hierarchy.vertices[stop.rank as usize]
        });
        let mut vertices = in_order.collect();
        if hierarchy.has_free_cycles() {
            remove_cycles(&mut vertices);
        }
        Some(vertices)
    }
}

impl UpwardRows {
    /// The middle of the arc between `lower` and `upper`, if there is such an arc.
    #[inline]
    fn middle(&self, lower: u32, upper: u32) -> Option<u32> {
        let span = self.span(lower);
        let at = self.uppers[span.clone()].binary_search(&upper).ok()?;
        Some(self.middles[span.start + at])
    }

    #[inline]
    fn prefetch_row(&self, rank: u32) {
        let start = self.offsets[rank as usize] as usize;
        sys::prefetch(&self.uppers, start);
        sys::prefetch(&self.middles, start);
    }
}

/// Cuts out every cycle. A shortest walk has one only if its weights are 0, or too small to change a real sum.
fn remove_cycles(walk: &mut Vec<u32>) {
    let last_places: HashMap<u32, usize> = walk.iter().copied().zip(0..).collect();
    let (mut kept, mut next) = (0, 0);
    while let Some(&vertex) = walk.get(next) {
        walk[kept] = vertex;
        (kept, next) = (kept + 1, last_places[&vertex] + 1);
    }
    walk.truncate(kept);
}
