//! The group that the moves generate, as a chain of stabilisers (Sims 1970; Knuth, "Efficient representation of perm
//! groups", 1991).
//!
//! A permutation lists the image of each point. Each level of the chain has a base point, and for every point to which
//! the permutations that fix the earlier base points can take it, one that does. Every member is the product of exactly
//! one permutation from each level, the deepest first, which gives both a test of membership and a rank.

/// The points that may be moved, in all, before a group is given up as too large to work out: about a tenth of a second.
const MAX_WORK: usize = 100_000_000;

#[derive(Clone, Debug)]
pub(super) struct Level {
    base: u8,
    /// For each image of the base point, which of the permutations gives it.
    digits: Vec<Option<u8>>,
    /// The identity comes first.
    permutations: Vec<Box<[u8]>>,
    inverses: Vec<Box<[u8]>>,
    generators: Vec<Box<[u8]>>,
}

impl Level {
    fn new(base: usize, points: usize) -> Self {
        let mut level = Self {
            base: base as u8,
            digits: vec![None; points],
            permutations: vec![],
            inverses: vec![],
            generators: vec![],
        };
        level.insert((0..points).map(|point| point as u8).collect());
        level
    }

    fn insert(&mut self, permutation: Box<[u8]>) {
        self.digits[usize::from(permutation[usize::from(self.base)])] = Some(self.permutations.len() as u8);
        self.inverses.push(invert(&permutation));
        self.permutations.push(permutation);
    }

    fn digit(&self, image: u8) -> Option<usize> {
        self.digits[usize::from(image)].map(usize::from)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Group {
    levels: Vec<Level>,
    work: usize,
}

impl Group {
    /// Returns `None` if it would take long.
    pub fn new<'a>(points: usize, generators: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut group = Self { levels: (0..points).map(|base| Level::new(base, points)).collect(), work: 0 };
        for generator in generators {
            group.add(0, generator.into())?;
        }
        group.levels.retain(|level| level.permutations.len() > 1);
        Some(group)
    }

    /// Adds a generator that fixes the base points before `depth`.
    fn add(&mut self, depth: usize, generator: Box<[u8]>) -> Option<()> {
        let (is_member, work) = Chain(&self.levels[depth..]).sift(&generator);
        self.work += work;
        if is_member || self.work > MAX_WORK {
            return is_member.then_some(());
        }
        let level = &mut self.levels[depth];
        let mut products: Vec<_> = level.permutations.iter().map(|first| gather(&generator, first)).collect();
        level.generators.push(generator);
        while let Some(product) = products.pop() {
            let level = &mut self.levels[depth];
            if let Some(digit) = level.digit(product[depth]) {
                let fixing_the_base = gather(&level.inverses[digit], &product);
                self.add(depth + 1, fixing_the_base)?;
            } else {
                products.extend(level.generators.iter().map(|second| gather(second, &product)));
                level.insert(product);
            }
        }
        (self.work <= MAX_WORK).then_some(())
    }

    pub fn chain(&self) -> Chain<'_> {
        Chain(&self.levels)
    }
}

/// Levels of a [`Group`]. Those from any depth down describe a subgroup.
#[derive(Clone, Copy)]
pub(super) struct Chain<'a>(&'a [Level]);

impl Chain<'_> {
    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn split_at(self, depth: usize) -> (Self, Self) {
        let (upper, lower) = self.0.split_at(depth);
        (Self(upper), Self(lower))
    }

    /// The number of products, or `u64::MAX` if there are more.
    pub fn order(self) -> u64 {
        self.0.iter().fold(1, |order, level| order.saturating_mul(level.permutations.len() as u64))
    }

    pub fn base(self) -> Vec<u8> {
        self.0.iter().map(|level| level.base).collect()
    }

    pub fn contains(self, permutation: &[u8]) -> bool {
        self.sift(permutation).0
    }

    /// Whether `permutation` is a member, and how many points were moved to find out.
    fn sift(self, permutation: &[u8]) -> (bool, usize) {
        let (mut rest, mut work) = (permutation.to_vec(), 4 * permutation.len());
        for level in self.0 {
            match level.digit(rest[usize::from(level.base)]) {
                None => return (false, work),
                Some(0) => continue,
                Some(digit) => map(&mut rest, &level.inverses[digit]),
            }
            work += rest.len();
        }
        (rest.iter().enumerate().all(|(point, &image)| point == usize::from(image)), work)
    }

    /// The rank of the member that takes the base points to `images`, which are used up. The deepest level's digit is
    /// the lowest.
    pub fn rank(self, images: &mut [u8]) -> u64 {
        self.0.iter().enumerate().fold(0, |rank, (depth, level)| {
            let digit = level.digit(images[depth]).expect("the images are those of a member");
            map(&mut images[depth + 1..], &level.inverses[digit]);
            rank * level.permutations.len() as u64 + digit as u64
        })
    }

    /// Moves `points` by the product that has this rank.
    pub fn apply(self, mut rank: u64, points: &mut [u8]) {
        for level in self.0.iter().rev() {
            let radix = level.permutations.len() as u64;
            map(points, &level.permutations[(rank % radix) as usize]);
            rank /= radix;
        }
    }
}

#[inline]
pub(super) fn map(points: &mut [u8], permutation: &[u8]) {
    points.iter_mut().for_each(|point| *point = permutation[usize::from(*point)]);
}

/// The pieces that `origins` name, in that order.
pub(super) fn gather(pieces: &[u8], origins: &[u8]) -> Box<[u8]> {
    origins.iter().map(|&origin| pieces[usize::from(origin)]).collect()
}

pub(super) fn invert(permutation: &[u8]) -> Box<[u8]> {
    let mut inverse = vec![0; permutation.len()];
    permutation.iter().enumerate().for_each(|(point, &image)| inverse[usize::from(image)] = point as u8);
    inverse.into()
}
