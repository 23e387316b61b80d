//! The moves that a search follows, forwards or backwards, with the costs that it gives them.

use super::kernel::MovesFn;
use super::{Cost, Error, Invalid, Search, Space};

/// Which way moves are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Forward,
    Backward,
}

impl<S: Space, C: Cost> Search<'_, S, C> {
    /// Emits the moves out of `state`, or into it. It returns how many other moves it had to read to find them.
    #[inline]
    pub(super) fn moves(
        &self,
        side: Side,
        state: &S::State,
        mut emit: impl FnMut(S::State, C),
    ) -> Result<usize, Error<S::Error>> {
        let backward = self.kernel.backward.filter(|_| side == Side::Backward);
        let Some(moves) = backward.or(self.costs) else {
            return self.space.successors(state, |next| emit(next, C::ONE)).map(|()| 0).map_err(Error::Space);
        };
        let mut invalid = None;
        let checked = &mut |next, cost: C| {
            if cost.is_valid_cost() { emit(next, cost) } else { invalid = Some(cost) }
        };
        let others = match side {
            Side::Backward if let Some(predecessors) = self.costless_predecessors() => {
                look_up_moves_into(self.space, state, predecessors, moves, checked)
            }
            _ => moves(self.space, state, checked).map(|()| 0),
        };
        let others = others.map_err(Error::Space)?;
        invalid.map_or(Ok(others), |cost| Err(Invalid::Cost { cost: cost.to_string() }.into()))
    }

    pub(super) fn can_go_backward(&self) -> bool {
        self.kernel.undirected || self.kernel.backward.is_some() || self.kernel.predecessors.is_some()
    }

    /// The predecessors, if the costs of moves into a state have to be looked up.
    pub(super) fn costless_predecessors(&self) -> Option<MovesFn<S, u32>> {
        self.kernel.predecessors.filter(|_| !self.kernel.undirected)
    }
}

/// Emits those moves out of each predecessor that lead to `state`, and counts the others. A predecessor that is listed
/// twice repeats its moves, which changes no distance.
fn look_up_moves_into<S: Space, C>(
    space: &S,
    state: &S::State,
    predecessors: MovesFn<S, u32>,
    successors: MovesFn<S, C>,
    emit: &mut dyn FnMut(S::State, C),
) -> Result<usize, S::Error> {
    // They are listed first, since a space that holds a lock or a `RefCell` cannot be called from inside itself.
    let (mut listed, mut others) = (Vec::new(), 0);
    predecessors(space, state, &mut |previous, _| listed.push(previous))?;
    for previous in listed {
        successors(space, &previous, &mut |next, cost| {
            if next == *state { emit(previous.clone(), cost) } else { others += 1 }
        })?;
    }
    Ok(others)
}
