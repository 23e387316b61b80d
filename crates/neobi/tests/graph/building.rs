//! Constructors and views against lists that are appended to one edge at a time.

use neobi::graph::{Direction, Graph, GraphError, WeightKind};
use neobi::{Reversible, Search, Weighted};

use crate::samples::Sample;

/// Each edge's weight is its place in the input, so rows must be in input order to match.
fn check_rows(mut sample: Sample, first_weight: u64, seed: u64) {
    let mut expected = vec![Vec::new(); sample.vertices as usize];
    let mut is_avoided = vec![false; sample.vertices as usize];
    sample.avoided.iter().for_each(|&vertex| is_avoided[vertex as usize] = true);
    for (weight, &(from, to)) in (first_weight..).zip(&sample.edges) {
        let (from, to) = if sample.is_reversed { (to, from) } else { (from, to) };
        if !is_avoided[from as usize] && !is_avoided[to as usize] {
            expected[from as usize].push((to, weight));
            if sample.direction == Direction::Undirected && from != to {
                expected[to as usize].push((from, weight));
            }
        }
    }
    let mut weights = first_weight..;
    let (plain, weighted) = (sample.graph(), sample.weighted_graph(|_| weights.next().unwrap()));
    assert_eq!((plain.vertex_count(), plain.edge_count()), (expected.len(), sample.edges.len()));
    for (vertex, expected) in (0..).zip(expected) {
        let mut row = Vec::new();
        let Ok(()) = weighted.weighted_successors(&vertex, |next, weight: u64| row.push((next, weight)));
        assert_eq!(row, expected, "seed {seed}");
        assert!(plain.neighbours(vertex).eq(expected.iter().map(|&(next, _)| next)), "seed {seed}");
    }
}

#[test]
fn rows_keep_input_order() {
    (0..240).for_each(|seed| check_rows(Sample::small(seed), 0, seed));
}

#[test]
fn rows_keep_input_order_across_bands_and_threads() {
    // Weights pass 32 bits in the middle of the input, so chunks differ in their type.
    for (seed, vertices) in [(0, 200_001), (7, 70_000), (2, 140_000)] {
        check_rows(Sample::new(seed, vertices), u64::from(u32::MAX) - 100_000, seed);
    }
}

#[test]
fn sorted_views_set_the_order() {
    let graph = Graph::from_edges(4, [(0, 2), (0, 3), (0, 1), (3, 1)], Direction::Directed).unwrap();
    let order = |graph: &Graph| Search::new(graph, [0]).order().unwrap();
    assert_eq!(order(&graph), [0, 2, 3, 1]);
    assert_eq!(order(&graph.sorted()), [0, 1, 2, 3]);
    assert_eq!(order(&graph.sorted_by_key(|vertex| ["a", "d", "c", "b"][vertex as usize])), [0, 3, 2, 1]);
    assert_eq!(order(&graph.sorted().avoiding([2]).unwrap().avoiding([3]).unwrap()), [0, 1]);
    assert_eq!(order(&graph.reversed().reversed()), order(&graph));

    let mut before = Vec::new();
    let Ok(()) = graph.predecessors(&1, |previous| before.push(previous));
    assert_eq!(before, [0, 3]);
    assert_eq!(graph.neighbours(4).count(), 0);
}

#[test]
fn the_kind_of_weight_is_the_type_given() {
    let way = Direction::Undirected;
    assert_eq!(Graph::from_edges(2, [(0, 1)], way).unwrap().weight_kind(), None);
    assert_eq!(Graph::from_weighted_edges::<u64>(2, [], way).unwrap().weight_kind(), Some(WeightKind::Integer));
    assert_eq!(Graph::from_weighted_edges(2, [(0, 1, 2.0)], way).unwrap().weight_kind(), Some(WeightKind::Real));
}

#[test]
fn bad_input_is_refused() {
    let way = Direction::Directed;
    for refused in [Graph::from_edges(2, [(0, 1), (1, 2)], way), Graph::from_edges(2, [], way).unwrap().avoiding([2])] {
        assert!(matches!(refused, Err(GraphError::VertexOutOfRange { vertex: 2, vertices: 2, .. })));
    }
    assert!(matches!(Graph::from_edges(0, [(0, 0)], way), Err(GraphError::VertexOutOfRange { .. })));
    assert!(matches!(Graph::from_edges(usize::MAX, [], way), Err(GraphError::TooLarge { .. })));
    for weight in [-1.0, f64::NAN, f64::INFINITY] {
        let edges = (0..70_000).map(|edge| (0, 1, if edge == 69_000 { weight } else { 1.5 }));
        assert!(matches!(Graph::from_weighted_edges(2, edges, way), Err(GraphError::BadWeight { edge: 69_000, .. })));
    }
}

