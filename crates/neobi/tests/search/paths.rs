use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use neobi::{Error, Path, Search, weighted_from_fn};

use crate::plain::with_kernel;
use crate::spaces::{COST_SETS, Net, plain_depths};

#[track_caller]
fn assert_shortest(
    path: Option<(Vec<usize>, u64)>,
    ends: [&[usize]; 2],
    depths: &HashMap<usize, u64>,
    cost: impl Fn(usize, usize) -> u64,
) {
    assert_eq!(path.as_ref().map(|path| path.1), ends[1].iter().filter_map(|goal| depths.get(goal)).min().copied());
    let Some((states, distance)) = path else { return };
    assert!(ends[0].contains(&states[0]) && ends[1].contains(states.last().unwrap()));
    assert_eq!(states.windows(2).map(|pair| cost(pair[0], pair[1])).sum::<u64>(), distance);
    assert_eq!(states.iter().collect::<HashSet<_>>().len(), states.len());
}

fn parts<C: neobi::Cost + Into<u64>>(path: Result<Option<Path<usize, C>>, Error>) -> Option<(Vec<usize>, u64)> {
    path.unwrap().map(|path| (path.states().to_vec(), path.distance().into()))
}

#[test]
fn every_way_to_a_path_is_as_short_as_the_plain_search() {
    let mut rng = Rng::with_seed(3);
    for costs in COST_SETS.repeat(200) {
        let net = Net::random(&mut rng, 1..50, costs);
        let (sources, goals) = (net.some_states(&mut rng), net.some_states(&mut rng));
        let limit = if rng.bool() { u32::MAX } else { rng.u32(..8) };
        let bare = || Search::new(&net, sources.clone()).max_depth(limit);
        let promised = || net.promised(&sources).max_depth(limit);

        let depths = plain_depths(bare()).into_iter().map(|(state, depth)| (state, depth.into())).collect();
        let (from_both_ends, kernel) = with_kernel(1, |budget| promised().budget(budget).path_to_any(goals.clone()));
        assert_eq!(kernel, "a search from both ends");
        for path in [bare().path_to_any(goals.clone()), from_both_ends, bare().find(|x| goals.contains(x))] {
            assert_shortest(parts(path), [&sources, &goals], &depths, |from, to| net.cheapest(from, to).clamp(1, 1));
        }
        let depths = plain_depths(bare().weighted::<u64>());
        for search in [bare().weighted::<u64>(), promised().weighted::<u64>()] {
            assert_shortest(parts(search.path_to_any(goals.clone())), [&sources, &goals], &depths, |a, b| {
                net.cheapest(a, b)
            });
            let distances = search.distances().unwrap();
            assert!(distances.iter().eq(&distances));
            assert_eq!(HashMap::from_iter(distances), depths);
        }
    }
}

#[test]
fn the_tree_and_the_nearest_source_fit_the_distances() {
    let mut rng = Rng::with_seed(4);
    for costs in COST_SETS.repeat(100) {
        let net = Net::random(&mut rng, 1..40, costs);
        let sources = net.some_states(&mut rng);
        let from = |sources: &[usize]| Search::new(&net, sources.to_vec()).weighted::<u64>();
        let depths = plain_depths(from(&sources));
        let alone: Vec<_> = sources.iter().map(|&source| plain_depths(from(&[source]))).collect();
        let (tree, nearest) = (from(&sources).tree().unwrap(), from(&sources).nearest_sources().unwrap());
        for state in 0..net.moves.len() {
            assert_shortest(parts(Ok(tree.path_to(&state))), [&sources, &[state]], &depths, |a, b| net.cheapest(a, b));
            assert_eq!(tree.parent(&state).is_some(), depths.contains_key(&state) && !sources.contains(&state));
            let first =
                depths.get(&state).and_then(|depth| alone.iter().position(|own| own.get(&state) == Some(depth)));
            assert_eq!(nearest.source_of(&state), first);
        }
    }
}

#[test]
fn the_farthest_states_tie_despite_rounding() {
    let net = Net::new(4, &[(0, 1, 1), (1, 2, 2), (0, 3, 3)], false);
    let search = Search::new(&net, [0]).weighted::<f64>();
    assert_eq!(search.farthest().unwrap().states.len(), 2);
    assert_eq!(search.max_depth(0.3).distances().unwrap().reached(), 4);
}

#[test]
fn a_sum_that_overflows_matters_only_when_nothing_shorter_exists() {
    let half = 1 << 63;
    for undirected in [false, true] {
        let net = Net::new(5, &[(0, 1, half), (1, 2, half), (2, 3, 1)], undirected);
        let search = || net.promised(&[0]).weighted::<u64>();
        assert!(matches!(search().distances(), Err(Error::Overflow { .. })));
        assert!(matches!(search().steps().unwrap().last(), Some(Err(Error::Overflow { .. }))));
        for goal in [2, 3] {
            assert!(matches!(search().path_to(&goal), Err(Error::Overflow { .. })));
        }
        assert_eq!(search().path_to(&1).unwrap().unwrap().distance(), half);
        assert_eq!(search().max_depth(half).distances().unwrap().reached(), 2);

        let net = Net::new(3, &[(0, 1, half), (1, 2, half), (0, 2, half + 5)], undirected);
        assert_eq!(net.promised(&[0]).weighted::<u64>().distances().unwrap().get(&2), Some(half + 5));
    }
}

#[test]
fn senseless_costs_and_depths_are_refused() {
    for cost in [-1.0, f64::NAN, f64::INFINITY] {
        let space = weighted_from_fn(|&x: &u8| [(x / 2, cost)]);
        assert!(matches!(Search::new(&space, [9]).weighted().distances(), Err(Error::Invalid(_))), "{cost}");
    }
    let space = weighted_from_fn(|&x: &u8| [(x / 2, 1.0)]);
    assert!(matches!(Search::new(&space, [9]).weighted().max_depth(f64::NAN).distances(), Err(Error::Invalid(_))));
}

#[test]
fn without_sources_or_goals_nothing_is_found() {
    let net = Net::new(2, &[(0, 1, 1)], true);
    assert_eq!(net.promised(&[]).path_to(&1), Ok(None));
    assert_eq!(net.promised(&[0]).path_to_any([]), Ok(None));
    assert_eq!(net.promised(&[]).layer_sizes(), Ok(Vec::new()));
    assert_eq!(net.promised(&[0]).count_paths([]).unwrap().to_u64(), Some(0));
}
