//! The order in which inputs are tried: corner cases, then random ones, then the largest and slowest.

use fastrand::Rng;

use crate::problem::{Case, Entry, Mistake, Scale, SolveError, one_thread};

/// How many random inputs of medium size come first in the large stage.
const MEDIUM_CASES: usize = 8;
/// The most random inputs to search for one that shows a known mistake.
const MAX_TARGETING_TRIES: usize = 300;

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
    mistakes: Vec<Mistake<Case>>,
    /// Each kind, in order, with how many inputs it has.
    shares: [(Kind, usize); 7],
}

impl Plan {
    /// A plan of exactly `cases` inputs. A short one still has some of each stage.
    pub fn new(entry: &'static Entry, seed: u64, cases: usize) -> Self {
        let (corners, mistakes) = ((entry.corners)(&mut stream(seed, u64::MAX)), entry.mistakes());
        let share_out = |mut left: usize| {
            move |wanted: usize| {
                let share = wanted.min(left);
                left -= share;
                share
            }
        };
        let mut large = share_out(cases / 5);
        let [largest, many_routes, long_to_read, medium] = [entry.largest_count, 1, 1, MEDIUM_CASES].map(&mut large);
        let small = cases - largest - many_routes - long_to_read - medium;
        let [corner, targeted] = [corners.len(), mistakes.len()].map(share_out(small - small / 4));
        let shares = [
            (Kind::Corner, corner),
            (Kind::Targeted, targeted),
            (Kind::Random, small - corner - targeted),
            (Kind::ManyRoutes, many_routes),
            (Kind::Medium, medium),
            (Kind::LongToRead, long_to_read),
            (Kind::Largest, largest),
        ];
        Self { entry, seed, corners, mistakes, shares }
    }

    /// The input at `index`, counted from 0, which must be less than the number of cases.
    pub fn case(&self, index: usize) -> Result<(Kind, Case), SolveError> {
        let rng = &mut stream(self.seed, index as u64);
        let (mut shares, mut place) = (self.shares.iter(), index);
        let (kind, count) = loop {
            match *shares.next().expect("the index is within the plan") {
                (kind, count) if place < count => break (kind, count),
                (_, count) => place -= count,
            }
        };
        let case = match kind {
            Kind::Corner => Some(self.corners[place].clone()),
            Kind::Targeted => Some(self.targeting(&self.mistakes[place], rng)?),
            Kind::Random => Some(self.entry.random(rng, if place < count / 3 { Scale::Tiny } else { Scale::Small })),
            Kind::ManyRoutes => (self.entry.many_routes)(),
            Kind::Medium => None,
            Kind::LongToRead => (self.entry.long_to_read)(rng),
            Kind::Largest => Some(self.entry.largest(rng, place)),
        };
        Ok(case.map_or_else(|| (Kind::Medium, self.entry.random(rng, Scale::Medium)), |case| (kind, case)))
    }

    fn targeting(&self, mistake: &Mistake<Case>, rng: &mut Rng) -> Result<Case, SolveError> {
        for _ in 0..MAX_TARGETING_TRIES {
            let case = any_small(self.entry, rng);
            if mistake.shows_on(&case, &case.solve(&one_thread())?) {
                return Ok(case);
            }
        }
        Ok(any_small(self.entry, rng))
    }
}

impl Mistake<Case> {
    /// Whether a program with this mistake fails `case`, whose right output is `expected`.
    pub fn shows_on(&self, case: &Case, expected: &str) -> bool {
        self.output(case).is_none_or(|output| case.fault(expected, &output).is_some())
    }
}

/// The random numbers of one numbered part of a run, so that no part depends on which ran before it.
pub(crate) fn stream(seed: u64, part: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!part).u64(..))
}

pub(crate) fn any_small(entry: &Entry, rng: &mut Rng) -> Case {
    let scale = if rng.u8(..4) == 0 { Scale::Tiny } else { Scale::Small };
    entry.random(rng, scale)
}

/// A small random input, the same for a seed within a release.
pub fn small(entry: &Entry, seed: u64) -> Case {
    any_small(entry, &mut stream(seed, 0))
}

/// An input at the judge's limits. Consecutive seeds go through the problem's different kinds.
pub fn largest(entry: &Entry, seed: u64) -> Case {
    entry.largest(&mut stream(seed, 0), (seed % entry.largest_count as u64) as usize)
}
