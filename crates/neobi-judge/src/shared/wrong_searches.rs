//! Searches as learners write them, for the wrong variants, and the depth-first walk that 1260 asks for.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use super::Move::{self, Down, Left, Right, Up};

/// The usual orders in which to try the four ways. What some mistakes print depends on it.
pub const ORDERS: [(&str, [Move; 4]); 6] = [
    ("udlr", [Up, Down, Left, Right]),
    ("durl", [Down, Up, Right, Left]),
    ("rldu", [Right, Left, Down, Up]),
    ("lrud", [Left, Right, Up, Down]),
    ("urdl", [Up, Right, Down, Left]),
    ("rdlu", [Right, Down, Left, Up]),
];

/// The states in the order that a recursive search enters them, each with the depth of the recursion.
pub fn depth_first<T: Copy + Eq + Hash, I: Iterator<Item = T>>(start: T, next: impl Fn(T) -> I) -> Vec<(T, usize)> {
    let (mut entered, mut seen, mut calls) = (vec![(start, 0)], HashSet::from([start]), vec![next(start)]);
    while let Some(call) = calls.last_mut() {
        match call.find(|&state| seen.insert(state)) {
            Some(state) => {
                entered.push((state, calls.len()));
                calls.push(next(state));
            }
            None => drop(calls.pop()),
        }
    }
    entered
}

/// The result of one move in a program.
pub enum Step<T> {
    To(T),
    Nowhere,
    Goal,
    GiveUp,
}

/// The number of moves to the goal in a queue search that takes states with the same `key` to be one.
pub fn keyed_search<T: Copy, K: Eq + Hash>(
    start: T,
    order: &[Move],
    key: impl Fn(T) -> K,
    step: impl Fn(T, Move) -> Step<T>,
) -> Option<u32> {
    let (mut seen, mut queue) = (HashSet::from([key(start)]), VecDeque::from([(start, 0)]));
    while let Some((state, moves)) = queue.pop_front() {
        for &direction in order {
            match step(state, direction) {
                Step::To(next) if seen.insert(key(next)) => queue.push_back((next, moves + 1)),
                Step::To(_) | Step::Nowhere => {}
                Step::Goal => return Some(moves + 1),
                Step::GiveUp => return None,
            }
        }
    }
    None
}

/// What a search pops if it marks a state only then, and never asks whether it is marked. `None` past `MAX_POPS`.
pub fn marking_on_pop<T: Copy + Eq + Hash, I: Iterator<Item = T>>(start: T, next: impl Fn(T) -> I) -> Option<Vec<T>> {
    const MAX_POPS: usize = 200_000;
    let (mut queue, mut marked) = (vec![start], HashSet::new());
    for popped in 0..MAX_POPS {
        let Some(&state) = queue.get(popped) else { return Some(queue) };
        marked.insert(state);
        queue.extend(next(state).filter(|next| !marked.contains(next)));
    }
    None
}
