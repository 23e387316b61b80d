//! The numbers that distances are measured in.

use std::fmt::{Debug, Display};

/// The type of a move's cost and of a distance: `u32`, `u64` or `f64`. A search that counts moves uses `u32`.
///
/// Integer sums are exact, and one that does not fit is [`Error::Overflow`](crate::Error::Overflow). Real sums depend on
/// the order of their terms, so two that differ by less than one part in 10¹² count as equal wherever ties matter.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Cost: Copy + PartialOrd + Debug + Display + Send + Sync + 'static + Arithmetic {
    /// What an array of distances holds for a state that was not reached: the type's maximum, or infinity.
    const UNREACHED: Self;
}

/// What kernels need of a cost.
pub(crate) trait Arithmetic: Copy {
    const ZERO: Self;
    const ONE: Self;
    /// Whether sums have no rounding error.
    const EXACT: bool;

    /// The sum, or `UNREACHED` when it does not fit.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The greatest distance that counts as equal to this one.
    fn with_slack(self) -> Self;
    fn is_valid_cost(self) -> bool;
    /// An integer that sorts as the distance does.
    fn sort_key(self) -> u64;
    /// The first whole step that is at least this far.
    fn whole_steps(self) -> u64;
    fn from_moves(moves: u32) -> Self;
}

macro_rules! integer_cost {
    ($integer:ty) => {
        impl Cost for $integer {
            const UNREACHED: Self = Self::MAX;
        }

        impl Arithmetic for $integer {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const EXACT: bool = true;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
            #[inline]
            fn minus(self, other: Self) -> Self {
                self - other
            }
            #[inline]
            fn with_slack(self) -> Self {
                self
            }
            #[inline]
            fn is_valid_cost(self) -> bool {
                true
            }
            #[inline]
            fn sort_key(self) -> u64 {
                self.into()
            }
            #[inline]
            fn whole_steps(self) -> u64 {
                self.into()
            }
            #[inline]
            fn from_moves(moves: u32) -> Self {
                moves.into()
            }
        }
    };
}

integer_cost!(u32);
integer_cost!(u64);

const RELATIVE_SLACK: f64 = 1e-12;

impl Cost for f64 {
    const UNREACHED: Self = Self::INFINITY;
}

impl Arithmetic for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const EXACT: bool = false;

    #[inline]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline]
    fn minus(self, other: Self) -> Self {
        self - other
    }
    #[inline]
    fn with_slack(self) -> Self {
        self * (1.0 + RELATIVE_SLACK)
    }
    #[inline]
    fn is_valid_cost(self) -> bool {
        (0.0..Self::INFINITY).contains(&self)
    }
    #[inline]
    fn sort_key(self) -> u64 {
        self.to_bits()
    }
    #[inline]
    fn whole_steps(self) -> u64 {
        (self * (1.0 - RELATIVE_SLACK)).ceil() as u64
    }
    #[inline]
    fn from_moves(moves: u32) -> Self {
        moves.into()
    }
}
