//! What a search did, and why, in words.

use crate::ink::Ink;
use crate::scene::{Key, Step, Swatch};
use crate::trace::{Trace, Turn};
use crate::words::{Noun, amount, counted, grouped};
use crate::{Ask, Scene, Text, text};

/// How many states a caption names in one list.
const MAX_NAMED: usize = 4;

/// Tells one search in the terms of one kind of scene.
pub struct Narrator<'a, T> {
    pub ask: &'a Ask<'a, T>,
    pub noun: Noun,
    pub name: &'a dyn Fn(&T) -> String,
}

impl<T: Clone + PartialEq> Narrator<'_, T> {
    pub fn title(&self) -> Text {
        if self.ask.has_costs() {
            text!("Cheapest-first search", "비용이 낮은 순서로 탐색")
        } else {
            text!("Breadth-first search", "너비 우선 탐색")
        }
    }

    pub fn answer(&self, reached: u64, greatest: f64) -> Text {
        let ask = self.ask;
        let ((en, ko), greatest) = (self.noun.count(reached), amount(greatest));
        let moves = ask.route.len().saturating_sub(1) as u64;
        let (en_moves, moves) = (counted(moves, ["move", "moves"]), grouped(moves));
        match (ask.distance.map(amount), ask.max_depth.map(amount)) {
            (Some(cost), _) if ask.has_costs() => {
                text!("Cheapest path: distance {cost}, in {en_moves}.", "최단 경로: 거리 {cost}, 이동 {moves}번.")
            }
            (Some(_), _) => text!("Shortest path: {en_moves}.", "최단 경로: 이동 {moves}번."),
            _ if reached == 0 => text!("There is nowhere to start.", "출발점이 없습니다."),
            _ if ask.goals.is_empty() => {
                text!(
                    "{en} reached, the farthest at distance {greatest}.",
                    "{ko}에 도달했고, 가장 먼 거리는 {greatest}입니다."
                )
            }
            (_, Some(limit)) => {
                text!("There is no path within distance {limit}.", "거리 {limit} 이내에는 경로가 없습니다.")
            }
            _ => text!(
                "There is no path: the queue ran empty after {en}.",
                "경로가 없습니다. {ko}를 방문한 뒤 큐가 비었습니다."
            ),
        }
    }

    /// A scene with the words of `trace`, and nothing drawn yet.
    pub fn scene(&self, trace: &Trace<T>, size: [f32; 2]) -> Scene {
        let mut scene = Scene::new(self.title(), self.answer(trace.visits.len() as u64, trace.greatest()), size);
        let depth = |turn: &Turn| turn.expanded.map(|visit| trace.visits[visit].best().depth);
        for (tick, turn) in trace.turns.iter().enumerate() {
            let (caption, next) = (self.caption(trace, turn), trace.turns.get(tick + 1));
            let layer = match (depth(turn), next.and_then(depth)) {
                (Some(here), Some(next)) if here == next => None,
                (Some(here), Some(_)) => Some(self.layer_done(here, turn.waiting)),
                _ => Some(caption.clone()),
            };
            let queue = turn.front.iter().map(|&visit| (self.name)(&trace.visits[visit].state)).collect();
            scene.steps.push(Step { caption, layer, queue, waiting: turn.waiting });
        }
        scene.queue = Some(text!("Queue", "큐"));
        let mut scene = scene.ended();
        if let [.., before, last] = &mut scene.steps[..] {
            (last.queue, last.waiting) = (before.queue.clone(), before.waiting);
        }
        scene
    }

    /// The legend's entries for the inks of [`Trace::paint`].
    pub fn keys(&self, trace: &Trace<T>, swatch: Swatch) -> Vec<Key> {
        let is_drained = trace.visits.iter().all(|visit| visit.expanded.is_some());
        vec![
            Key::new(swatch, Ink::FRONTIER, text!("in the queue", "큐에서 대기")).passing(is_drained),
            Key::new(swatch, Ink::CURRENT, text!("just taken", "방금 꺼냄")).passing(true),
            distance_key(trace.greatest()),
        ]
    }

    fn caption(&self, trace: &Trace<T>, turn: &Turn) -> Text {
        let object = self.noun.ko_object;
        let Some(visit) = turn.expanded.map(|visit| &trace.visits[visit]) else {
            if turn.added.is_empty() {
                return self.answer(0, 0.0);
            }
            let (en, ko) = self.list(trace, &turn.added);
            return text!("The queue starts with {en}, at distance 0.", "거리 0인 {ko} {object} 큐에 넣고 시작합니다.");
        };
        let (name, depth) = ((self.name)(&visit.state), visit.best().depth);
        let (here, next) = (amount(depth), amount(depth + 1.0));
        let mut caption = if self.ask.has_costs() {
            text!(
                "Took {name}, the cheapest in the queue, so its distance {here} is final.",
                "큐에서 비용이 가장 낮은 {name} {object} 꺼내 거리 {here} 확정.",
            )
        } else {
            text!(
                "Took {name}, at distance {here}, which had waited longest.",
                "가장 오래 기다린 {name} {object} 꺼냈습니다(거리 {here})."
            )
        };
        if self.ask.route.last() == Some(&visit.state) {
            return caption.and(text!(
                "It is the goal, and all that is nearer came first.",
                "도착점입니다. 더 가까운 곳은 모두 먼저 꺼냈습니다."
            ));
        }
        if !turn.added.is_empty() {
            let (en, ko) = self.list(trace, &turn.added);
            let joins = if turn.added.len() == 1 { "is new, so it joins" } else { "are new, so they join" };
            caption = caption.and(if self.ask.has_costs() {
                text!("{en} {joins} the queue.", "처음 보는 {ko} {object} 큐에 넣습니다.")
            } else {
                text!(
                    "{en} {joins} the back, at distance {next}.",
                    "처음 보는 {ko} {object} 큐 뒤에 넣습니다(거리 {next})."
                )
            });
        }
        if !turn.improved.is_empty() {
            let (en, ko) = self.list(trace, &turn.improved);
            caption = caption.and(text!("This way to {en} is cheaper.", "{ko}까지 더 싼 길을 찾았습니다."));
        }
        match turn.revisited {
            _ if !turn.added.is_empty() || !turn.improved.is_empty() => caption,
            0 => caption.and(text!("No move leads on from it.", "여기서 갈 수 있는 곳이 없습니다.")),
            _ => caption.and(text!("Its neighbours were all seen before.", "이웃은 모두 이미 본 곳입니다.")),
        }
    }

    fn layer_done(&self, depth: f64, waiting: u64) -> Text {
        let ((en, ko), here, next) = (self.noun.count(waiting), amount(depth), amount(depth + 1.0));
        if self.ask.has_costs() {
            return text!(
                "Everything within distance {here} is final. The queue holds {en}.",
                "거리 {here}까지 모두 확정했습니다. 큐에 {ko}가 있습니다."
            );
        }
        text!(
            "Layer {here} is done, so the queue holds exactly the next: {en} at distance {next}.",
            "거리 {here}인 층을 모두 꺼냈으므로, 큐에는 거리 {next}인 {ko}만 남았습니다.",
        )
    }

    fn list(&self, trace: &Trace<T>, visits: &[usize]) -> (String, String) {
        let names: Vec<_> =
            visits.iter().take(MAX_NAMED).map(|&visit| (self.name)(&trace.visits[visit].state)).collect();
        let (all, more) = (names.join(", "), visits.len() - names.len());
        match &names[..] {
            _ if more > 0 => (format!("{all} and {more} more"), format!("{all} 외 {more}개")),
            [first @ .., last] if !first.is_empty() => (format!("{} and {last}", first.join(", ")), all),
            _ => (all.clone(), all),
        }
    }
}

pub fn distance_key(greatest: f64) -> Key {
    if greatest == 0.0 {
        return Key::square(Ink::shade(0.0, 0.0), text!("distance 0", "거리 0"));
    }
    let greatest = amount(greatest);
    Key::shades(text!("distance 0 to {greatest}", "거리 0~{greatest}"))
}

pub fn route_key() -> Key {
    Key::new(Swatch::Line, Ink::ROUTE, text!("shortest path", "최단 경로"))
}

pub fn start_key() -> Key {
    Key::new(Swatch::Disc, Ink::START, text!("start", "출발"))
}

pub fn goal_key() -> Key {
    Key::new(Swatch::Disc, Ink::GOAL, text!("goal", "도착"))
}
