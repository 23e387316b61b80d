//! The numbers that distances are measured in.

use std::fmt::{Debug, Display};

/// The type of a move's cost and of a distance: any primitive integer, or `f64`. A search that counts moves uses `u32`.
///
/// Integer sums are exact, and one that reaches the type's maximum is [`Error::Overflow`](crate::Error::Overflow). Real
/// sums depend on the order of their terms, so two that differ by less than one part in 10¹² count as equal wherever
/// ties matter.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Cost: Copy + PartialOrd + Debug + Display + Send + Sync + 'static + Arithmetic {
    /// What an array of distances holds for a state that was not reached: the type's maximum, or infinity.
    const UNREACHED: Self;
}

/// What kernels need of a cost.
pub(crate) trait Arithmetic: Copy {
    /// `u64`, except for the integers of 128 bits.
    type SortKey: Copy + Ord + Into<u128>;

    const ZERO: Self;
    const ONE: Self;
    /// Whether sums have no rounding error.
    const EXACT: bool;
    /// Whether this is the type of distances before [`weighted`](crate::Search::weighted) is called.
    const IS_U32: bool = false;

    /// The sum, or `UNREACHED` when it does not fit.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The greatest distance that counts as equal to this one.
    fn with_slack(self) -> Self;
    fn is_valid_cost(self) -> bool;
    /// An integer that sorts as the distance does.
    fn sort_key(self) -> Self::SortKey;
    /// The first whole step that is at least this far, or `u64::MAX` when it does not fit.
    fn whole_steps(self) -> u64;
    /// `UNREACHED` when it does not fit.
    fn from_moves(moves: u32) -> Self;

    /// A whole number that is not above this distance, even if its sum was rounded up.
    fn rounded_down(self) -> u64 {
        self.whole_steps().saturating_sub(u64::from(!Self::EXACT))
    }
}

macro_rules! integer_costs {
    ($($integer:ty),+ => $key:ty) => {$(
        impl Cost for $integer {
            const UNREACHED: Self = Self::MAX;
        }

        impl Arithmetic for $integer {
            type SortKey = $key;

            const ZERO: Self = 0;
            const ONE: Self = 1;
            const EXACT: bool = true;
            const IS_U32: bool = matches!(stringify!($integer).as_bytes(), b"u32");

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
                self >= Self::ZERO
            }
            #[inline]
            fn sort_key(self) -> $key {
                self as $key
            }
            #[inline]
            fn whole_steps(self) -> u64 {
                u64::try_from(self).unwrap_or(u64::MAX)
            }
            #[inline]
            fn from_moves(moves: u32) -> Self {
                Self::try_from(moves).unwrap_or(Self::MAX)
            }
        }
    )+};
}

integer_costs!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => u64);
integer_costs!(u128, i128 => u128);

const RELATIVE_SLACK: f64 = 1e-12;

impl Cost for f64 {
    const UNREACHED: Self = Self::INFINITY;
}

impl Arithmetic for f64 {
    type SortKey = u64;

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
