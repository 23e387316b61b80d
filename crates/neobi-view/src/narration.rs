//! What a search did, and why, in words.

use neobi_ask::Distance;
use neobi_words::{Message, say};

use crate::Scene;
use crate::list::List;
use crate::queue::Queue;
use crate::scene::Step;
use crate::shown::Shown;
use crate::trace::{Tick, Trace, Visit};
use crate::words::{StateKind, format_distance};

/// How many states a caption names in one list.
const MAX_NAMED: usize = 4;

/// Writes the captions of one search.
pub struct Narrator<'a, T> {
    pub shown: &'a Shown<T>,
    pub kind: StateKind,
    pub name: &'a dyn Fn(&T) -> String,
}

impl<T: Clone + PartialEq> Narrator<'_, T> {
    pub fn title(&self) -> Message {
        if self.shown.has_costs() { say!("view-cheapest-first") } else { say!("view-breadth-first") }
    }

    pub fn answer(&self, reached: u64, greatest: f64) -> Message {
        let shown = self.shown;
        let (states, moves) = (self.kind.count(reached), shown.path.len().saturating_sub(1));
        match (shown.distance.as_ref().map(Distance::to_string), shown.max_depth.as_ref().map(Distance::to_string)) {
            (Some(cost), _) if shown.has_costs() => {
                say!("view-cheapest-path", cost, moves)
            }
            (Some(_), _) if shown.has_weights => say!("view-fewest-moves", moves),
            (Some(_), _) => say!("view-shortest-path", moves),
            _ if reached == 0 => say!("view-no-source"),
            _ if shown.goals.is_empty() => {
                say!("view-reached", states, greatest = format_distance(greatest))
            }
            (_, Some(limit)) => {
                say!("view-no-path-within", limit)
            }
            _ => say!("view-queue-ran-empty", states),
        }
    }

    /// A scene with the words of `trace`, and nothing drawn yet.
    pub fn scene(&self, trace: &Trace<T>, size: [f32; 2]) -> Scene {
        let mut scene = Scene::new(self.title(), self.answer(trace.visits.len() as u64, trace.greatest()), size);
        let depth = |current: &Tick| current.expanded.map(|visit| trace.visits[visit].best().depth);
        for (index, current) in trace.ticks.iter().enumerate() {
            let (caption, next) = (self.caption(trace, current), trace.ticks.get(index + 1));
            let layer = match (depth(current), next.and_then(depth)) {
                (Some(here), Some(next)) if here == next => None,
                (Some(here), Some(_)) => Some(self.layer_done(here, current.waiting)),
                _ => Some(caption.clone()),
            };
            let [front, back] = [&current.front, &current.back]
                .map(|visits| visits.iter().map(|&visit| (self.name)(&trace.visits[visit].state)).collect());
            let queue = Queue { front, back, length: current.waiting };
            scene.steps.push(Step { caption: caption.into(), layer: layer.map(Into::into), queue });
        }
        scene.queue = Some(say!("view-queue").into());
        let mut scene = scene.ended();
        if let [.., before, last] = &mut scene.steps[..] {
            last.queue = before.queue.clone();
        }
        scene
    }

    /// The path, if there is one, and the order in which `trace` took its states.
    pub fn lists(&self, trace: Option<&Trace<T>>) -> Vec<List> {
        let path = &self.shown.path;
        let path = (!path.is_empty()).then(|| List::new(say!("view-list-path"), " → ", path.iter().map(self.name)));
        let order = trace.filter(|trace| trace.order().len() > 0);
        let order = order.map(|trace| List::new(say!("view-list-order"), " · ", trace.order().map(self.name)));
        path.into_iter().chain(order).collect()
    }

    fn caption(&self, trace: &Trace<T>, current: &Tick) -> Message {
        let Some(visit) = current.expanded.map(|visit| &trace.visits[visit]) else {
            if current.added.is_empty() {
                return self.answer(0, 0.0);
            }
            return say!("view-queue-starts", names = self.kind.named(self.list(trace, &current.added)));
        };
        let (name, depth) = (self.kind.named((self.name)(&visit.state)), visit.best().depth);
        let distance = format_distance(depth);
        let mut caption = if self.shown.has_costs() {
            say!("view-took-cheapest", name, distance)
        } else {
            say!("view-took-oldest", name, distance)
        };
        if self.shown.path.last() == Some(&visit.state) {
            return caption.and(say!("view-took-goal"));
        }
        if !current.added.is_empty() {
            let (names, count) = (self.kind.named(self.list(trace, &current.added)), current.added.len());
            caption = caption.and(if self.shown.has_costs() {
                say!("view-joins-queue", names, count)
            } else {
                say!("view-joins-back", names, count, distance = format_distance(depth + 1.0))
            });
        }
        if !current.improved.is_empty() {
            caption = caption.and(say!("view-cheaper-way", names = self.list(trace, &current.improved)));
        }
        match current.revisited {
            _ if !current.added.is_empty() || !current.improved.is_empty() => caption,
            _ if self.shown.max_depth.is_some_and(|limit| depth + 1.0 > limit.real()) && !self.shown.has_costs() => {
                caption.and(say!("view-at-the-limit"))
            }
            0 => caption.and(say!("view-dead-end")),
            _ => caption.and(say!("view-all-seen")),
        }
    }

    fn layer_done(&self, depth: f64, waiting: u64) -> Message {
        let (states, distance) = (self.kind.count(waiting), format_distance(depth));
        if self.shown.has_costs() {
            return say!("view-distance-done", distance, states);
        }
        say!("view-layer-done", distance, states, next = format_distance(depth + 1.0))
    }

    fn list(&self, trace: &Trace<T>, visits: &[usize]) -> Message {
        let names = visits.iter().take(MAX_NAMED).map(|&visit| (self.name)(&trace.visits[visit].state));
        match visits.len().saturating_sub(MAX_NAMED) {
            0 => Message::all_of(names),
            count => say!("view-and-more", names = Message::join(names, ", "), count),
        }
    }
}

/// The best distance so far, from each tick that changes it.
pub fn distance_facts<T>(visit: Option<&Visit<T>>) -> impl Iterator<Item = (u32, Message)> {
    let candidates = visit.into_iter().flat_map(|visit| &visit.candidates);
    candidates.map(|found| (found.tick, say!("view-distance", distance = format_distance(found.depth))))
}
