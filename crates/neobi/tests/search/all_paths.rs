use fastrand::Rng;
use neobi::{Cost, Error, Search};

use crate::spaces::{COST_SETS, Net};

/// Every cheapest sequence of moves that repeats no state, sorted.
fn brute_force(net: &Net, sources: &[usize], goals: &[usize], cost_of: impl Fn(u64) -> u64) -> Vec<Vec<usize>> {
    let starts = (0..net.moves.len()).filter(|state| sources.contains(state));
    let (mut stack, mut found): (Vec<_>, Vec<_>) = (starts.map(|source| (0, vec![source])).collect(), Vec::new());
    while let Some((total, path)) = stack.pop() {
        let last = *path.last().unwrap();
        for &(next, cost) in net.moves[last].iter().filter(|(next, _)| !path.contains(next)) {
            stack.push((total + cost_of(cost), [&path[..], &[next]].concat()));
        }
        if goals.contains(&last) {
            found.push((total, path));
        }
    }
    found.sort();
    found.iter().take_while(|(total, _)| *total == found[0].0).map(|(_, path)| path.clone()).collect()
}

/// Whether the paths could be counted.
#[track_caller]
fn assert_lists<C: Cost>(search: Search<'_, Net, C>, goals: &[usize], expected: &[Vec<usize>]) -> bool {
    let mut listed: Vec<_> = search.shortest_paths(goals.to_vec()).unwrap().map(|path| path.into_states()).collect();
    listed.sort();
    assert_eq!(listed, expected);
    let count = search.count_paths(goals.to_vec()).map(|count| count.to_u64());
    assert!(count == Ok(Some(expected.len() as u64)) || count == Err(Error::ZeroCycle), "{count:?}");
    count.is_ok()
}

#[test]
fn lists_and_counts_match_brute_force() {
    let mut rng = Rng::with_seed(5);
    let mut refusals = 0;
    for costs in COST_SETS.repeat(400) {
        let net = Net::random(&mut rng, 1..8, costs);
        let (sources, goals) = (net.some_states(&mut rng), net.some_states(&mut rng));
        let (by_moves, by_cost) =
            (brute_force(&net, &sources, &goals, |_| 1), brute_force(&net, &sources, &goals, |cost| cost));
        let bare = || Search::new(&net, sources.clone());
        let promised = || net.promised(&sources);
        for search in [&bare as &dyn Fn() -> _, &promised] {
            assert!(assert_lists(search(), &goals, &by_moves));
            let counted = assert_lists(search().weighted::<u64>(), &goals, &by_cost);
            assert_eq!(assert_lists(search().weighted::<f64>(), &goals, &by_cost), counted);
            assert!(counted || costs.contains(&0));
            refusals += usize::from(!counted);
        }
    }
    assert!(refusals > 0);
}

#[test]
fn a_count_is_exact_past_128_bits() {
    let diamonds: Vec<_> =
        (0..140).flat_map(|i| [(0, 1), (0, 2), (1, 3), (2, 3)].map(|(a, b)| (3 * i + a, 3 * i + b, 1))).collect();
    let net = Net::new(421, &diamonds, true);
    let count = net.promised(&[0]).count_paths([420]).unwrap();
    assert_eq!(count.to_string(), "1393796574908163946345982392040522594123776");
    assert_eq!(count.to_u64(), None);
    assert_eq!(net.promised(&[0]).shortest_paths([420]).unwrap().take(3).count(), 3);
}

#[test]
fn only_a_true_cycle_of_cost_0_on_a_shortest_path_stops_the_count() {
    let count =
        |edges: &[_], undirected| Net::new(6, edges, undirected).promised(&[0]).weighted::<u64>().count_paths([3]);
    let there_and_back = [(0, 1, 1), (1, 2, 0), (2, 1, 0), (2, 3, 1)];
    assert_eq!(count(&there_and_back, false), Err(Error::ZeroCycle));
    assert_eq!(count(&[(0, 1, 1), (1, 2, 0), (2, 3, 1), (1, 1, 0)], true).unwrap().to_u64(), Some(1));
    assert_eq!(count(&[(0, 3, 2), (0, 1, 1), (1, 2, 0), (2, 1, 0)], false).unwrap().to_u64(), Some(1));
}

#[test]
fn a_cycle_of_cost_0_in_a_dead_end_does_not_stop_the_count() {
    let triangle = [(1, 2, 0), (2, 4, 0), (4, 1, 0)];
    for undirected in [true, false] {
        // It hangs off the source, the middle or the goal, or has a corner on the path.
        for others in [
            &[(0, 3, 1), (0, 1, 0), (2, 5, 0), (5, 2, 0), (1, 0, 0)][..],
            &[(0, 5, 1), (5, 3, 1), (5, 1, 0), (4, 5, 0)],
            &[(0, 3, 1), (3, 1, 0), (2, 3, 0)],
            &[(0, 1, 1), (1, 3, 1)],
        ] {
            let net = Net::new(6, &[others, &triangle].concat(), undirected);
            let count = net.promised(&[0]).weighted::<u64>().count_paths([3]);
            assert_eq!(count.map(|count| count.to_u64()), Ok(Some(1)), "{others:?}");
        }
    }
}

#[test]
fn an_undirected_count_is_refused_only_if_the_paths_use_a_whole_cycle() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3000 {
        let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (a, b)));
        let edges: Vec<_> = pairs.map(|(a, b)| (a, b, rng.u64(..9) / 2)).filter(|&(_, _, cost)| cost < 2).collect();
        let net = Net::new(8, &edges, true);
        let (sources, goals) = (net.some_states(&mut rng), net.some_states(&mut rng));
        let paths = brute_force(&net, &sources, &goals, |cost| cost);
        let is_used = |state: usize| paths.iter().any(|path| path.contains(&state));
        let (mut groups, mut has_cycle) = ([0, 1, 2, 3, 4, 5, 6, 7], false);
        for &(a, b, _) in edges.iter().filter(|&&(a, b, cost)| cost == 0 && is_used(a) && is_used(b)) {
            let (a, b) = (groups[a], groups[b]);
            has_cycle |= a == b;
            groups = groups.map(|group| if group == a { b } else { group });
        }
        assert_eq!(assert_lists(net.promised(&sources).weighted::<u64>(), &goals, &paths), !has_cycle, "{edges:?}");
    }
}

#[test]
fn dead_ends_of_cost_0_are_not_explored() {
    // A clique hangs off the source. Walking its 20! simple paths would never end.
    let clique = (1..=20).flat_map(|a| (1..a).map(move |b| (a, b, 0)));
    let edges: Vec<_> = clique.chain([(0, 1, 0), (0, 21, 1)]).collect();
    let net = Net::new(22, &edges, true);
    assert_eq!(net.promised(&[0]).weighted::<u64>().shortest_paths([21]).unwrap().count(), 1);
}

#[test]
fn a_cost_too_small_to_break_a_tie_makes_no_cycle() {
    use neobi::graph::{Direction, Graph};
    for tiny in [1e-9, 1e-7, 4.9e-7, 5.1e-7, 1e-6, 1e-5] {
        let edges = [(0, 1, 1e6), (1, 2, tiny), (2, 3, 1.0)];
        let chain = Graph::from_weighted_edges(4, edges, Direction::Undirected).unwrap();
        assert_eq!(Search::new(&chain, [0]).weighted::<f64>().count_paths([3]).unwrap().to_u64(), Some(1), "{tiny}");
    }
}
