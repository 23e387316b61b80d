//! The complete depth table of a group, in two bits a member, without ranking any during the search.
//!
//! Take a subgroup of some thousands of members. Its cosets are blocks of bits, and a member is `h t`: a member `h` of the
//! subgroup, then its block's representative `t`. A move `m` gives `h t m = h h' t'`, where `h'` and `t'` depend on the
//! block and the move alone. So a move takes a whole block to one other, and within it multiplies by `h'`, which is two
//! look-ups in small tables (after Rokicki, Kociemba, Davidson and Dethridge, "The diameter of the Rubik's cube group is
//! twenty", 2013).
//!
//! Invariant: a member is unseen, in the next layer (marked), in the latest (seen and marked), or older (seen). While a
//! layer is expanded only unseen members are marked, so threads that race agree on the result.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Move;
use super::group::{Chain, map};
use crate::isa::Isa;
use crate::puzzle::bits::BitList;
use crate::puzzle::census::LayerKernel;
use crate::puzzle::work_counter::WorkCounter;
use crate::sys;
use crate::threads::{self, lock};

const MAX_BLOCK: u64 = 1 << 16;

/// The bits of the blocks that a thread claims at a time.
const BATCH_BITS: usize = 1 << 15;

/// Where a move takes a block, and the rank of `h'`. In a small group, steps take a third as much as the members' bits.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
struct BlockMove {
    block: u32,
    multiplier: u16,
}

/// Where to cut a group's chain.
#[derive(Clone, Copy)]
pub(super) struct CosetPlan<'a> {
    group: Chain<'a>,
    cosets: Chain<'a>,
    subgroup: Chain<'a>,
    /// The subgroup's own lower and upper levels, from which the two factors come.
    factors: [Chain<'a>; 2],
    pub bytes: u64,
}

impl<'a> CosetPlan<'a> {
    /// The plan that takes least memory, unless the group is far too large.
    pub fn new(group: Chain<'a>, moves: usize) -> Option<Self> {
        let cuts = (0..group.len()).map(|depth| group.split_at(depth));
        let cuts =
            cuts.filter(|(cosets, subgroup)| subgroup.order() <= MAX_BLOCK && cosets.order() <= u64::from(u32::MAX));
        let plans = cuts.flat_map(|(cosets, subgroup)| {
            (0..subgroup.len()).map(move |depth| {
                let (upper, lower) = subgroup.split_at(depth);
                let block_bytes = subgroup.order().div_ceil(64) * 16 + (moves * size_of::<BlockMove>()) as u64 + 9;
                let bytes = cosets.order() * block_bytes + (upper.order() + lower.order()) * subgroup.order() * 2;
                Self { group, cosets, subgroup, factors: [lower, upper], bytes }
            })
        });
        plans.min_by_key(|plan| plan.bytes)
    }

    /// By block, then move. Returns `None` if the system refuses the memory.
    fn steps(self, moves: &[Move], threads: usize) -> Option<Vec<BlockMove>> {
        let (block_size, base) = (self.subgroup.order(), self.group.base());
        let (mut steps, count) = (Vec::new(), self.cosets.order() as usize * moves.len());
        sys::allocate_fallibly(|| steps.try_reserve_exact(count)).ok()?;
        steps.resize(count, BlockMove::default());
        threads::for_each(threads, steps.chunks_mut(1024 * moves.len()).enumerate(), |(batch, steps)| {
            let (mut representative, mut moved) = (base.clone(), base.clone());
            for (block, steps) in (1024 * batch as u64..).zip(steps.chunks_mut(moves.len())) {
                representative.copy_from_slice(&base);
                self.cosets.apply(block, &mut representative);
                for (step, Move { targets, .. }) in steps.iter_mut().zip(moves) {
                    moved.copy_from_slice(&representative);
                    map(&mut moved, targets);
                    let rank = self.group.rank(&mut moved);
                    *step = BlockMove { block: (rank / block_size) as u32, multiplier: (rank % block_size) as u16 };
                }
            }
        });
        Some(steps)
    }

    /// By factor, then member of the subgroup: their product.
    fn products(self, points: usize) -> [Vec<u16>; 2] {
        let mut images = self.subgroup.base();
        let mut members = images.repeat(self.subgroup.order() as usize);
        (0..).zip(members.chunks_mut(images.len())).for_each(|(rank, member)| self.subgroup.apply(rank, member));
        self.factors.map(|factors| {
            let mut products = Vec::with_capacity((factors.order() * self.subgroup.order()) as usize);
            for rank in 0..factors.order() {
                let mut factor: Vec<u8> = (0..points).map(|point| point as u8).collect();
                factors.apply(rank, &mut factor);
                products.extend(members.chunks(images.len()).map(|member| {
                    images.iter_mut().zip(member).for_each(|(image, &point)| *image = factor[usize::from(point)]);
                    self.subgroup.rank(&mut images) as u16
                }));
            }
            products
        })
    }
}

