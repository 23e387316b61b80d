//! What a space is, and the further abilities that one may have.

use std::hash::Hash;

use super::kernel::MovesFn;
use super::{Cost, Error, Kernel};

/// What every question returns.
pub(super) type Outcome<A, S> = Result<A, Error<<S as Space>::Error>>;

/// States, and the moves between them.
///
/// A space need be neither `Send` nor `Sync`. For a quick one, see [`from_fn`](crate::from_fn).
///
/// ```
/// use std::convert::Infallible;
/// use neobi::{Search, Space};
///
/// /// A lift that goes up five floors or down three.
/// struct Lift { top: u32 }
///
/// impl Space for Lift {
///     type State = u32;
///     type Error = Infallible;
///
///     fn successors(&self, &floor: &u32, emit: impl FnMut(u32)) -> Result<(), Infallible> {
///         let stops = [Some(floor + 5), floor.checked_sub(3)];
///         stops.into_iter().flatten().filter(|&stop| stop <= self.top).for_each(emit);
///         Ok(())
///     }
/// }
///
/// let path = Search::new(&Lift { top: 7 }, [0]).path_to(&4)?.expect("every floor can be reached");
/// assert_eq!(path.states(), [0, 5, 2, 7, 4]);
/// # Ok::<(), neobi::Error>(())
/// ```
pub trait Space: Sized {
    /// One position. Equal states are the same position, and smaller ones make a faster search.
    type State: Clone + Eq + Hash;

    /// Why [`successors`](Self::successors) may fail: [`Infallible`](std::convert::Infallible) if it cannot.
    type Error;

    /// The costs that even a search without `weighted` adds up. Only this crate sets it: leave this as it is.
    #[doc(hidden)]
    const DEFAULT_U32_COSTS: Option<MovesFn<Self, u32>> = None;

    /// Whether a search without `weighted` is a compile error. Only this crate sets it: leave this as it is.
    #[doc(hidden)]
    const NEEDS_WEIGHTED: bool = false;

    /// Calls `emit` once for each move out of `state`, with the state that it leads to.
    ///
    /// It must give the same moves in the same order each time. Two moves to the same state are two moves. They
    /// must be finitely many, since a spent budget cannot end the call.
    ///
    /// # Errors
    /// An error ends the search, which returns it in [`Error::Space`].
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::State)) -> Result<(), Self::Error>;

    /// How many bytes a typical state holds on the heap, for the memory budget to count.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// May be called from `emit` once the budget has run out. Further moves are ignored, so a space with very many can
    /// set a flag here and return from [`successors`](Self::successors) early.
    #[doc(hidden)]
    fn abandon_moves(&self) {}

    /// The space's tuned kernels. Only this crate's own spaces have any: leave this as it is.
    #[doc(hidden)]
    fn kernel(&self) -> Kernel<'_, Self> {
        Kernel::general()
    }
}

/// A space whose moves have costs of type `C`. [`Search::weighted`](crate::Search::weighted) uses them.
pub trait Weighted<C: Cost>: Space {
    /// As [`Space::successors`], with each move's cost. Zero is a cost; a negative, infinite or NaN one ends the search
    /// with [`Error::Invalid`].
    ///
    /// # Errors
    /// As [`Space::successors`].
    fn weighted_successors(&self, state: &Self::State, emit: impl FnMut(Self::State, C)) -> Result<(), Self::Error>;

    /// The space's tuned kernels for costs. Only this crate's own spaces have any: leave this as it is.
    #[doc(hidden)]
    fn weighted_kernel(&self) -> Kernel<'_, Self, C> {
        Kernel::general()
    }
}

/// A space whose moves can be followed backwards. With [`Search::reversible`](crate::Search::reversible), paths are
/// searched from both ends.
///
/// When every move is undone by another move, [`Search::undirected`](crate::Search::undirected) does more, and needs no
/// trait.
pub trait Reversible: Space {
    /// Calls `emit` once for each move into `state`, with the state that it comes from.
    ///
    /// # Errors
    /// As [`Space::successors`].
    fn predecessors(&self, state: &Self::State, emit: impl FnMut(Self::State)) -> Result<(), Self::Error>;
}

/// A space that numbers its states. With [`Search::ranked`](crate::Search::ranked), counting them takes two bits a rank.
pub trait Ranked: Space {
    /// One more than the highest rank. Ranks that no state has only waste memory.
    fn rank_count(&self) -> u64;

    /// The state's number: below [`rank_count`](Self::rank_count), and no other state's.
    fn rank(&self, state: &Self::State) -> u64;

    /// The state that has this rank. It is asked only for ranks that [`rank`](Self::rank) gave.
    fn unrank(&self, rank: u64) -> Self::State;

    /// Whether every rank below [`rank_count`](Self::rank_count) belongs to a state. If so, an undirected search may
    /// call [`unrank`](Self::unrank) on any of them, which makes its last layers several times faster.
    fn ranks_have_no_gaps(&self) -> bool {
        false
    }
}

/// A space whose moves have names. [`Path::moves`](crate::Path::moves) asks for them, so a search never stores any.
pub trait Named: Space {
    /// A move's name.
    type Move;

    /// The cheapest move that leads from `from` to `to`, if there is one.
    fn move_between(&self, from: &Self::State, to: &Self::State) -> Option<Self::Move>;
}
