//! A search of a graph: its layers, tree and path, on its network if it is larger, or as bars if it is huge.

use std::collections::BTreeMap;

use neobi::graph::Graph;
use neobi::{Budget, Error};
use neobi_ask::question::Path;
use neobi_ask::{Number, Query, with_values};
use neobi_words::{Message, say};

use super::bars;
use super::graph_layout::{GraphLayout, Layer, MAX_VERTICES, by_moves};
use super::network_search::Part;
use super::tick_scale::TickScale;
use super::{Drawn, MAX_TRACED, Names};
use crate::colour::Colour;
use crate::legend::{self, Swatch};
use crate::mark::{Mark, tip};
use crate::narration::{Narrator, distance_facts};
use crate::shown::Shown;
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::words::{StateKind, format_distance, short_name};
use crate::{Scene, font, layout};

/// Of a graph that is too large to draw, what the search saw is drawn if it is no more vertices than this.
const MAX_PART: usize = 300;

/// A search of `graph`.
pub fn graph(graph: &Graph, names: Names<'_>, query: &Query, path: Option<&Path>, budget: &Budget<'_>) -> Drawn {
    let shown = &Shown::new(query, path, |vertex| vertex);
    let narrator = Narrator { shown, kind: StateKind::Vertex, name: &|&vertex| short_name(&names(vertex)) };
    let trace = Trace::record(query.events(budget)?, shown.path.last(), MAX_TRACED)?;
    let (all, seen) = (graph.vertex_count(), trace.as_ref().map_or(usize::MAX, |trace| trace.visits.len()));
    let layers =
        trace.as_ref().filter(|_| seen <= MAX_VERTICES).map(|trace| layers(graph, shown, trace)).transpose()?;
    let layered = layers.and_then(|layers| GraphLayout::new(graph, names, &layers, shown.has_costs()));
    let whole = || Part::new(graph, (0..all as u32).collect(), names);
    let (mut scene, drawn) = match (&trace, layered) {
        (Some(trace), Some(layout)) => (by_state(&narrator, trace, &layout, names), layout.nodes.len()),
        (Some(trace), None) if all <= layout::MAX_VERTICES => (whole()?.by_state(&narrator, trace), all),
        (Some(trace), None) if seen <= MAX_PART => {
            let part = Part::new(graph, trace.visits.iter().map(|visit| visit.state).collect(), names)?;
            (part.by_state(&narrator, trace), seen)
        }
        (None, _) if all <= layout::MAX_VERTICES => {
            (whole()?.by_layer(&narrator, &shown.distances(query, budget)?), all)
        }
        _ => (with_values!(shown.distances(query, budget)?, |values| as_bars(&narrator, &values)), all),
    };
    if !scene.is_list {
        scene.legend.extend([legend::source()].into_iter().chain((!shown.goals.is_empty()).then(legend::goal)));
    }
    scene.legend.extend((!shown.path.is_empty()).then(legend::path));
    if drawn < all {
        scene.add_note(say!("view-unseen-vertices", vertices = StateKind::Vertex.count((all - drawn) as u64)));
    }
    scene.lists = Narrator { name: &|&vertex| names(vertex), ..narrator }.lists(trace.as_ref());
    if let Some(first) = scene.lists.first_mut() {
        first.is_printed = true;
    }
    Ok(scene)
}

/// All of a small graph, and of a larger one what the search saw.
fn layers(graph: &Graph, shown: &Shown<u32>, trace: &Trace<u32>) -> Result<Vec<Layer>, Error> {
    let is_small = graph.vertex_count() <= MAX_VERTICES / 2;
    let mut layers = if is_small { by_moves(graph, &shown.sources, u32::MAX)? } else { Vec::new() };
    let mut moves: Vec<usize> = Vec::new();
    for visit in trace.visits.iter().filter(|_| !is_small) {
        let layer = visit.candidates[0].parent.map_or(0, |parent| moves[parent] + 1);
        moves.push(layer);
        layers.resize(layers.len().max(layer + 1), Vec::new());
        layers[layer].push(visit.state);
    }
    let all = 0..if is_small { graph.vertex_count() as u32 } else { 0 };
    let apart: Vec<u32> = all.filter(|vertex| !layers.iter().any(|layer| layer.contains(vertex))).collect();
    let widest = layers.iter().map(Vec::len).fold(apart.len().isqrt() + 1, usize::max);
    let heading =
        |moves: usize| if shown.has_costs() { Message::default() } else { say!("view-distance", distance = moves) };
    let reached = layers.into_iter().enumerate().map(|(moves, vertices)| Layer { heading: heading(moves), vertices });
    let apart =
        apart.chunks(widest).map(|chunk| Layer { heading: say!("view-heading-unreached"), vertices: chunk.to_vec() });
    Ok(reached.chain(apart).collect())
}

