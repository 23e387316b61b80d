//! Why a search gave no answer.

use std::convert::Infallible;
use std::fmt::Display;

use super::{Invalid, Limit};
use crate::sentence::Sentence;

/// Why a search gave no answer. `E` is the [`Space::Error`](crate::Space::Error) of the space.
///
/// "There is no path" is an answer, not an error.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error<E = Infallible> {
    /// A budget ran out, or the search was cancelled.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The space's own function failed.
    #[error(transparent)]
    Space(E),
    /// A state, a cost or a setting makes no sense for this space. The text says which, and why.
    #[error("{0}")]
    Invalid(String),
    /// A distance is too large for its type.
    #[error("{}", Unanswerable::Overflow)]
    #[non_exhaustive]
    Overflow {
        /// The move whose cost went past the limit, as two vertices of a graph or two cells in scan order.
        edge: Option<(u32, u32)>,
    },
    /// Paths were to be counted, but a cycle of cost 0 lies on a shortest one.
    #[error("{}", Unanswerable::ZeroCycle)]
    ZeroCycle,
}

sentences! {
    "engine" Unanswerable {
        Overflow => "a distance is too large to hold: its costs add up past the largest number of their type",
        ZeroCycle => "the shortest paths cannot be counted, because a cycle of cost 0 lies on one",
    }
}

impl<E: Display> Error<E> {
    /// What it displays, for wording in another language. The space's own error stays as it is.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Stopped(stopped) => stopped.sentence(),
            Self::Space(error) => Sentence::verbatim(error),
            Self::Invalid(why) => Sentence::parse(why, Invalid::TEMPLATES),
            Self::Overflow { .. } => Unanswerable::Overflow.sentence(),
            Self::ZeroCycle => Unanswerable::ZeroCycle.sentence(),
        }
    }
}

impl Error {
    /// The same error of a search that went backward.
    pub(crate) fn with_edge_turned(self) -> Self {
        match self {
            Self::Overflow { edge } => Self::Overflow { edge: edge.map(|(to, from)| (from, to)) },
            error => error,
        }
    }

    /// The same error, for a space that could have failed.
    pub(crate) fn widen<E>(self) -> Error<E> {
        match self {
            Self::Stopped(stopped) => Error::Stopped(stopped),
            Self::Invalid(why) => Error::Invalid(why),
            Self::Overflow { edge } => Error::Overflow { edge },
            Self::ZeroCycle => Error::ZeroCycle,
        }
    }
}

impl<E> Error<E> {
    /// The error of an answer that needs many searches. The layers and the bound of one say nothing of the whole.
    pub(super) fn of_part(self) -> Self {
        if let Self::Stopped(stopped) = self { stopped.limit.into() } else { self }
    }
}

impl<E> From<Limit> for Error<E> {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit.after(Vec::new()))
    }
}

/// What a search had learnt when a budget stopped it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{limit}")]
#[non_exhaustive]
pub struct Stopped {
    /// The budget that ran out.
    pub limit: Limit,
    /// The size of each layer that was finished. Empty when the kernel does not go layer by layer from the sources.
    pub layers: Vec<u64>,
    /// For a path: no goal is nearer than this. A real distance is rounded down.
    pub lower_bound: Option<u64>,
}

impl Stopped {
    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        self.limit.sentence()
    }
}

impl Limit {
    /// A stop that keeps the layers finished so far.
    pub(crate) fn after(self, layers: Vec<u64>) -> Stopped {
        Stopped { limit: self, layers, lower_bound: None }
    }

    /// A stop of a search for a path, which has ruled out all shorter than `lower_bound`.
    pub(crate) fn at_least(self, lower_bound: u64) -> Stopped {
        Stopped { limit: self, layers: Vec::new(), lower_bound: Some(lower_bound) }
    }
}
