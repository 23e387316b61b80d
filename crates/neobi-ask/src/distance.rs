//! Distances whose type is chosen at run time.

use std::fmt::{self, Display};

use neobi::Cost;
use neobi_words::grouped;
use serde::{Deserialize, Serialize};

/// What a distance adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Every move counts 1.
    Moves,
    /// Costs, as `u64`.
    IntegerCosts,
    /// Costs, as `f64`.
    RealCosts,
}

impl Metric {
    /// What JSON calls it.
    pub fn name(self) -> &'static str {
        if self == Self::Moves { "moves" } else { "cost" }
    }
}

/// One distance. It displays for people: with its thousands set apart, or rounded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Distance {
    /// A count of moves, or an exact sum.
    Whole(u64),
    /// A sum of real costs.
    Real(f64),
}

impl Distance {
    /// A real number with so many significant digits, or all before its point if those are more.
    pub fn rounded(number: f64, digits: usize) -> Self {
        let decimals = (digits - 1).max(number.min(f64::MAX).log10().max(0.0) as usize);
        Self::Real(format!("{number:.decimals$e}").parse().unwrap_or(number))
    }

    /// Rounded down.
    pub fn whole(self) -> u64 {
        match self {
            Self::Whole(distance) => distance,
            Self::Real(distance) => distance as u64,
        }
    }

    /// The nearest `f64`.
    pub fn real(self) -> f64 {
        match self {
            Self::Whole(distance) => distance as f64,
            Self::Real(distance) => distance,
        }
    }

    /// With all its digits and no marks, for programs.
    pub fn exact(self) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Whole(distance) => distance.fmt(f),
            Self::Real(distance) => distance.fmt(f),
        })
    }
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let distance = match *self {
            Self::Whole(distance) => return f.pad(&grouped(distance)),
            Self::Real(distance) => distance,
        };
        // Ten significant digits hide the rounding error of a sum, and keep a tiny distance from showing as 0.
        let rounded: f64 = format!("{distance:.9e}").parse().unwrap_or(distance);
        if rounded == 0.0 || (1e-6..1e15).contains(&rounded) { rounded.fmt(f) } else { f.pad(&format!("{rounded:e}")) }
    }
}

/// The distance to each position, or [`Cost::UNREACHED`]. See [`with_values!`](crate::with_values).
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named after its metric")]
pub enum Distances {
    Moves(Vec<u32>),
    IntegerCosts(Vec<u64>),
    RealCosts(Vec<f64>),
}

/// Evaluates `body` with `values` as the vector of [`Distances`], so that a loop over them has one type of [`Number`].
#[macro_export]
macro_rules! with_values {
    ($distances:expr, |$values:ident| $body:expr) => {
        match $distances {
            $crate::Distances::Moves($values) => $body,
            $crate::Distances::IntegerCosts($values) => $body,
            $crate::Distances::RealCosts($values) => $body,
        }
    };
}

impl Distances {
    /// From distances in `metric`, with `None` for what was not reached.
    pub fn collect(metric: Metric, distances: impl IntoIterator<Item = Option<Distance>>) -> Self {
        fn of<C: Number>(distances: impl Iterator<Item = Option<Distance>>) -> Distances {
            C::distances(distances.map(|distance| distance.map_or(C::UNREACHED, C::at_most)).collect())
        }
        match metric {
            Metric::Moves => of::<u32>(distances.into_iter()),
            Metric::IntegerCosts => of::<u64>(distances.into_iter()),
            Metric::RealCosts => of::<f64>(distances.into_iter()),
        }
    }

    /// `None` if the position was not reached.
    #[inline]
    pub fn get(&self, position: u32) -> Option<Distance> {
        with_values!(self, |values| values[position as usize].reached().map(Number::distance))
    }

    /// How many positions were reached.
    pub fn reached(&self) -> usize {
        with_values!(self, |values| values.iter().filter(|value| value.reached().is_some()).count())
    }
}

/// The type of distance of a [`Metric`].
pub trait Number: Cost + Serialize {
    /// The same, with its type known at run time.
    fn distance(self) -> Distance;

    /// The same, for each position.
    fn distances(values: Vec<Self>) -> Distances;

    /// The greatest that is at most `limit`.
    fn at_most(limit: Distance) -> Self;

    /// The nearest `f64`.
    #[inline]
    fn real(self) -> f64 {
        self.distance().real()
    }

    /// `None` for [`Cost::UNREACHED`].
    #[inline]
    fn reached(self) -> Option<Self> {
        Some(self).filter(|&distance| distance != Self::UNREACHED)
    }
}

macro_rules! numbers {
    ($($type:ty: $metric:ident, $kind:ident, |$limit:ident| $at_most:expr;)*) => {$(
        impl Number for $type {
            #[inline]
            fn distance(self) -> Distance {
                Distance::$kind(self.into())
            }

            fn distances(values: Vec<Self>) -> Distances {
                Distances::$metric(values)
            }

            fn at_most($limit: Distance) -> Self {
                $at_most
            }
        }
    )*};
}

numbers! {
    u32: Moves, Whole, |limit| limit.whole().min((Self::MAX - 1).into()) as Self;
    u64: IntegerCosts, Whole, |limit| limit.whole().min(Self::MAX - 1);
    f64: RealCosts, Real, |limit| limit.real();
}