#[test]
fn lists_name_an_edge_at_one_end_or_both() {
    for seed in 0..120 {
        let Sample { vertices, mut edges, mut rng, .. } = Sample::new(seed, if seed == 0 { 20_000 } else { 40 });
        edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
        edges.sort_unstable();
        edges.dedup();
        // One missing arc among thousands must be noticed, and so must none.
        let halved = [edges.len(), 1, 0][(seed as usize + 1) % 3];
        let weight = |from: u32, to: u32| from ^ to;
        let mut arcs = Vec::new();
        for (place, &(from, to)) in edges.iter().enumerate() {
            let both = if rng.bool() { [(from, to), (to, from)] } else { [(to, from), (from, to)] };
            arcs.extend(&both[..if place < halved || from == to { 1 } else { 2 }]);
        }
        rng.shuffle(&mut arcs);
        let weighted = arcs.iter().map(|&(from, to)| (from, to, weight(from, to)));
        let graph = Graph::from_weighted_lists(vertices as usize, weighted).unwrap();
        let expected = Graph::from_edges(vertices as usize, edges.clone(), Direction::Undirected).unwrap().sorted();
        let listed = Graph::from_edges(vertices as usize, arcs.clone(), Direction::Directed).unwrap();
        assert_eq!(Graph::from_lists(vertices as usize, arcs).unwrap().edge_count(), edges.len());
        for vertex in 0..vertices {
            assert!(graph.sorted().neighbours(vertex).eq(expected.neighbours(vertex)), "seed {seed}");
            assert!(graph.neighbours(vertex).zip(listed.neighbours(vertex)).all(|(left, right)| left == right));
            let Ok(()) =
                graph.weighted_successors(&vertex, |to, cost: u64| assert_eq!(cost, u64::from(weight(vertex, to))));
        }
    }
    assert_eq!(Graph::from_weighted_lists(2, [(0, 1, 1.5), (1, 0, 2.5)]).unwrap().edge_count(), 2);
}

#[test]
fn weights_come_in_any_integer_type_and_are_never_negative() {
    let far =
        |graph: Result<Graph, _>| Search::new(&graph.unwrap(), [0]).weighted::<u64>().farthest().unwrap().distance;
    assert_eq!(far(Graph::from_weighted_edges(3, [(0, 1, 200_u8), (1, 2, 100)], Direction::Directed)), 300);
    assert_eq!(far(Graph::from_weighted_lists(2, [(1, 0, i64::MAX)])), i64::MAX as u64);
    let signed = [(0, 1, 4), (1, 2, -3), (2, 0, -5)];
    for refused in [Graph::from_weighted_edges(3, signed, Direction::Directed), Graph::from_weighted_lists(3, signed)] {
        assert!(matches!(refused, Err(GraphError::BadWeight { edge: 1, weight: -3.0, .. })));
    }
}

#[test]
fn edges_and_degrees_are_those_of_the_view() {
    for seed in 0..120 {
        let mut sample = Sample::small(seed);
        let mut weights = 0_u64..;
        let graph = sample.weighted_graph(|_| weights.next().unwrap());
        let is_directed = sample.direction == Direction::Directed;
        let mut expected: Vec<_> = (sample.edges.iter().zip(0_u64..))
            .filter(|((from, to), _)| !sample.avoided.contains(from) && !sample.avoided.contains(to))
            .map(|(&(from, to), weight)| {
                let is_turned = if is_directed { sample.is_reversed } else { from > to };
                if is_turned { (to, from, weight) } else { (from, to, weight) }
            })
            .collect();
        expected.sort_by_key(|&(from, ..)| from);
        assert_eq!(graph.weighted_edges().unwrap().collect::<Vec<_>>(), expected, "seed {seed}");
        assert!(graph.edges().eq(expected.iter().map(|&(from, to, _)| (from, to))), "seed {seed}");
        for vertex in 0..=sample.vertices {
            let degree = expected.iter().filter(|&&(from, to, _)| from == vertex || (!is_directed && to == vertex));
            assert_eq!(graph.degree(vertex), degree.count(), "seed {seed}");
        }
    }
    let real = Graph::from_weighted_edges(2, [(1, 0, 0.5)], Direction::Directed).unwrap();
    assert!(real.weighted_edges().unwrap().eq([(1, 0, 0.5)]));
    assert!(real.weighted_edges::<u64>().is_err());
}
