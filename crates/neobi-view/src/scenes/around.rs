//! The network near the sources, which grows layer by layer.

use std::cmp::Reverse;

use neobi::Budget;
use neobi::graph::Subgraph;
use neobi_ask::question::around_sentence;
use neobi_ask::{Distance, Metric, Query, Subject};
use neobi_words::say;

use super::network::{self, Look, Network};
use super::tick_scale::TickScale;
use super::{Drawn, Names};
use crate::colour::Colour;
use crate::mark::tip;
use crate::words::{StateKind, format_distance, short_name};
use crate::{Scene, layout, legend};

const MAX_TICKS: u32 = 30;

/// The subgraph `near`, which answers `query`. One that is too large to draw has a bar for each layer.
pub fn around(query: &Query, near: &Subgraph, names: Names<'_>, budget: &Budget<'_>) -> Drawn {
    let (graph, answer) = (near.graph(), around_sentence(near, query));
    let mut sources: Vec<u32> = query.sources.iter().collect();
    sources.sort_unstable();
    sources.dedup();
    let title = match sources[..] {
        [source] => say!("view-around-title", name = short_name(&names(source))),
        _ => say!("view-around-several-title", vertices = StateKind::Vertex.count(sources.len() as u64)),
    };
    if graph.vertex_count() > layout::MAX_VERTICES {
        let Subject::Graph(whole) = &query.subject else { unreachable!("only a graph has a subgraph") };
        return Ok(super::graph::graph(&whole.view, names, query, None, budget)?.titled(title).answered(answer));
    }

    let all = query.distances(budget)?;
    let distances: Vec<f64> =
        near.vertices().iter().map(|&vertex| all.get(vertex).map_or(0.0, Distance::real)).collect();
    let scale = TickScale::of(&distances, MAX_TICKS);
    let (degrees, vertices) = (network::degrees(graph), 0..graph.vertex_count() as u32);
    let degree = |vertex: u32| degrees[vertex as usize];
    let names = &|vertex: u32| names(near.vertices()[vertex as usize]);
    let is_source = |vertex: u32| sources.binary_search(&near.vertices()[vertex as usize]).is_ok();
    let look = |(vertex, &distance): (u32, &f64)| {
        let fill = if is_source(vertex) { Colour::SOURCE } else { Colour::shade(distance, scale.greatest) };
        let tick = scale.tick(distance);
        let tip = tip(&names(vertex), [(tick, say!("view-distance", distance = format_distance(distance)))]);
        Look { value: degree(vertex) as f64, fill: fill.into(), tick, ring: None, tip }
    };
    let looks: Vec<Look> = (0..).zip(&distances).map(look).collect();
    let mut ranking: Vec<u32> = vertices.collect();
    ranking.sort_by_key(|&vertex| Reverse((is_source(vertex), degree(vertex))));

    let mut scene = Scene::new(title, answer, network::SIZE);
    scene.add_note(say!("view-around-sizes"));
    let wanted = sources.len().min(looks.len());
    Network { graph, looks: &looks, names, ranking: &ranking, wanted }.draw(&mut scene, &[], &[]);
    let counts = scale.counts(looks.iter().map(|look| look.tick));
    scene.steps = scale.steps(&counts, StateKind::Vertex, query.metric != Metric::Moves);
    scene.legend = vec![legend::source(), legend::distances(scale.greatest)];
    Ok(scene.ended())
}
