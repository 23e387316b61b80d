//! Where the states of a graph or grid lie in an array.

/// Maps states to array positions and back. It borrows nothing, so results can keep it.
#[derive(Debug)]
pub(crate) struct Layout<T> {
    /// Extents whose product is the array's length, which is below `u32::MAX`.
    pub(crate) shape: [u32; 3],
    /// A state's position, or `None` if it lies outside `shape`.
    pub(crate) position: fn([u32; 3], &T) -> Option<u32>,
    pub(crate) state: fn([u32; 3], u32) -> T,
}

impl<T> Clone for Layout<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Layout<T> {}

impl<T> Layout<T> {
    pub(crate) fn len(&self) -> usize {
        self.shape.iter().map(|&extent| extent as usize).product()
    }

    #[inline]
    pub(crate) fn position_of(&self, state: &T) -> Option<u32> {
        (self.position)(self.shape, state)
    }

    #[inline]
    pub(crate) fn state_at(&self, position: u32) -> T {
        (self.state)(self.shape, position)
    }

    /// Whether an array over all positions is cheaper than a list or table of this many states.
    pub(crate) fn suits_array(&self, states: usize) -> bool {
        states >= self.len() / 64
    }
}
