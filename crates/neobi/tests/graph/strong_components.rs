//! Strong components against two plain searches from each vertex that has none yet.

use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};

use crate::samples::{Sample, plain_distances, stop, tight_budgets};

fn check(sample: &Sample, seed: u64) -> u64 {
    let graph = sample.graph();
    let (mut labels, mut sizes) = (vec![0; graph.vertex_count()], Vec::new());
    for start in sample.present() {
        if labels[start as usize] == 0 {
            let [from, to] =
                [&graph, &graph.reversed()].map(|graph| plain_distances(graph, Search::new(graph, [start])));
            let members: Vec<_> =
                (0..labels.len()).filter(|&vertex| from[vertex].max(to[vertex]) != u32::MAX).collect();
            sizes.push(members.len() as u64);
            members.into_iter().for_each(|vertex| labels[vertex] = sizes.len() as u32);
        }
    }
    for threads in [1, 3] {
        let components = graph.strong_components(&Budget::new().threads(threads)).unwrap();
        assert!(components.labels() == labels && components.sizes() == sizes, "seed {seed}");
    }
    sizes.iter().filter(|&&size| size > 1).count() as u64
}

#[test]
fn random_graphs() {
    let mut with_several = 0;
    for seed in 0..624 {
        let mut sample = if seed < 600 { Sample::small(seed) } else { Sample::new(seed, 1001) };
        // Turning some arcs round as well makes cycles of all lengths, outside the hub's component too.
        let turned: Vec<_> = sample.edges.iter().filter(|_| sample.rng.u8(..4) == 0).map(|&(a, b)| (b, a)).collect();
        sample.edges.extend(turned);
        with_several += u64::from(check(&sample, seed) > 1 && sample.direction == Direction::Directed);
    }
    assert!(with_several > 50, "{with_several}");
}

#[test]
fn a_long_path_needs_no_recursion_and_can_be_stopped() {
    // The loop keeps the path from being peeled off.
    let arcs = (1..500_000).map(|to| (to - 1, to)).chain([(0, 0)]);
    let graph = Graph::from_edges(500_000, arcs, Direction::Directed).unwrap();
    assert_eq!(graph.strong_components(&Budget::new()).unwrap().count(), 500_000);
    for (budget, limit) in tight_budgets() {
        assert_eq!(stop(graph.strong_components(&budget)).limit, limit);
    }
    let empty = Graph::from_edges(0, [], Direction::Directed).unwrap();
    assert_eq!(empty.strong_components(&Budget::new()).unwrap().count(), 0);
}
