use neobi::graph::{AllPairs, Direction, Graph, GraphError};
use neobi::{Budget, Search};

use crate::Outcome;

fn roads() -> Graph {
    Graph::from_weighted_edges(4, [(0, 1, 7), (0, 2, 1), (2, 1, 2), (1, 3, 1)], Direction::Directed).unwrap()
}

#[test]
fn routes() -> Outcome {
    let (roads, budget) = (roads(), Budget::new());
    assert!(!roads.is_prepared() && !roads.prepare_for(0, &budget)? && roads.prepare(&budget)? && roads.is_prepared());
    let distance = |graph: &Graph, source, goal| {
        Ok(Search::new(graph, [source]).weighted::<u64>().path_to(&goal)?.map(|path| path.distance()))
    };
    assert_eq!(budget.run_batch(3, |source, _| distance(&roads, source as u32, 3))?, [Some(4), Some(1), Some(3)]);
    assert_eq!(distance(&roads.avoiding_edges([(2, 1)])?, 0, 3)?, Some(8));
    assert!(matches!(roads.avoiding_edges([(3, 0)]), Err(GraphError::NoEdge { .. })));

    let ways = Search::new(&roads, [0]).weighted::<u64>().alternatives([3], 5)?;
    assert!(ways.iter().map(|way| (way.distance(), way.states())).eq([(4, &[0, 2, 1, 3][..]), (8, &[0, 1, 3])]));
    Ok(())
}

#[test]
fn parts() -> Outcome {
    let roads = roads();
    assert_eq!((roads.degree(0), roads.edges().count()), (2, 4));
    assert_eq!(roads.weighted_edges::<u64>()?.map(|(_, _, weight)| weight).sum::<u64>(), 11);
    assert_eq!(roads.strong_components(&Budget::new())?.count(), 4);
    let near = Search::new(&roads, [0]).max_depth(1).around()?;
    assert_eq!((near.vertices(), near.graph().edge_count()), (&[0, 1, 2][..], 3));
    Ok(())
}

#[test]
fn whole_networks() -> Outcome {
    let line = Graph::from_weighted_edges(3, [(0, 1, 1), (1, 2, 4)], Direction::Undirected)?;
    let all = || AllPairs::new(&line).budget(&Budget::new());
    assert_eq!(all().of([1]).closeness()?, [1.0]);
    assert_eq!(all().harmonic()?, [1.5, 2.0, 1.5]);
    assert_eq!(all().betweenness()?, [0.0, 1.0, 0.0]);
    assert_eq!(all().weighted().eccentricities()?, [5.0, 4.0, 5.0]);
    let apart = all().separation()?;
    assert_eq!((apart.pairs(), apart.mean(), apart.layers()), (6, Some(8.0 / 6.0), &[4, 2][..]));
    Ok(())
}
