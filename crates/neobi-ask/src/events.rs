//! A plain search step by step, for pictures, in any metric.

use std::convert::Infallible;

use neobi::{Budget, Error, Search, Space};

use crate::query::{Positions, with_search};
use crate::{Number, Query};

/// An [`Event`](neobi::Event) of the library, with its depth as `f64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<T> {
    /// A state joins the queue, at this depth.
    Discover(T, f64),
    /// A waiting state gets a lower depth.
    Improve(T, f64),
    /// A state leaves the queue.
    Expand(T),
    /// A move leads to a known state, and is no shorter.
    Revisit,
}

/// The events of a search.
pub type Events<'a, T> = Box<dyn Iterator<Item = Result<Event<T>, Error>> + 'a>;

impl<T> Event<T> {
    /// The same event, with its state in other terms.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Event<U> {
        match self {
            Self::Discover(state, depth) => Event::Discover(convert(state), depth),
            Self::Improve(state, depth) => Event::Improve(convert(state), depth),
            Self::Expand(state) => Event::Expand(convert(state)),
            Self::Revisit => Event::Revisit,
        }
    }
}

/// The events of a search of any space.
pub fn events<'a, S: Space<Error = Infallible>, C: Number>(
    search: Search<'a, S, C>,
) -> Result<Events<'a, S::State>, Error> {
    let convert = |event: neobi::Event<S::State, C>| match event {
        neobi::Event::Discover { state, depth, .. } => Event::Discover(state, depth.real()),
        neobi::Event::Improve { state, depth, .. } => Event::Improve(state, depth.real()),
        neobi::Event::Expand { state, .. } => Event::Expand(state),
        _ => Event::Revisit,
    };
    Ok(Box::new(search.steps()?.map(move |event| event.map(convert))))
}

impl Query {
    /// The events of a plain search, on positions.
    pub fn events<'a>(&'a self, budget: &Budget<'a>) -> Result<Events<'a, u32>, Error> {
        with_search!(self, budget, |space, search| {
            let position = space.numbering();
            Ok(Box::new(events(search)?.map(move |event| Ok(event?.map(|state| position(&state))))))
        })
    }
}
