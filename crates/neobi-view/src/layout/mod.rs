//! A force-directed layout of a graph.
//!
//! Each component starts from its distances to a few pivots, which untangles it, and settles under forces, which
//! draw its communities together. The components are then packed into the frame, and discs that overlap move apart.
//! A chain is folded instead.
//!
//! Nothing is random, and only correctly rounded arithmetic is used, so a graph has the same layout on every machine.

mod folded;
mod forces;
mod overlaps;
mod pivots;

use std::cmp::Reverse;

use neobi::graph::Graph;

use crate::mark::Point;
pub(crate) use folded::fold;

/// A layout of more vertices takes seconds, and cannot be read.
pub const MAX_VERTICES: usize = 5000;

/// How much more the drawing may be stretched along one axis than the other, to fill its frame.
const MAX_STRETCH: f32 = 1.5;

/// The neighbours of each vertex, with direction ignored: ascending, each once, and never the vertex itself.
type Neighbours = [Vec<u32>];

/// The centre of each vertex, in a frame from `[0, 0]` to `size`. Direction and weights are ignored.
///
/// Vertex `v` is a disc of the radius `radii[v]`. The discs lie inside the frame, and apart if they have the room. It takes
/// about a second for [`MAX_VERTICES`], and grows a little faster than the vertices and edges.
///
/// ```
/// use neobi::graph::{Direction, Graph};
///
/// let path = Graph::from_edges(3, [(0, 1), (1, 2)], Direction::Undirected)?;
/// let [a, b, c] = neobi_view::layout::force_directed(&path, &[0.5; 3], [10.0, 6.0])[..] else { unreachable!() };
/// assert!((a[0] < b[0]) == (b[0] < c[0]));
/// # Ok::<(), neobi::graph::GraphError>(())
/// ```
///
/// # Panics
/// If there is not one radius for each vertex.
pub fn force_directed(graph: &Graph, radii: &[f32], size: Point) -> Vec<Point> {
    assert_eq!(radii.len(), graph.vertex_count(), "each vertex needs a radius");
    let mut neighbours = vec![Vec::new(); radii.len()];
    for (from, to) in graph.edges().filter(|(from, to)| from != to) {
        neighbours[from as usize].push(to);
        neighbours[to as usize].push(from);
    }
    let margin = radii.iter().copied().fold(0.0, f32::max);
    let mut places = folded::chain(&neighbours, size).unwrap_or_else(|| settled(&neighbours, size, margin));
    overlaps::remove(&mut places, radii, size);
    places
}

fn settled(neighbours: &Neighbours, size: Point, margin: f32) -> Vec<Point> {
    let parts: Vec<Part> = components(neighbours).into_iter().map(|members| Part::new(members, neighbours)).collect();
    let mut places = vec![[0.0; 2]; neighbours.len()];
    for (part, corner) in parts.iter().zip(pack(&parts, size)) {
        for (&vertex, place) in part.members.iter().zip(&part.places) {
            places[vertex as usize] = [corner[0] + place[0], corner[1] + place[1]];
        }
    }
    fit(&mut places, size, margin);
    places
}

/// Largest first, each with its vertices ascending.
fn components(neighbours: &Neighbours) -> Vec<Vec<u32>> {
    let (mut moves, mut components) = (vec![u32::MAX; neighbours.len()], Vec::new());
    for first in 0..neighbours.len() as u32 {
        if moves[first as usize] == u32::MAX {
            components.push(pivots::search(neighbours, first, &mut moves));
        }
    }
    components.iter_mut().for_each(|members| members.sort_unstable());
    components.sort_by_key(|members| Reverse(members.len()));
    components
}

/// A component, laid out in a box of its own with about one square unit for each vertex.
struct Part {
    members: Vec<u32>,
    places: Vec<Point>,
    size: Point,
}

