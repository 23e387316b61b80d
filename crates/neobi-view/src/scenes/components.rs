//! The components of a graph, and a graph as it was read.

use neobi::Budget;
use neobi::graph::{Direction, Graph};

use super::bars::{self, Bar, MAX_BARS};
use super::layout::{Layer, Layout, MAX_VERTICES, by_moves};
use super::{Drawn, Names};
use crate::ink::{Ink, Paint};
use crate::scene::{Key, Step};
use crate::words::{Noun, counted, grouped, short};
use crate::{Scene, Text, text};

/// The components of `graph`, each in a colour.
pub fn components(graph: &Graph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    let components = graph.components(budget)?;
    let (labels, sizes) = (components.labels(), components.sizes());
    let (en_count, ko_count) = (counted(sizes.len() as u64, ["component", "components"]), grouped(sizes.len() as u64));
    let (en, ko) = Noun::VERTEX.count(sizes.iter().copied().max().unwrap_or(0));
    let title = text!("Components", "연결 요소");
    let answer = text!("{en_count}. The largest has {en}.", "연결 요소는 {ko_count}개이고, 가장 큰 것은 {ko}입니다.");
    let Some(layout) = lay_out(graph, names, labels, sizes) else { return Ok(by_size(title, answer, sizes)) };

    let mut scene = Scene::new(title, answer, layout.size);
    scene.marks = layout.ground();
    scene.steps.push(Step::new(text!(
        "Look for a vertex that has no component yet.",
        "아직 연결 요소에 속하지 않은 정점을 찾습니다."
    )));
    for (&vertex, node) in &layout.nodes {
        let label = labels[vertex as usize];
        scene.marks.extend(node.marks(&Paint::from(Ink::OPEN).then(label, Ink::kind(label as usize - 1)), None));
    }
    for (label, &size) in (1..).zip(sizes) {
        let first = labels.iter().position(|&other| other == label).unwrap_or_default();
        let (name, (en, ko)) = (short(&names(first as u32)), Noun::VERTEX.count(size));
        scene.steps.push(Step::new(text!(
            "{name} has none, and a search from it fills component {label}: {en}.",
            "{name} 정점에서 탐색하니 {label}번 연결 요소가 채워집니다: {ko}.",
        )));
    }
    scene.legend.push(Key::kinds(sizes.len(), text!("components", "연결 요소")));
    Ok(scene.ended())
}

/// The vertices and edges, with no search but for the components.
pub fn network(graph: &Graph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    let ((en, ko), edges) = (Noun::VERTEX.count(graph.vertex_count() as u64), graph.edge_count() as u64);
    let (en_edges, edges) = (counted(edges, ["edge", "edges"]), grouped(edges));
    Ok(components(graph, names, budget)?
        .titled(text!("Graph", "그래프"))
        .answered(text!("{en} and {en_edges}.", "{ko}, 간선 {edges}개.")))
}

/// One component after another, each by layer from its first vertex, and then the lone vertices.
fn lay_out(graph: &Graph, names: Names<'_>, labels: &[u32], sizes: &[u64]) -> Option<Layout> {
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
    let layers: Vec<_> = layers.into_iter().map(|vertices| Layer { heading: Text::default(), vertices }).collect();
    Layout::new(graph, names, &layers, false)
}

fn by_size(title: Text, answer: Text, sizes: &[u64]) -> Scene {
    let mut sizes = sizes.to_vec();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    let bar = |(rank, &value): (u32, &u64)| Bar { label: rank.to_string(), value, stop: None };
    let rows: Vec<Bar> = (1..=MAX_BARS / 2).zip(&sizes).map(bar).collect();
    let mut scene = bars::chart(title, answer, [text!("rank", "순위"), text!("vertices", "정점 수")], &rows);
    for Bar { label, value, .. } in &rows {
        let (en, ko) = Noun::VERTEX.count(*value);
        scene
            .steps
            .push(Step::new(text!("Number {label} by size has {en}.", "{label}번째로 큰 연결 요소는 {ko}입니다.")));
    }
    scene.legend.push(Key::shades(text!("components, largest first", "연결 요소(큰 순서)")));
    let note = text!(
        "This graph is too large to draw, so the bars show its largest components.",
        "그래프가 너무 커서 큰 연결 요소의 크기만 막대로 그렸습니다."
    );
    scene.noted(note).ended()
}
