//! A lower bound on the rest of a tour (Held and Karp 1970).
//!
//! The rest is a chain through the items that are still needed: a first span, a spanning tree, and a last span. So the
//! least of each adds up to a bound. A chain meets each item twice, so a *penalty* on an item's spans adds twice itself
//! to every chain, while it changes which tree is least. Invariant: any penalties give a true bound. They are raised
//! where the tree forks and lowered at its leaves, once for each set of items, beginning with those of the set before.
//!
//! Doors put some items before others. A span that no order could use is left out. The bound of
//! [`branches`](super::branches) makes more of that order, and the greater of the two counts.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::branches::{Branches, MAX_PLACES, Passes};
use super::penalties::{Chain, SLACK};
use super::places::Places;
use super::state::{Items, Length, each_item};
use crate::{Budget, Limit};

/// Rounds of changing the penalties: for the first set, and for each later one.
const FIRST_ROUNDS: usize = 400;
const LATER_ROUNDS: usize = 6;

/// Where corridors make up this share of the distances, their bound is enough.
const TREE_SHARE: f64 = 0.98;

/// Distances among nodes and items, with every door open and no limit on breaks.
pub(super) struct Spans {
    /// For each node, the nodes that have a leg to it, and its length.
    arrivals: Vec<Vec<(u32, f64)>>,
    /// For each item, from each node.
    to_item: Vec<Vec<f64>>,
    /// For each item, those that are always taken before it.
    before: Vec<Items>,
    /// For each item, to or from each other that can be taken next to it.
    between: Vec<Vec<f64>>,
    /// `None` if there are too many places.
    branches: Option<Branches>,
}

impl Spans {
    pub fn new(places: &Places<'_>, budget: &Budget<'_>) -> Result<Self, Limit> {
        let (count, mut arrivals) = (places.course.item_count as usize, vec![Vec::new(); places.legs.len()]);
        budget.limits().check_memory(2 * places.bytes())?;
        for (from, legs) in (0..).zip(&places.legs) {
            legs.iter().for_each(|leg| arrivals[leg.to as usize].push((from, places.course.scale.real(leg.length))));
        }
        let givers = Vec::from_iter((0..count).map(|item| givers(places, item)));
        let measure = |nodes: &Vec<u32>| budget.limits().check_time().map(|()| distances_to(&arrivals, nodes));
        let to_item = givers.iter().map(measure).collect::<Result<Vec<_>, _>>()?;
        let with = Vec::from_iter((0..count).map(|item| places.held_with(item).unwrap_or(0)));
        let earlier = |item: usize| each_item(with[item]).filter(|&other| with[other] >> item & 1 == 0).map(bit).sum();
        let before: Vec<Items> = (0..count).map(earlier).collect();
        let span = |from: usize, to: usize| {
            let has_third = each_item(before[to]).any(|third| before[third] >> from & 1 == 1);
            if has_third || before[from] >> to & 1 == 1 { f64::INFINITY } else { least(&to_item[to], &givers[from]) }
        };
        let between = (0..count).map(|a| (0..count).map(|b| span(a, b).min(span(b, a))).collect()).collect();
        let branches = branches(places, &arrivals, &givers);
        Ok(Self { arrivals, to_item, before, between, branches })
    }
}

fn branches(places: &Places<'_>, arrivals: &[Vec<(u32, f64)>], givers: &[Vec<u32>]) -> Option<Branches> {
    let nodes = Vec::from_iter(0..places.start());
    let nodes = Some(nodes.chunks(places.course.facings.into())).filter(|chunks| chunks.len() <= MAX_PLACES)?;
    let from_each = |to: &[u32]| {
        let distances = distances_to(arrivals, to);
        Vec::from_iter(nodes.clone().map(|from| least(&distances, from)))
    };
    let to = Vec::from_iter(nodes.clone().map(from_each));
    let longest = to.iter().flatten().copied().filter(|distance| distance.is_finite()).fold(0.0, f64::max);
    let row = |a: usize| Vec::from_iter((0..to.len()).map(|b| to[a][b].min(to[b][a]).min(longest)));
    let only = |nodes: &Vec<u32>| {
        nodes.first().filter(|_| nodes.len() == usize::from(places.course.facings)).and_then(|&node| places.place(node))
    };
    Some(Branches::new(Vec::from_iter((0..to.len()).map(row)), &Vec::from_iter(givers.iter().map(only))))
}

fn bit(item: usize) -> Items {
    1 << item
}

fn givers(places: &Places<'_>, item: usize) -> Vec<u32> {
    (0..places.start()).filter(|&node| places.gives(node) & bit(item) != 0).collect()
}

fn least(distances: &[f64], nodes: &[u32]) -> f64 {
    nodes.iter().map(|&node| distances[node as usize]).fold(f64::INFINITY, f64::min)
}

