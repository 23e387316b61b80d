//! Melting a solid from the outside.

mod queue;
mod tiles;

use super::tiling::Tiling;
use super::{Grid, Moves};
use crate::search::{Invalid, Task};
use crate::{Budget, Error, Limit, Progress, sys};

/// How a solid melted. See [`Grid::melt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Melting {
    layers: Vec<u64>,
    remaining: u64,
}

impl Melting {
    /// The hour of a cell that never melts, in [`Grid::melting_hours`].
    pub const NEVER: u32 = u32::MAX;

    /// The hours until nothing is left, or `None` if some cells never melt.
    pub fn hours(&self) -> Option<u32> {
        (self.remaining == 0).then_some(self.layers.len() as u32)
    }

    /// How many cells melt in the last hour in which any do, or 0 if none ever does.
    pub fn last(&self) -> u64 {
        self.layers.last().copied().unwrap_or(0)
    }

    /// How many cells melt in hour 1, 2 and so on. None of these is 0.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// How many cells never melt.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }
}

impl Grid {
    /// Melts the open cells, taken as a solid, with the walls taken as empty space.
    ///
    /// Outside air is the empty space that is connected, side to side, to beyond the border. Each hour, every solid cell
    /// with at least `sides` sides on outside air melts, and the holes that this opens join the air. Moves and wrapping
    /// play no part. It takes time linear in the cells, and the grid is not changed.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::grid::{Grid, Shape};
    ///
    /// let cheese = Grid::open(Shape::new(5, 5)?);
    /// let melting = cheese.melt(1, &Budget::new())?;
    /// assert_eq!((melting.hours(), melting.layers()), (Some(3), &[16, 8, 1][..]));
    /// assert_eq!(cheese.melt(3, &Budget::new())?.remaining(), 25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Invalid`] unless `sides` is from 1 to 4, or to 6 in 3-D, and the grid has no partitions.
    /// [`Error::Stopped`], for which each cell that melts counts as a state.
    pub fn melt(&self, sides: usize, budget: &Budget<'_>) -> Result<Melting, Error> {
        self.check_melting(sides)?;
        self.melt_into(sides, budget, None)
    }

    /// As [`melt`](Self::melt), and also gives each cell's hour: from 1, or 0 for empty space, or [`Melting::NEVER`].
    ///
    /// # Errors
    /// As [`melt`](Self::melt).
    pub fn melting_hours(&self, sides: usize, budget: &Budget<'_>) -> Result<(Melting, Vec<u32>), Error> {
        self.check_melting(sides)?;
        let shape = self.shape();
        budget.limits().check_memory(shape.cell_count() * size_of::<u32>())?;
        let mut hours = sys::try_zeroed_vec(shape.cell_count()).ok_or(Limit::Memory)?;
        let melting = self.melt_into(sides, budget, Some(&mut hours))?;
        if melting.remaining > 0 {
            for (cell, hour) in shape.cells().zip(&mut hours).filter(|(_, hour)| **hour == 0) {
                *hour = if self.is_open(cell) { Melting::NEVER } else { 0 };
            }
        }
        Ok((melting, hours))
    }

    fn check_melting(&self, sides: usize) -> Result<(), Error> {
        if self.has_partitions() {
            return Err(Invalid::PartitionedMelt.into());
        }
        let max = Moves::sides(self.shape()).offsets().len();
        if (1..=max).contains(&sides) {
            return Ok(());
        }
        Err(Invalid::MeltingSides { sides, max }.into())
    }

    fn melt_into(&self, sides: usize, budget: &Budget<'_>, hours: Option<&mut [u32]>) -> Result<Melting, Error> {
        let mut counter =
            HourCounter { budget, layers: Vec::new(), melted: 0, bytes: hours.as_deref().map_or(0, size_of_val) };
        let melted = match Tiling::new(self.shape()) {
            Some(tiling) => tiles::melt(self, tiling, sides, &mut counter, hours),
            None => queue::melt(self, sides, &mut counter, hours),
        };
        match melted {
            Ok(()) => Ok(Melting { remaining: self.open_count() as u64 - counter.melted, layers: counter.layers }),
            Err(limit) => Err(limit.after(counter.layers).into()),
        }
    }
}

/// Counts the hours, and keeps a kernel within its budget.
struct HourCounter<'a> {
    budget: &'a Budget<'a>,
    layers: Vec<u64>,
    melted: u64,
    bytes: usize,
}

impl HourCounter<'_> {
    /// Cells melted between two checks of the time.
    const CELLS_PER_CHECK: u64 = 1 << 14;

    /// Call it before allocating.
    fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        self.bytes += bytes;
        self.check()
    }

    /// The hour that is under way.
    fn hour(&self) -> u32 {
        self.layers.len() as u32 + 1
    }

    fn end_hour(&mut self, melted: u64) -> Result<(), Limit> {
        self.layers.push(melted);
        let is_due = self.melted % Self::CELLS_PER_CHECK + melted >= Self::CELLS_PER_CHECK;
        self.melted += melted;
        if is_due { self.check() } else { self.budget.limits().check_states(self.melted) }
    }

    fn check(&self) -> Result<(), Limit> {
        self.budget.check(Progress::new(self.hour().into(), self.melted, self.bytes).during(Task::Melting))
    }
}
