//! The engine's events, gathered by state and by tick. Tick 0 queues the sources, and each later one expands a state.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use neobi::Error;
use neobi_ask::Event;

use crate::colour::Colour;
use crate::queue::{MAX_BACK, MAX_FRONT};
use crate::timeline::Timeline;

pub struct Trace<T> {
    /// In the order of discovery.
    pub visits: Vec<Visit<T>>,
    pub ticks: Vec<Tick>,
    index: HashMap<T, usize>,
    greatest: f64,
}

pub struct Visit<T> {
    pub state: T,
    /// Each way to the state that was the best so far. Without costs there is one.
    pub candidates: Vec<Candidate>,
    pub expanded: Option<u32>,
}

/// A way to a state, and the tick that found it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub tick: u32,
    pub depth: f64,
    pub parent: Option<usize>,
    /// The number of its event, which orders equal distances in the queue.
    arrival: usize,
}

/// One tick. States are indices of visits.
#[derive(Default)]
pub struct Tick {
    pub expanded: Option<usize>,
    pub added: Vec<usize>,
    pub improved: Vec<usize>,
    pub revisited: u64,
    pub front: Vec<usize>,
    pub back: Vec<usize>,
    pub waiting: u64,
}

impl<T> Visit<T> {
    pub fn best(&self) -> Candidate {
        self.candidates[self.candidates.len() - 1]
    }

    /// Each candidate, with the tick that replaced it.
    pub fn spans(&self) -> impl Iterator<Item = (Candidate, Option<u32>)> {
        self.candidates
            .iter()
            .enumerate()
            .map(|(at, &candidate)| (candidate, self.candidates.get(at + 1).map(|next| next.tick)))
    }
}

impl<T: Clone + Eq + Hash> Trace<T> {
    /// Follows the search until `goal` leaves the queue. Gives `None` if it reaches more than `max_states` states.
    pub fn record(
        events: impl Iterator<Item = Result<Event<T>, Error>>,
        goal: Option<&T>,
        max_states: usize,
    ) -> Result<Option<Self>, Error> {
        let mut trace = Self { visits: Vec::new(), ticks: Vec::new(), index: HashMap::new(), greatest: 0.0 };
        // The bits of a distance sort as it does.
        let place = |candidate: Candidate, visit: usize| (candidate.depth.to_bits(), candidate.arrival, visit);
        let (mut queue, mut current) = (BTreeSet::new(), Tick::default());
        let close = |current: Tick, queue: &BTreeSet<(u64, usize, usize)>| {
            let visits = || queue.iter().map(|&(.., visit)| visit);
            let mut back: Vec<usize> =
                visits().rev().take(queue.len().saturating_sub(MAX_FRONT).min(MAX_BACK)).collect();
            back.reverse();
            Tick { front: visits().take(MAX_FRONT).collect(), back, waiting: queue.len() as u64, ..current }
        };
        for (arrival, event) in events.enumerate() {
            let (tick, parent) = (trace.ticks.len() as u32, current.expanded);
            match event? {
                Event::Discover(..) if trace.visits.len() == max_states => return Ok(None),
                Event::Discover(state, depth) => {
                    let (candidate, visit) = (Candidate { tick, depth, parent, arrival }, trace.visits.len());
                    trace.index.insert(state.clone(), visit);
                    trace.visits.push(Visit { state, candidates: vec![candidate], expanded: None });
                    queue.insert(place(candidate, visit));
                    current.added.push(visit);
                }
                Event::Improve(state, depth) => {
                    let (candidate, visit) = (Candidate { tick, depth, parent, arrival }, trace.index[&state]);
                    let old = trace.visits[visit].best();
                    queue.remove(&place(old, visit));
                    queue.insert(place(candidate, visit));
                    // Parallel edges may improve on each other within a tick.
                    if old.tick == tick {
                        trace.visits[visit].candidates.pop();
                    } else {
                        current.improved.push(visit);
                    }
                    trace.visits[visit].candidates.push(candidate);
                }
                Event::Expand(state) => {
                    let visit = trace.index[&state];
                    trace.ticks.push(close(current, &queue));
                    current = Tick { expanded: Some(visit), ..Tick::default() };
                    queue.remove(&place(trace.visits[visit].best(), visit));
                    trace.visits[visit].expanded = Some(tick + 1);
                    if goal == Some(&state) {
                        break;
                    }
                }
                Event::Revisit => current.revisited += 1,
            }
        }
        trace.ticks.push(close(current, &queue));
        let expanded = trace.visits.iter().filter(|visit| visit.expanded.is_some());
        trace.greatest = expanded.fold(0.0, |greatest, visit| visit.best().depth.max(greatest));
        Ok(Some(trace))
    }

    pub fn get(&self, state: &T) -> Option<&Visit<T>> {
        self.index.get(state).map(|&visit| &self.visits[visit])
    }
}

impl<T> Trace<T> {
    /// The tick after the search, which shows the answer.
    pub fn end(&self) -> u32 {
        self.ticks.len() as u32
    }

    /// The greatest distance that became final.
    pub fn greatest(&self) -> f64 {
        self.greatest
    }

    /// Each edge that was the best way to a state, from its parent, with the time for which it was.
    pub fn tree(&self) -> impl Iterator<Item = ([&T; 2], Timeline)> {
        let spans = self.visits.iter().flat_map(|visit| visit.spans().map(move |span| (visit, span)));
        spans.filter_map(|(visit, (candidate, replaced))| {
            let timeline = Timeline::since(candidate.tick, Colour::TREE).until(replaced);
            Some(([&self.visits[candidate.parent?].state, &visit.state], timeline))
        })
    }

    /// Drops the ticks that do not take, find or improve a state that `matters`, but for the first and each layer's last.
    pub fn skip_ticks(&mut self, matters: impl Fn(&T) -> bool) {
        let depth = |tick: &Tick| tick.expanded.map(|visit| self.visits[visit].best().depth);
        let is_kept = |(index, tick): (usize, &Tick)| {
            let mut touched = tick.expanded.iter().chain(&tick.added).chain(&tick.improved);
            let ends_layer = self.ticks.get(index + 1).is_none_or(|next| depth(next) != depth(tick));
            ends_layer || touched.any(|&visit| matters(&self.visits[visit].state))
        };
        let kept: Vec<usize> = self.ticks.iter().enumerate().filter(|&tick| is_kept(tick)).map(|tick| tick.0).collect();
        // What happens at a dropped tick shows at the next one that is kept.
        let renumber = |tick: &mut u32| *tick = kept.partition_point(|&earlier| earlier < *tick as usize) as u32;
        for visit in &mut self.visits {
            visit.candidates.iter_mut().map(|found| &mut found.tick).chain(&mut visit.expanded).for_each(renumber);
        }
        self.ticks = kept.iter().map(|&tick| std::mem::take(&mut self.ticks[tick])).collect();
    }

    /// The states in the order in which they left the queue.
    pub fn order(&self) -> impl ExactSizeIterator<Item = &T> {
        self.ticks[1..].iter().map(|tick| &self.visits[tick.expanded.expect("each later tick takes one")].state)
    }

    /// Unseen, then waiting, then being expanded, then the shade of its distance.
    pub fn timeline(&self, visit: &Visit<T>, unseen: Colour) -> Timeline {
        let waiting = Timeline::from(unseen).then(visit.candidates[0].tick, Colour::FRONTIER);
        match visit.expanded {
            Some(tick) => {
                waiting.then(tick, Colour::CURRENT).then(tick + 1, Colour::shade(visit.best().depth, self.greatest))
            }
            None => waiting,
        }
    }
}
