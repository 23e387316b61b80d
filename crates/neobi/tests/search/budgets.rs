use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use neobi::{Budget, Distances, Error, Limit, Nearest, Path, Search, ShortestPaths, Tree};
use neobi::{from_fn, try_from_fn, weighted_from_fn};

use crate::plain::{self, stopped};
use crate::spaces::Scatter;

#[test]
fn each_limit_stops_each_question_on_an_endless_space() {
    let around = |&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
    let (plane, with_costs) = (from_fn(around), weighted_from_fn(|cell| around(cell).map(|to| (to, 2_u64))));
    let (far, cancelled) = ((i32::MAX / 2, 0), AtomicBool::new(true));
    let budgets = [
        (Budget::new().max_states(5000), Limit::States),
        (Budget::new().memory_limit(20_000), Limit::Memory),
        (Budget::new().time_limit(Duration::from_millis(5)), Limit::Time),
        (Budget::new().cancel_on(&cancelled), Limit::Cancelled),
    ];
    for (budget, limit) in budgets {
        let search = || Search::new(&plane, [(0, 0)]).budget(&budget);
        let stops = [
            stopped(search().distances()),
            stopped(search().order()),
            stopped(search().layer_sizes()),
            stopped(search().undirected().layer_sizes()),
            stopped(search().steps().unwrap().last().unwrap()),
            stopped(search().path_to(&far)),
            stopped(search().undirected().path_to(&far)),
            stopped(search().undirected().count_paths([far])),
            stopped(Search::new(&with_costs, [(0, 0)]).budget(&budget).weighted().path_to(&far)),
        ];
        for stop in stops {
            assert_eq!(stop.limit, limit);
            assert!(stop.layers.iter().zip(0..).all(|(&size, depth)| size == (4 * depth).max(1)), "{stop:?}");
        }
    }
}

#[test]
fn a_stop_keeps_the_layers_that_were_finished() {
    let space = Scatter { size: 100_001, undirected: true };
    let all = plain::layer_sizes(&space, &[0], 99);
    let search = || Search::new(&space, [0]).max_states(50_000).undirected().parallel();
    for stop in
        [stopped(search().layer_sizes()), stopped(search().ranked().layer_sizes()), stopped(search().distances())]
    {
        assert!(all.starts_with(&stop.layers) && stop.layers.iter().sum::<u64>() > 20_000, "{stop:?}");
    }
}

#[test]
fn a_stopped_path_search_gives_a_true_lower_bound() {
    let line = from_fn(|&x: &i64| [x - 1, x + 1]);
    for limit in 20..260 {
        for search in [Search::new(&line, [0]), Search::new(&line, [0]).undirected()] {
            match search.max_states(limit).path_to(&100) {
                Ok(path) => assert_eq!(path.unwrap().distance(), 100),
                outcome => assert!((limit / 2 - 2..=100).contains(&stopped(outcome).lower_bound.unwrap())),
            }
        }
    }
}

#[test]
fn a_limit_that_is_just_met_stops_nothing() {
    let ring = from_fn(|&x: &u8| [(x + 1) % 10]);
    let search = |limit| Search::new(&ring, [0]).max_states(limit);
    assert!(search(10).distances().is_ok() && search(10).layer_sizes().is_ok());
    assert!(search(9).distances().is_err() && search(9).layer_sizes().is_err());
}

#[test]
fn progress_is_reported_and_can_cancel() {
    let tree = from_fn(|&x: &u128| [2 * x, 2 * x + 1]);
    let (flag, seen) = (AtomicBool::new(false), Cell::new(0));
    let search = Search::new(&tree, [1]).cancel_on(&flag).on_progress(|progress| {
        seen.set(progress.states.min(progress.memory as u64).min(progress.depth));
        flag.store(true, Ordering::Relaxed);
    });
    assert_eq!(stopped(search.layer_sizes()).limit, Limit::Cancelled);
    assert!(seen.get() > 0);
}

#[test]
fn a_failure_on_a_worker_thread_comes_through() {
    let tree = try_from_fn(|&x: &u32| if x == 100_000 { Err(x) } else { Ok([2 * x, 2 * x + 1]) });
    assert_eq!(Search::new(&tree, [1]).parallel().threads(3).layer_sizes(), Err(Error::Space(100_000)));
}

// Results own their data, and can go to another thread.
const _: fn() = || {
    fn is_owned<T: Send + Sync + 'static>() {}
    is_owned::<(Distances<u8>, Path<u8>, Tree<u8>, Nearest<u8>, ShortestPaths<u8>, Error)>();
};

#[test]
fn slow_moves_do_not_put_off_a_stop() {
    let (cancelled, calls) = (AtomicBool::new(false), Cell::new(0));
    let slow = from_fn(|&x: &u64| {
        std::thread::sleep(Duration::from_millis(2));
        calls.set(calls.get() + 1);
        cancelled.store(x >= 5, Ordering::Relaxed);
        [x + 1]
    });
    assert_eq!(stopped(Search::new(&slow, [0]).cancel_on(&cancelled).path_to(&100)).limit, Limit::Cancelled);
    assert!(calls.get() < 10, "{} calls", calls.get());
}

#[test]
fn a_stop_does_not_wait_for_the_end_of_a_wide_layer() {
    let (cancelled, late_calls) = (AtomicBool::new(false), Cell::new(0));
    let tree = from_fn(|&x: &u32| {
        late_calls.update(|calls| calls + u32::from(cancelled.swap(x >= 1 << 12, Ordering::Relaxed)));
        [2 * x, 2 * x + 1]
    });
    assert_eq!(stopped(Search::new(&tree, [1]).cancel_on(&cancelled).layer_sizes()).layers.len(), 13);
    assert!(late_calls.get() < 1024, "{} calls", late_calls.get());
}

#[test]
fn a_table_and_its_searches_share_the_memory_limit() {
    let ring = from_fn(|&x: &u32| [(x + 1) % 4000]);
    let table = |goals| Search::new(&ring, [0]).memory_limit(200_000).distance_table(vec![7; goals]);
    assert_eq!(table(2), Ok(vec![7, 7]));
    assert_eq!(table(49_000), Err(Limit::Memory.into()));
}
