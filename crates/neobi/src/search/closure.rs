//! Spaces made from a closure.

use std::cell::RefCell;
use std::convert::Infallible;
use std::hash::Hash;
use std::marker::PhantomData;

use super::kernel::MovesFn;
use super::{Cost, Space, Weighted};

/// The space that [`from_fn`] and [`from_fn_mut`] make.
#[derive(Clone, Copy, Debug)]
pub struct FromFn<T, F>(F, PhantomData<fn(T) -> T>);

/// The space that [`try_from_fn`] and [`try_from_fn_mut`] make.
#[derive(Clone, Copy, Debug)]
pub struct TryFromFn<T, F>(F, PhantomData<fn(T) -> T>);

/// The space that [`weighted_from_fn`] and [`weighted_from_fn_mut`] make.
#[derive(Clone, Copy, Debug)]
pub struct WeightedFromFn<T, F>(F, PhantomData<fn(T) -> T>);

/// A space whose successors are what a closure returns. The closure need not be `Sync`. For one that
/// changes what it captures, see [`from_fn_mut`].
///
/// ```
/// use std::{cell::Cell, rc::Rc};
/// use neobi::{Search, from_fn};
///
/// let calls = Rc::new(Cell::new(0));
/// let clock = from_fn(|&hour: &u8| {
///     calls.set(calls.get() + 1);
///     [(hour + 1) % 12, (hour + 11) % 12]
/// });
/// assert_eq!(Search::new(&clock, [0]).layer_sizes()?, [1, 2, 2, 2, 2, 2, 1]);
/// assert_eq!(calls.get(), 12);
/// # Ok::<(), neobi::Error>(())
/// ```
pub fn from_fn<T, F, I>(successors: F) -> FromFn<T, F>
where
    F: Fn(&T) -> I,
    I: IntoIterator<Item = T>,
{
    FromFn(successors, PhantomData)
}

/// As [`from_fn`], for a closure that can fail. Its first error ends the search.
///
/// ```
/// use neobi::{Error, Search, try_from_fn};
///
/// let doubling = try_from_fn(|&x: &u8| x.checked_mul(2).map(|next| [next]).ok_or(x));
/// assert!(matches!(Search::new(&doubling, [1]).path_to(&3), Err(Error::Space(128))));
/// ```
pub fn try_from_fn<T, F, I, E>(successors: F) -> TryFromFn<T, F>
where
    F: Fn(&T) -> Result<I, E>,
    I: IntoIterator<Item = T>,
{
    TryFromFn(successors, PhantomData)
}

/// As [`from_fn`], for a closure that gives each successor with the cost of its move.
///
/// A search of it always adds up the costs. Call [`weighted`](crate::Search::weighted), which gives distances their
/// type.
///
/// ```
/// use neobi::{Search, weighted_from_fn};
///
/// let line = weighted_from_fn(|&x: &u32| [(x + 1, 1_u32), (x * 2, 0)].into_iter().filter(|&(x, _)| x < 100));
/// let path = Search::new(&line, [1]).weighted().path_to(&13)?.expect("13 can be reached");
/// assert_eq!(path.distance(), 2);
/// # Ok::<(), neobi::Error>(())
/// ```
///
/// Distances are `u32` without that call, so with costs of any other type a question fails to build. `cargo check` does
/// not go far enough to report it.
///
/// ```compile_fail,E0080
/// let line = neobi::weighted_from_fn(|&x: &u32| [(x + 1, 5_u64)]);
/// let path = neobi::Search::new(&line, [1]).path_to(&3);
/// ```
pub fn weighted_from_fn<T, F, I, C>(successors: F) -> WeightedFromFn<T, F>
where
    F: Fn(&T) -> I,
    I: IntoIterator<Item = (T, C)>,
{
    WeightedFromFn(successors, PhantomData)
}

