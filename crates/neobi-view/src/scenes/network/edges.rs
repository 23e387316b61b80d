//! The edges of a network, drawn thin.

use neobi::graph::Graph;
use neobi_words::say;

use super::vertex::{Disc, Look};
use crate::Scene;
use crate::colour::Colour;
use crate::mark::{Mark, between};
use crate::timeline::Timeline;

const MAX_EDGES: usize = 15_000;
const MAX_ARROWS: usize = 400;

pub fn draw(scene: &mut Scene, graph: &Graph, looks: &[Look], discs: &[Disc], width: f32) {
    let mut pairs: Vec<(u32, u32)> = graph.edges().filter(|(from, to)| from != to).collect();
    pairs.sort_unstable();
    pairs.dedup();
    let has_arrows = graph.is_directed() && pairs.len() <= MAX_ARROWS;
    if graph.is_directed() && !has_arrows {
        pairs.iter_mut().for_each(|pair| *pair = (pair.0.min(pair.1), pair.0.max(pair.1)));
        pairs.sort_unstable();
        pairs.dedup();
        scene.add_note(say!("view-no-arrows"));
    }
    if pairs.len() > MAX_EDGES {
        scene.add_note(say!("view-some-edges", count = MAX_EDGES, all = pairs.len()));
        thin_out(&mut pairs, discs.len());
    }
    for (from, to) in pairs {
        let (tail, head) = (discs[from as usize], discs[to as usize]);
        let since = |colour| Timeline::since(looks[from as usize].tick.max(looks[to as usize].tick), colour);
        scene.marks.push(Mark::line(vec![tail.at, head.at], width, since(Colour::FAINT)));
        if has_arrows {
            let length = (head.at[0] - tail.at[0]).hypot(head.at[1] - tail.at[1]).max(f32::EPSILON);
            let tip = between(head.at, tail.at, ((head.radius + 0.2) / length).min(0.9));
            scene.marks.push(Mark::arrowhead_of_length(
                &[tail.at, tip],
                0.3 + 3.0 * width,
                width,
                since(Colour::MUTED),
            ));
        }
    }
}

/// Each vertex gets its first edge before any gets its second, and so on, so that dense parts lose the most.
fn thin_out(pairs: &mut Vec<(u32, u32)>, vertices: usize) {
    // A fixed shuffle, so that a vertex's first edges do not all lead to low numbers.
    pairs.sort_by_key(|&(from, to)| (u64::from(from) << 32 | u64::from(to)).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut counts = vec![0_u32; vertices];
    let turn = |&(from, to): &(u32, u32)| {
        [from, to].into_iter().for_each(|end| counts[end as usize] += 1);
        (counts[from as usize].min(counts[to as usize]), (from, to))
    };
    let mut turns: Vec<_> = pairs.iter().map(turn).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    *pairs = turns.into_iter().take(MAX_EDGES).map(|(_, pair)| pair).collect();
}
