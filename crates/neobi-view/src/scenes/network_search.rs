//! A search of a graph that is too large to lay out by layer, on its network.

use std::cmp::Reverse;
use std::collections::HashMap;

use neobi::graph::Graph;
use neobi_ask::Distances;
use neobi_words::say;

use super::Names;
use super::network::{self, Link, Look, Network};
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, Swatch};
use crate::mark::tip;
use crate::narration::{Narrator, distance_facts};
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::words::format_distance;

const MAX_TICKS: u32 = 200;
const MAX_CHAIN_DEGREE: usize = 2;

/// The part of a graph that is drawn.
pub struct Part<'a> {
    graph: Graph,
    /// The number that each of its vertices has in the whole graph, and the reverse.
    vertices: Vec<u32>,
    own: HashMap<u32, u32>,
    names: Names<'a>,
}

impl<'a> Part<'a> {
    pub fn new(whole: &Graph, vertices: Vec<u32>, names: Names<'a>) -> Result<Self, neobi::Error> {
        let part = neobi::Search::new(whole, vertices).max_depth(0).around()?;
        let (graph, vertices) = (part.graph().clone(), part.vertices().to_vec());
        Ok(Self { graph, own: vertices.iter().copied().zip(0..).collect(), vertices, names })
    }

    pub fn by_state(&self, narrator: &Narrator<'_, u32>, trace: &Trace<u32>) -> Scene {
        let mut scene = narrator.scene(trace, network::SIZE);
        let look = |vertex: &u32| Look {
            fill: trace.get(vertex).map_or(Colour::OPEN.into(), |visit| trace.timeline(visit, Colour::OPEN)),
            tip: tip(&(self.names)(*vertex), distance_facts(trace.get(vertex))),
            ..Look::default()
        };
        let tree = Vec::from_iter(trace.tree().map(|(ends, timeline)| self.link(ends.map(|&end| end), timeline)));
        self.draw(&mut scene, narrator, self.vertices.iter().map(look).collect(), &tree);
        scene.legend = legend::of_trace(trace, Swatch::Disc);
        scene.legend.push(legend::tree_edge());
        scene
    }

    pub fn by_layer(&self, narrator: &Narrator<'_, u32>, all: &Distances) -> Scene {
        let distance = |&vertex: &u32| all.get(vertex).map_or(f64::INFINITY, neobi_ask::Distance::real);
        let distances: Vec<f64> = self.vertices.iter().map(distance).collect();
        let scale = TickScale::of(&distances, MAX_TICKS);
        let tick_of = |distance: f64| distance.is_finite().then(|| scale.tick(distance));
        let counts = scale.counts(distances.iter().copied().filter_map(tick_of));
        let look = |(&vertex, &distance): (&u32, &f64)| {
            let (mut fill, tick) = (Timeline::from(Colour::OPEN), tick_of(distance));
            if let Some(tick) = tick {
                fill = fill.then(tick, Colour::FRONTIER).then(tick + 1, Colour::shade(distance, scale.greatest));
            }
            let fact = tick.map(|tick| (tick, say!("view-distance", distance = format_distance(distance))));
            Look { fill, tip: tip(&(self.names)(vertex), fact), ..Look::default() }
        };
        let looks = self.vertices.iter().zip(&distances).map(look).collect();
        let mut scene =
            Scene::new(narrator.title(), narrator.answer(counts.iter().sum(), scale.greatest), network::SIZE);
        scene.steps = scale.steps(&counts, narrator.kind, narrator.shown.has_costs());
        let mut scene = scene.noted(scale.note()).ended();
        self.draw(&mut scene, narrator, looks, &[]);
        scene.legend = legend::of_layers(scale.greatest, Swatch::Disc);
        scene
    }

    fn link(&self, ends: [u32; 2], timeline: Timeline) -> Link {
        Link { ends: ends.map(|end| self.own[&end]), timeline }
    }

    fn draw(&self, scene: &mut Scene, narrator: &Narrator<'_, u32>, mut looks: Vec<Look>, tree: &[Link]) {
        let (shown, end, degrees) = (narrator.shown, scene.last_tick(), network::degrees(&self.graph));
        let own = |vertices: &[u32]| Vec::from_iter(vertices.iter().filter_map(|at| Some(*self.own.get(at)? as usize)));
        let mut is_on_path = vec![false; looks.len()];
        for vertex in own(&shown.path) {
            is_on_path[vertex] = true;
            looks[vertex].fill = looks[vertex].fill.clone().then(end, Colour::PATH);
        }
        for (ends, colour) in [(&shown.goals, Colour::GOAL), (&shown.sources, Colour::SOURCE)] {
            own(ends).into_iter().for_each(|vertex| looks[vertex].ring = Some(colour));
        }
        // In a chain nearly all vertices would be of the largest size, and leave no room for names.
        if (0..looks.len() as u32).any(|vertex| self.graph.degree(vertex) > MAX_CHAIN_DEGREE) {
            looks.iter_mut().zip(&degrees).for_each(|(look, &degree)| look.value = degree as f64);
            scene.add_note(say!("view-around-sizes"));
        }
        let is_wanted = |vertex: usize| looks[vertex].ring.is_some() || is_on_path[vertex];
        let mut ranking: Vec<u32> = (0..looks.len() as u32).collect();
        ranking.sort_by_key(|&at| {
            Reverse((looks[at as usize].ring.is_some(), is_on_path[at as usize], degrees[at as usize]))
        });
        let wanted = (0..looks.len()).filter(|&vertex| is_wanted(vertex)).count();
        let on_path = |pair: &[u32]| self.link([pair[0], pair[1]], Timeline::since(end, Colour::PATH));
        let path: Vec<Link> = shown.path.windows(2).filter(|pair| own(pair).len() == 2).map(on_path).collect();
        let names = &|vertex: u32| (self.names)(self.vertices[vertex as usize]);
        Network { graph: &self.graph, looks: &looks, names, ranking: &ranking, wanted }.draw(scene, tree, &path);
    }
}
