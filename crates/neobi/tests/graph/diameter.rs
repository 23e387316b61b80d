//! The diameter against a search from every vertex.

use neobi::graph::{Diameter, Direction, Graph};
use neobi::{Budget, Cost, Search};

use crate::samples::{Sample, plain_distances};

fn check<C: Cost>(sample: &Sample, found: Option<Diameter<C>>, distances_from: impl Fn(u32) -> Vec<C>, seed: u64) {
    let finite = sample.present().flat_map(&distances_from).filter(|&distance| distance != C::UNREACHED);
    let greatest = finite.reduce(|most, distance| if distance > most { distance } else { most });
    assert_eq!(found.map(|diameter| diameter.distance()), greatest, "seed {seed}");
    if let Some((source, goal)) = found.map(|diameter| diameter.ends()) {
        assert_eq!(Some(distances_from(source)[goal as usize]), greatest, "seed {seed}");
    }
}

fn sample(seed: u64) -> Sample {
    let mut sample = if seed < 24 { Sample::new(seed, 200) } else { Sample::small(seed) };
    // Thinning a dense graph leaves strong components of all sizes.
    sample.edges.retain(|_| seed % 5 < 2 || sample.rng.u8(..3) == 0);
    sample
}

#[test]
fn by_moves() {
    for seed in 0..600 {
        let sample = sample(seed);
        let graph = sample.graph();
        let found = graph.diameter(&Budget::new()).unwrap();
        check(&sample, found, |source| plain_distances(&graph, Search::new(&graph, [source])), seed);
    }
}

#[test]
fn by_weight() {
    for seed in 0..360 {
        let mut sample = sample(seed);
        let graph = sample.weighted_graph(|rng| rng.u32(..9));
        let search = |source| Search::new(&graph, [source]);
        let found = graph.weighted_diameter::<u64>(&Budget::new()).unwrap();
        check(&sample, found, |source| plain_distances(&graph, search(source).weighted()), seed);
        let real = graph.weighted_diameter::<f64>(&Budget::new()).unwrap();
        assert_eq!(real.map(|real| real.distance()), found.map(|found| found.distance() as f64), "seed {seed}");
    }
}

/// A search from each vertex would take hours.
#[test]
fn long_paths_and_many_components() {
    for direction in [Direction::Directed, Direction::Undirected] {
        let path = (1..200_000).map(|vertex| (vertex - 1, vertex));
        let pairs = (100_000..150_000).map(|pair| (2 * pair, 2 * pair + 1));
        let graph = Graph::from_edges(300_000, path.chain(pairs), direction).unwrap();
        assert_eq!(graph.diameter(&Budget::new()).unwrap().unwrap().distance(), 199_999);
    }
}

#[test]
fn none_without_vertices() {
    let graph = Graph::from_edges(1, [], Direction::Directed).unwrap().avoiding([0]).unwrap();
    assert_eq!(graph.diameter(&Budget::new()), Ok(None));
}
