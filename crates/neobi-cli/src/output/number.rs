//! How each type of distance is read from a flag and written out.

use std::fmt::{self, Display};

use neobi::Cost;
use serde::Serialize;

use super::grouped;
use crate::args::Depth;

pub trait Distance: Cost + neobi_view::Measure + Serialize {
    /// The type in a `.npy` file, which is signed so that it can hold -1.
    type Npy: npyz::AutoSerialize + Copy;

    const TABLE_DECIMALS: usize = 0;

    fn at_most(depth: Depth) -> Self;

    /// -1 for [`Cost::UNREACHED`], and `None` if it does not fit.
    fn to_npy(self) -> Option<Self::Npy>;

    /// For a sentence: with thousands separated, or rounded.
    fn for_people(self) -> impl Display;

    fn reached(self) -> Option<Self> {
        Some(self).filter(|&distance| distance != Self::UNREACHED)
    }
}

macro_rules! integer_distance {
    ($unsigned:ty, $signed:ty) => {
        impl Distance for $unsigned {
            type Npy = $signed;

            fn at_most(depth: Depth) -> Self {
                depth.whole.min((Self::MAX - 1).into()) as Self
            }

            fn to_npy(self) -> Option<$signed> {
                self.reached().map_or(Some(-1), |distance| distance.try_into().ok())
            }

            fn for_people(self) -> impl Display {
                grouped(self)
            }
        }
    };
}

integer_distance!(u32, i32);
integer_distance!(u64, i64);

impl Distance for f64 {
    type Npy = f64;

    const TABLE_DECIMALS: usize = 2;

    fn at_most(depth: Depth) -> Self {
        depth.real
    }

    fn to_npy(self) -> Option<f64> {
        Some(self.reached().unwrap_or(-1.0))
    }

    fn for_people(self) -> impl Display {
        // Ten significant digits hide the rounding error of a sum, and keep a tiny distance from showing as 0.
        let rounded: f64 = format!("{self:.9e}").parse().unwrap_or(self);
        fmt::from_fn(move |f| {
            if rounded == 0.0 || (1e-6..1e15).contains(&rounded) {
                rounded.fmt(f)
            } else {
                f.pad(&format!("{rounded:e}"))
            }
        })
    }
}
