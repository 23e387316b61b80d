//! The names of a network, as on a map. Each has one place beside its disc, and the largest size at which it meets no
//! name or disc that matters more. Names keep their size on the screen, so more of them fit as one zooms in.

use super::vertex::{Disc, SIZE};
use crate::mark::{NAME_HALF_HEIGHT, Point};

/// The sides of a disc, best first.
const SIDES: [Point; 8] =
    [[0.0, -1.0], [0.0, 1.0], [1.0, 0.0], [-1.0, 0.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
/// The gaps between a disc and its name. Past the first, a line joins them.
const GAPS: [f32; 4] = [0.0, 0.9, 1.8, 3.0];
/// With more wanted names, none gets a line.
const MAX_LINES: usize = 40;
/// Among up to so many discs, only a wanted name may cover one.
const MAX_UNCOVERED: usize = 200;
/// The size of a name while a laptop or an image shows the whole network, and while a phone does.
const LAPTOP_SIZE: f32 = 1.05;
const PHONE_SIZE: f32 = 1.7;

/// Where a name is. It grows from `at` towards `side`.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: Point,
    pub side: Point,
    pub max_size: f32,
    pub has_line: bool,
    ems: f32,
}

/// For each axis, the low and the high edge of a box. Each is a place, and how far it moves for a unit of a name's size.
type Extent = [[(f32, f32); 2]; 2];

impl Disc {
    fn extent(self) -> Extent {
        self.at.map(|at| [-0.85, 0.85].map(|share| (at + share * self.radius, 0.0)))
    }
}

impl Place {
    fn extent(self) -> Extent {
        // Two names side by side need a space between them.
        let half = [self.ems / 2.0 + 0.15, NAME_HALF_HEIGHT];
        [0, 1].map(|axis| [-1.0, 1.0].map(|edge| (self.at[axis], (self.side[axis] + edge) * half[axis])))
    }
}

/// The largest size at which one edge does not pass another.
fn stays_before((low, rises): (f32, f32), (high, moves): (f32, f32)) -> f32 {
    match (high - low, rises - moves) {
        (..0.0, _) => 0.0,
        (_, ..=0.0) => f32::INFINITY,
        (gap, closing) => gap / closing,
    }
}

/// The largest size at which two boxes are apart.
fn stays_apart(one: Extent, other: Extent) -> f32 {
    let along =
        |axis: usize| stays_before(one[axis][1], other[axis][0]).max(stays_before(other[axis][1], one[axis][0]));
    along(0).max(along(1))
}

/// A place for each name, given its disc and its width in ems. They are in the order in which they matter, and the
/// first `wanted` should show in the whole picture.
pub fn place(discs: &[Disc], widths: &[f32], wanted: usize) -> Vec<Place> {
    // The other names thin out with their rank, so that they do not fill every gap.
    let plenty = if discs.len() <= 100 { 24.0 } else { 5.0 };
    // So many wanted names would have to take turns above and below their discs to suit a phone.
    let for_phones = if wanted > MAX_LINES { 0.0 } else { 1.5 };
    let mut places: Vec<Place> = Vec::with_capacity(discs.len());
    for (rank, (&disc, &ems)) in discs.iter().zip(widths).enumerate() {
        let limit = PHONE_SIZE * (plenty / (rank.saturating_sub(wanted) + 1) as f32).sqrt().min(1.0);
        let gaps = &GAPS[..if rank < wanted && wanted <= MAX_LINES { GAPS.len() } else { 1 }];
        let protected = if rank >= wanted && discs.len() <= MAX_UNCOVERED { discs.len() } else { rank.max(wanted) };
        let is_near = |at: Point, radius: f32, other_ems: f32| {
            let reach = disc.radius + radius + gaps[gaps.len() - 1] + 0.3;
            (at[1] - disc.at[1]).abs() < reach + 4.0 * NAME_HALF_HEIGHT * limit
                && (at[0] - disc.at[0]).abs() < reach + (ems + other_ems + 0.6) * limit
        };
        let names: Vec<&Place> = places.iter().filter(|other| is_near(other.at, 0.0, other.ems)).collect();
        let near =
            (0..discs.len()).filter(|&other| other != rank && is_near(discs[other].at, discs[other].radius, 0.0));
        let (greater, lesser): (Vec<usize>, Vec<usize>) = near.partition(|&other| other < protected);

        let rate = |gap: f32, side: Point| {
            let reach = (1.15 * disc.radius + 0.03 + gap) / (side[0].abs() + side[1].abs()).sqrt();
            let at = [0, 1].map(|axis| disc.at[axis] + side[axis] * reach);
            let place = Place { at, side, max_size: limit, has_line: gap > 0.0, ems };
            let extent = place.extent();
            let inside = [0, 1].map(|axis| {
                stays_before((0.0, 0.0), extent[axis][0]).min(stays_before(extent[axis][1], (SIZE[axis], 0.0)))
            });
            let clear_of = |&other: &usize| stays_apart(extent, discs[other].extent());
            // A name is no obstacle at the sizes at which it is left out.
            let by_names = names
                .iter()
                .filter_map(|other| Some(stays_apart(extent, other.extent())).filter(|&size| size < other.max_size));
            let max_size = by_names.chain(greater.iter().map(clear_of)).chain(inside).fold(limit, f32::min);
            let hidden = lesser.iter().filter(|&other| clear_of(other) < max_size.min(LAPTOP_SIZE)).count();
            let gain = (8.0 * max_size.min(LAPTOP_SIZE) + for_phones * max_size) / limit;
            let harm = 0.25 * gap + (30.0 * hidden as f32 / discs.len() as f32).min(1.0);
            (gain - harm, Place { max_size, ..place })
        };
        let choices = gaps.iter().flat_map(|&gap| SIDES.map(|side| rate(gap, side)));
        let best = choices.reduce(|best, next| if next.0 > best.0 { next } else { best });
        places.extend(best.map(|(_, place)| place));
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_no_size_do_two_names_meet_and_smaller_sizes_show_more() {
        let spread = |index: usize, step: f32| (index as f32 * step).fract();
        let disc =
            |index| Disc { at: [2.0 + 41.0 * spread(index, 0.7549), 2.0 + 28.0 * spread(index, 0.5698)], radius: 0.3 };
        let (discs, widths): (Vec<Disc>, Vec<f32>) =
            (0..300).map(|at| (disc(at), 1.0 + 7.0 * spread(at, 0.618))).unzip();
        let places = place(&discs, &widths, 8);
        let counts = [PHONE_SIZE, LAPTOP_SIZE, 0.4, 0.1].map(|size| {
            let edges = |place: &Place| place.extent().map(|axis| axis.map(|(at, moves)| at + moves * size));
            let boxes: Vec<_> = places.iter().filter(|place| size <= place.max_size).map(edges).collect();
            for (index, one) in boxes.iter().enumerate() {
                assert!((0..2).all(|axis| one[axis][0] > -0.001 && one[axis][1] < SIZE[axis] + 0.001));
                let meets = |other: &[Point; 2]| {
                    (0..2).all(|at| one[at][0].max(other[at][0]) + 0.001 < one[at][1].min(other[at][1]))
                };
                assert!(!boxes[..index].iter().any(meets), "at {size}");
            }
            boxes.len()
        });
        assert!(counts.is_sorted_by(|fewer, more| fewer < more) && counts[3] == 300, "{counts:?}");
        assert!(places[..8].iter().all(|place| place.max_size >= LAPTOP_SIZE));
    }
}
