//! A graph as discs and lines in a force-directed layout, with names on the vertices that matter most.

mod edges;
mod labels;
mod vertex;

use neobi::graph::Graph;
use neobi_words::{Message, say};

use super::Names;
use crate::colour::Colour;
use crate::mark::{Align, Geometry, Mark, Point};
use crate::timeline::Timeline;
use crate::words::short_name;
use crate::{Scene, font, layout};
use vertex::{Disc, MAX_FEW, radii};
pub use vertex::{Look, SIZE};

/// A terminal draws no more lines than this, and of the names that are not wanted no more than that.
const MAX_COARSE_LINES: usize = 800;
const MAX_COARSE_NAMES: usize = 15;
/// The size of a name that fits inside its disc.
const INNER_NAME: f32 = 0.8;

/// An edge that is picked out.
pub struct Link {
    pub ends: [u32; 2],
    pub timeline: Timeline,
}

pub struct Network<'a> {
    pub graph: &'a Graph,
    pub looks: &'a [Look],
    pub names: Names<'a>,
    /// All vertices, those that matter most first. The first `wanted` lie on top, and are named in the whole picture.
    pub ranking: &'a [u32],
    pub wanted: usize,
}

/// The count of each vertex's edges, in either direction.
pub fn degrees(graph: &Graph) -> Vec<usize> {
    let mut degrees = vec![0; graph.vertex_count()];
    graph.edges().flat_map(|(from, to)| [from, to]).for_each(|end| degrees[end as usize] += 1);
    degrees
}

