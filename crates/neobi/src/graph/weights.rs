//! Edge weights, kept in the narrowest type that holds them all.

use crate::search::Arithmetic;
use crate::{Cost, sys};

/// Which numbers a graph's weights are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightKind {
    /// Whole numbers. Search with `weighted::<u64>()` for exact sums.
    Integer,
    /// Real numbers. Search with `weighted::<f64>()`.
    Real,
}

/// A type in which weights can be given: an integer of at most 64 bits, or `f64`. It cannot be implemented elsewhere.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Weight: IntoStored {}

/// How a [`Weight`] is stored.
pub(super) trait IntoStored: bytemuck::Pod + Send + Sync {
    type Stored: Stored;

    /// A negative integer is the error. Real weights are checked once they are stored.
    fn stored(self) -> Result<Self::Stored, f64>;
}

macro_rules! weights {
    ($($given:ty),+ => $stored:ty) => {$(
        impl Weight for $given {}

        impl IntoStored for $given {
            type Stored = $stored;

            #[inline]
            fn stored(self) -> Result<$stored, f64> {
                <$stored>::try_from(self).map_err(|_| self as f64)
            }
        }
    )+};
}

weights!(u8, u16, u32, i8, i16, i32 => u32);
weights!(u64, usize, i64, isize => u64);
weights!(f64 => f64);

/// A weight for each of a list of edges or arcs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Weights {
    /// Each counts 1.
    #[default]
    None,
    U32(Vec<u32>),
    U64(Vec<u64>),
    F64(Vec<f64>),
}

impl Weights {
    /// Appends a whole number, widening the list if it must.
    #[inline]
    pub(crate) fn push_integer(&mut self, weight: u64) {
        match (&mut *self, u32::try_from(weight)) {
            (Self::U32(list), Ok(narrow)) => list.push(narrow),
            (Self::U64(list), _) => list.push(weight),
            (Self::F64(list), _) => list.push(weight as f64),
            (Self::None, Ok(narrow)) => *self = Self::U32(vec![narrow]),
            (Self::None | Self::U32(_), Err(_)) => self.widen_for(weight),
        }
    }

    /// Appends a real number, which makes the whole list real.
    #[inline]
    pub(crate) fn push_real(&mut self, weight: f64) {
        match self {
            Self::F64(list) => list.push(weight),
            _ => self.widen_for(weight),
        }
    }

    #[cold]
    fn widen_for<W: Stored>(&mut self, weight: W) {
        let mut list = W::unwrap(std::mem::take(self));
        list.push(weight);
        *self = W::wrap(list);
    }

    /// The weight at `index`, as a cost.
    #[inline]
    pub(super) fn cost<C: GraphCost>(&self, index: usize) -> C {
        match self {
            Self::None => C::ONE,
            Self::U32(list) => C::from_moves(list[index]),
            Self::U64(list) => C::from_integer(list[index]),
            Self::F64(list) => C::from_real(list[index]),
        }
    }

    /// The weights at `places`, in their order.
    pub(super) fn pick(&self, places: impl Iterator<Item = usize>) -> Self {
        match self {
            Self::None => Self::None,
            Self::U32(list) => Self::U32(places.map(|place| list[place]).collect()),
            Self::U64(list) => Self::U64(places.map(|place| list[place]).collect()),
            Self::F64(list) => Self::F64(places.map(|place| list[place]).collect()),
        }
    }

    pub(super) fn are_zero_or_one(&self) -> bool {
        match self {
            Self::None => true,
            Self::U32(list) => list.iter().all(|&weight| weight <= 1),
            Self::U64(list) => list.iter().all(|&weight| weight <= 1),
            Self::F64(list) => list.iter().all(|&weight| weight == 0.0 || weight == 1.0),
        }
    }

    /// Rounded, if it is an integer above 2⁵³.
    pub(super) fn heaviest(&self) -> f64 {
        match self {
            Self::None => 1.0,
            Self::U32(list) => list.iter().copied().fold(0, u32::max).into(),
            Self::U64(list) => list.iter().copied().fold(0, u64::max) as f64,
            Self::F64(list) => list.iter().copied().fold(0.0, f64::max),
        }
    }