pub(super) struct Cosets {
    block_size: usize,
    /// The values that the first factor of `h'` can take.
    lower_size: u32,
    moves: usize,
    steps: Vec<BlockMove>,
    products: [Vec<u16>; 2],
    seen: Vec<u64>,
    marked: Vec<AtomicU64>,
    /// The blocks that have members in the latest layer.
    active: Vec<u32>,
    /// Whether a block is active, or has been marked in since.
    listed: Vec<AtomicBool>,
}

impl Cosets {
    /// Starts at the identity. Returns `None` if the system refuses the memory.
    pub fn new(plan: CosetPlan<'_>, moves: &[Move], threads: usize) -> Option<Self> {
        let (blocks, block_size) = (plan.cosets.order() as usize, plan.subgroup.order() as usize);
        let words = blocks * block_size.div_ceil(64);
        let mut cosets = Self {
            block_size,
            lower_size: plan.factors[0].order() as u32,
            moves: moves.len(),
            seen: sys::try_zeroed_vec(words)?,
            marked: sys::try_zeroed_vec(words)?,
            listed: sys::try_zeroed_vec(blocks)?,
            steps: plan.steps(moves, threads)?,
            products: plan.products(moves[0].targets.len()),
            active: vec![0],
        };
        (cosets.seen[0], cosets.marked[0], cosets.listed[0]) = (1, 1.into(), true.into());
        Some(cosets)
    }

    fn block(&self, block: u32) -> impl Iterator<Item = (u64, &AtomicU64)> {
        let words = self.block_size.div_ceil(64);
        let range = block as usize * words..(block as usize + 1) * words;
        self.seen[range.clone()].iter().copied().zip(&self.marked[range])
    }

    /// Marks what is one move on from the latest layer's members in `block`, and lists the blocks that are new to that.
    #[inline(always)]
    fn expand(&self, block: u32, list: &mut BitList, reached: &mut [u8], entered: &mut Vec<u32>) {
        let members = list.of(self.block(block).map(|(seen, marked)| seen & marked.load(Relaxed)));
        for step in &self.steps[block as usize * self.moves..][..self.moves] {
            let factors = [u32::from(step.multiplier) % self.lower_size, u32::from(step.multiplier) / self.lower_size];
            let row = |side: usize| &self.products[side][factors[side] as usize * self.block_size..][..self.block_size];
            let (first, second) = (row(0), row(1));
            // A byte for each member, since setting bits would make each write wait for the last.
            members
                .iter()
                .for_each(|&member| reached[usize::from(second[usize::from(first[usize::from(member)])])] = 128);
            let mut any_new = 0;
            for ((seen, marked), bytes) in self.block(step.block).zip(reached.as_chunks_mut::<64>().0) {
                let new = take_high_bits(bytes) & !(seen | marked.load(Relaxed));
                if new != 0 {
                    marked.fetch_or(new, Relaxed);
                }
                any_new |= new;
            }
            if any_new != 0 && !self.listed[step.block as usize].swap(true, Relaxed) {
                entered.push(step.block);
            }
        }
    }
}

/// Gathers the high bit of each byte, the only one that may be set, and clears them.
#[inline(always)]
fn take_high_bits(bytes: &mut [u8; 64]) -> u64 {
    let gather =
        |bits, eight: &[u8; 8]| bits << 8 | u64::from_le_bytes(*eight).wrapping_mul(0x0002_0408_1020_4081) >> 56;
    let bits = bytes.as_chunks::<8>().0.iter().rev().fold(0, gather);
    *bytes = [0; 64];
    bits
}

impl LayerKernel for Cosets {
    fn advance(&mut self, threads: usize, counter: &WorkCounter<'_>) {
        let words = self.block_size.div_ceil(64);
        let entered = Mutex::new(Vec::new());
        threads::for_each(threads, self.active.chunks(BATCH_BITS.div_ceil(self.block_size)), |blocks| {
            if counter.advance(0) {
                let (mut list, mut reached, mut own) = (BitList::new(words), vec![0; 64 * words], Vec::new());
                for &block in blocks {
                    Isa::best().vectorised(
                        #[inline(always)]
                        || self.expand(block, &mut list, &mut reached, &mut own),
                    );
                }
                lock(&entered).append(&mut own);
            }
        });
        self.active.append(&mut lock(&entered));
        self.active.sort_unstable();
        let mut layer_size = 0;
        self.active.retain(|&block| {
            let (block, before) = (block as usize, layer_size);
            for (seen, marked) in self.seen[block * words..][..words].iter_mut().zip(&mut self.marked[block * words..])
            {
                let marked = marked.get_mut();
                (*seen, *marked) = (*seen | *marked, *marked & !*seen);
                layer_size += u64::from(marked.count_ones());
            }
            self.listed[block] = (layer_size > before).into();
            layer_size > before
        });
        counter.advance(layer_size);
    }
}
