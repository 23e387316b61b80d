//! Giving a search an estimate of the distance that remains.

use std::cell::RefCell;

use super::astar::AStar;
use super::builder::Heuristic;
use super::path::Found;
use super::space::Outcome;
use super::{Cost, Error, Invalid, Search, Space};

impl<S: Space, C: Cost, H: FnMut(&S::State) -> Result<C, S::Error>> Heuristic<S, C> for RefCell<H> {
    #[inline]
    fn estimate(&self, state: &S::State) -> Outcome<C, S> {
        match self.borrow_mut()(state).map_err(Error::Space)? {
            estimate if estimate >= C::ZERO => Ok(estimate),
            estimate => Err(Invalid::Estimate { estimate: estimate.to_string() }.into()),
        }
    }

    fn find(&self, search: &Search<'_, S, C>, is_goal: &mut dyn FnMut(&S::State) -> bool) -> Found<S, C> {
        AStar::new(search).find(|state| Heuristic::<S, C>::estimate(self, state), is_goal)
    }
}

impl<'a, S: Space, C: Cost> Search<'a, S, C> {
    /// Makes [`path_to`](Self::path_to), [`path_to_any`](Self::path_to_any) and [`find`](Self::find) search by A*,
    /// guided by an `estimate` of the distance from a state to the nearest goal. Other questions ignore it.
    ///
    /// It has the type of the distances, so it comes after [`weighted`](Search::weighted).
    ///
    /// # The contract
    /// An estimate is 0 or more, the same each time, and **never more than the true distance**, so it is 0 at a goal.
    /// [`Cost::UNREACHED`] says that no goal can be reached from the state. The path is then a shortest one, and the
    /// [`lower_bound`](crate::Stopped::lower_bound) of a stop is true. An estimate that is too high can silently give a
    /// longer path, or none: [`verify`](Self::verify) and [`verify_with_goal`](Self::verify_with_goal) test for that.
    ///
    /// It need not be *consistent*, that is, fall by at most the cost of each move. If it is, no state is expanded
    /// twice. Either way, a question asks for each state's estimate at most once.
    ///
    /// ```
    /// use neobi::{Search, from_fn};
    ///
    /// let plane = from_fn(|&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
    /// let search = Search::new(&plane, [(0, 0)]).heuristic(|&(x, y)| x.abs_diff(300) + y.abs_diff(400));
    /// let path = search.max_states(3000).path_to(&(300, 400))?.expect("nothing is in the way");
    /// assert_eq!(path.distance(), 700);
    /// # Ok::<(), neobi::Error>(())
    /// ```
    ///
    /// # Errors
    /// A question ends with [`Error::Invalid`] at a negative or NaN estimate, or if `weighted` was called after this.
    pub fn heuristic(self, mut estimate: impl FnMut(&S::State) -> C + 'a) -> Self {
        self.try_heuristic(move |state| Ok(estimate(state)))
    }

    /// As [`heuristic`](Self::heuristic), for one that can fail. Its first error ends the search, which returns it in
    /// [`Error::Space`].
    pub fn try_heuristic(self, estimate: impl FnMut(&S::State) -> Result<C, S::Error> + 'a) -> Self {
        Self { heuristic: Ok(Some(Box::new(RefCell::new(estimate)))), ..self }
    }

    pub(super) fn given_heuristic(&self) -> Outcome<Option<&(dyn Heuristic<S, C> + 'a)>, S> {
        self.heuristic.as_ref().map(Option::as_deref).map_err(|_| Invalid::EarlyHeuristic.into())
    }
}
