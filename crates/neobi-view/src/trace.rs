//! The engine's events, gathered by state and by tick. Tick 0 queues the sources, and each later one expands a state.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::hash::Hash;

use neobi::{Error, Event, Search, Space};

use crate::Measure;
use crate::ink::{Ink, Paint};

/// How much of the queue a tick remembers.
pub const QUEUE_FRONT: usize = 16;

pub struct Trace<T> {
    /// In the order of discovery.
    pub visits: Vec<Visit<T>>,
    pub turns: Vec<Turn>,
    index: HashMap<T, usize>,
    greatest: f64,
}

pub struct Visit<T> {
    pub state: T,
    /// Each way to the state that was the best so far. Without costs there is one.
    pub offers: Vec<Offer>,
    pub expanded: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub tick: u32,
    pub depth: f64,
    pub parent: Option<usize>,
    arrival: usize,
}

/// One tick. States are indices of visits.
#[derive(Default)]
pub struct Turn {
    pub expanded: Option<usize>,
    pub added: Vec<usize>,
    pub improved: Vec<usize>,
    pub revisited: u64,
    pub front: Vec<usize>,
    pub waiting: u64,
}

impl<T> Visit<T> {
    pub fn best(&self) -> Offer {
        self.offers[self.offers.len() - 1]
    }

    /// Each offer, with the tick that replaced it.
    pub fn spans(&self) -> impl Iterator<Item = (Offer, Option<u32>)> {
        self.offers.iter().enumerate().map(|(at, &offer)| (offer, self.offers.get(at + 1).map(|next| next.tick)))
    }
}

impl<T: Clone + Eq + Hash> Trace<T> {
    /// Follows the search until `goal` leaves the queue. Gives `None` if it reaches more than `most` states.
    pub fn record<S, C>(search: Search<'_, S, C>, goal: Option<&T>, most: usize) -> Result<Option<Self>, Error>
    where
        S: Space<State = T, Error = Infallible>,
        C: Measure,
    {
        let mut trace = Self { visits: Vec::new(), turns: Vec::new(), index: HashMap::new(), greatest: 0.0 };
        // The bits of a distance sort as it does.
        let place = |offer: Offer, visit: usize| (offer.depth.to_bits(), offer.arrival, visit);
        let (mut queue, mut turn) = (BTreeSet::new(), Turn::default());
        let close = |turn: Turn, queue: &BTreeSet<(u64, usize, usize)>| {
            let front = queue.iter().take(QUEUE_FRONT).map(|&(.., visit)| visit).collect();
            Turn { front, waiting: queue.len() as u64, ..turn }
        };
        for (arrival, event) in search.steps()?.enumerate() {
            let (tick, parent) = (trace.turns.len() as u32, turn.expanded);
            match event? {
                Event::Discover { .. } if trace.visits.len() == most => return Ok(None),
                Event::Discover { state, depth, .. } => {
                    let (offer, visit) = (Offer { tick, depth: depth.real(), parent, arrival }, trace.visits.len());
                    trace.index.insert(state.clone(), visit);
                    trace.visits.push(Visit { state, offers: vec![offer], expanded: None });
                    queue.insert(place(offer, visit));
                    turn.added.push(visit);
                }
                Event::Improve { state, depth, .. } => {
                    let (offer, visit) = (Offer { tick, depth: depth.real(), parent, arrival }, trace.index[&state]);
                    let old = trace.visits[visit].best();
                    queue.remove(&place(old, visit));
                    queue.insert(place(offer, visit));
                    // Parallel edges may improve on each other within a tick.
                    if old.tick == tick {
                        trace.visits[visit].offers.pop();
                    } else {
                        turn.improved.push(visit);
                    }
                    trace.visits[visit].offers.push(offer);
                }
                Event::Expand { state, .. } => {
                    let visit = trace.index[&state];
                    trace.turns.push(close(turn, &queue));
                    turn = Turn { expanded: Some(visit), ..Turn::default() };
                    queue.remove(&place(trace.visits[visit].best(), visit));
                    trace.visits[visit].expanded = Some(tick + 1);
                    if goal == Some(&state) {
                        break;
                    }
                }
                _ => turn.revisited += 1,
            }
        }
        trace.turns.push(close(turn, &queue));
        let expanded = trace.visits.iter().filter(|visit| visit.expanded.is_some());
        trace.greatest = expanded.fold(0.0, |greatest, visit| visit.best().depth.max(greatest));
        Ok(Some(trace))
    }

    pub fn get(&self, state: &T) -> Option<&Visit<T>> {
        self.index.get(state).map(|&visit| &self.visits[visit])
    }
}

impl<T> Trace<T> {
    /// The tick after the last turn, which shows the answer.
    pub fn end(&self) -> u32 {
        self.turns.len() as u32
    }

    /// The greatest distance that became final.
    pub fn greatest(&self) -> f64 {
        self.greatest
    }

    /// Unseen, then waiting, then being expanded, then the shade of its distance.
    pub fn paint(&self, visit: &Visit<T>, unseen: Ink) -> Paint {
        let waiting = Paint::from(unseen).then(visit.offers[0].tick, Ink::FRONTIER);
        match visit.expanded {
            Some(tick) => {
                waiting.then(tick, Ink::CURRENT).then(tick + 1, Ink::shade(visit.best().depth, self.greatest))
            }
            None => waiting,
        }
    }
}
