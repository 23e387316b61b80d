//! What a move costs.

use super::moves::Offset;
use super::{Cell, Grid, GridError, Moves};
use crate::search::Arithmetic;
use crate::{Cost, Distances, sys};

/// Which cells' costs a move pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepCost {
    /// That of the cell which it enters.
    #[default]
    Enter,
    /// The mean of the cell that it leaves and the one that it enters, as in scikit-image's `MCP_Geometric`.
    Mean,
}

#[derive(Clone, Debug)]
pub(super) enum Costs {
    Unit,
    Whole(Vec<u64>),
    Real(Vec<f64>),
}

impl Costs {
    #[inline]
    pub(super) fn prefetch(&self, index: usize) {
        match self {
            Self::Unit => {}
            Self::Whole(costs) => sys::prefetch(costs, index),
            Self::Real(costs) => sys::prefetch(costs, index),
        }
    }

    #[inline]
    pub(super) fn real(&self, index: usize) -> f64 {
        match self {
            Self::Unit => 1.0,
            Self::Whole(costs) => costs[index] as f64,
            Self::Real(costs) => costs[index],
        }
    }
}

/// A type that a grid's costs are summed in.
pub(super) trait GridCost: Cost + Arithmetic<SortKey = u64> {
    /// The cost of a move between the cells at two indices. It is the same for `offset` and its reverse.
    fn of_move(grid: &Grid, from: usize, to: usize, offset: Offset) -> Self;
    /// The same, in a search that has checked that this type suits the grid.
    #[inline(always)]
    fn of_checked_move(grid: &Grid, from: usize, to: usize, offset: Offset) -> Self {
        Self::of_move(grid, from, to, offset)
    }
    fn real(self) -> f64;
    fn from_real(real: f64) -> Self;
    /// A word that is greater for a shorter distance, and 0 for none.
    fn inverted(self) -> u64;
    fn from_inverted(word: u64) -> Self;
}

impl GridCost for u64 {
    #[inline]
    fn of_move(grid: &Grid, from: usize, to: usize, offset: Offset) -> Self {
        match &grid.costs {
            Costs::Whole(costs) if !grid.has_real_costs() => costs[to],
            _ => f64::of_move(grid, from, to, offset).ceil() as u64,
        }
    }

    #[inline(always)]
    fn of_checked_move(grid: &Grid, _: usize, to: usize, _: Offset) -> Self {
        if let Costs::Whole(costs) = &grid.costs { costs[to] } else { 1 }
    }

    #[inline]
    fn real(self) -> f64 {
        self as i64 as f64
    }

    #[inline]
    fn from_real(real: f64) -> Self {
        real as i64 as u64
    }

    #[inline]
    fn inverted(self) -> u64 {
        !self
    }

    #[inline]
    fn from_inverted(word: u64) -> Self {
        !word
    }
}

impl GridCost for f64 {
    #[inline(always)]
    fn of_move(grid: &Grid, from: usize, to: usize, offset: Offset) -> Self {
        let cost = match grid.step_cost {
            StepCost::Enter => grid.costs.real(to),
            StepCost::Mean => 0.5 * grid.costs.real(from) + 0.5 * grid.costs.real(to),
        };
        (cost * grid.move_length(offset)).min(f64::MAX)
    }

    #[inline]
    fn real(self) -> f64 {
        self
    }

    #[inline]
    fn from_real(real: f64) -> Self {
        real
    }

    #[inline]
    fn inverted(self) -> u64 {
        Self::INFINITY.to_bits() - self.to_bits()
    }

    #[inline]
    fn from_inverted(word: u64) -> Self {
        Self::from_bits(Self::INFINITY.to_bits() - word)
    }
}

/// Costs count only in a [weighted](crate::Search::weighted) search. A path pays for each cell that it enters, and so not
/// for its source. Every cell costs 1 at first, and 0 is allowed.
impl Grid {
    /// Gives each cell a whole cost, whose sums are exact.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let swamp = Grid::open(Shape::new(2, 3)?).with_costs(vec![1, 9, 1, 1, 1, 1])?;
    /// let path = Search::new(&swamp, [Cell::new(0, 0)]).weighted::<u64>().path_to(&Cell::new(0, 2))?;
    /// assert_eq!(path.map(|path| path.distance()), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongLength`].
    pub fn with_costs(mut self, costs: Vec<u64>) -> Result<Self, GridError> {
        self.shape().check_len(costs.len())?;
        self.cost_bounds = self.bounds_of(|index| costs[index] as f64);
        self.costs = Costs::Whole(costs);
        Ok(self)
    }

    /// Gives each cell a real cost.
    ///
    /// # Errors
    /// [`GridError::WrongLength`], or [`GridError::BadCost`] for any cell, even a wall.
    pub fn with_real_costs(mut self, costs: Vec<f64>) -> Result<Self, GridError> {
        let shape = self.shape();
        shape.check_len(costs.len())?;
        if let Some(index) = costs.iter().position(|cost| !cost.is_valid_cost()) {
            return Err(GridError::BadCost { cell: shape.cell_inside(index), shape, cost: costs[index] });
        }
        self.cost_bounds = self.bounds_of(|index| costs[index]);
        self.costs = Costs::Real(costs);
        Ok(self)
    }

