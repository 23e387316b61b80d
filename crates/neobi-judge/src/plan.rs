//! The order in which inputs are tried: corner cases, then random ones, then the largest and slowest.

use std::collections::HashSet;

use crate::problem::{Case, Entry, Scale};
use crate::random::Rng;

/// How many random inputs of medium size come first in the large stage.
const MEDIUM_CASES: usize = 8;
/// The sizes of the random inputs in a test set.
const SUITE_SCALES: [Scale; 5] = [Scale::Small, Scale::Small, Scale::Small, Scale::Medium, Scale::Medium];

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A tiny or constructed corner case.
    Corner,
    /// A small random input, chosen because a known mistake shows on it.
    Targeted,
    /// A small random input.
    Random,
    /// An input of medium size with very many routes.
    ManyRoutes,
    /// A random input of medium size.
    Medium,
    /// A long input with almost nothing to search.
    LongToRead,
    /// An input at the judge's limits.
    Largest,
    /// One of a user's own tests.
    Given,
    /// An input from a user's own generator.
    Generated,
}

impl Kind {
    /// Whether inputs of this kind come after all the small ones.
    pub fn is_large(self) -> bool {
        self > Self::Random
    }
}

/// A numbered series of inputs for one problem, fixed by a seed. Each is made only when it is asked for.
pub struct Plan {
    entry: &'static Entry,
    seed: u64,
    corners: Vec<Case>,
    /// The known mistakes' witnesses, but for those that are corner cases.
    targeted: Vec<Case>,
    /// Each kind, in order, with how many inputs it has.
    shares: [(Kind, usize); 7],
}

impl Plan {
    /// A plan of exactly `cases` inputs. A short one still has some of each stage.
    pub fn new(entry: &'static Entry, seed: u64, cases: usize) -> Self {
        let corners = (entry.corners)(&mut Rng::for_part(seed, u64::MAX));
        let share_out = |mut left: usize| {
            move |wanted: usize| {
                let share = wanted.min(left);
                left -= share;
                share
            }
        };
        let mut large = share_out(cases / 5);
        // A problem with no input of many routes has one more of medium size.
        let routes = usize::from((entry.many_routes)().is_some());
        let [largest, many_routes, long_to_read, medium] =
            [entry.largest_count, routes, 1, MEDIUM_CASES + 1 - routes].map(&mut large);
        let small = cases - largest - many_routes - long_to_read - medium;
        let (chosen, texts) = (small - small / 4, Vec::from_iter(corners.iter().map(Case::text)));
        // Finding the witnesses tries every known mistake, which takes longer than a plan with no room for them.
        let witnesses = (chosen > corners.len()).then(|| entry.witnesses()).into_iter().flatten();
        let witnesses: Vec<_> = witnesses.filter(|case| !texts.contains(&case.text())).cloned().collect();
        let [corner, targeted] = [corners.len(), witnesses.len()].map(share_out(chosen));
        let shares = [
            (Kind::Corner, corner),
            (Kind::Targeted, targeted),
            (Kind::Random, small - corner - targeted),
            (Kind::ManyRoutes, many_routes),
            (Kind::Medium, medium),
            (Kind::LongToRead, long_to_read),
            (Kind::Largest, largest),
        ];
        Self { entry, seed, corners, targeted: witnesses, shares }
    }

    /// The kind of the input at `index`, its place among those of its kind, and their number.
    pub(crate) fn place(&self, index: usize) -> (Kind, usize, usize) {
        let (mut shares, mut place) = (self.shares.iter(), index);
        loop {
            match *shares.next().expect("the index is within the plan") {
                (kind, count) if place < count => return (kind, place, count),
                (_, count) => place -= count,
            }
        }
    }

    /// The input at `index`, counted from 0, which must be less than the number of cases.
    pub fn case(&self, index: usize) -> (Kind, Case) {
        let rng = &mut Rng::for_part(self.seed, index as u64);
        let (kind, place, count) = self.place(index);
        let case = match kind {
            Kind::Corner => Some(self.corners[place].clone()),
            Kind::Targeted => Some(self.targeted[place].clone()),
            Kind::Random => Some(self.entry.random(rng, if place < count / 3 { Scale::Tiny } else { Scale::Small })),
            Kind::ManyRoutes => (self.entry.many_routes)(),
            Kind::Medium | Kind::Given | Kind::Generated => None,
            Kind::LongToRead => (self.entry.long_to_read)(rng),
            Kind::Largest => Some(self.entry.largest(rng, place)),
        };
        case.map_or_else(|| (Kind::Medium, self.entry.random(rng, Scale::Medium)), |case| (kind, case))
    }
}

/// A small random input, the same for a seed within a release.
pub fn small(entry: &Entry, seed: u64) -> Case {
    entry.any_small(&mut Rng::for_part(seed, 0))
}

/// A test set, the small inputs first: the corner cases, a witness of every known mistake, and each kind of large input.
pub fn suite(entry: &Entry, seed: u64) -> Vec<Case> {
    let (rng, mut distinct) = (&mut Rng::for_part(seed, u64::MAX), HashSet::new());
    let mut cases = (entry.corners)(rng);
    cases.extend(entry.witnesses().cloned());
    cases.extend(SUITE_SCALES.map(|scale| entry.random(rng, scale)));
    cases.extend((entry.many_routes)().into_iter().chain((entry.long_to_read)(rng)));
    cases.extend((0..entry.largest_count).map(|index| entry.largest(rng, index)));
    cases.retain(|case| distinct.insert(case.text()));
    cases
}

/// An input at the judge's limits. Consecutive seeds go through the problem's different kinds.
pub fn largest(entry: &Entry, seed: u64) -> Case {
    entry.largest(&mut Rng::for_part(seed, 0), (seed % entry.largest_count as u64) as usize)
}
