//! Tries all the moves from a cell at once, a row of three neighbours in each vector, to find the few that improve one.
//!
//! It suits real costs with diagonal moves, where most neighbours have a distance already and a branch on each would often
//! be wrong. Its sums are the same, bit for bit, as those of [`GridCost::of_move`].

use std::array;

use crate::grid::bits::Bits;
use crate::grid::costs::{Costs, GridCost};
use crate::grid::lanes::Lanes;
use crate::grid::moves::Offset;
use crate::grid::{Grid, Moves, StepCost};

/// A whole number below this becomes real by taking the place of its mantissa.
const MANTISSA: f64 = (1_u64 << 52) as f64;

/// The moves to one row: a column to the left, none, and one to the right. The fourth lane is unused.
#[derive(Clone, Copy, Default)]
struct Row {
    lengths: [f64; 4],
    /// From a cell to the left one of the three.
    index_delta: isize,
    position_delta: isize,
}

/// A move that was found to improve a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) index_delta: isize,
    pub(super) position_delta: isize,
    pub(super) offset: Offset,
}

pub(super) struct Prefilter<'a> {
    costs: &'a Costs,
    rows: Vec<Row>,
    /// By four times the row, plus the lane.
    steps: [Step; 36],
    /// The bits of the steps that are moves.
    moves: u64,
    /// The cells whose rows all lie in the array.
    inner: std::ops::Range<usize>,
    /// The share of a move's cost that is the cell's which it leaves.
    own_share: f64,
}

impl<'a> Prefilter<'a> {
    /// `None` unless the grid suits it, and no sum can overflow.
    pub(super) fn of<C: GridCost>(grid: &'a Grid) -> Option<Self> {
        let (shape, offsets) = (grid.shape(), grid.moves().offsets());
        let has_diagonals = matches!(grid.moves(), Moves::Eight | Moves::Octile | Moves::Eighteen | Moves::TwentySix);
        let max_cost = if matches!(grid.costs, Costs::Whole(_)) { MANTISSA } else { f64::MAX };
        let are_small =
            grid.cost_bounds[1] < max_cost && (2.0 * grid.cost_range()[1] * shape.cell_count() as f64).is_finite();
        if C::EXACT || !has_diagonals || !are_small || grid.wraps() || grid.is_by_value() {
            return None;
        }
        let (columns, area) = (shape.columns() as isize, (shape.rows() * shape.columns()) as isize);
        let reach = (columns + 2 + if shape.is_3d() { area } else { 0 }) as usize;
        let (inner, own_share) =
            (reach..shape.cell_count().saturating_sub(reach), if grid.step_cost == StepCost::Mean { 0.5 } else { 0.0 });
        let mut prefilter =
            Self { costs: &grid.costs, rows: Vec::new(), steps: [Step::default(); 36], moves: 0, inner, own_share };
        for (layers, rows) in
            if shape.is_3d() { -1..=1 } else { 0..=0 }.flat_map(|layers| (-1..=1).map(move |rows| (layers, rows)))
        {
            let (first, mut lengths) = (4 * prefilter.rows.len(), [0.0; 4]);
            for (lane, offset) in [-1, 0, 1].map(|columns| [layers, rows, columns]).into_iter().enumerate() {
                let index_delta = isize::from(layers) * area + isize::from(rows) * columns + isize::from(offset[2]);
                prefilter.steps[first + lane] = Step { index_delta, position_delta: grid.frame.delta(offset), offset };
                prefilter.moves |= u64::from(offsets.contains(&offset)) << (first + lane);
                lengths[lane] = grid.move_length(offset);
            }
            let Step { index_delta, position_delta, .. } = prefilter.steps[first];
            prefilter.rows.push(Row { lengths, index_delta, position_delta });
        }
        Some(prefilter)
    }

    #[inline(always)]
    pub(super) fn covers(&self, index: usize) -> bool {
        self.inner.contains(&index)
    }

    #[inline(always)]
    pub(super) fn step(&self, bit: usize) -> Step {
        self.steps[bit]
    }

    /// The steps from a cell that it [covers](Self::covers) to the `unseen` cells whose inverted distance in `keys` they
    /// would raise. Corner rules are left to the caller.
    #[inline(always)]
    pub(super) fn improving<V: Lanes>(
        &self,
        position: usize,
        index: usize,
        here: f64,
        keys: &[u64],
        unseen: &Bits,
    ) -> u64 {
        fn four<T: Copy>(values: &[T], first: usize) -> [T; 4] {
            *values[first..].first_chunk().expect("the cell is covered")
        }
        let (own, other_share, mut found) = (self.own_share * self.costs.real(index), 1.0 - self.own_share, 0);
        for row in self.rows.iter().rev() {
            let first = index.wrapping_add_signed(row.index_delta);
            let costs = match self.costs {
                Costs::Unit => [1.0; 4],
                Costs::Real(costs) => four(costs, first),
                Costs::Whole(costs) => {
                    let costs = four(costs, first);
                    array::from_fn(|lane| f64::from_bits(costs[lane] | MANTISSA.to_bits()) - MANTISSA)
                }
            };
            let there = array::from_fn(|lane| {
                let there = here + (own + other_share * costs[lane]) * row.lengths[lane];
                // A wall's cost may be anything.
                f64::INFINITY.to_bits().wrapping_sub(there.to_bits())
            });
            let open = unseen.window(position.wrapping_add_signed(row.position_delta));
            found = found << 4 | u64::from(V::greater(there, four(keys, first))) & open;
        }
        found & self.moves
    }
}
