//! The components of a graph, and a graph as it was read.

use std::cmp::Reverse;

use neobi::Budget;
use neobi::graph::{Components, Direction, Graph};
use neobi_words::{Message, say};

use super::bars::{self, Bar, MAX_BARS};
use super::graph_layout::{GraphLayout, Layer, MAX_VERTICES, by_moves};
use super::network::{self, Look, Network};
use super::{Drawn, Names};
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::mark::tip;
use crate::scene::Step;
use crate::timeline::Timeline;
use crate::words::{StateKind, short_name};
use crate::{Scene, layout};

const MAX_TICKS: usize = 100;

/// The components of `graph`, each in a colour.
pub fn components(graph: &Graph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    let components = graph.components(budget)?;
    Ok(in_colours(graph, names, &components, None))
}

/// The strong components of `graph`, each in a colour.
pub fn strong_components(graph: &Graph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    Ok(in_colours(graph, names, &graph.components(budget)?, Some(&graph.strong_components(budget)?)))
}

/// The layout follows the `connected` components, and so do the colours unless there are `strong` ones.
fn in_colours(graph: &Graph, names: Names<'_>, connected: &Components, strong: Option<&Components>) -> Scene {
    let (labels, sizes) = (strong.unwrap_or(connected).labels(), strong.unwrap_or(connected).sizes());
    let largest = StateKind::Vertex.count(sizes.iter().copied().max().unwrap_or(0));
    let (title, answer) = match strong {
        None => (say!("view-components-title"), say!("view-components-answer", count = sizes.len(), largest)),
        Some(_) => (say!("view-strong-title"), say!("view-strong-answer", count = sizes.len(), largest)),
    };
    if labels.len() > layout::MAX_VERTICES {
        return by_size(title, answer, sizes);
    }
    let per_tick = sizes.len().div_ceil(MAX_TICKS).max(1);
    let look = |(vertex, &label): (u32, &u32)| {
        let tick = label.div_ceil(per_tick as u32);
        let fill = Timeline::from(Colour::OPEN).then(tick, Colour::category(label as usize - 1));
        Look { fill, tip: tip(&names(vertex), [(tick, say!("view-component", number = label))]), ..Look::default() }
    };
    let mut looks: Vec<Look> = (0..).zip(labels).map(look).collect();
    let mut scene = Scene::new(title, answer, network::SIZE);
    if let Some(layout) = lay_out(graph, names, connected.labels(), connected.sizes()) {
        (scene.size, scene.marks) = (layout.size, layout.background());
        scene
            .marks
            .extend(layout.nodes.values().zip(looks).flat_map(|(node, look)| node.marks(&look.fill, None, look.tip)));
    } else {
        let (degrees, mut ranking) = (network::degrees(graph), Vec::from_iter(0..labels.len() as u32));
        looks.iter_mut().zip(&degrees).for_each(|(look, &degree)| look.value = degree as f64);
        ranking.sort_by_key(|&vertex| Reverse(degrees[vertex as usize]));
        scene.add_note(say!("view-around-sizes"));
        Network { graph, looks: &looks, names, ranking: &ranking, wanted: 0 }.draw(&mut scene, &[], &[]);
    }
    scene.steps.push(Step::new(say!("view-components-start")));
    for (number, found) in (1..).step_by(per_tick).zip(sizes.chunks(per_tick)) {
        let first = labels.iter().position(|&label| label == number).unwrap_or_default();
        let (name, vertices) = (short_name(&names(first as u32)), StateKind::Vertex.count(found.iter().sum()));
        scene.steps.push(Step::new(match (found.len() as u32, strong) {
            (1, None) => say!("view-component-found", name, number, vertices),
            (1, Some(_)) => say!("view-strong-found", name, number, vertices),
            (count, _) => say!("view-components-found", first = number, last = number + count - 1, vertices),
        }));
    }
    scene.legend.push(LegendEntry::categories(sizes.len(), say!("view-legend-components")));
    scene.ended()
}

/// The vertices and edges, with no search but for the components.
pub fn network(graph: &Graph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    let (vertices, edges) = (StateKind::Vertex.count(graph.vertex_count() as u64), graph.edge_count());
    Ok(components(graph, names, budget)?.titled(say!("view-graph-title")).answered(say!(
        "view-graph-size",
        vertices,
        edges
    )))
}

/// One component after another, each by layer from its first vertex, and then the lone vertices.
fn lay_out(graph: &Graph, names: Names<'_>, labels: &[u32], sizes: &[u64]) -> Option<GraphLayout> {
    if labels.len() > MAX_VERTICES {
        return None;
    }
    let vertices = || 0..labels.len() as u32;
    let edges = vertices().flat_map(|from| graph.neighbours(from).map(move |to| (from, to)));
    let both_ways = Graph::from_edges(labels.len(), edges, Direction::Undirected).ok()?;
    let (mut layers, mut alone) = (Vec::new(), Vec::new());
    for (label, &size) in (1..).zip(sizes) {
        let first = vertices().find(|&vertex| labels[vertex as usize] == label)?;
        if size == 1 { alone.push(first) } else { layers.extend(by_moves(&both_ways, &[first], u32::MAX).ok()?) }
    }
    let widest = layers.iter().map(Vec::len).fold(alone.len().isqrt() + 1, usize::max);
    layers.extend(alone.chunks(widest).map(<[_]>::to_vec));
    let layers: Vec<_> = layers.into_iter().map(|vertices| Layer { heading: Message::default(), vertices }).collect();
    GraphLayout::new(graph, names, &layers, false)
}

fn by_size(title: Message, answer: Message, sizes: &[u64]) -> Scene {
    let mut sizes = sizes.to_vec();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    let bar = |(rank, &value): (u32, &u64)| Bar { label: rank.to_string(), value, stop: None };
    let rows: Vec<Bar> = (1..=MAX_BARS / 2).zip(&sizes).map(bar).collect();
    let mut scene = bars::chart(title, answer, [say!("view-column-rank"), say!("view-column-vertices")], &rows);
    for Bar { label, value, .. } in &rows {
        let vertices = StateKind::Vertex.count(*value);
        scene.steps.push(Step::new(say!("view-component-rank", rank = label, vertices)));
    }
    scene.legend.push(LegendEntry::shades(say!("view-legend-components-by-size")));
    let note = say!("view-components-as-bars");
    scene.noted(note).ended()
}
