//! A search over any states, as a model asks for it. States are numbered here, so the searches are compiled once.

use std::cmp::Ordering;
use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;
use foldhash::quality::FixedState;
use neobi::{Budget, weighted_from_fn_mut};
use neobi_words::say;

use super::space::{Entry, Method, Question, Record, Space};
use super::{Kind, Prediction, Slips, heap, queue};
use crate::{MessageId, Solved};

/// What a search may be over.
pub trait State: Copy + Ord + Hash {}

impl<S: Copy + Ord + Hash> State for S {}

struct Numbering<S> {
    states: Vec<S>,
    numbers: HashMap<S, usize>,
    /// The moves by which each state was first met.
    depths: Vec<i64>,
}

impl<S: State> Numbering<S> {
    fn number(&mut self, state: S, depth: i64) -> usize {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.depths.push(depth);
            self.states.len() - 1
        })
    }
}

/// Gives each move from a state at a depth, with its cost, to a function.
type Next<'a, S> = &'a dyn Fn(S, i64, &mut dyn FnMut(S, i64));

/// A search that is being described.
pub struct Search<'a, S> {
    slips: &'a Slips<'a>,
    numbering: Numbering<S>,
    sources: Vec<usize>,
    is_goal: Option<Box<dyn Fn(S) -> bool + 'a>>,
    marked_as: Option<fn(S) -> S>,
    max_distance: i64,
}

/// The result of a search. One with a goal promises only its [`distance`](Self::distance) and [`route`](Self::route).
pub struct Found<S> {
    numbering: Numbering<S>,
    record: Record,
}

impl Slips<'_> {
    /// A search from all of `sources` at once.
    pub fn search<S: State>(&self, sources: impl IntoIterator<Item = S>) -> Search<'_, S> {
        let mut numbering = Numbering { states: Vec::new(), numbers: HashMap::default(), depths: Vec::new() };
        let sources = sources.into_iter().map(|state| numbering.number(state, 0)).collect();
        Search { slips: self, numbering, sources, is_goal: None, marked_as: None, max_distance: i64::MAX }
    }
}

impl<'a, S: State> Search<'a, S> {
    /// Ends it at the first state that `is_goal`.
    pub fn until(self, is_goal: impl Fn(S) -> bool + 'a) -> Self {
        Self { is_goal: Some(Box::new(is_goal)), ..self }
    }

    /// Leaves out the states that are farther than this.
    pub fn within(self, max_distance: i64) -> Self {
        Self { max_distance, ..self }
    }

    /// Offers the slip of marking only a part of each state as visited: what `part` keeps of it.
    pub fn or_marking(self, advice: MessageId, part: fn(S) -> S) -> Self {
        Self { marked_as: self.slips.has_in_order(advice).then_some(part).or(self.marked_as), ..self }
    }

    /// Searches breadth-first.
    pub fn by<I: IntoIterator<Item = S>>(self, next: impl Fn(S) -> I) -> Found<S> {
        self.run(Method::Queue, &|state, _, each| next(state).into_iter().for_each(|next| each(next, 1)))
    }

    /// Searches breadth-first, where the moves from a state depend on its distance too.
    pub fn by_time<I: IntoIterator<Item = S>>(self, next: impl Fn(S, i64) -> I) -> Found<S> {
        self.run(Method::Queue, &|state, time, each| next(state, time).into_iter().for_each(|next| each(next, 1)))
    }

    /// Searches cheapest first, over moves with costs.
    pub fn by_cost<I: IntoIterator<Item = (S, i64)>>(self, next: impl Fn(S) -> I) -> Found<S> {
        self.run(Method::Heap, &|state, _, each| next(state).into_iter().for_each(|(next, cost)| each(next, cost)))
    }

    /// Searches from each source in turn that no earlier one reached, and gives the states of each search.
    pub fn groups<I: IntoIterator<Item = S>>(self, next: impl Fn(S) -> I) -> Vec<Vec<S>> {
        self.run(Method::Groups, &|state, _, each| next(state).into_iter().for_each(|next| each(next, 1))).groups()
    }

    fn run(mut self, method: Method, next: Next<'_, S>) -> Found<S> {
        let (sources, max_distance) = (std::mem::take(&mut self.sources), self.max_distance);
        let question = Question { sources, has_goal: self.is_goal.is_some(), max_distance, method };
        let record = answer(self.slips, question, &mut (&mut self, next));
        Found { numbering: self.numbering, record }
    }
}

impl<S: State> Space for (&mut Search<'_, S>, Next<'_, S>) {
    fn moves(&mut self, state: usize, moves: &mut Vec<Entry>) {
        let numbering = &mut self.0.numbering;
        moves.clear();
        let depth = numbering.depths[state];
        self.1(numbering.states[state], depth, &mut |next, cost| moves.push((numbering.number(next, depth + 1), cost)));
    }

    fn is_goal(&self, state: usize) -> bool {
        self.0.is_goal.as_ref().is_some_and(|is_goal| is_goal(self.0.numbering.states[state]))
    }

