//! Components against a flood from each vertex in turn.

use neobi::Budget;
use neobi::graph::{Direction, Graph};

use crate::samples::Sample;

fn check(sample: &Sample, seed: u64) {
    let both_ways = Graph::from_edges(sample.vertices as usize, sample.edges.clone(), Direction::Undirected).unwrap();
    let both_ways = both_ways.avoiding(sample.avoided.clone()).unwrap();
    let (mut labels, mut sizes) = (vec![0; sample.vertices as usize], Vec::new());
    for start in sample.present() {
        let (mut stack, mut size) = (vec![start], 0);
        while let Some(vertex) = stack.pop() {
            if labels[vertex as usize] == 0 {
                labels[vertex as usize] = sizes.len() as u32 + 1;
                size += 1;
                stack.extend(both_ways.neighbours(vertex));
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    let graph = sample.graph();
    for threads in [1, 3] {
        let components = graph.components(&Budget::new().threads(threads)).unwrap();
        assert!(components.labels() == labels && components.sizes() == sizes, "seed {seed}");
        assert_eq!(components.count(), sizes.len());
    }
}

#[test]
fn small_graphs() {
    (0..600).for_each(|seed| check(&Sample::small(seed), seed));
    (0..36).for_each(|seed| check(&Sample::new(seed, 3001), seed));
}

#[test]
fn graphs_of_several_blocks() {
    for seed in [2, 3, 5, 7, 8, 9] {
        check(&Sample::new(seed, 270_001), seed);
    }
}

#[test]
fn no_vertices() {
    assert_eq!(Graph::from_edges(0, [], Direction::Undirected).unwrap().components(&Budget::new()).unwrap().count(), 0);
}
