//! Rules that have no meaning on a grid, or together.

use super::Rules;
use crate::grid::{Grid, GridError, Moves};
use crate::search::Arithmetic;
use crate::sentence::Sentence;

sentences! {
    /// Why [`Rules`] cannot be followed on a grid.
    "engine" pub RuleError {
        SlideAndBreaks => "a wall stops a slide, so it cannot also be broken",
        SlideAndCosts => "a slide costs 1 however far it goes, so it has no use for costs or lengths",
        SlideAndKnight => "a knight jumps, so it cannot slide",
        BreaksAndValues => "a move joins only cells of equal value, so none can enter a wall",
        BreaksAndRadius => "a radius keeps a path away from the walls, so none can be broken",
        PortalAndSpacing => "a move through a portal has no length",
        TurnsAndMoves { moves: String } => "the moves '{moves}' do not make quarter turns: only 4 and 6 do",
        FacingWithoutTurns => "the facing matters only where turns have a cost",
        TurnCost { cost: String } => "a turn costs {cost}, but that must be a finite number, 0 or more",
        Climb { limit: String } => "the greatest climb is {limit}, but that must be 0 or more",
        Misplaced { why: Sentence } => "a rule does not fit the grid: {why}",
    }
}

impl std::error::Error for RuleError {}

impl Rules {
    pub(super) fn check(&self, grid: &Grid) -> Result<(), RuleError> {
        let moves = grid.moves();
        let has_costs = grid.has_costs() || grid.has_real_costs();
        match (self.turn_cost, &self.climb) {
            _ if self.slides && self.breaks > 0 => Err(RuleError::SlideAndBreaks),
            _ if self.slides && has_costs => Err(RuleError::SlideAndCosts),
            _ if self.slides && moves == Moves::Knight => Err(RuleError::SlideAndKnight),
            _ if self.breaks > 0 && grid.is_by_value() => Err(RuleError::BreaksAndValues),
            _ if self.breaks > 0 && grid.has_radius() => Err(RuleError::BreaksAndRadius),
            _ if self.portal_count > 0 && grid.spacing().is_some() => Err(RuleError::PortalAndSpacing),
            (None, _) if self.facing.is_some() => Err(RuleError::FacingWithoutTurns),
            (Some(cost), _) if !cost.is_valid_cost() => Err(RuleError::TurnCost { cost: cost.to_string() }),
            (Some(_), _) if moves != Moves::sides(grid.shape()) => {
                Err(RuleError::TurnsAndMoves { moves: moves.to_string() })
            }
            (_, Some((limit, _))) if !(0.0..).contains(limit) => Err(RuleError::Climb { limit: limit.to_string() }),
            _ => self.check_cells(grid).map_err(|why| RuleError::Misplaced { why: why.sentence() }),
        }
    }

    fn check_cells(&self, grid: &Grid) -> Result<(), GridError> {
        self.heights().map_or(Ok(()), |heights| grid.shape().check_len(heights.len()))?;
        self.landmarks.iter().try_for_each(|&(cell, _)| grid.check(cell))
    }
}