fn by_state(narrator: &Narrator<'_, u32>, trace: &Trace<u32>, layout: &GraphLayout, names: Names<'_>) -> Scene {
    let shown = narrator.shown;
    let mut scene = narrator.scene(trace, layout.size);
    let tree: BTreeMap<_, _> = trace.tree().map(|([&from, &to], timeline)| (layout.pair(from, to), timeline)).collect();
    scene.marks = layout.background();
    tree.iter().for_each(|(&pair, timeline)| scene.marks.extend(layout.edge(pair, 0.065, timeline)));
    let at_the_end = Timeline::since(trace.end(), Colour::PATH);
    // A path from a forged index may pass vertices that the search did not see.
    let steps = shown.path.windows(2).filter(|ends| ends.iter().all(|end| layout.nodes.contains_key(end)));
    steps.for_each(|ends| scene.marks.extend(layout.edge(layout.pair(ends[0], ends[1]), 0.11, &at_the_end)));
    let places = if shown.has_costs() { layout.weight_places() } else { Vec::new() };
    for (weight, at) in layout.edges.values().copied().map(format_distance).zip(places) {
        scene
            .marks
            .push(Mark::rounded(at, [font::width(&weight, 0.28) + 0.16, 0.36], 0.12, Colour::PAPER).decoration());
        scene.marks.push(Mark::fitted(at, 0.28, 3.0, &weight, Colour::MUTED));
    }
    for (vertex, node) in &layout.nodes {
        let mut fill = trace.get(vertex).map_or(Colour::OPEN.into(), |visit| trace.timeline(visit, Colour::OPEN));
        if shown.path.contains(vertex) {
            fill = fill.then(trace.end(), Colour::PATH);
        }
        let ends = [(&shown.sources, Colour::SOURCE), (&shown.goals, Colour::GOAL)];
        let ring = ends.iter().find(|(ends, _)| ends.contains(vertex)).map(|&(_, colour)| colour);
        scene.marks.extend(node.marks(&fill, ring, tip(&names(*vertex), distance_facts(trace.get(vertex)))));
        for (candidate, replaced) in
            trace.get(vertex).filter(|_| shown.has_costs()).into_iter().flat_map(|visit| visit.spans())
        {
            let (at, depth) = ([node.at[0], node.at[1] + 0.76], format_distance(candidate.depth));
            let during = |colour| Timeline::since(candidate.tick, colour).until(replaced);
            scene.marks.push(
                Mark::rounded(at, [font::width(&depth, 0.32) + 0.14, 0.36], 0.12, during(Colour::PAPER)).decoration(),
            );
            scene.marks.push(Mark::fitted(at, 0.32, 3.0, &depth, during(Colour::TEXT)));
        }
    }
    scene.legend = legend::of_trace(trace, Swatch::Disc);
    scene.legend.push(legend::tree_edge());
    if shown.has_costs() {
        scene.add_note(say!("view-vertex-numbers"));
    }
    scene
}

fn as_bars<C: Number>(narrator: &Narrator<'_, u32>, distances: &[C]) -> Scene {
    let (shown, scale) = (narrator.shown, TickScale::of(distances, bars::MAX_BARS / 2));
    let tick = |distance: C| (distance != C::UNREACHED).then(|| scale.tick(distance.real()));
    let counts = scale.counts(distances.iter().copied().filter_map(tick));
    let mut rows = bars::per_tick(scale, &counts);
    for vertex in &shown.path {
        rows[tick(distances[*vertex as usize]).unwrap_or(scale.last()) as usize].stop = Some((narrator.name)(vertex));
    }
    let answer = narrator.answer(counts.iter().sum(), scale.greatest);
    let mut scene =
        bars::chart(narrator.title(), answer, [say!("view-column-distance"), say!("view-column-vertices")], &rows);
    scene.steps = scale.steps(&counts, StateKind::Vertex, shown.has_costs());
    scene.legend = vec![legend::distances(scale.greatest)];
    scene.add_note(say!("view-layers-as-bars"));
    scene.ended()
}
