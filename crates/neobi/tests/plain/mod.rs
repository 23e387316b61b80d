//! The plain queue, and ways to hold a kernel to it. The tests of `search`, `puzzle` and `disk` share it.
#![allow(dead_code, reason = "each of those uses a part")]

use std::cell::RefCell;
use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Debug;

use fastrand::Rng;
use neobi::{Budget, Error, Path, Space, Stopped};

pub trait TestSpace: Space<Error = Infallible, State: Debug> {}

impl<S: Space<Error = Infallible, State: Debug>> TestSpace for S {}

pub fn successors<S: TestSpace>(space: &S, state: &S::State) -> Vec<S::State> {
    let mut states = Vec::new();
    let Ok(()) = space.successors(state, |next| states.push(next));
    states
}

/// The states at each distance from `sources`, lazily.
pub fn layers<S: TestSpace>(space: &S, sources: &[S::State]) -> impl Iterator<Item = Vec<S::State>> {
    let (mut seen, mut waiting, mut latest) = (HashSet::new(), sources.to_vec(), Vec::new());
    std::iter::from_fn(move || {
        waiting.extend(latest.iter().flat_map(|state| successors(space, state)));
        latest = waiting.drain(..).filter(|state| seen.insert(state.clone())).collect();
        (!latest.is_empty()).then(|| latest.clone())
    })
}

pub fn layer_sizes<S: TestSpace>(space: &S, sources: &[S::State], max_depth: u32) -> Vec<u64> {
    layers(space, sources).take(max_depth as usize + 1).map(|layer| layer.len() as u64).collect()
}

pub fn distance<S: TestSpace>(space: &S, sources: &[S::State], is_goal: impl Fn(&S::State) -> bool) -> Option<u32> {
    layers(space, sources).position(|layer| layer.iter().any(&is_goal)).map(|depth| depth as u32)
}

/// The distance of `path`, once it is known to lead by real moves from a source to a goal.
#[track_caller]
pub fn checked<S: TestSpace>(
    space: &S,
    path: Result<Option<Path<S::State>>, Error>,
    sources: &[S::State],
    is_goal: impl Fn(&S::State) -> bool,
) -> Option<u32> {
    let path = path.unwrap()?;
    let states = path.states();
    assert!(sources.contains(&states[0]) && is_goal(&states[path.distance() as usize]), "{path:?}");
    assert!(states.windows(2).all(|pair| successors(space, &pair[0]).contains(&pair[1])), "{path:?}");
    Some(states.len() as u32 - 1)
}

pub fn scramble<S: TestSpace>(space: &S, start: S::State, moves: usize, rng: &mut Rng) -> S::State {
    (0..moves).fold(start, |state, _| rng.choice(successors(space, &state)).unwrap_or(state))
}

/// What `ask` answers, and the last kernel that took part.
pub fn with_kernel<A>(threads: usize, ask: impl FnOnce(&Budget<'_>) -> A) -> (A, String) {
    let kernel = RefCell::new(String::new());
    let answer = ask(&Budget::new().threads(threads).on_kernel(|name| *kernel.borrow_mut() = name.to_string()));
    (answer, kernel.into_inner())
}

#[track_caller]
pub fn stopped<A>(outcome: Result<A, Error>) -> Stopped {
    match outcome {
        Err(Error::Stopped(stopped)) => stopped,
        Err(other) => panic!("{other}"),
        Ok(_) => panic!("the search was not stopped"),
    }
}
