//! The search over the placements of coins or marbles, which comes before the presses that it finds.

use neobi::{Budget, Error, Search, from_fn};
use neobi_ask::{Distance, Metric, within};
use neobi_words::{Message, say};

use super::game::{Place, Roller, Rolling};
use crate::narration::Narrator;
use crate::scene::Step;
use crate::shown::Shown;
use crate::trace::Trace;
use crate::words::StateKind;

/// A search of more states goes by layer, and one of far more is not drawn.
const MAX_SINGLE_STEPS: usize = 400;
const MAX_STATES: usize = 20_000;

/// Where each piece is. The one state in which the game is won has no places.
pub type Placement = Vec<Place>;

pub struct Followed {
    pub trace: Trace<Placement>,
    pub steps: Vec<Step>,
    pub is_by_layer: bool,
    /// Why there is no solution, if there is none.
    pub failure: Message,
}

fn name(placement: &[Place]) -> String {
    if placement.is_empty() {
        return "E".to_owned();
    }
    placement.iter().map(|[row, column]| format!("({row},{column})")).collect()
}

/// `None` if the search is too large to follow.
pub fn follow(game: &Rolling<'_>, budget: &Budget<'_>) -> Result<Option<Followed>, Error> {
    let are_alike = game.pieces.iter().all(|piece| piece.0 == Roller::Coin);
    let ordered = |mut placement: Placement| {
        if are_alike {
            placement.sort_unstable();
        }
        placement
    };
    let after = |placement: &Placement, press| {
        let next = (!placement.is_empty()).then(|| (game.press)(placement, press))?;
        let dropped = Vec::from_iter(game.pieces.iter().zip(&next).filter(|(_, place)| game.has_dropped(**place)));
        match dropped[..] {
            [] => Some(ordered(next.clone())),
            [(&(roller, _), _)] if roller != Roller::BlueMarble => Some(Placement::new()),
            _ => None,
        }
    };
    let space =
        from_fn(|placement: &Placement| Vec::from_iter("UDLR".chars().filter_map(|press| after(placement, press))));
    let (start, won) = (ordered(game.pieces.iter().map(|piece| piece.1).collect()), Placement::new());
    let events = neobi_ask::events(within(Search::new(&space, [start.clone()]).budget(budget), game.limit))?;
    let Some(mut trace) = Trace::record(events, Some(&won), MAX_STATES)? else { return Ok(None) };
    let is_by_layer = trace.ticks.len() > MAX_SINGLE_STEPS;
    if is_by_layer {
        trace.skip_ticks(|_| false);
    }

    let distance = game.presses.as_ref().map(|presses| Distance::Whole(presses.len() as u64));
    let (sources, goals, path) = (vec![start], vec![won.clone()], Vec::from_iter(distance.map(|_| won)));
    let shown =
        &Shown { sources, goals, path, distance, max_depth: game.limit, metric: Metric::Moves, has_weights: false };
    let narrator = Narrator { shown, kind: StateKind::State, name: &|placement| name(placement) };
    let mut steps = narrator.scene(&trace, [0.0; 2]).steps;
    steps.pop();
    for step in steps.iter_mut().filter(|_| is_by_layer) {
        step.caption = step.caption(true).clone();
    }
    let states = StateKind::State.count(trace.visits.len() as u64);
    let failure = match game.limit.filter(|limit| trace.greatest() >= limit.real()) {
        Some(limit) => say!("view-rolling-limit", limit = limit.to_string(), states),
        None => say!("view-rolling-exhausted", states),
    };
    Ok(Some(Followed { trace, steps, is_by_layer, failure }))
}
