use std::cell::Cell;
use std::convert::Infallible;

use fastrand::Rng;
use neobi::{Cost, Error, Limit, Reversible, Search, Space, Weighted, weighted_from_fn};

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

/// A tree whose states each have three children.
struct Branches;

impl Space for Branches {
    type State = u64;
    type Error = Infallible;

    fn successors(&self, x: &u64, mut emit: impl FnMut(u64)) -> Result<(), Infallible> {
        self.weighted_successors(x, |next, _| emit(next))
    }
}

impl Weighted<u64> for Branches {
    fn weighted_successors(&self, x: &u64, mut emit: impl FnMut(u64, u64)) -> Result<(), Infallible> {
        (1..=3).for_each(|child| emit(3 * x + child, child + 1));
        Ok(())
    }
}

impl Reversible for Branches {
    fn predecessors(&self, x: &u64, emit: impl FnMut(u64)) -> Result<(), Infallible> {
        x.checked_sub(1).map(|x| x / 3).into_iter().for_each(emit);
        Ok(())
    }
}

#[test]
fn costs_and_predecessors_work_together_in_either_order() {
    let goal = (0..30).fold(0, |x, _| 3 * x + 2);
    let search = || Search::new(&Branches, [0]).max_states(1000);
    assert!(matches!(search().weighted().path_to(&goal), Err(Error::Stopped(_))));
    for search in [search().reversible().weighted(), search().weighted().reversible()] {
        assert_eq!(search.path_to(&goal).unwrap().unwrap().distance(), 90);
        assert_eq!(search.count_paths([goal]).unwrap().to_u64(), Some(1));
    }
}

/// State 0 leads to each of 1 to 999, and those lead to 1,000. It counts the moves that are read.
struct Fan(Cell<u64>);

impl Space for Fan {
    type State = u32;
    type Error = Infallible;

    fn successors(&self, x: &u32, mut emit: impl FnMut(u32)) -> Result<(), Infallible> {
        self.weighted_successors(x, |next, _| emit(next))
    }
}

impl Weighted<u32> for Fan {
    fn weighted_successors(&self, &x: &u32, mut emit: impl FnMut(u32, u32)) -> Result<(), Infallible> {
        let (next, cost) = if x == 0 { (1..1000, 50) } else { (1000..1001, 1) };
        self.0.update(|read| read + next.len() as u64);
        next.for_each(|next| emit(next, cost));
        Ok(())
    }
}

impl Reversible for Fan {
    fn predecessors(&self, &x: &u32, emit: impl FnMut(u32)) -> Result<(), Infallible> {
        (if x == 1000 { 1..1001 } else { 0..x.min(1) }).for_each(emit);
        Ok(())
    }
}

#[test]
fn looking_up_costs_does_not_read_a_hub_once_for_each_neighbour() {
    let fan = Fan(Cell::new(0));
    assert_eq!(Search::new(&fan, [0]).reversible().weighted().count_paths([1000]).unwrap().to_u64(), Some(999));
    assert!(fan.0.get() < 10_000, "{} moves were read", fan.0.get());
}