impl Part {
    fn new(members: Vec<u32>, all: &Neighbours) -> Self {
        let own_row = |&vertex: &u32| {
            let places = all[vertex as usize].iter().filter_map(|next| members.binary_search(next).ok());
            let mut row: Vec<u32> = places.map(|place| place as u32).collect();
            row.sort_unstable();
            row.dedup();
            row
        };
        let neighbours: Vec<Vec<u32>> = members.iter().map(own_row).collect();
        let mut places = pivots::project(&neighbours);
        forces::settle(&mut places, &neighbours);
        turn_lengthwise(&mut places);

        let (low, extent) = bounds(places.iter().copied());
        let scale = (members.len() as f32 - 1.0).sqrt() * 1.2 / extent[0].max(extent[1]).max(f32::EPSILON);
        places.iter_mut().for_each(|place| *place = [0, 1].map(|axis| (place[axis] - low[axis]) * scale + 0.5));
        Self { members, places, size: extent.map(|side| side * scale + 1.0) }
    }
}

/// The lowest corner and the size of the box round `places`.
fn bounds(places: impl Iterator<Item = Point>) -> (Point, Point) {
    let (low, high) = places.fold(([f32::MAX; 2], [f32::MIN; 2]), |(low, high), [x, y]| {
        ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)])
    });
    (low, [high[0] - low[0], high[1] - low[1]])
}

/// Turns the axis of the greatest variance to the horizontal.
fn turn_lengthwise(places: &mut [Point]) {
    let mean = [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<f32>() / places.len() as f32);
    let moment = |a: usize, b: usize| -> f64 {
        places.iter().map(|place| f64::from(place[a] - mean[a]) * f64::from(place[b] - mean[b])).sum()
    };
    let (cross, difference) = (2.0 * moment(0, 1), moment(0, 0) - moment(1, 1));
    let length = (cross * cross + difference * difference).sqrt();
    let double = if length > 0.0 { (difference / length).clamp(-1.0, 1.0) } else { 1.0 };
    let (cos, sin) = (((1.0 + double) / 2.0).sqrt() as f32, ((1.0 - double) / 2.0).sqrt().copysign(cross) as f32);
    places.iter_mut().for_each(|place| *place = [place[0] * cos + place[1] * sin, place[1] * cos - place[0] * sin]);
}

/// The corner of each part. They fill columns, of the height that leaves them largest in a frame of `size`.
fn pack(parts: &[Part], size: Point) -> Vec<Point> {
    let in_columns = |height: f32| {
        let (mut next, mut extent) = ([0.0_f32; 2], [0.0_f32; 2]);
        let corners = parts.iter().map(|part| {
            let corner = if next[1] + part.size[1] > height { [extent[0], 0.0] } else { next };
            next = [corner[0], corner[1] + part.size[1]];
            extent = [extent[0].max(corner[0] + part.size[0]), extent[1].max(next[1])];
            corner
        });
        (corners.collect::<Vec<Point>>(), (extent[0] / size[0]).max(extent[1] / size[1]))
    };
    let tallest = parts.iter().map(|part| part.size[1]).fold(0.0, f32::max);
    let heights = std::iter::successors(Some(tallest), |height| Some(height * 1.1)).take(50);
    heights
        .map(in_columns)
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(corners, _)| corners)
        .unwrap_or_default()
}

/// Scales `places` to the frame, less a margin, and centres them.
fn fit(places: &mut [Point], size: Point, margin: f32) {
    let (low, extent) = bounds(places.iter().copied());
    let scales = [0, 1].map(|axis| (size[axis] - 2.0 * margin).max(0.0) / extent[axis].max(1.0));
    let scales = scales.map(|scale| scale.min(MAX_STRETCH * scales[0].min(scales[1])));
    for place in places {
        *place = [0, 1].map(|axis| size[axis] / 2.0 + (place[axis] - low[axis] - extent[axis] / 2.0) * scales[axis]);
    }
}

/// A point of the square from -0.5 to 0.5 for each index. Successive ones are spread evenly (Roberts's R2 sequence).
fn scatter(index: usize) -> Point {
    [0.754_877_666_2, 0.569_840_291].map(|step: f64| ((index + 1) as f64 * step).fract() as f32 - 0.5)
}

fn squared_distance(one: Point, other: Point) -> f32 {
    (one[0] - other[0]) * (one[0] - other[0]) + (one[1] - other[1]) * (one[1] - other[1])
}