    /// Says which cells' costs a move pays. With [`StepCost::Mean`] and a [spacing](Self::with_spacing), distances are
    /// those of scikit-image's `MCP_Geometric`.
    #[must_use]
    pub fn with_step_cost(mut self, step_cost: StepCost) -> Self {
        self.step_cost = step_cost;
        self
    }

    /// Which cells' costs a move pays.
    pub fn step_cost(&self) -> StepCost {
        self.step_cost
    }

    /// Walls are left out, since they are often given the cost 0 or a huge one.
    fn bounds_of(&self, cost: impl Fn(usize) -> f64) -> [f64; 2] {
        let (columns, floor, [mut min, mut max]) = (self.shape().columns(), self.floor(), [f64::MAX, 0.0]);
        for (line, start) in self.shape().line_starts().enumerate() {
            let first = self.frame.position(start);
            for column in (0..columns).filter(|column| floor.get(first + column)) {
                // No cost is NaN, for which `min` and `max` would check.
                let cost = cost(line * columns + column);
                (min, max) = (if cost < min { cost } else { min }, if cost > max { cost } else { max });
            }
        }
        [min, max]
    }

    /// Widens the bounds to cover a cell.
    pub(super) fn cover_cost(&mut self, index: usize) {
        let ([min, max], cost) = (self.cost_bounds, self.costs.real(index));
        self.cost_bounds = [cost.min(min), cost.max(max)];
    }

    /// No move costs less than the first, or more than the second.
    pub(super) fn cost_range(&self) -> [f64; 2] {
        let ([min, max], [shortest, longest]) = (self.cost_bounds, self.length_range());
        [min * shortest, max * longest]
    }

    /// Reprices a cell in constant time. On a grid without costs, the first call makes their array.
    ///
    /// # Errors
    /// [`GridError::OffGrid`].
    pub fn set_cost(&mut self, cell: Cell, cost: u64) -> Result<(), GridError> {
        let index = self.index(cell)?;
        match &mut self.costs {
            Costs::Unit => {
                self.costs = Costs::Whole(sys::filled_vec(1, self.shape().cell_count()));
                return self.set_cost(cell, cost);
            }
            Costs::Whole(costs) => costs[index] = cost,
            Costs::Real(costs) => costs[index] = cost as f64,
        }
        self.cover_cost(index);
        Ok(())
    }

    /// As [`set_cost`](Self::set_cost), for a real cost. The first call makes all costs real.
    ///
    /// # Errors
    /// [`GridError::OffGrid`] or [`GridError::BadCost`].
    pub fn set_real_cost(&mut self, cell: Cell, cost: f64) -> Result<(), GridError> {
        let (index, shape) = (self.index(cell)?, self.shape());
        if !cost.is_valid_cost() {
            return Err(GridError::BadCost { cell, shape, cost });
        }
        if !matches!(self.costs, Costs::Real(_)) {
            self.costs = Costs::Real((0..shape.cell_count()).map(|index| self.costs.real(index)).collect());
        }
        if let Costs::Real(costs) = &mut self.costs {
            costs[index] = cost;
        }
        self.cover_cost(index);
        Ok(())
    }

    /// The cost of entering `cell` by a straight move, or `None` off the grid. Whole costs above 2⁵³ are rounded.
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        self.shape().index(cell).map(|index| self.costs.real(index))
    }

    /// Whether cells were given costs.
    pub fn has_costs(&self) -> bool {
        !matches!(self.costs, Costs::Unit)
    }

    /// The exact costs in scan order, if the grid has whole ones.
    pub fn whole_costs(&self) -> Option<&[u64]> {
        if let Costs::Whole(costs) = &self.costs { Some(costs) } else { None }
    }

    /// Whether a weighted search needs `f64`, because the costs are real or means, the moves octile, or the grid has a
    /// spacing. Otherwise `u64` is exact.
    #[inline]
    pub fn has_real_costs(&self) -> bool {
        matches!(self.costs, Costs::Real(_))
            || self.moves() == Moves::Octile
            || self.spacing.is_some()
            || self.step_cost == StepCost::Mean
    }

    /// The next cell on a shortest way from `cell` to the nearest source of `field`. It looks only at the neighbours,
    /// so one field of distances serves any number of agents.
    ///
    /// It is `None` where no open neighbour is nearer: at a source, where the field did not reach, or in an area of
    /// cells that cost 0, which [`Search::tree`](crate::Search::tree) can cross. Of equal moves the first is taken.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let room = Grid::open(Shape::new(5, 5)?);
    /// let scent = Search::new(&room, [Cell::new(2, 0)]).distances()?;
    /// assert_eq!(room.downhill(&scent, Cell::new(2, 4)), Some(Cell::new(2, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn downhill<C: Cost>(&self, field: &Distances<Cell, C>, cell: Cell) -> Option<Cell> {
        let (index, here) = (self.shape().index(cell)?, field.get(&cell)?);
        // Moves into one cell differ only in real costs. A real distance's key is its bits.
        let key = |there: C, next: Cell, offset| match there.sort_key().into() {
            whole if C::EXACT => whole,
            bits => u128::from(
                (f64::from_bits(bits as u64) + f64::of_move(self, self.shape().index_inside(next), index, offset))
                    .to_bits(),
            ),
        };
        let nearer = self.neighbours(cell).filter_map(|(next, offset)| {
            field.get(&next).filter(|&there| there < here).map(|there| (key(there, next, offset), next))
        });
        nearer.min_by_key(|&(key, _)| key).map(|(_, next)| next)
    }
}
