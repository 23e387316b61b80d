//! A search of a graph: its layers, tree and route, or for a large one the sizes of its layers.

use std::collections::BTreeMap;

use neobi::Error;
use neobi::graph::Graph;

use super::bars::{self, Bar};
use super::clock::Clock;
use super::layout::{Layer, Layout, MAX_VERTICES, by_moves};
use super::{Drawn, Names};
use crate::ask::with_search;
use crate::ink::{Ink, Paint};
use crate::mark::Mark;
use crate::narration::{Narrator, distance_key, goal_key, route_key, start_key};
use crate::scene::{Key, Swatch};
use crate::trace::Trace;
use crate::words::{Noun, amount, short};
use crate::{Ask, Measure, Scene, Text, font, text};

/// The most vertices of a path that a note lists.
const MAX_LISTED: usize = 12;

/// A search of `graph`.
pub fn graph(graph: &Graph, names: Names<'_>, ask: &Ask<'_, u32>) -> Drawn {
    let narrator = Narrator { ask, noun: Noun::VERTEX, name: &|&vertex| short(&names(vertex)) };
    if let Some(trace) =
        with_search!(ask, graph, |search| Trace::record(search(ask.max_depth), ask.route.last(), MAX_VERTICES))?
        && let Some(layout) = Layout::new(graph, names, &layers(graph, ask, &trace)?, ask.has_costs())
    {
        let scene = by_state(&narrator, &trace, &layout);
        let (en, ko) = Noun::VERTEX.count((graph.vertex_count() - layout.nodes.len()) as u64);
        let note = text!("Not drawn: {en} that the search never saw.", "탐색이 보지 못한 {ko}는 그리지 않았습니다.");
        return Ok(if layout.nodes.len() < graph.vertex_count() { scene.noted(note) } else { scene });
    }
    with_search!(ask, graph, |search| Ok(by_layer(&narrator, &search(ask.reach()).distances()?.into_vec())))
}

/// All of a small graph, and of a larger one what the search saw.
fn layers(graph: &Graph, ask: &Ask<'_, u32>, trace: &Trace<u32>) -> Result<Vec<Layer>, Error> {
    let is_small = graph.vertex_count() <= MAX_VERTICES / 2;
    let mut layers = if is_small { by_moves(graph, &ask.sources, u32::MAX)? } else { Vec::new() };
    let mut moves: Vec<usize> = Vec::new();
    for visit in trace.visits.iter().filter(|_| !is_small) {
        let layer = visit.offers[0].parent.map_or(0, |parent| moves[parent] + 1);
        moves.push(layer);
        layers.resize(layers.len().max(layer + 1), Vec::new());
        layers[layer].push(visit.state);
    }
    let all = 0..if is_small { graph.vertex_count() as u32 } else { 0 };
    let apart: Vec<u32> = all.filter(|vertex| !layers.iter().any(|layer| layer.contains(vertex))).collect();
    let widest = layers.iter().map(Vec::len).fold(apart.len().isqrt() + 1, usize::max);
    let heading = |moves| if ask.has_costs() { Text::default() } else { text!("distance {moves}", "거리 {moves}") };
    let reached = layers.into_iter().enumerate().map(|(moves, vertices)| Layer { heading: heading(moves), vertices });
    let apart = apart
        .chunks(widest)
        .map(|chunk| Layer { heading: text!("no path", "경로 없음"), vertices: chunk.to_vec() });
    Ok(reached.chain(apart).collect())
}

