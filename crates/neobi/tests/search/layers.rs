use fastrand::Rng;
use neobi::{Limit, Search, from_fn};

use crate::plain::{self, stopped, with_kernel};
use crate::spaces::{Net, Scatter};

#[test]
fn small_spaces_match_the_plain_search() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..500 {
        let net = Net::random(&mut rng, 1..80, &[1]);
        let (sources, limit) = (net.some_states(&mut rng), rng.u32(..12));
        let expected = plain::layer_sizes(&net, &sources, limit);
        assert_eq!(net.promised(&sources).max_depth(limit).layer_sizes().unwrap(), expected);
        assert_eq!(net.promised(&sources).weighted::<u64>().max_depth(limit.into()).layer_sizes().unwrap(), expected);
    }
}

#[test]
fn every_kernel_matches_the_plain_search_on_wide_layers() {
    let mut rng = Rng::with_seed(7);
    for undirected in [false, true] {
        let space = Scatter { size: rng.u64(150_000..200_000) | 1, undirected };
        let sources = [rng.u64(..1000), rng.u64(..1000), 5, 5];
        let expected = plain::layer_sizes(&space, &sources, 99);
        assert!(expected.iter().any(|&width| width > 20_000));
        for (ranked, threads, limit) in
            [(false, 1, 99), (false, 3, 99), (true, 1, 99), (true, 3, 99), (true, 2, 13), (false, 2, 13)]
        {
            let search = Search::new(&space, sources).parallel().max_depth(limit);
            let search = if undirected { search.undirected() } else { search };
            let search = if ranked { search.ranked() } else { search };
            let (layers, kernel) = with_kernel(threads, |budget| search.budget(budget).layer_sizes().unwrap());
            assert_eq!(layers, expected[..expected.len().min(limit as usize + 1)]);
            assert!(kernel.contains(if ranked { "two bits" } else { "hash tables" }));
        }
    }
}

#[test]
fn a_deep_undirected_space_holds_three_layers() {
    let line = from_fn(|&x: &u32| [x.saturating_sub(1), (x + 1).min(99_999)]);
    let layers = Search::new(&line, [0]).undirected().memory_limit(8 * 100_000 + 4096).layer_sizes().unwrap();
    assert_eq!(layers, vec![1; 100_000]);

    let endless = from_fn(|&x: &i64| [x - 1, x + 1]);
    let outcome = Search::new(&endless, [0]).undirected().memory_limit(100_000).layer_sizes();
    assert_eq!(stopped(outcome).limit, Limit::Memory);
}

#[test]
fn with_costs_a_state_is_reached_at_the_next_whole_step() {
    let net = Net::new(4, &[(0, 1, 25), (0, 2, 30), (0, 3, 0)], false);
    assert_eq!(Search::new(&net, [0]).weighted::<f64>().layer_sizes().unwrap(), [2, 0, 0, 2]);
}
