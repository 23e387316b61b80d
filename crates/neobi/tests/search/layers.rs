use std::cell::RefCell;

use fastrand::Rng;
use neobi::{Budget, Error, Limit, Search, from_fn};

use crate::spaces::{Net, Scatter, plain_layers};

#[test]
fn small_spaces_match_the_plain_search() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..500 {
        let net = Net::random(&mut rng, 1..80, &[1]);
        let (sources, limit) = (net.some_states(&mut rng), rng.u32(..12));
        let expected = plain_layers(Search::new(&net, sources.clone()).max_depth(limit));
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
        let expected = plain_layers(Search::new(&space, sources));
        assert!(expected.iter().any(|&width| width > 20_000));
        for (ranked, threads, limit) in
            [(false, 1, 99), (false, 3, 99), (true, 1, 99), (true, 3, 99), (true, 2, 13), (false, 2, 13)]
        {
            let last_kernel = RefCell::new(String::new());
            let budget =
                Budget::new().threads(threads).on_kernel(|kernel| *last_kernel.borrow_mut() = kernel.to_string());
            let search = Search::new(&space, sources).budget(&budget).parallel().max_depth(limit);
            let search = if undirected { search.undirected() } else { search };
            let layers = if ranked { search.ranked() } else { search }.layer_sizes().unwrap();
            assert_eq!(layers, expected[..expected.len().min(limit as usize + 1)]);
            assert!(last_kernel.borrow().contains(if ranked { "two bits" } else { "hash tables" }));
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
    assert!(matches!(outcome, Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory));
}

#[test]
fn with_costs_a_state_is_reached_at_the_next_whole_step() {
    let net = Net::new(4, &[(0, 1, 25), (0, 2, 30), (0, 3, 0)], false);
    assert_eq!(Search::new(&net, [0]).weighted::<f64>().layer_sizes().unwrap(), [2, 0, 0, 2]);
}