    fn mark(&self, state: usize) -> u64 {
        let state = self.0.numbering.states[state];
        FixedState::default().hash_one(self.0.marked_as.map_or(state, |part| part(state)))
    }

    fn compare(&self, one: usize, other: usize) -> Ordering {
        self.0.numbering.states[one].cmp(&self.0.numbering.states[other])
    }
}

impl<S: State> Found<S> {
    /// The distance to the goal.
    pub fn distance(&self) -> Option<i64> {
        Some(self.record.goal?.1)
    }

    /// The states from a source to the goal.
    pub fn route(&self) -> Option<Vec<S>> {
        let goal = self.numbering.states[self.record.goal?.0];
        let back = std::iter::successors(Some(goal), |&state| self.parent(state));
        let mut route: Vec<_> = back.take(self.numbering.states.len() + 1).collect();
        route.reverse();
        Some(route)
    }

    /// The distance of any state that was reached.
    pub fn distance_to(&self, state: S) -> Option<i64> {
        self.record.distance(*self.numbering.numbers.get(&state)?).filter(|&far| Some(far) != self.record.infinity)
    }

    /// The state from which it was reached.
    pub fn parent(&self, state: S) -> Option<S> {
        let (_, parent) = (*self.record.written.get(*self.numbering.numbers.get(&state)?)?)?;
        Some(self.numbering.states[parent?])
    }

    /// The states in the order of their visits, with their distances.
    pub fn visits(&self) -> impl Iterator<Item = (S, i64)> {
        self.record.visits.iter().map(|&(state, distance)| (self.numbering.states[state], distance))
    }

    fn groups(&self) -> Vec<Vec<S>> {
        let states: Vec<_> = self.visits().map(|(state, _)| state).collect();
        let ends = self.record.groups.iter().copied().skip(1).chain([states.len()]);
        self.record.groups.iter().zip(ends).map(|(&start, end)| states[start..end].to_vec()).collect()
    }
}

fn answer(slips: &Slips<'_>, mut question: Question, space: &mut dyn Space) -> Record {
    if let Some(budget) = slips.budget {
        return by_the_library(&question, space, budget).unwrap_or_else(|error| {
            slips.error.borrow_mut().get_or_insert(error);
            slips.never_ends();
            Record::default()
        });
    }
    if question.method != Method::Groups && question.sources.len() > 1 {
        match slips.one_of("advice-one-source-only", 2) {
            Some(0) => question.sources.truncate(1),
            Some(_) => drop(question.sources.drain(..question.sources.len() - 1)),
            None => {}
        }
    }
    if question.has_goal {
        slips.fails_if("advice-start-is-goal", || question.sources.iter().any(|&source| space.is_goal(source)));
    }
    let is_for_distances = question.method == Method::Queue && (question.has_goal || question.sources.len() > 1);
    if is_for_distances
        && slips.offer(Kind::Condition, ("not-shortest", ""), 1, &|_| say!("advice-not-shortest")).is_some()
    {
        slips.end(Prediction::MayExceed);
    }
    let mut record = match question.method {
        Method::Heap => heap::search(slips, &question, space),
        _ => queue::search(slips, &question, space),
    };
    if let Some(wrap) = slips.narrow_type() {
        let visited = record.visits.iter_mut().chain(&mut record.goal).map(|entry| &mut entry.1);
        visited.chain(record.written.iter_mut().flatten().map(|entry| &mut entry.0)).for_each(|far| *far = wrap(*far));
    }
    if question.has_goal && slips.symptom("advice-goal-never-found") {
        record.goal =
            record.goal.filter(|(goal, _)| question.sources.contains(goal) && slips.habit("finds-the-start", 2) == 0);
    }
    record
}

fn by_the_library(question: &Question, space: &mut dyn Space, budget: &Budget<'_>) -> Solved<Record> {
    let (space, mut record) = (std::cell::RefCell::new(space), Record::default());
    let moves = weighted_from_fn_mut(|&state: &usize| {
        let mut moves = Vec::new();
        space.borrow_mut().moves(state, &mut moves);
        moves.into_iter().map(|(next, cost)| (next, cost as u64))
    });
    let is_apart = question.method == Method::Groups;
    for sources in question.sources.chunks(if is_apart { 1 } else { usize::MAX }) {
        if record.distance(sources[0]).is_some() {
            continue;
        }
        let search = neobi::Search::new(&moves, sources.iter().copied()).weighted::<u64>();
        let search = search.max_depth(question.max_distance as u64).budget(budget);
        if question.has_goal {
            let Some(path) = search.find(|&state| space.borrow().is_goal(state))? else { break };
            let (states, distance) = (path.states(), path.distance() as i64);
            states.windows(2).for_each(|pair| record.write((pair[1], distance), Some(pair[0])));
            record.goal = states.last().map(|&goal| (goal, distance));
        } else {
            let tree = search.tree()?;
            record.groups.push(record.visits.len());
            for state in search.order()? {
                let entry = (state, tree.distances().get(&state).unwrap_or_default() as i64);
                record.write(entry, tree.parent(&state));
                record.visits.push(entry);
            }
        }
    }
    Ok(record)
}