/// From each node to the nearest of `ends`. A sum too large to hold is still finite.
fn distances_to(arrivals: &[Vec<(u32, f64)>], ends: &[u32]) -> Vec<f64> {
    let mut distances = vec![f64::INFINITY; arrivals.len()];
    ends.iter().for_each(|&end| distances[end as usize] = 0.0);
    let mut waiting = BinaryHeap::from_iter(ends.iter().map(|&end| Reverse((0, end))));
    while let Some(Reverse((bits, node))) = waiting.pop() {
        let here = f64::from_bits(bits);
        for &(from, length) in if here == distances[node as usize] { &arrivals[node as usize][..] } else { &[] } {
            let there = (here + length).min(f64::MAX / 1e6);
            if there < distances[from as usize] {
                distances[from as usize] = there;
                waiting.push(Reverse((there.to_bits(), from)));
            }
        }
    }
    distances
}

/// What is kept for a set of items that are still needed.
#[derive(Default)]
struct Plan {
    /// For each item of the set, ascending. Empty where the branches are enough.
    penalties: Vec<f64>,
    /// The items that can be taken next.
    first: Items,
    /// The bound without its first span.
    rest: f64,
    passes: Passes,
    /// The items of the branches that can be taken last of them.
    last: Items,
}

pub(super) struct Bound<'a> {
    places: &'a Places<'a>,
    spans: &'a Spans,
    needed: Items,
    /// From each node, and from each item.
    to_end: [Vec<f64>; 2],
    plans: HashMap<Items, Plan>,
}

impl<'a> Bound<'a> {
    /// For tours that finish on the node `end`. `None` if there is no such tour.
    pub fn new(places: &'a Places<'a>, spans: &'a Spans, end: u32) -> Option<Self> {
        let at_end = places.held_at[end as usize]?;
        let needed =
            each_item(places.course.stops).try_fold(at_end, |all, stop| Some(all | places.held_with(stop)?))?;
        let from_node = distances_to(&spans.arrivals, &[end]);
        let from_item = (0..spans.before.len()).map(|item| least(&from_node, &givers(places, item))).collect();
        Some(Self { places, spans, needed, to_end: [from_node, from_item], plans: HashMap::default() })
    }

    /// The items that every such tour takes.
    pub fn needed(&self) -> Items {
        self.needed
    }

    pub fn bytes(&self) -> usize {
        let plan = size_of::<(Items, Plan)>() + self.needed.count_ones() as usize * 2 * size_of::<f64>();
        self.places.bytes() + 2 * self.plans.len() * plan
    }

    /// No tour from `node` with `held` is shorter, or `None` if there is none. A leg earlier, `held_before` was held.
    pub fn estimate(&mut self, held: Items, node: u32, held_before: Items) -> Option<Length> {
        let (left, mut bound) = (self.needed & !held, self.to_end[0][node as usize]);
        if left != 0 && bound.is_finite() {
            if !self.plans.contains_key(&left) {
                self.plans.insert(left, self.plan(left, node, self.needed & !held_before));
            }
            let plan = &self.plans[&left];
            let firsts = each_item(left).zip(&plan.penalties).filter(|&(item, _)| plan.first & bit(item) != 0);
            let span = firsts.map(|(item, penalty)| self.spans.to_item[item][node as usize] + penalty).reduce(f64::min);
            bound = span.map_or(bound, |span| bound.max(span + plan.rest));
            if let (Some(branches), Some(place)) = (&self.spans.branches, self.places.place(node)) {
                bound = bound.max(branches.bound(&plan.passes, place, plan.last, &self.to_end[1]));
            }
        }
        let (scale, bound) = (self.places.course.scale, bound * (1.0 - SLACK));
        bound.is_finite().then(|| scale.length(if scale.is_real { bound } else { bound.ceil() }))
    }

    fn plan(&self, left: Items, node: u32, left_before: Items) -> Plan {
        let (spans, mut plan) = (self.spans, Plan::default());
        let last_of = |set: Items| each_item(set).fold(set, |last, item| last & !spans.before[item]);
        if let Some(branches) = &spans.branches {
            (plan.passes, plan.last) = (branches.passes(left, &spans.before), last_of(left & branches.items()));
            if branches.share >= TREE_SHARE && self.needed & !branches.items() == 0 {
                return plan;
            }
        }
        let (items, last) = (Vec::from_iter(each_item(left)), last_of(left));
        let first = items.iter().filter(|&&item| spans.before[item] & left == 0).map(|&item| bit(item)).sum::<Items>();
        let or_never = |set: Items, item, span| if set & bit(item) != 0 { span } else { f64::INFINITY };
        let chain = Chain {
            first: items.iter().map(|&item| or_never(first, item, spans.to_item[item][node as usize])).collect(),
            last: items.iter().map(|&item| or_never(last, item, self.to_end[1][item])).collect(),
            between: items.iter().flat_map(|&a| items.iter().map(move |&b| spans.between[a][b])).collect(),
        };
        let (penalties, rest) = match self.plans.get(&left_before) {
            Some(before) => {
                let kept = each_item(left_before).zip(&before.penalties).filter(|&(item, _)| left & bit(item) != 0);
                chain.tighten(kept.map(|(_, &penalty)| penalty).collect(), LATER_ROUNDS)
            }
            None => chain.tighten(vec![0.0; items.len()], FIRST_ROUNDS),
        };
        Plan { penalties, first, rest, ..plan }
    }
}
