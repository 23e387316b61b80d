//! `Budget::run_batch`.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Barrier, Mutex};

use neobi::{Budget, Error, Limit};

#[test]
fn results_come_in_order_from_every_thread() {
    let (both, threads) = (Barrier::new(2), Mutex::new(HashSet::new()));
    let squares = Budget::new().threads(2).run_batch(100, |index, _| {
        if threads.lock().unwrap().insert(std::thread::current().id()) {
            both.wait();
        }
        Ok(index * index)
    });
    assert!(squares.unwrap().into_iter().eq((0..100).map(|index| index * index)));
    assert_eq!(threads.into_inner().unwrap().len(), 2);
}

#[test]
fn the_first_error_is_the_same_at_any_thread_count() {
    for threads in 1..5 {
        let fail = |index: usize, _: &Budget<'_>| {
            if index % 40 < 37 { Ok(()) } else { Err(Error::Invalid(index.to_string())) }
        };
        assert_eq!(Budget::new().threads(threads).run_batch(500, fail), Err(Error::Invalid("37".into())));
    }
}

#[test]
fn a_search_that_needs_more_than_its_share_runs_alone() {
    let run =
        |bytes| Budget::new().threads(4).memory_limit(1000).run_batch(64, |_, budget| Ok(budget.check_result(bytes)?));
    assert_eq!(run(1000).unwrap().len(), 64);
    assert_eq!(run(1001), Err(Limit::Memory.into()));
}

#[test]
fn cancelling_stops_searches_that_never_look() {
    for threads in [1, 3] {
        let (flag, calls) = (AtomicBool::new(false), AtomicUsize::new(0));
        let outcome = Budget::new().threads(threads).cancel_on(&flag).run_batch(1000, |_, _| {
            flag.store(true, Relaxed);
            Ok(calls.fetch_add(1, Relaxed))
        });
        assert!(outcome == Err(Limit::Cancelled.into()) && calls.into_inner() < 1000);
    }
}
