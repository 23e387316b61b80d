//! A view without some edges against a graph that was built without them.

use neobi::graph::{Direction, Graph, GraphError};
use neobi::{Budget, Search};

use crate::samples::Sample;

#[test]
fn it_equals_a_graph_built_without_them() {
    for seed in 0..300 {
        let mut sample = if seed < 12 { Sample::new(seed, 2500) } else { Sample::small(seed) };
        let closed: Vec<_> = sample.edges.iter().copied().filter(|_| sample.rng.u8(..8) == 0).collect();
        let is_directed = sample.direction == Direction::Directed;
        let is_open =
            |&(a, b, _): &(u32, u32, u64)| !closed.contains(&(a, b)) && (is_directed || !closed.contains(&(b, a)));
        let edges: Vec<_> = sample.edges.iter().map(|&(a, b)| (a, b, sample.rng.u64(..9) << (seed % 2 * 40))).collect();
        let view = |edges: Vec<_>| {
            let graph = Graph::from_weighted_edges(sample.vertices as usize, edges, sample.direction).unwrap();
            let graph = if sample.is_reversed { graph.reversed() } else { graph };
            (if seed % 5 == 0 { graph.sorted() } else { graph }).avoiding(sample.avoided.clone()).unwrap()
        };
        let pairs = closed.iter().map(|&(a, b)| if sample.is_reversed { (b, a) } else { (a, b) });
        let found = view(edges.clone()).avoiding_edges(pairs).unwrap();
        let expected = view(edges.into_iter().filter(is_open).collect());
        let sources = sample.ends(2);
        let answers = |graph: &Graph| {
            let search = Search::new(graph, sources.clone());
            let edges: Vec<_> = graph.weighted_edges::<u64>().unwrap().collect();
            let (depths, components) = (search.distances().unwrap().into_vec(), graph.components(&Budget::new()));
            (edges, depths, components, search.weighted::<u64>().distances().unwrap().into_vec())
        };
        assert!(answers(&found) == answers(&expected), "seed {seed}");
        assert!(answers(&found.reversed()) == answers(&expected.reversed()), "seed {seed}");
    }
}

#[test]
fn a_pair_that_is_no_edge_is_named() {
    let graph = Graph::from_edges(3, [(0, 1), (1, 2)], Direction::Directed).unwrap();
    let fault = graph.avoiding_edges([(0, 1), (2, 1), (0, 2)]).unwrap_err();
    assert_eq!(fault.to_string(), "no edge leads from vertex 2 to vertex 1, so it cannot be avoided");
    assert!(matches!(graph.reversed().avoiding_edges([(0, 1)]), Err(GraphError::NoEdge { from: 0, to: 1, .. })));
    assert!(matches!(graph.avoiding_edges([(0, 3)]), Err(GraphError::VertexOutOfRange { vertex: 3, .. })));
}
