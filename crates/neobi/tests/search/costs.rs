use fastrand::Rng;
use neobi::{Cost, Error, Limit, Search, weighted_from_fn};

use crate::spaces::{Net, plain};

/// Sums stay below 127, so every type holds them.
fn assert_agrees_with_u64<C: Cost + TryFrom<u64>>() {
    let convert = |cost| C::try_from(cost).ok().unwrap();
    let mut rng = Rng::with_seed(11);
    for _ in 0..50 {
        let net = Net::random(&mut rng, 1..15, &[0, 1, 2, 7]);
        let space = weighted_from_fn(|&x: &usize| net.moves[x].iter().map(|&(next, cost)| (next, convert(cost))));
        let expected = plain(Search::new(&net, [0]).weighted::<u64>());
        let expected: Vec<_> = expected.into_iter().map(|(state, depth)| (state, convert(depth))).collect();
        let search = Search::new(&space, [0]).weighted();
        let search = if net.undirected { search.undirected() } else { search };
        for (state, depth) in &expected {
            assert_eq!(search.path_to(state).unwrap().unwrap().distance(), *depth);
        }
        assert_eq!(plain(search), expected);
    }
}

#[test]
fn every_primitive_integer_is_a_cost() {
    macro_rules! check {
        ($($cost:ty),+) => { $(assert_agrees_with_u64::<$cost>();)+ };
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
}

#[test]
fn costs_of_128_bits_keep_their_order() {
    let high = 1_u128 << 64;
    let moves = [vec![(1, 3 * high), (2, high + 9)], vec![], vec![(1, high)]];
    let space = weighted_from_fn(|&x: &usize| moves[x].clone());
    let search = Search::new(&space, [0]).weighted();
    assert_eq!(search.path_to(&1).unwrap().unwrap().distance(), 2 * high + 9);
    assert_eq!(search.farthest().unwrap().states, [1]);
    assert!(matches!(search.layer_sizes(), Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory));
    assert_eq!(plain(search), [(0, 0), (2, high + 9), (1, 2 * high + 9)]);
}

#[test]
fn a_narrow_sum_overflows_and_never_wraps() {
    let line = weighted_from_fn(|&x: &u32| [(x + 1, 100_u8)]);
    let within = |moves| Search::new(&line, [0]).max_depth(moves).weighted();
    assert_eq!(within(250).path_to(&2).unwrap().unwrap().distance(), 200);
    assert_eq!(within(250).path_to(&3), Ok(None));
    assert!(matches!(within(300).path_to(&3), Err(Error::Overflow { .. })));
}

#[test]
fn negative_integers_are_refused() {
    let space = weighted_from_fn(|&x: &u8| [(x / 2, -1)]);
    let search = Search::new(&space, [9]).weighted();
    assert_eq!(search.distances().unwrap_err().to_string(), "a move costs -1, but costs must be finite and 0 or more");
    assert!(search.max_depth(-2).distances().unwrap_err().to_string().starts_with("the depth limit is -2"));
}

#[test]
fn a_closures_u32_costs_count_without_being_asked_for() {
    let moves = [vec![(1, 1_u32), (2, 10)], vec![(2, 1)], vec![]];
    let space = weighted_from_fn(|&x: &usize| moves[x].clone());
    for search in [Search::new(&space, [0]), Search::new(&space, [0]).parallel(), Search::new(&space, [0]).weighted()] {
        assert_eq!(search.path_to(&2).unwrap().unwrap().states(), [0, 1, 2]);
        assert_eq!(search.layer_sizes().unwrap(), [1, 1, 1]);
        assert_eq!(plain(search), [(0, 0), (1, 1), (2, 2)]);
    }
}
