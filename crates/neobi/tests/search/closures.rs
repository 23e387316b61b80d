use std::collections::HashMap;

use neobi::{Error, Search, from_fn_mut, try_from_fn_mut, weighted_from_fn_mut};

#[test]
fn a_closure_may_fill_a_cache() {
    let mut cache = HashMap::new();
    let ring = from_fn_mut(|&x: &u8| *cache.entry(x).or_insert([(x + 1) % 6, (x + 5) % 6]));
    assert_eq!(Search::new(&ring, [0]).undirected().count_paths([3]).unwrap().to_u64(), Some(2));
    assert_eq!(cache[&0], [1, 5]);
}

#[test]
fn a_closure_that_changes_may_fail() {
    let mut calls_left = 3_u8;
    let line = try_from_fn_mut(|&x: &u8| {
        calls_left = calls_left.checked_sub(1).ok_or(x)?;
        Ok([x + 1])
    });
    assert_eq!(Search::new(&line, [0]).path_to(&9), Err(Error::Space(3)));
}

#[test]
fn a_closure_that_changes_may_have_costs() {
    let mut calls = 0;
    let line = weighted_from_fn_mut(|&x: &u8| {
        calls += 1;
        [(x + 1, 1_u32), (x + 2, 10)]
    });
    assert_eq!(Search::new(&line, [0]).path_to(&2).unwrap().unwrap().states(), [0, 1, 2]);
    assert_eq!(calls, 2);
}