/// As [`from_fn`], for a closure that changes what it captures, such as a cache or a counter.
///
/// It may be asked about a state more than once, and must give the same moves each time.
///
/// ```
/// use neobi::{Search, from_fn_mut};
///
/// let mut asked = Vec::new();
/// let line = from_fn_mut(|&x: &u8| {
///     asked.push(x);
///     (x < 2).then_some(x + 1)
/// });
/// assert_eq!(Search::new(&line, [0]).layer_sizes()?, [1, 1, 1]);
/// assert_eq!(asked, [0, 1, 2]);
/// # Ok::<(), neobi::Error>(())
/// ```
///
/// The space is not `Sync`, so its search cannot be [`parallel`](crate::Search::parallel).
///
/// ```compile_fail,E0277
/// let line = neobi::from_fn_mut(|&x: &u8| [x / 2]);
/// let search = neobi::Search::new(&line, [9]).parallel();
/// ```
pub fn from_fn_mut<T, F, I>(successors: F) -> FromFn<T, RefCell<F>>
where
    F: FnMut(&T) -> I,
    I: IntoIterator<Item = T>,
{
    FromFn(RefCell::new(successors), PhantomData)
}

/// As [`try_from_fn`], for a closure that changes what it captures. See [`from_fn_mut`].
pub fn try_from_fn_mut<T, F, I, E>(successors: F) -> TryFromFn<T, RefCell<F>>
where
    F: FnMut(&T) -> Result<I, E>,
    I: IntoIterator<Item = T>,
{
    TryFromFn(RefCell::new(successors), PhantomData)
}

/// As [`weighted_from_fn`], for a closure that changes what it captures. See [`from_fn_mut`].
pub fn weighted_from_fn_mut<T, F, I, C>(successors: F) -> WeightedFromFn<T, RefCell<F>>
where
    F: FnMut(&T) -> I,
    I: IntoIterator<Item = (T, C)>,
{
    WeightedFromFn(RefCell::new(successors), PhantomData)
}

/// An `Fn`, or an `FnMut` in a `RefCell`. The two have separate constructors because a closure that is passed as an
/// `FnMut` never implements `Fn`, which threads need.
trait Closure<T> {
    type Output;

    fn call_on(&self, state: &T) -> Self::Output;
}

impl<T, F: Fn(&T) -> R, R> Closure<T> for F {
    type Output = R;

    #[inline]
    fn call_on(&self, state: &T) -> R {
        self(state)
    }
}

impl<T, F: FnMut(&T) -> R, R> Closure<T> for RefCell<F> {
    type Output = R;

    #[inline]
    fn call_on(&self, state: &T) -> R {
        self.borrow_mut()(state)
    }
}

impl<T: Clone + Eq + Hash, F: Closure<T, Output = I>, I: IntoIterator<Item = T>> Space for FromFn<T, F> {
    type State = T;
    type Error = Infallible;

    #[inline]
    fn successors(&self, state: &T, emit: impl FnMut(T)) -> Result<(), Infallible> {
        self.0.call_on(state).into_iter().for_each(emit);
        Ok(())
    }
}

impl<T: Clone + Eq + Hash, F: Closure<T, Output = Result<I, E>>, I: IntoIterator<Item = T>, E> Space
    for TryFromFn<T, F>
{
    type State = T;
    type Error = E;

    #[inline]
    fn successors(&self, state: &T, emit: impl FnMut(T)) -> Result<(), E> {
        self.0.call_on(state).map(|states| states.into_iter().for_each(emit))
    }
}

impl<T: Clone + Eq + Hash, F: Closure<T, Output = I>, I: IntoIterator<Item = (T, C)>, C: Cost> Space
    for WeightedFromFn<T, F>
{
    type State = T;
    type Error = Infallible;

    const DEFAULT_U32_COSTS: Option<MovesFn<Self, u32>> = if C::IS_U32 {
        Some(|space, state, emit| {
            space.weighted_successors(state, |next, cost: C| emit(next, cost.whole_steps() as u32))
        })
    } else {
        None
    };
    const NEEDS_WEIGHTED: bool = !C::IS_U32;

    fn successors(&self, state: &T, mut emit: impl FnMut(T)) -> Result<(), Infallible> {
        self.weighted_successors(state, |next, _| emit(next))
    }
}

impl<T: Clone + Eq + Hash, F: Closure<T, Output = I>, I: IntoIterator<Item = (T, C)>, C: Cost> Weighted<C>
    for WeightedFromFn<T, F>
{
    fn weighted_successors(&self, state: &T, mut emit: impl FnMut(T, C)) -> Result<(), Infallible> {
        self.0.call_on(state).into_iter().for_each(|(next, cost)| emit(next, cost));
        Ok(())
    }
}