fn by_state(narrator: &Narrator<'_, u32>, trace: &Trace<u32>, layout: &Layout) -> Scene {
    let ask = narrator.ask;
    let mut scene = narrator.scene(trace, layout.size);
    let mut tree: BTreeMap<(u32, u32), Paint> = BTreeMap::new();
    for visit in &trace.visits {
        for (offer, replaced) in visit.spans() {
            let Some(parent) = offer.parent else { continue };
            let paint = replaced.into_iter().fold(Paint::since(offer.tick, Ink::TREE), Paint::until);
            tree.insert(layout.pair(trace.visits[parent].state, visit.state), paint);
        }
    }
    scene.marks = layout.ground();
    tree.iter().for_each(|(&pair, paint)| scene.marks.extend(layout.edge(pair, 0.065, paint)));
    let shown = Paint::since(trace.end(), Ink::ROUTE);
    ask.route.windows(2).for_each(|ends| scene.marks.extend(layout.edge(layout.pair(ends[0], ends[1]), 0.11, &shown)));
    let places = if ask.has_costs() { layout.weight_places() } else { Vec::new() };
    for (weight, at) in layout.edges.values().copied().map(amount).zip(places) {
        scene.marks.push(Mark::rounded(at, [font::width(&weight, 0.28) + 0.16, 0.36], 0.12, Ink::PAPER).trim());
        scene.marks.push(Mark::fitted(at, 0.28, 3.0, &weight, Ink::MUTED));
    }
    for (vertex, node) in &layout.nodes {
        let mut fill = trace.get(vertex).map_or(Ink::OPEN.into(), |visit| trace.paint(visit, Ink::OPEN));
        if ask.route.contains(vertex) {
            fill = fill.then(trace.end(), Ink::ROUTE);
        }
        let ends = [(&ask.sources, Ink::START), (&ask.goals, Ink::GOAL)];
        scene.marks.extend(node.marks(&fill, ends.iter().find(|(ends, _)| ends.contains(vertex)).map(|&(_, ink)| ink)));
        for (offer, replaced) in
            trace.get(vertex).filter(|_| ask.has_costs()).into_iter().flat_map(|visit| visit.spans())
        {
            let (at, depth) = ([node.at[0], node.at[1] + 0.76], amount(offer.depth));
            let during = |ink| replaced.into_iter().fold(Paint::since(offer.tick, ink), Paint::until);
            scene
                .marks
                .push(Mark::rounded(at, [font::width(&depth, 0.32) + 0.14, 0.36], 0.12, during(Ink::PAPER)).trim());
            scene.marks.push(Mark::fitted(at, 0.32, 3.0, &depth, during(Ink::TEXT)));
        }
    }
    scene.legend = narrator.keys(trace, Swatch::Disc);
    scene.legend.push(Key::new(Swatch::Line, Ink::TREE, text!("tree edge", "트리 간선")));
    scene.legend.push(start_key());
    scene
        .legend
        .extend((!ask.goals.is_empty()).then(goal_key).into_iter().chain((!ask.route.is_empty()).then(route_key)));
    if ask.has_costs() {
        scene.notes.push(text!(
            "The number under a vertex is its best distance so far.",
            "정점 아래의 숫자는 지금까지 찾은 최단 거리입니다."
        ));
    }
    scene
}

fn by_layer<C: Measure>(narrator: &Narrator<'_, u32>, distances: &[C]) -> Scene {
    let (ask, clock) = (narrator.ask, Clock::of(distances, bars::MAX_BARS / 2));
    let mut rows: Vec<Bar> =
        (0..=clock.last()).map(|tick| Bar { label: clock.range(tick), ..Bar::default() }).collect();
    let tick = |distance: C| (distance != C::UNREACHED).then(|| clock.tick(distance.real()) as usize);
    distances.iter().filter_map(|&distance| tick(distance)).for_each(|tick| rows[tick].value += 1);
    for vertex in &ask.route {
        rows[tick(distances[*vertex as usize]).unwrap_or(clock.last() as usize)].stop = Some((narrator.name)(vertex));
    }
    let answer = narrator.answer(rows.iter().map(|row| row.value).sum(), clock.greatest);
    let mut scene =
        bars::chart(narrator.title(), answer, [text!("distance", "거리"), text!("vertices", "정점 수")], &rows);
    scene.steps.extend((0..).zip(&rows).map(|(tick, row)| clock.step(tick, row.value, Noun::VERTEX, ask.has_costs())));
    scene.legend = vec![distance_key(clock.greatest)];
    scene.notes.push(text!(
        "This graph is too large to draw, so the bars show its layers.",
        "그래프가 너무 커서 층의 크기만 막대로 그렸습니다."
    ));
    if !ask.route.is_empty() {
        scene.legend.push(route_key());
    }
    if rows.iter().filter(|row| row.stop.is_some()).count() < ask.route.len() {
        let mut names: Vec<String> = ask.route.iter().take(MAX_LISTED).map(narrator.name).collect();
        if let Some(last) = ask.route.last().filter(|_| ask.route.len() > MAX_LISTED) {
            names.splice(MAX_LISTED - 2.., ["…".to_owned(), (narrator.name)(last)]);
        }
        let names = names.join(" → ");
        scene.notes.push(text!("The path: {names}", "경로: {names}"));
    }
    scene.ended()
}