impl Network<'_> {
    /// Adds the marks and their notes. The `tree` lies under the vertices, and the `path` over all but the wanted.
    pub fn draw(&self, scene: &mut Scene, tree: &[Link], path: &[Link]) {
        let Self { graph, looks, ranking, wanted, .. } = *self;
        // Each vertex has a square of this side to itself.
        let room = (SIZE[0] * SIZE[1] / looks.len().max(1) as f32).sqrt();
        // The margin has room for names above and below. A few vertices keep together.
        let frame = SIZE.map(|side| side * (0.3 + looks.len() as f32 / 20.0).min(1.0) - 2.5);
        let centred = |at: Point| [0, 1].map(|axis| at[axis] + (SIZE[axis] - frame[axis]) / 2.0);
        let radii = radii(looks, room);
        let places = layout::force_directed(graph, &radii, frame).into_iter().map(centred);
        let mut discs: Vec<Disc> = places.zip(radii).map(|(at, radius)| Disc { at, radius }).collect();
        // They grow after the layout, so that it stays the same for every question.
        for &vertex in &ranking[..wanted] {
            let (least, disc) = ((6.0 / wanted as f32).clamp(0.1, 0.36), &mut discs[vertex as usize]);
            disc.radius = disc.radius.max(if looks[vertex as usize].ring.is_some() { 0.36 } else { least });
        }

        let width = (room / 70.0).min(0.09);
        edges::draw(scene, graph, looks, &discs, width);
        let lines = |links: &[Link], width: f32| -> Vec<Mark> {
            let ends = |link: &Link| link.ends.map(|end| discs[end as usize].at).into();
            links.iter().map(|link| Mark::line(ends(link), width, link.timeline.clone())).collect()
        };
        let tree = lines(tree, 1.7 * width);
        let coarse = if tree.is_empty() { &scene.marks } else { &tree };
        scene.coarse_marks = if coarse.len() <= MAX_COARSE_LINES { coarse.clone() } else { Vec::new() };
        scene.marks.extend(tree);
        let path = lines(path, (room / 16.0).clamp(0.15, 0.26));
        self.draw_coarse(&mut scene.coarse_marks, &discs, &path);

        let marks = |(rank, &vertex): (usize, &u32)| self.vertex(vertex, discs[vertex as usize], rank < wanted, room);
        scene.marks.extend(ranking.iter().enumerate().skip(wanted).rev().flat_map(marks));
        let (lines, mut names) = self.name(&discs);
        scene.marks.extend(names.drain(wanted..).rev().chain(path).chain(lines));
        scene.marks.extend(ranking.iter().enumerate().take(wanted).rev().flat_map(marks));
        scene.marks.extend(names.into_iter().rev());
        if looks.len() > MAX_FEW {
            scene.add_note(say!("view-some-names"));
        }
    }

    fn fill(&self, vertex: u32) -> Timeline {
        let look = &self.looks[vertex as usize];
        look.fill.hidden_before(look.tick)
    }

    fn vertex(&self, vertex: u32, Disc { at, radius }: Disc, is_wanted: bool, room: f32) -> Vec<Mark> {
        let look = &self.looks[vertex as usize];
        let around = |extra: f32, colour| Mark::disc(at, 2.0 * radius + extra, Timeline::since(look.tick, colour));
        let mut marks = match look.ring {
            Some(colour) => vec![around(0.56, colour).decoration(), around(0.18, Colour::PAPER)],
            // A heavy outline tells which of the discs near a name has it.
            None if is_wanted && self.looks.len() > MAX_FEW => vec![around((0.4 * radius).min(0.15), Colour::TEXT)],
            None => vec![around((room / 30.0).clamp(0.03, 0.1), Colour::MUTED)],
        };
        marks.push(Mark::disc(at, 2.0 * radius, self.fill(vertex)).with_tip(look.tip.clone()));
        marks
    }

    /// The lines that lead to names, and the names in the order of the ranking.
    fn name(&self, discs: &[Disc]) -> (Vec<Mark>, Vec<Mark>) {
        let names: Vec<String> = self.ranking.iter().map(|&vertex| short_name(&(self.names)(vertex))).collect();
        let widths: Vec<f32> = names.iter().map(|name| font::width(name, 1.0) + 0.3).collect();
        let with_ring = |&vertex: &u32| {
            let disc = discs[vertex as usize];
            Disc { radius: disc.radius + self.looks[vertex as usize].ring.map_or(0.0, |_| 0.25), ..disc }
        };
        let discs: Vec<Disc> = self.ranking.iter().map(with_ring).collect();
        let (mut lines, mut marks) = (Vec::new(), Vec::new());
        let places = labels::place(&discs, &widths, self.wanted);
        for (rank, (text, place)) in names.into_iter().zip(places).enumerate() {
            let (vertex, disc, ems) = (self.ranking[rank], discs[rank], widths[rank]);
            if ems.hypot(0.7) * INNER_NAME < 2.0 * disc.radius {
                let (text, colour) = (Message::verbatim(text), self.fill(vertex).for_text());
                marks.push(Mark::label(disc.at, INNER_NAME, Align::Center, text, colour));
                continue;
            }
            let colour = if rank < self.wanted || self.wanted == 0 { Colour::TEXT } else { Colour::MUTED };
            let timeline = Timeline::since(self.looks[vertex as usize].tick, colour);
            lines.extend(place.has_line.then(|| Mark::line(vec![disc.at, place.at], 0.05, timeline.clone())));
            let on_path = self.fill(vertex).first_at(Colour::PATH);
            let timeline = on_path.into_iter().fold(timeline, |timeline, tick| timeline.then(tick, Colour::PATH_TEXT));
            let name = Geometry::Name { at: place.at, side: place.side, max_size: place.max_size, text, ems };
            marks.push(Mark::new(name, timeline));
        }
        (lines, marks)
    }

    /// In a terminal a vertex is one character, or its name. Of names that would collide, the first stays.
    fn draw_coarse(&self, marks: &mut Vec<Mark>, discs: &[Disc], path: &[Mark]) {
        let dot = |&vertex: &u32| Mark::disc(discs[vertex as usize].at, 0.0, self.fill(vertex));
        marks.extend(self.ranking.iter().rev().map(dot).chain(path.iter().cloned()));
        let named = if self.looks.len() <= MAX_FEW { MAX_FEW } else { self.wanted.max(MAX_COARSE_NAMES) };
        for vertex in self.ranking.iter().take(named) {
            let (at, text) = (discs[*vertex as usize].at, Message::verbatim(short_name(&(self.names)(*vertex))));
            marks.extend([dot(vertex), Mark::label(at, 1.0, Align::Center, text, self.fill(*vertex).for_text())]);
        }
    }
}
