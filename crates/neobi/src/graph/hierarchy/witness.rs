//! Which shortcuts the removal of a vertex needs.
//!
//! Two neighbours need one unless a *witness* joins them: a path that avoids the vertex and is no longer. The search
//! for it is Dijkstra's, cut short after a number of links, or where no last link could complete a witness. A witness
//! that is missed costs a needless shortcut, never a wrong distance.
//!
//! The vertices of one round are removed together, so two of them must not be each other's witness. A path through one
//! with a lower number therefore counts only if it is strictly shorter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::overlay::{Link, Overlay};

const UNSEEN: u64 = u64::MAX;

/// One thread's buffers.
pub(super) struct WitnessSearch {
    /// [`UNSEEN`] between searches.
    lengths: Vec<u64>,
    seen: Vec<u32>,
    /// A length in the upper half, and its vertex in the lower.
    heap: BinaryHeap<Reverse<u128>>,
    goals: Vec<Goal>,
    /// The goals of one search that have no witness yet, by their radii.
    open: Vec<OpenGoal>,
    /// How many links it has read.
    pub work: u64,
}

/// A link that leaves the vertex.
struct Goal {
    link: Link,
    /// The shortest other link into its end.
    last: u64,
}

struct OpenGoal {
    /// The greatest length of a witness without its last link.
    radius: u64,
    /// The greatest length of a witness.
    bound: u64,
    vertex: u32,
}

/// The removal of one vertex.
pub(super) struct Removal<'a> {
    pub overlay: &'a Overlay,
    pub vertex: u32,
    /// Whether each vertex is removed in this round. It is empty for an estimate.
    pub is_chosen: &'a [bool],
    /// How many links one search may read.
    pub max_links: usize,
}

impl WitnessSearch {
    pub fn new(vertices: usize) -> Self {
        let (seen, heap, goals, open) = Default::default();
        Self { lengths: vec![UNSEEN; vertices], seen, heap, goals, open, work: 0 }
    }

    /// Calls `emit` with the two links of each shortcut. In a symmetric graph a shortcut comes in one direction only.
    pub fn shortcuts(&mut self, removal: &Removal<'_>, emit: &mut dyn FnMut(&Link, &Link)) {
        let Removal { overlay, vertex, max_links, .. } = *removal;
        if overlay.entering().row(vertex).len() * overlay.leaving().row(vertex).len() <= overlay.is_symmetric().into() {
            return;
        }
        let (kind, mut goals) = (overlay.kind, std::mem::take(&mut self.goals));
        goals.clear();
        goals.extend(overlay.leaving().row(vertex).iter().map(|&link| {
            let others = overlay.entering().row(link.end).iter().take(max_links).filter(|last| last.end != vertex);
            Goal { link, last: others.map(|last| last.length).min().unwrap_or(kind.overflow()) }
        }));
        goals.sort_unstable_by_key(|goal| (Reverse(kind.difference(goal.link.length, goal.last)), goal.link.end));
        for (at, entering) in overlay.entering().row(vertex).iter().enumerate() {
            let (first, goals) =
                if overlay.is_symmetric() { (&goals[at].link, &goals[at + 1..]) } else { (entering, &goals[..]) };
            self.search(removal, first, goals);
            for Goal { link: second, .. } in goals {
                // A sum that overflows is on no path whose distance can be given.
                let length = kind.sum(first.length, second.length);
                if self.lengths[second.end as usize] > length && length != kind.overflow() {
                    emit(first, second);
                }
            }
            self.work += goals.len() as u64;
            self.seen.iter().for_each(|&seen| self.lengths[seen as usize] = UNSEEN);
            self.seen.clear();
        }
        self.goals = goals;
    }

    /// Searches from the end of `first` until each goal has a witness or can have none.
    fn search(&mut self, removal: &Removal<'_>, first: &Link, goals: &[Goal]) {
        let (kind, links, lengths) = (removal.overlay.kind, removal.overlay.leaving(), &mut self.lengths[..]);
        lengths[first.end as usize] = 0;
        // No path improves on 0, so none enters the vertex.
        lengths[removal.vertex as usize] = 0;
        self.seen.extend([first.end, removal.vertex]);
        self.heap.clear();
        self.open.clear();
        self.open.extend(goals.iter().map(|goal| {
            let bound = kind.sum(first.length, goal.link.length);
            OpenGoal { radius: kind.difference(bound, goal.last), bound, vertex: goal.link.end }
        }));
        self.open.sort_unstable_by_key(|goal| goal.radius);
        let (mut next, mut links_left) = (Some((0, first.end)), removal.max_links);
        while let Some(&OpenGoal { radius, bound, vertex: goal }) = self.open.last() {
            if lengths[goal as usize] <= bound {
                self.open.pop();
                continue;
            }
            let popped = || self.heap.pop().map(|Reverse(entry)| ((entry >> 64) as u64, entry as u32));
            let Some((length, vertex)) = next.take().or_else(popped) else { break };
            let row = links.row(vertex);
            if length > radius || row.len() > links_left {
                break;
            }
            if length > lengths[vertex as usize] {
                continue;
            }
            links_left -= row.len();
            let is_earlier = removal.is_chosen.get(vertex as usize).is_some_and(|&is| is & (vertex < removal.vertex));
            for link in row {
                let there = kind.sum(length, link.length).saturating_add(is_earlier.into());
                let known = lengths[link.end as usize];
                lengths[link.end as usize] = known.min(there);
                // Pushing and then taking back avoids a branch that is often mispredicted.
                self.seen.push(link.end);
                self.seen.truncate(self.seen.len() - usize::from(known != UNSEEN));
                if (there < known) & (there <= radius) {
                    self.heap.push(Reverse(u128::from(there) << 64 | u128::from(link.end)));
                }
            }
        }
        self.work += (removal.max_links - links_left) as u64;
    }
}
