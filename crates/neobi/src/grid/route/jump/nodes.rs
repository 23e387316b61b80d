//! The jump points that a search has reached: a list, a hash table by position, and a ring of buckets.
//!
//! A node's way never changes. A shorter way to its cell is a new node, which takes its place in the table.

/// A bucket beyond the ring comes up too early, which only wastes work.
const BUCKETS: usize = 1 << 12;
const MIN_SLOTS: usize = 1 << 12;
const SLOTS_PER_NODE: usize = 4;

/// The parent of a source, and the end of a bucket.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) distance: u64,
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) parent: u32,
    pub(super) arrival: u8,
    /// A bit for each direction to take from it.
    pub(super) successors: u8,
    is_replaced: bool,
    slot: u32,
    /// In its bucket.
    next: u32,
}

impl Node {
    #[inline(always)]
    pub(super) fn new(distance: u64, [row, column]: [usize; 2], parent: u32, arrival: usize) -> Self {
        let (row, column, arrival) = (row as u32, column as u32, arrival as u8);
        Self { distance, row, column, parent, arrival, successors: 0, is_replaced: false, slot: 0, next: NONE }
    }
}

/// No cell has position 0, so that marks an empty one.
#[derive(Clone, Copy, Default)]
struct Slot {
    position: u32,
    node: u32,
}

pub(super) struct Nodes {
    list: Vec<Node>,
    /// Open addressing, with a power of two for its length.
    slots: Vec<Slot>,
    /// The newest node of each bucket.
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that has any.
    occupied: [u64; BUCKETS / 64],
    /// No node waits in a lower bucket.
    pub(super) bucket: u64,
}

impl Nodes {
    pub(super) fn new() -> Self {
        let (slots, heads) = (vec![Slot::default(); MIN_SLOTS], Box::new([NONE; BUCKETS]));
        Self { list: Vec::new(), slots, heads, occupied: [0; BUCKETS / 64], bucket: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// What this search needs, whatever earlier ones have left allocated.
    pub(super) fn bytes(&self) -> usize {
        let fixed = MIN_SLOTS * size_of::<Slot>() + size_of_val(&*self.heads);
        fixed + 2 * self.len() * (size_of::<Node>() + SLOTS_PER_NODE * size_of::<Slot>())
    }

    #[inline(always)]
    pub(super) fn get(&self, node: u32) -> Node {
        self.list[node as usize]
    }

    /// The slot that holds a position, or the empty one where it belongs.
    #[inline(always)]
    fn find(&self, position: u32) -> usize {
        let last = self.slots.len() - 1;
        let mut slot = (u64::from(position).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & last;
        while self.slots[slot].position != position && self.slots[slot].position != 0 {
            slot = (slot + 1) & last;
        }
        slot
    }

    /// Queues a node, unless its cell has one that is no farther. Then it gives that one's distance.
    ///
    /// `rate` gives its bucket and its successors.
    #[inline(always)]
    pub(super) fn offer(&mut self, position: u32, node: Node, rate: impl FnOnce() -> (u64, u8)) -> Option<u64> {
        let slot = self.find(position);
        if self.slots[slot].position != 0 {
            let known = &mut self.list[self.slots[slot].node as usize];
            if known.distance <= node.distance {
                return Some(known.distance);
            }
            known.is_replaced = true;
        }
        let (bucket, successors) = rate();
        let (number, bucket) = (self.list.len() as u32, bucket as usize % BUCKETS);
        self.slots[slot] = Slot { position, node: number };
        self.list.push(Node {
            successors,
            slot: slot as u32,
            next: std::mem::replace(&mut self.heads[bucket], number),
            ..node
        });
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        if self.list.len() * SLOTS_PER_NODE > self.slots.len() {
            self.grow();
        }
        None
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        let old = std::mem::replace(&mut self.slots, larger);
        for entry in old.into_iter().filter(|entry| entry.position != 0) {
            let slot = self.find(entry.position);
            self.slots[slot] = entry;
            self.list[entry.node as usize].slot = slot as u32;
        }
    }

    /// The newest node of the lowest bucket.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<u32> {
        loop {
            let (mut ahead, mut words) = (self.occupied[self.bucket as usize % BUCKETS / 64] >> (self.bucket % 64), 0);
            while ahead == 0 {
                if words > self.occupied.len() {
                    return None;
                }
                (self.bucket, words) = ((self.bucket | 63) + 1, words + 1);
                ahead = self.occupied[self.bucket as usize % BUCKETS / 64];
            }
            self.bucket += u64::from(ahead.trailing_zeros());
            let bucket = self.bucket as usize % BUCKETS;
            let number = self.heads[bucket];
            let node = &self.list[number as usize];
            self.heads[bucket] = node.next;
            self.occupied[bucket / 64] ^= u64::from(node.next == NONE) << (bucket % 64);
            if !node.is_replaced {
                return Some(number);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        for node in self.list.drain(..) {
            self.slots[node.slot as usize].position = 0;
        }
        for (word, occupied) in self.occupied.iter_mut().enumerate() {
            crate::ones::ones(std::mem::take(occupied)).for_each(|bit| self.heads[64 * word + bit] = NONE);
        }
    }
}