    pub(super) fn kind(&self) -> Option<WeightKind> {
        match self {
            Self::None => None,
            Self::U32(_) | Self::U64(_) => Some(WeightKind::Integer),
            Self::F64(_) => Some(WeightKind::Real),
        }
    }
}

/// A type in which weights are summed: `u64` or `f64`.
pub(super) trait GraphCost: Cost + Arithmetic<SortKey = u64> {
    fn from_integer(weight: u64) -> Self;

    /// Rounds down for `u64`, which no search does: it refuses real weights first.
    fn from_real(weight: f64) -> Self;

    /// The inverse of `sort_key`.
    fn from_key(key: u64) -> Self;

    fn to_real(self) -> f64;
}

impl GraphCost for u64 {
    #[inline]
    fn from_integer(weight: u64) -> Self {
        weight
    }

    #[inline]
    fn from_real(weight: f64) -> Self {
        weight as u64
    }

    #[inline]
    fn from_key(key: u64) -> Self {
        key
    }

    #[inline]
    fn to_real(self) -> f64 {
        self as f64
    }
}

impl GraphCost for f64 {
    #[inline]
    fn from_integer(weight: u64) -> Self {
        weight as f64
    }

    #[inline]
    fn from_real(weight: f64) -> Self {
        weight
    }

    #[inline]
    fn from_key(key: u64) -> Self {
        Self::from_bits(key)
    }

    #[inline]
    fn to_real(self) -> f64 {
        self
    }
}

/// The element type of one variant of [`Weights`]; `()` stands for no weight.
pub(super) trait Stored: bytemuck::Pod + Send + Sync {
    /// The weight of an edge that was given none.
    const ONE: Self;

    fn push_to(self, weights: &mut Weights);

    fn wrap(list: Vec<Self>) -> Weights;

    /// The list as this type, which must be at least as wide as its own.
    fn unwrap(weights: Weights) -> Vec<Self>;

    /// The list to which weights of this type are pushed.
    fn empty_list() -> Weights {
        Self::wrap(Vec::new())
    }

    /// Room for `len` weights.
    fn zeroed_list(len: usize) -> Vec<Self> {
        sys::zeroed_vec(len)
    }
}

impl Stored for () {
    const ONE: Self = ();

    fn push_to(self, _: &mut Weights) {}

    fn wrap(_: Vec<Self>) -> Weights {
        Weights::None
    }

    fn unwrap(_: Weights) -> Vec<Self> {
        Vec::new()
    }

    fn zeroed_list(len: usize) -> Vec<Self> {
        vec![(); len]
    }
}

impl Stored for u32 {
    const ONE: Self = 1;

    #[inline]
    fn push_to(self, weights: &mut Weights) {
        weights.push_integer(self.into());
    }

    fn wrap(list: Vec<Self>) -> Weights {
        Weights::U32(list)
    }

    fn unwrap(weights: Weights) -> Vec<Self> {
        match weights {
            Weights::None => Vec::new(),
            Weights::U32(list) => list,
            Weights::U64(_) | Weights::F64(_) => unreachable!("weights are only ever widened"),
        }
    }
}

impl Stored for u64 {
    const ONE: Self = 1;

    #[inline]
    fn push_to(self, weights: &mut Weights) {
        weights.push_integer(self);
    }

    fn wrap(list: Vec<Self>) -> Weights {
        Weights::U64(list)
    }

    fn empty_list() -> Weights {
        u32::empty_list()
    }

    fn unwrap(weights: Weights) -> Vec<Self> {
        match weights {
            Weights::U64(list) => list,
            narrower => u32::unwrap(narrower).into_iter().map(u64::from).collect(),
        }
    }
}

impl Stored for f64 {
    const ONE: Self = 1.0;

    #[inline]
    fn push_to(self, weights: &mut Weights) {
        weights.push_real(self);
    }

    fn wrap(list: Vec<Self>) -> Weights {
        Weights::F64(list)
    }

    fn unwrap(weights: Weights) -> Vec<Self> {
        match weights {
            Weights::F64(list) => list,
            narrower => u64::unwrap(narrower).into_iter().map(|weight| weight as f64).collect(),
        }
    }
}
