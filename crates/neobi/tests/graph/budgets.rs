//! Every kernel stops when its budget runs out, and leaves the graph fit for the next search.

use neobi::{Limit, Search};

use crate::samples::{Sample, plain_distances, ring, stop, tight_budgets};

#[test]
fn every_question_stops() {
    for (vertices, heaviest) in [(12, 1), (12, 9), (20_000, 1), (20_000, 9)] {
        let graph = ring(vertices, |at| u64::from(at) % (heaviest + 1));
        for (budget, limit) in tight_budgets() {
            let search = || Search::new(&graph, [0]).budget(&budget);
            assert_eq!(stop(search().distances()).limit, limit);
            assert_eq!(stop(search().layer_sizes()).limit, limit);
            assert_eq!(stop(search().farthest()).limit, limit);
            assert_eq!(stop(search().path_to(&(vertices / 2))).limit, limit);
            assert_eq!(stop(search().weighted::<u64>().distances()).limit, limit);
            assert_eq!(stop(graph.components(&budget)).limit, limit);
            assert_eq!(stop(graph.diameter(&budget)).limit, limit);
        }
        assert_eq!(Search::new(&graph, [0]).path_to(&(vertices / 2)).unwrap().unwrap().distance(), vertices / 2);
    }
}

#[test]
fn a_stop_keeps_the_finished_layers() {
    for seed in 0..24 {
        let mut sample = Sample::new(seed, 4000);
        let (graph, sources) = (sample.graph(), sample.ends(20));
        let search = || Search::new(&graph, sources.iter().copied());
        let layers = search().layer_sizes().unwrap();
        let total: u64 = layers.iter().sum();
        for states in [total / 100, total / 3, total - 1] {
            let limited = search().max_states(states);
            for kept in [stop(limited.distances()).layers, stop(limited.layer_sizes()).layers] {
                assert!(layers.starts_with(&kept) && kept.iter().sum::<u64>() > states, "seed {seed}");
            }
        }
        assert_eq!(search().max_states(total).distances().unwrap().into_vec(), plain_distances(&graph, search()));
    }
}

#[test]
fn a_short_search_fits_in_little_memory() {
    let graph = ring(400_000, |at| u64::from(at) % 10);
    let search = || Search::new(&graph, [7]).memory_limit(200_000);
    assert_eq!(search().max_depth(10).distances().unwrap().reached(), 21);
    assert_eq!(search().path_to(&30).unwrap().unwrap().distance(), 23);
    assert_eq!(search().weighted::<u64>().max_depth(7).distances().unwrap().reached(), 3);
    assert_eq!(stop(search().distances()).limit, Limit::Memory);
}

#[test]
fn a_stopped_path_has_a_true_lower_bound() {
    let bound = stop(Search::new(&ring(1000, |_| 1), [0]).max_states(100).path_to(&500)).lower_bound.unwrap();
    assert!((40..=500).contains(&bound), "{bound}");
}
